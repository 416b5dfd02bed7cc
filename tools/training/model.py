"""A network in floating point: its forward pass, and its conversion from and to `Weights`."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from tercet.search.nnue import PLANE_SIZE, SQUARE_CLIP, SQUARE_SHIFT
from tercet.search.weights import SCALE, Weights
from tools.training.compiled.primitives import Integers
from tools.training.configs import create_weights

_INITIAL_DEVIATION = 0.02
_POLICY_SCALE = -8  # From logits to policy outputs, of which the lowest are searched first.
_SQUARED_WEIGHT_STEP = 16  # Lower bits would be lost in the lane's low byte, and do not compress.


class NetworkShape(NamedTuple):
    unit_count: int
    plane_count: int  # The network uses only the first so many planes.
    output_multiplier: int
    is_squared: bool


class Parameters(NamedTuple):
    """`values` and `policy` have a row for each of a model's inputs."""

    values: jax.Array
    value_biases: jax.Array
    output_bias: jax.Array
    policy: jax.Array
    policy_biases: jax.Array


def get_shape(weights: Weights) -> NetworkShape:
    """Trailing planes of zeros do not count."""
    last_input = int(np.flatnonzero(np.any(weights.value_rows[:-1], axis=1))[-1])
    return NetworkShape(len(weights.value_rows[0]), last_input // PLANE_SIZE + 1, *weights[3:])


def reshape_network(weights: Weights, shape: NetworkShape, random: np.random.Generator) -> Weights:
    """Keep the policy. Keep the value layer too if its units fit `shape`; else randomize it."""
    if get_shape(weights)._replace(plane_count=shape.plane_count) == shape:
        return weights
    deviation = _INITIAL_DEVIATION * _get_lane_scale(shape.is_squared)
    values = random.normal(0, deviation, (len(weights.value_rows), shape.unit_count))
    return create_weights(values, weights.policy_rows, 0, shape.output_multiplier, shape.is_squared)


def unpack_bits(data: jax.typing.ArrayLike) -> jax.Array:
    return jnp.unpackbits(data, axis=-1, bitorder="little").astype(jnp.float32)


class Model:
    """The network `weights`, restricted to the inputs whose indices are in `inputs`."""

    def __init__(self, weights: Weights, inputs: Integers) -> None:
        self._weights, self._inputs = weights, inputs
        self._lane_scale = _get_lane_scale(weights.is_squared)
        self._output_scale = SCALE / weights.output_multiplier
        self.hidden_limit = 2**15 / self._lane_scale  # A lane overflows at this magnitude.

    def create_parameters(self) -> Parameters:
        values = np.array(self._weights.value_rows) / self._lane_scale
        policy = np.array(self._weights.policy_rows) / _POLICY_SCALE
        output_bias = self._weights.output_bias / self._output_scale
        arrays = values[self._inputs], values[-1], output_bias, policy[self._inputs], policy[-1]
        return Parameters._make(jnp.array(array, jnp.float32) for array in arrays)

    def quantize_parameters(self, parameters: Parameters) -> Weights:
        values, policy = (np.zeros(np.shape(rows)) for rows in self._weights[:2])
        values[self._inputs], values[-1] = parameters.values, parameters.value_biases
        policy[self._inputs], policy[-1] = parameters.policy, parameters.policy_biases
        step = _SQUARED_WEIGHT_STEP if self._weights.is_squared else 1
        return create_weights(
            np.rint(values * self._lane_scale / step) * step,
            policy * _POLICY_SCALE,
            round(float(parameters.output_bias) * self._output_scale),
            *self._weights[3:],
        )

    def compute_value(
        self, parameters: Parameters, planes: jax.typing.ArrayLike
    ) -> tuple[jax.Array, jax.Array]:
        """The hidden layer before its activation, and the output in log-odds."""
        hidden = unpack_bits(planes)[:, self._inputs] @ parameters.values + parameters.value_biases
        if self._weights.is_squared:
            levels = _floor(jnp.clip(hidden * SQUARE_CLIP, 0, SQUARE_CLIP))
            units = _floor(levels**2 / 2**SQUARE_SHIFT)
        else:
            units = jax.nn.relu(hidden) * self._lane_scale
        signs = np.resize(np.array([1, -1], np.float32), units.shape[1])
        return hidden, (units * signs).sum(1) / self._output_scale + parameters.output_bias

    def compute_policy(self, parameters: Parameters, planes: jax.typing.ArrayLike) -> jax.Array:
        return unpack_bits(planes)[:, self._inputs] @ parameters.policy + parameters.policy_biases


def _get_lane_scale(is_squared: bool) -> int:
    """The lane's value for a hidden value of 1, at which a squared unit saturates."""
    return SQUARE_CLIP << 8 if is_squared else SCALE


def _floor(values: jax.Array) -> jax.Array:
    """Round down as the engine does, with a straight-through gradient."""
    return values + jax.lax.stop_gradient(jnp.floor(values) - values)

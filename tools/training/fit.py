"""Fits a network to labelled positions, with JAX and Optax."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple, TypeAlias

import jax
import jax.numpy as jnp
import numpy as np
import optax
from tqdm import tqdm

from tercet.search.nnue import PLANE_SIZE
from tercet.search.weights import Weights
from tools.training.compiled.batch import SYMMETRY_COUNT, Batch, create_encoder
from tools.training.compiled.primitives import Integers
from tools.training.compiled.selfplay import Samples
from tools.training.configs import CONFIGS
from tools.training.model import Model, NetworkShape, Parameters, reshape_network, unpack_bits
from tools.training.samples import RULES

_STEPS_PER_CALL = 50
_INPUT_SAMPLE_COUNT = 400_000
_WARMUP_SHARE = 0.03
_WEIGHT_DECAY = 0.02
_ILLEGAL_LOGIT = -100
# Outputs beyond these limits are penalized, which keeps them within their lanes.
_MAX_LOG_ODDS, _MAX_LANE_SHARE, _MAX_POLICY_LOGIT = 14, 0.55, 11
_RANGE_PENALTY, _LANE_PENALTY = 0.001, 0.3

_FitState: TypeAlias = tuple[Parameters, optax.OptState]


class FitOptions(NamedTuple):
    step_count: int
    batch_size: int
    learning_rate: float
    keeps_policy: bool = False


def compute_error(game_id: str, weights: Weights, samples: Samples) -> float:
    """The root mean square difference between static win probabilities and labels."""
    model = Model(weights, np.arange(len(weights.value_rows) - 1))
    batch = _encode_batch(game_id, samples, np.arange(len(samples)) * SYMMETRY_COUNT)
    _, output = model.compute_value(model.create_parameters(), batch.planes)
    return float(jnp.mean((jax.nn.sigmoid(output * batch.eval_scales) - batch.labels) ** 2) ** 0.5)


def fit_network(
    game_id: str,
    weights: Weights,
    shape: NetworkShape,
    samples: Samples,
    options: FitOptions,
    random: np.random.Generator,
    worker_count: int,
) -> Weights:
    """Minimize cross-entropy with AdamW, starting from as much of `weights` as fits `shape`."""
    inputs = _find_inputs(game_id, samples, shape.plane_count, random)
    model = Model(reshape_network(weights, shape, random), inputs)
    optimizer = _create_optimizer(options)

    def apply_step(state: _FitState, batch: Batch) -> tuple[_FitState, None]:
        parameters, optimizer_state = state
        gradients = jax.grad(_compute_loss)(parameters, model, batch)
        updates, optimizer_state = optimizer.update(gradients, optimizer_state, parameters)
        return (optax.apply_updates(parameters, updates), optimizer_state), None

    apply_steps = jax.jit(lambda state, batches: jax.lax.scan(apply_step, state, batches)[0])
    parameters = model.create_parameters()
    state = parameters, optimizer.init(parameters)
    with tqdm(desc="fit", total=options.step_count, smoothing=0.05) as progress:
        for batches in _generate_batches(game_id, samples, options, random, worker_count):
            # The previous call runs while these batches are encoded.
            jax.block_until_ready(state)
            state = apply_steps(state, batches)
            progress.update(len(batches.planes))
    fitted = model.quantize_parameters(state[0])
    return fitted._replace(policy_rows=weights.policy_rows) if options.keeps_policy else fitted


def _create_optimizer(options: FitOptions) -> optax.GradientTransformation:
    warmup_steps = int(options.step_count * _WARMUP_SHARE)
    warmup = optax.linear_schedule(0, options.learning_rate, warmup_steps)
    decay = optax.linear_schedule(options.learning_rate, 0, options.step_count - warmup_steps)
    schedule = optax.join_schedules([warmup, decay], [warmup_steps])
    return optax.adamw(schedule, b2=0.99, weight_decay=_WEIGHT_DECAY)


def _find_inputs(
    game_id: str, samples: Samples, plane_count: int, random: np.random.Generator
) -> Integers:
    """The indices of the inputs that occur. Omitting the rest saves time, and space in the file."""
    sample_count = min(_INPUT_SAMPLE_COUNT, len(samples) * SYMMETRY_COUNT)
    codes = random.choice(len(samples) * SYMMETRY_COUNT, sample_count, replace=False)
    occurring = np.bitwise_or.reduce(_encode_batch(game_id, samples, codes).planes)
    return np.flatnonzero(unpack_bits(occurring)[: plane_count * PLANE_SIZE])


def _generate_batches(
    game_id: str,
    samples: Samples,
    options: FitOptions,
    random: np.random.Generator,
    worker_count: int,
) -> Iterator[Batch]:
    """Yield stacks of up to `_STEPS_PER_CALL` random batches."""
    with ThreadPoolExecutor(worker_count) as pool:
        for step in range(0, options.step_count, _STEPS_PER_CALL):
            size = min(_STEPS_PER_CALL, options.step_count - step), options.batch_size
            codes = random.integers(len(samples) * SYMMETRY_COUNT, size=size)
            batches = pool.map(partial(_encode_batch, game_id, samples), codes)
            yield Batch._make(map(np.stack, zip(*batches, strict=True)))


def _encode_batch(game_id: str, samples: Samples, codes: Integers) -> Batch:
    """Bitboards become bytes, since JAX has no 64-bit integers by default."""
    config = CONFIGS[game_id]
    encode_batch = create_encoder(RULES[game_id], config.game.grid.size)
    batch = encode_batch(samples, codes, config.plane_count)
    return Batch._make(part.view(np.uint8) if part.dtype == np.int64 else part for part in batch)


def _compute_loss(parameters: Parameters, model: Model, batch: Batch) -> jax.Array:
    hidden, output = model.compute_value(parameters, batch.planes)
    value_loss = optax.sigmoid_binary_cross_entropy(output * batch.eval_scales, batch.labels)
    value_loss /= batch.eval_scales**1.5  # Otherwise the last moves dominate the gradient.
    value_loss += _RANGE_PENALTY * _square_excess(output, _MAX_LOG_ODDS)
    value_loss += _LANE_PENALTY * _square_excess(hidden / model.hidden_limit, _MAX_LANE_SHARE).sum(
        1
    )

    # One softmax over the legal targets, and one over the legal origins.
    logits = model.compute_policy(parameters, batch.policy_planes).reshape(-1, PLANE_SIZE)
    legal, best = (
        unpack_bits(squares).reshape(-1, PLANE_SIZE)
        for squares in (batch.legal_squares, batch.best_squares)
    )
    policy_loss = optax.softmax_cross_entropy(jnp.where(legal, logits, _ILLEGAL_LOGIT), best)
    policy_loss += _RANGE_PENALTY * (_square_excess(logits, _MAX_POLICY_LOGIT) * legal).sum(1)
    return jnp.mean(value_loss) + jnp.mean(policy_loss)


def _square_excess(outputs: jax.Array, limit: float) -> jax.Array:
    return jnp.square(jax.nn.relu(jnp.abs(outputs) - limit))

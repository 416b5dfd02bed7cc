"""Fits the network to labelled positions in floating point, with AdamW."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tercet.search.nnue import PLANE_SIZE
from tercet.search.weights import POLICY_SIZE, SCALE, Weights
from tools.training.configs import TrainingConfig, create_weights
from tools.training.selfplay import Samples
from tools.training.symmetry import Symmetry, create_symmetries

Matrix: TypeAlias = NDArray[np.float32]

_BATCH_SIZE = 1024
_WEIGHT_DECAY = 0.02
_POLICY_SCALE = -8  # From logits to policy outputs, of which the lowest are searched first.
# Outputs beyond these log-odds are penalized, which keeps them within their lanes.
_MAX_VALUE, _MAX_HIDDEN, _MAX_POLICY_LOGIT = 14, 20, 11
_RANGE_PENALTY = 0.002


class Model(NamedTuple):
    """Each matrix has a row for each input, then a row of biases."""

    values: Matrix
    policy: Matrix
    output_bias: Matrix


def create_model(config: TrainingConfig, unit_count: int, random: np.random.Generator) -> Model:
    row_count = len(config.initial_weights.value_rows)
    values = random.normal(0, 0.015, (row_count, unit_count)).astype(np.float32)
    return Model(values, np.zeros((row_count, POLICY_SIZE), np.float32), np.zeros(1, np.float32))


def quantize_model(model: Model) -> Weights:
    output_bias = round(float(model.output_bias[0]) * SCALE)
    return create_weights(model.values * SCALE, model.policy * _POLICY_SCALE, output_bias)


def unpack_bits(planes: NDArray[np.uint64]) -> Matrix:
    bits = np.unpackbits(planes.astype("<u8").view(np.uint8), axis=1, bitorder="little")
    return bits.astype(np.float32)


def evaluate_model(model: Model, inputs: Matrix) -> tuple[Matrix, Matrix]:
    """The hidden layer before its ReLU, and the log-odds for each row of `inputs`."""
    hidden = inputs @ model.values[:-1] + model.values[-1]
    return hidden, hidden.clip(0) @ _get_output_signs(model) + model.output_bias


def compute_error(model: Model, samples: Samples) -> float:
    """The root mean square of the value residuals."""
    _, log_odds = evaluate_model(model, unpack_bits(samples.planes))
    return float(np.sqrt(np.mean(_compute_residual(log_odds, samples) ** 2)))


def fit_model(
    config: TrainingConfig,
    model: Model,
    samples: Samples,
    step_count: int,
    learning_rate: float,
    random: np.random.Generator,
) -> Model:
    """Minimize cross-entropy. Each batch is transformed by one of the board's symmetries."""
    model = Model._make(matrix.copy() for matrix in model)
    symmetries = create_symmetries(config)
    means, squares = ([np.zeros_like(matrix) for matrix in model] for _ in range(2))
    for step in range(1, step_count + 1):
        indices = random.integers(len(samples.planes), size=_BATCH_SIZE)
        batch = samples.select_rows(indices)
        symmetry = symmetries[step % len(symmetries)]
        values, output_bias = _compute_value_gradient(model, batch, symmetry)
        gradients = values, _compute_policy_gradient(model, batch, symmetry), output_bias
        rate = learning_rate * min(step / 100, 1 - step / step_count + 0.005)
        for matrix, gradient, mean, square in zip(model, gradients, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            matrix -= rate * (mean / (np.sqrt(square) + 1e-8) + _WEIGHT_DECAY * matrix)
    model.values[~squares[0].any(axis=1)] = 0  # Inputs that never occur.
    return model


def _compute_value_gradient(
    model: Model, batch: Samples, symmetry: Symmetry
) -> tuple[Matrix, Matrix]:
    inputs = unpack_bits(batch.planes)[:, symmetry.inputs]
    hidden, log_odds = evaluate_model(model, inputs)
    residual = _compute_residual(log_odds, batch) + _compute_penalty(log_odds, _MAX_VALUE)
    hidden_gradient = (hidden > 0) * residual[:, None] * _get_output_signs(model)
    hidden_gradient += _compute_penalty(hidden, _MAX_HIDDEN)
    return _backpropagate(inputs, hidden_gradient), residual.mean(keepdims=True)


def _compute_policy_gradient(model: Model, batch: Samples, symmetry: Symmetry) -> Matrix:
    """One softmax over the legal targets, and one over the legal origins."""
    inputs = unpack_bits(batch.policy_planes)[:, symmetry.inputs]
    legal, best = (
        unpack_bits(squares)[:, symmetry.policy_outputs].reshape(-1, PLANE_SIZE)
        for squares in (batch.legal_squares, batch.best_squares)
    )
    logits = (inputs @ model.policy[:-1] + model.policy[-1]).reshape(-1, PLANE_SIZE)
    odds = np.exp(logits) * legal
    probabilities = odds / (odds.sum(axis=1, keepdims=True) + 1e-9)
    residual = probabilities * best.sum(axis=1, keepdims=True) - best  # A clone has no origin.
    residual += _compute_penalty(logits, _MAX_POLICY_LOGIT) * legal
    return _backpropagate(inputs, residual.reshape(-1, POLICY_SIZE))


def _backpropagate(inputs: Matrix, output_gradient: Matrix) -> Matrix:
    gradient = np.vstack([inputs.T @ output_gradient, output_gradient.sum(axis=0)])
    return (gradient / len(inputs)).astype(np.float32)


def _compute_residual(log_odds: Matrix, samples: Samples) -> Matrix:
    """Dividing by the root of the scale keeps volatile endgames from dominating the loss."""
    predicted = 0.5 + 0.5 * np.tanh(log_odds * samples.eval_scales / 2)
    residual = (predicted - samples.win_probabilities) / np.sqrt(samples.eval_scales)
    return residual.astype(np.float32)


def _compute_penalty(outputs: Matrix, limit: float) -> Matrix:
    excess: Matrix = outputs - outputs.clip(-limit, limit)
    return np.float32(_RANGE_PENALTY) * excess


def _get_output_signs(model: Model) -> Matrix:
    return np.resize(np.array([1, -1], np.float32), model.values.shape[1])

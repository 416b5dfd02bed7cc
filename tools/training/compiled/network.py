"""A network's layers as arrays, with accumulators that follow the last evaluated position."""

from typing import NamedTuple

import numpy as np

from tercet.search.nnue import PLANE_SIZE, SQUARE_CLIP, SQUARE_SHIFT
from tools.training.compiled.primitives import Integers, Lanes, compile_function, find_lowest_bit


class Layer(NamedTuple):
    """Consecutive positions of one ply parity differ in few inputs, so each has an accumulator."""

    rows: Lanes
    planes: Integers  # For each parity, the inputs that its accumulator holds.
    accumulators: Lanes


def create_layer(rows: object) -> Layer:
    """`rows` has a row for each input, then a row of biases."""
    matrix = np.array(rows, np.int16)
    planes = np.zeros((2, len(matrix) // PLANE_SIZE), np.int64)
    return Layer(matrix, planes, matrix[[-1, -1]])


@compile_function
def update_accumulator(layer: Layer, parity: int, planes: Integers) -> None:
    accumulator = layer.accumulators[parity]
    for index in range(layer.planes.shape[1]):
        plane, previous = planes[index], layer.planes[parity, index]
        layer.planes[parity, index] = plane
        changed = plane ^ previous
        while changed:
            bit = find_lowest_bit(changed)
            changed &= changed - 1
            row, sign = layer.rows[index * PLANE_SIZE + bit], 2 * (plane >> bit & 1) - 1
            for unit in range(len(accumulator)):
                accumulator[unit] += sign * row[unit]


@compile_function
def sum_relu_units(accumulator: Lanes) -> int:
    """The sum of the rectified even units, less that of the odd ones."""
    total = np.int32(0)
    for pair in range(len(accumulator) // 2):
        even, odd = accumulator[2 * pair], accumulator[2 * pair + 1]
        total = np.int32(total + np.int16(max(even, np.int16(0)) - max(odd, np.int16(0))))
    return int(total)


@compile_function
def sum_squared_units(accumulator: Lanes) -> int:
    total = np.int32(0)
    for pair in range(len(accumulator) // 2):
        even, odd = _square_unit(accumulator[2 * pair]), _square_unit(accumulator[2 * pair + 1])
        total = np.int32(total + np.int16(even - odd))
    return int(total)


@compile_function
def _square_unit(lane: np.int16) -> np.int16:
    level = min(max(np.int16(lane >> 8), np.int16(0)), np.int16(SQUARE_CLIP))
    return np.int16(np.int16(level * level) >> SQUARE_SHIFT)

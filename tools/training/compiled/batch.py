"""Turns samples into the inputs and targets of a fit, each under a random board symmetry."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tercet.core.bitboard import make_square
from tercet.search.adapter import ALL_MOVES, PASS_CODE
from tercet.search.weights import POLICY_SIZE
from tools.training.compiled.primitives import (
    MAX_MOVES,
    Integers,
    Rules,
    compile_allocating,
    compile_function,
)
from tools.training.compiled.selfplay import Samples

SYMMETRY_COUNT = 8
_SAMPLES_PER_POLICY_ROW = 4  # The policy is linear, so it needs fewer samples than the value.


class Batch(NamedTuple):
    planes: Integers
    eval_scales: NDArray[np.float32]
    labels: NDArray[np.float32]
    policy_planes: Integers  # With the sides swapped, as the search reads the policy.
    legal_squares: Integers  # Bitboards of the targets and the origins of all moves.
    best_squares: Integers  # The same for the best move.


@cache
def create_symmetry_tables(board_size: int) -> Integers:
    """By symmetry, rank and the byte of that rank, the transformed bitboard."""
    ranks, files = np.indices((board_size, board_size))
    squares = np.vectorize(make_square)(files, ranks)
    images = [np.rot90(side, turns) for side in (squares, squares.T) for turns in range(4)]
    bits = np.arange(256)[:, None] >> np.arange(board_size) & 1
    tables: Integers = (1 << np.array(images)) @ bits.T
    return tables


@compile_function
def transform_bitboard(table: Integers, bitboard: int) -> int:
    image = 0
    for rank in range(len(table)):
        image |= table[rank, bitboard >> 8 * rank & 255]
    return image


@compile_function
def _add_move(squares: Integers, move: int) -> None:
    """Add to the bitboards of targets and origins. A clone has no origin."""
    if move != PASS_CODE:
        squares[0] |= 1 << (move & 63)
        squares[1] |= 1 << (move >> 6) & ~(1 << (move & 63))


@cache
def create_encoder(rules: Rules, board_size: int) -> Callable[[Samples, Integers, int], Batch]:
    """`encode_batch(samples, codes, plane_count)`.

    Each code is `sample_index * SYMMETRY_COUNT + symmetry`.
    """
    select_moves, extract_features = rules.select_moves, rules.extract_features
    get_eval_scale, tables = rules.get_eval_scale, create_symmetry_tables(board_size)

    @compile_allocating
    def encode_batch(samples: Samples, codes: Integers, plane_count: int) -> Batch:
        row_count, policy_row_count = len(codes), len(codes) // _SAMPLES_PER_POLICY_ROW
        batch = Batch(
            np.zeros((row_count, plane_count), np.int64),
            np.zeros(row_count, np.float32),
            np.zeros(row_count, np.float32),
            np.zeros((policy_row_count, plane_count), np.int64),
            np.zeros((policy_row_count, 2), np.int64),
            np.zeros((policy_row_count, 2), np.int64),
        )
        moves, policy = np.zeros(MAX_MOVES, np.int64), np.zeros(POLICY_SIZE, np.int16)
        for row, code in enumerate(codes):
            sample, table = samples[code // SYMMETRY_COUNT], tables[code % SYMMETRY_COUNT]
            own = transform_bitboard(table, sample["board"][0])
            enemy = transform_bitboard(table, sample["board"][1])
            blocked = transform_bitboard(table, sample["board"][2])
            extract_features((own, enemy, blocked), batch.planes[row])
            batch.eval_scales[row] = get_eval_scale((own, enemy, blocked))
            batch.labels[row] = sample["label"]
            if row < policy_row_count:
                extract_features((enemy, own, blocked), batch.policy_planes[row])
                for index in range(select_moves((own, enemy, blocked), policy, ALL_MOVES, moves)):
                    _add_move(batch.legal_squares[row], moves[index])
                best = batch.best_squares[row]
                _add_move(best, sample["move"])
                for index in range(2):
                    best[index] = transform_bitboard(table, best[index])
        return batch

    return encode_batch

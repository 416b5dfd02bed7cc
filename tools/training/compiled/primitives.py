"""The compilation options, bit operations and types that the compiled modules share."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

import numpy as np
from numba import int64, njit
from numba.extending import intrinsic
from numpy.typing import NDArray

from tercet.search.adapter import SearchParameters

F = TypeVar("F", bound=Callable[..., object])

Board: TypeAlias = tuple[int, int, int]  # The mover's pieces, the enemy's, and blocked squares.
Integers: TypeAlias = NDArray[np.int64]
Lanes: TypeAlias = NDArray[np.int16]

MAX_MOVES = 256
ONGOING = 2  # The result of a game that is not over.

_NOT_FILE_A, _NOT_FILE_H = ~0x0101010101010101, 0x7F7F7F7F7F7F7F7F
_NOT_RANK_8 = (1 << 56) - 1


class Rules(NamedTuple):
    """A game's compiled functions. Moves are encoded as by `encode_move`."""

    # (board, policy, move_limit, moves) -> move count. It selects as the game's adapter does.
    select_moves: Callable[[Board, Lanes, int, Integers], int]
    make_move: Callable[[Board, int], Board]
    get_result: Callable[[Board], int]  # 1, 0 or -1 for the side to move, or `ONGOING`.
    extract_features: Callable[[Board, Integers], None]
    get_eval_scale: Callable[[Board], float]
    get_phase: Callable[[Board], int]
    parameters: SearchParameters


def compile_allocating(function: F) -> F:
    return cast(F, njit(nogil=True)(function))


def compile_function(function: F) -> F:
    """Compile without reference counting, which dominates small calls. It cannot allocate."""
    return cast(F, njit(nogil=True, error_model="numpy", forceinline=True, _nrt=False)(function))


@intrinsic
def _ctpop(_context: Any, _value: Any) -> Any:
    return int64(int64), lambda _context, builder, _signature, values: builder.ctpop(*values)


@compile_function
def count_bits(bitboard: int) -> int:
    return int(_ctpop(bitboard))


@compile_function
def find_lowest_bit(bitboard: int) -> int:
    return count_bits(~bitboard & bitboard - 1)


@compile_function
def shift_west(bitboard: int) -> int:
    return bitboard >> 1 & _NOT_FILE_H


@compile_function
def shift_south(bitboard: int) -> int:
    return bitboard >> 8 & _NOT_RANK_8


@compile_function
def dilate(bitboard: int) -> int:
    """`bitboard` and its neighbours, on an 8x8 board."""
    row = bitboard | bitboard << 1 & _NOT_FILE_A | shift_west(bitboard)
    return row | row << 8 | shift_south(row)


@compile_function
def sort_prefix(values: Integers, start: int, stop: int, count: int) -> None:
    """Move the `count` lowest of `values[start:stop]` to its front, in ascending order."""
    for index in range(start, min(start + count, stop - 1)):
        lowest = values[index]
        for other in range(index + 1, stop):
            value = values[other]
            values[other] = max(lowest, value)
            lowest = min(lowest, value)
        values[index] = lowest


def to_signed(bitboards: object) -> Integers:
    return np.array(bitboards, np.uint64).view(np.int64)

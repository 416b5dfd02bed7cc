"""The inputs of the Ataxx network, and their incremental update.

The first three planes are the board. Each bit of the next four is a threshold on a count of nearby
pieces, so an accumulator carries those counts above the network's lanes, offset so that a lane's
top bit is the input. A move then takes two additions: one for the squares that change, and one for
the top bits that change as a result.
"""

from collections.abc import Sequence
from functools import partial
from itertools import compress
from operator import sub
from typing import NamedTuple

from tercet.core.bitboard import Bitboard, Square, iter_squares
from tercet.games.ataxx.rules import (
    FAR,
    GRID,
    NEAR,
    AtaxxPosition,
    get_reachable_squares,
    get_stable_squares,
)
from tercet.search.cache import BoundedCache
from tercet.search.nnue import Network

_US, _THEM, _BLOCKED = range(3)  # "Us" is the side to move in the position that is evaluated.
_EMPTY_COUNT_PLANE = 7
_SQUARES = range(len(NEAR))
_ITSELF = [GRID.all & 1 << square for square in _SQUARES]
WITHIN_REACH = [near | far for near, far in zip(NEAR, FAR, strict=True)]


def extract_features(position: AtaxxPosition) -> tuple[Bitboard, ...]:
    """The board; each side's stable pieces and unreachable empty squares; and the empty count."""
    own, enemy, empty = position.own, position.enemy, position.empty
    stable = get_stable_squares(empty)
    return (
        *(own, enemy, position.blocked),
        *(own & stable, enemy & stable),
        *(empty & ~get_reachable_squares(own), empty & ~get_reachable_squares(enemy)),
        1 << empty.bit_count(),
    )


class _Counter(NamedTuple):
    """A plane whose bit on a square is a threshold on a weighted sum over two of its windows."""

    plane: int
    side: int
    lane_bits: int
    piece_windows: Sequence[Bitboard]  # Counts the pieces of `side`.
    piece_weight: int
    occupancy_windows: Sequence[Bitboard]  # Counts pieces and blocked squares.
    occupancy_weight: int

    def get_threshold(self, square: Square) -> int:
        """The maximum of the sum, which is the only value that sets the bit."""
        pieces, occupancy = self.piece_windows[square], self.occupancy_windows[square]
        return max(0, self.piece_weight * pieces.bit_count()) + max(
            0, self.occupancy_weight * occupancy.bit_count()
        )


_OCCUPIED_WEIGHT = -32  # More than the pieces within reach of one square.
_COUNTERS = (
    _Counter(6, _THEM, 8, WITHIN_REACH, -1, _ITSELF, _OCCUPIED_WEIGHT),  # Read by `get_targets`.
    _Counter(5, _US, 6, WITHIN_REACH, -1, _ITSELF, -1),
    _Counter(3, _US, 5, _ITSELF, 1, NEAR, 1),
    _Counter(4, _THEM, 5, _ITSELF, 1, NEAR, 1),
)
_TARGET_LANES = (1 << 8 * len(_SQUARES)) - 1
_IS_TARGET = bytes([_OCCUPIED_WEIGHT < lane - 128 < 0 for lane in range(256)])


class AccumulatorTables:
    """The increments that turn one position's accumulator into another's.

    With `get_flags(a)` for `a >> counter_shift & flag_mask`, adding board rows to `old` gives
    `new`, which is complete after `new += flag_deltas[get_flags(new) - get_flags(old)]`.
    An accumulator omits the empty count, whose row is added before moves are scored.
    """

    def __init__(self, network: Network) -> None:
        self.counter_shift = network.bit_length
        self.flag_mask = 0
        self._flag_rows: dict[int, int] = {}  # By the bit length of the flag.
        counts = [[0 for _ in _SQUARES] for _ in (_US, _THEM, _BLOCKED)]
        offsets = shift = 0
        for counter in _COUNTERS:
            ones = [1 << shift + counter.lane_bits * square for square in _SQUARES]
            shift += counter.lane_bits * len(_SQUARES)
            for square in iter_squares(GRID.all):
                flag = ones[square] << counter.lane_bits - 1
                # Tracking an input takes time, so one that the network does not use is left out.
                if row := network.rows[counter.plane][square]:
                    self.flag_mask |= flag
                    self._flag_rows[flag.bit_length()] = row
                offsets += flag - counter.get_threshold(square) * ones[square]
                # Windows are symmetric: a square counts for those that are in its own window.
                occupancy = _sum_squares(ones, counter.occupancy_windows[square])
                for plane_counts in counts:
                    plane_counts[square] += counter.occupancy_weight * occupancy
                pieces = _sum_squares(ones, counter.piece_windows[square])
                counts[counter.side][square] += counter.piece_weight * pieces

        self._bias = network.bias + (offsets << self.counter_shift)
        self.us_rows, self.them_rows, self._blocked_rows = (
            [rows[square] + (plane_counts[square] << self.counter_shift) for square in _SQUARES]
            for rows, plane_counts in zip(network.rows, counts, strict=False)
        )
        self.empty_count_rows = network.rows[_EMPTY_COUNT_PLANE]
        # By empty count, the change in that row when a clone fills a square.
        self.clone_deltas = [0, *map(sub, self.empty_count_rows, self.empty_count_rows[1:])]
        entry_bytes = network.accumulator_bytes + 400
        self.flag_deltas = BoundedCache(self._compute_flag_delta, entry_bytes)
        # By target and flipped pieces, the rows that a landing adds, for either side's piece.
        self.us_landings, self.them_landings = (
            [BoundedCache(partial(_compute_landing, *rows, s), entry_bytes) for s in _SQUARES]
            for rows in ((self.us_rows, self.them_rows), (self.them_rows, self.us_rows))
        )

    def create_accumulator(self, us: Bitboard, them: Bitboard, blocked: Bitboard) -> int:
        accumulator = self._bias + _sum_squares(self._blocked_rows, blocked)
        accumulator += _sum_squares(self.us_rows, us) + _sum_squares(self.them_rows, them)
        flags = accumulator >> self.counter_shift & self.flag_mask
        return accumulator + self._compute_flag_delta(flags)

    def _compute_flag_delta(self, difference: int) -> int:
        """Each flag is a digit -1, 0 or 1 of `difference`. Adding 1 carries out of a digit 1."""
        gained = difference + self.flag_mask >> 1 & self.flag_mask
        lost = gained - difference
        rows, delta = self._flag_rows, 0
        while bit := gained.bit_length():
            delta += rows[bit]
            gained ^= 1 << bit - 1
        while bit := lost.bit_length():
            delta -= rows[bit]
            lost ^= 1 << bit - 1
        return delta


def get_targets(counters: int) -> "compress[Square]":
    """The squares to which the side that is not to move could move."""
    lanes = (counters & _TARGET_LANES).to_bytes(len(_SQUARES), "little")
    return compress(_SQUARES, lanes.translate(_IS_TARGET))


def _compute_landing(
    mover_rows: list[int], other_rows: list[int], target: Square, flipped: Bitboard
) -> int:
    return _sum_squares(mover_rows, flipped | 1 << target) - _sum_squares(other_rows, flipped)


def _sum_squares(values: list[int], board: Bitboard) -> int:
    return sum([values[square] for square in iter_squares(board)])

"""The inputs of the Lines of Action network: each side's pieces, links and overall shape.

The shape is derived from a summary, which is an integer of packed sums. Adding a piece changes the
summary by an amount that depends only on its square and its neighbours.
"""

from math import sqrt

from tercet.core.bitboard import STRIDE, Bitboard, iter_squares
from tercet.core.rules import Move
from tercet.games.loa.lines import GRID
from tercet.games.loa.rules import LoaPosition, find_groups

# The shape plane has one bit set in each of these ranges.
PIECE_COUNT_BITS = range(12)  # From one piece up.
CLUSTER_BITS = range(12, 20)  # From one cluster up.
LINK_BITS = range(20, 36)  # Links for each piece, in eighths.
SPREAD_BITS = range(36, 64)  # In eighths of a square.

# A summary's fields, from bit 0: the piece count (7 bits), the sums of files and of ranks (8 each),
# the sum of their squares (12), the link count (8), and the Euler number plus an offset (6).
SUMMARY_BITS = 49
_EULER_SHIFT, _EULER_OFFSET = 43, 32
EMPTY_SUMMARY = _EULER_OFFSET << _EULER_SHIFT
# The Euler number is groups less enclosed holes, so a summary from this up has several groups.
MIN_DISCONNECTED_SUMMARY = EMPTY_SUMMARY + (2 << _EULER_SHIFT)

_HAS_EAST = GRID.all // 255 * 127
_MOMENTS = [1 | f << 7 | r << 15 | (f * f + r * r) << 23 for r in range(8) for f in range(8)]


def extract_features(position: LoaPosition) -> tuple[Bitboard, ...]:
    """Pieces, shape, centre of mass and four planes of links. Even planes are the mover's."""
    own, enemy = (
        (pieces, *get_shape_planes(compute_summary(pieces)), *get_link_planes(pieces))
        for pieces in (position.own, position.enemy)
    )
    return tuple(plane for pair in zip(own, enemy, strict=True) for plane in pair)


def get_link_planes(pieces: Bitboard) -> tuple[Bitboard, Bitboard, Bitboard, Bitboard]:
    """Adjacent pairs along ranks, files and both diagonals, at the corner of their 2x2 block."""
    east, north = pieces >> 1 & _HAS_EAST, pieces >> STRIDE
    return pieces & east, pieces & north, pieces & east >> STRIDE, east & north


def compute_summary(pieces: Bitboard) -> int:
    across, up, rising, falling = get_link_planes(pieces)
    east, north = pieces >> 1 & _HAS_EAST, pieces >> STRIDE
    straight_count = across.bit_count() + up.bit_count()
    link_count = straight_count + rising.bit_count() + falling.bit_count()
    lone_diagonals = rising & ~(east | north) | falling & ~(pieces | east >> STRIDE)
    euler_number = pieces.bit_count() - straight_count - lone_diagonals.bit_count()
    euler_number += (rising & falling).bit_count()
    moments = sum([_MOMENTS[square] for square in iter_squares(pieces)])
    return EMPTY_SUMMARY + (euler_number << _EULER_SHIFT) + (link_count << 35) + moments


def get_shape_planes(summary: int) -> tuple[Bitboard, Bitboard]:
    """The shape plane and the centre of mass, for a side that is not connected."""
    count, files, ranks, spread = _unpack_moments(summary)
    clusters = (summary >> _EULER_SHIFT) - _EULER_OFFSET
    links = (summary >> 35 & 255) * 8 // count
    eighths = int(8 * spread)
    shape = (
        1 << (count - 1 if count < 12 else 11)
        | 1 << (13 if clusters < 2 else 11 + clusters if clusters < 8 else 19)
        | 1 << (20 + links if links < 15 else 35)
        | 1 << (36 + eighths if eighths < 27 else 63)
    )
    centre = (2 * files + count) // (2 * count) + (2 * ranks + count) // (2 * count) * STRIDE
    return shape, 1 << centre


def _unpack_moments(summary: int) -> tuple[int, int, int, float]:
    """The piece count, the sums of files and of ranks, and the spread.

    The spread is the root mean square distance from the centre of mass, less its minimum.
    """
    count, files, ranks = summary & 127 or 1, summary >> 7 & 255, summary >> 15 & 255
    scaled_variance = (summary >> 23 & 4095) * count - files * files - ranks * ranks
    return count, files, ranks, sqrt(scaled_variance) / count - 0.39 * sqrt(count - 1)


def score_connectivity(position: LoaPosition, move: Move) -> float:
    """The greedy score of a move: higher for fewer groups that are closer together."""
    pieces = position.play(move).enemy
    *_, spread = _unpack_moments(compute_summary(pieces))
    return -len(find_groups(pieces)) - 6 * spread

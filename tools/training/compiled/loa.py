"""The compiled rules and features of Lines of Action, without repetition."""

from math import sqrt

import numpy as np

from tercet.games.loa.adapter import LoaAdapter
from tercet.games.loa.features import CLUSTER_BITS, LINK_BITS, PIECE_COUNT_BITS, SPREAD_BITS
from tercet.games.loa.lines import GRID, LINES_THROUGH
from tercet.search.adapter import MOVE_BITS, MOVE_MASK
from tercet.search.nnue import PLANE_SIZE
from tools.training.compiled.primitives import (
    ONGOING,
    Board,
    Integers,
    Lanes,
    Rules,
    compile_function,
    count_bits,
    dilate,
    find_lowest_bit,
    shift_south,
    shift_west,
    sort_prefix,
    to_signed,
)

_RAYS = [[(line.squares, ray) for line in lines for ray in line.rays] for lines in LINES_THROUGH]
_DIRECTION_COUNT = len(_RAYS[0])
# By origin and direction, the whole line; then by distance, the target bit and the crossed squares.
_LINES = to_signed([[squares for squares, _ in rays] for rays in _RAYS])
_SLIDES = to_signed(
    [
        [
            [
                [sum(1 << square for square in part) for part in (ray[steps:][:1], ray[:steps])]
                for steps in range(GRID.size)
            ]
            for _, ray in rays
        ]
        for rays in _RAYS
    ]
)
_SHAPE_RANGES = np.array(
    [(bits[0], bits[-1]) for bits in (PIECE_COUNT_BITS, CLUSTER_BITS, LINK_BITS, SPREAD_BITS)]
)


@compile_function
def _get_targets(board: Board, origin: int) -> int:
    own, enemy, blocked = board
    targets = 0
    for direction in range(_DIRECTION_COUNT):
        steps = count_bits((own | enemy) & _LINES[origin, direction]) - 1
        is_open = not _SLIDES[origin, direction, steps, 1] & enemy
        targets |= _SLIDES[origin, direction, steps, 0] * is_open
    return targets & ~(own | blocked)


@compile_function
def select_moves(board: Board, policy: Lanes, move_limit: int, moves: Integers) -> int:
    count, origins = 0, board[0]
    while origins:
        origin = find_lowest_bit(origins)
        origins &= origins - 1
        targets = _get_targets(board, origin)
        while targets:
            target = find_lowest_bit(targets)
            targets &= targets - 1
            rank = policy[target] + policy[PLANE_SIZE + origin]
            moves[count] = rank << MOVE_BITS | origin << 6 | target
            count += 1
    sort_prefix(moves, 0, count, move_limit)
    for index in range(count):
        moves[index] &= MOVE_MASK
    return min(count, move_limit)


@compile_function
def make_move(board: Board, move: int) -> Board:
    own, enemy, blocked = board
    target = 1 << (move & 63)
    return enemy & ~target, own ^ (1 << (move >> 6) | target), blocked


@compile_function
def _is_connected(pieces: int) -> bool:
    group, previous = pieces & -pieces, 0
    while group != previous:
        group, previous = dilate(group) & pieces, group
    return group == pieces


@compile_function
def get_result(board: Board) -> int:
    if _is_connected(board[1]):
        return -1
    if _is_connected(board[0]):
        return 1
    origins = board[0]
    while origins:
        if _get_targets(board, find_lowest_bit(origins)):
            return ONGOING
        origins &= origins - 1
    return 0


@compile_function
def _extract_side_features(pieces: int, planes: Integers, side: int) -> None:
    east, north, north_east = (
        shift_west(pieces),
        shift_south(pieces),
        shift_south(shift_west(pieces)),
    )
    across, up, rising, falling = pieces & east, pieces & north, pieces & north_east, east & north
    count, straight_count = count_bits(pieces), count_bits(across) + count_bits(up)
    link_count = straight_count + count_bits(rising) + count_bits(falling)
    lone_diagonals = rising & ~(east | north) | falling & ~(pieces | north_east)
    clusters = count - straight_count - count_bits(lone_diagonals) + count_bits(rising & falling)
    files = ranks = squared_sum = 0
    remaining = pieces
    while remaining:
        square = find_lowest_bit(remaining)
        remaining &= remaining - 1
        file, rank = square & 7, square >> 3
        files, ranks, squared_sum = files + file, ranks + rank, squared_sum + file**2 + rank**2
    spread = sqrt(squared_sum * count - files**2 - ranks**2) / count - 0.39 * sqrt(count - 1)
    shape = 0
    offsets = count - 1, max(1, clusters - 1), link_count * 8 // count, int(8 * spread)
    for index, offset in enumerate(offsets):
        shape |= 1 << min(_SHAPE_RANGES[index, 0] + offset, _SHAPE_RANGES[index, 1])
    centre = (2 * files + count) // (2 * count) + (2 * ranks + count) // (2 * count) * 8
    for index, plane in enumerate((pieces, shape, 1 << centre, across, up, rising, falling)):
        planes[2 * index + side] = plane


@compile_function
def extract_features(board: Board, planes: Integers) -> None:
    _extract_side_features(board[0], planes, 0)
    _extract_side_features(board[1], planes, 1)


@compile_function
def get_eval_scale(_board: Board) -> float:
    return 1.0


@compile_function
def get_phase(_board: Board) -> int:
    return 0


RULES = Rules(
    select_moves,
    make_move,
    get_result,
    extract_features,
    get_eval_scale,
    get_phase,
    LoaAdapter.parameters,
)

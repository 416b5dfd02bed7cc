"""Facts about Lines of Action positions that the coach's reasons are built from."""

from tercet.core.bitboard import STRIDE, Bitboard, Square, iter_squares
from tercet.core.rules import Move, Slide
from tercet.games.loa.lines import GRID
from tercet.games.loa.rules import LoaPosition, find_groups, is_connected

CENTRE: Bitboard = 0x0000_3C3C_3C3C_0000  # c3 to f6.
EDGE: Bitboard = GRID.all & ~GRID.dilate(CENTRE)


def is_central(square: Square) -> bool:
    return bool(CENTRE >> square & 1)


def get_origin(move: Move) -> Square:
    assert move.origin is not None
    return move.origin


def pass_turn(position: LoaPosition) -> LoaPosition:
    """The position after a null move, which shows what the opponent threatens."""
    return position._replace(own=position.enemy, enemy=position.own, turn=position.turn.other)


def find_winning_moves(position: LoaPosition) -> list[Move]:
    return [move for move in position.generate_moves() if is_connected(position.play(move).enemy)]


def find_slide(position: LoaPosition, move: Move) -> Slide:
    """The slide from the origin of `move` in the direction of its target, whatever its length."""
    origin = get_origin(move)
    rank_step, file_step = (
        (end > start) - (end < start)
        for start, end in zip(divmod(origin, STRIDE), divmod(move.target, STRIDE), strict=True)
    )
    first_square = origin + rank_step * STRIDE + file_step
    return next(s for s in position.generate_slides(origin) if s.path[0] == first_square)


def find_blocked_pieces(position: LoaPosition, move: Move) -> Bitboard:
    """The enemy pieces, in groups outside the centre, whose move into it `move` obstructs."""
    opponent, blocked_pieces = pass_turn(position), 0
    outlying = sum(group for group in find_groups(position.play(move).own) if not group & CENTRE)
    for origin in iter_squares(outlying):
        for slide in opponent.generate_slides(origin):
            if slide.is_legal and is_central(slide.path[-1]) and move.target in slide.path[:-1]:
                blocked_pieces |= 1 << origin
    return blocked_pieces


def find_main_group(pieces: Bitboard) -> Bitboard:
    """The largest group, or 0 if several are equally large."""
    groups = find_groups(pieces)
    size = max(group.bit_count() for group in groups)
    largest = [group for group in groups if group.bit_count() == size]
    return largest[0] if len(largest) == 1 else 0


def compute_distance(square: Square, pieces: Bitboard) -> int:
    """The number of king steps from `square` to the nearest of `pieces`, which is not empty."""
    distance, reached = 0, 1 << square
    while not reached & pieces:
        distance, reached = distance + 1, GRID.dilate(reached)
    return distance

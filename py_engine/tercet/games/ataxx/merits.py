"""What an Ataxx move achieves: material, holes, safe pieces and the last squares."""

from collections.abc import Iterator
from typing import TypeAlias

from tercet.core.bitboard import Bitboard, Square, iter_squares
from tercet.core.rules import PASS
from tercet.games.ataxx.rules import (
    NEAR,
    AtaxxPosition,
    get_reachable_squares,
    get_stable_squares,
)
from tercet.games.base.reason import Reason, Variation

AtaxxVariation: TypeAlias = Variation[AtaxxPosition]

MIN_HOLE_PIECES = 3  # An empty square next to this many pieces of one side is a hole.
MIN_STABLE_GAIN = 2
_MIN_LARGE_HOLE_PIECES = 5
_MAX_LAST_SQUARE_PLIES = 5
_MAX_ENDGAME_SQUARES = 12


def find_merits(line: AtaxxVariation) -> Iterator[Reason]:
    if line.moves[0] == PASS:
        return
    taken = count_flips(line, 0)
    is_large_capture = taken >= MIN_HOLE_PIECES and taken > count_threat(line.positions[1])
    is_large_capture |= taken >= _MIN_LARGE_HOLE_PIECES
    reasons = [
        find_last_square(line, "gets_last_square", is_movers=True),
        find_forced_pass(line, "leaves_no_move", 1),
        describe_capture(line) if is_large_capture else None,
        find_filled_hole(line),
        find_stable_gain(line, 0, "makes_safe"),
        find_shut_out(line),
        describe_capture(line) if taken and not is_large_capture else None,
        describe_clone(line),
    ]
    yield from filter(None, reasons)


def describe_capture(line: AtaxxVariation) -> Reason:
    square, flips = line.moves[0].target, get_flips(line, 0)
    taken, exposed = flips.bit_count(), count_threat(line.positions[1])
    if taken >= _MIN_LARGE_HOLE_PIECES:
        return line.create_reason("exploits_hole", 1, [square], flips, taken=taken)
    if exposed >= taken:
        kind = "clones_and_takes" if line.moves[0].origin is None else "takes"
        return line.create_reason(kind, 1, [square], flips, taken=taken)
    kind = "wins_exchange" if exposed else "takes_safely"
    return line.create_reason(kind, 1, [square], flips, taken=taken, exposed=exposed)


def describe_clone(line: AtaxxVariation) -> Reason | None:
    if line.moves[0].origin is not None:
        return None
    kind = "clones" if count_threat(line.positions[1]) else "clones_safely"
    return line.create_reason(kind, 1, [line.moves[0].target])


def find_filled_hole(line: AtaxxVariation) -> Reason | None:
    before, target = line.positions[0], line.moves[0].target
    pieces = get_exposed_pieces(before.own, before.enemy, target)
    if pieces.bit_count() < MIN_HOLE_PIECES:
        return None
    return line.create_reason("fills_hole", 1, [target], pieces, saved=pieces.bit_count())


def find_stable_gain(line: AtaxxVariation, index: int, kind: str) -> Reason | None:
    gain = get_stable_gain(line, index)
    if gain.bit_count() < MIN_STABLE_GAIN:
        return None
    return line.create_reason(
        kind, index + 1, [line.moves[index].target], gain, safe=gain.bit_count()
    )


def find_shut_out(line: AtaxxVariation) -> Reason | None:
    """Empty squares that the opponent could reach before the move, and now only the mover can."""
    before, after = line.positions[:2]
    squares = get_reachable_squares(before.enemy) & ~get_reachable_squares(after.own)
    squares &= before.empty & after.empty & get_reachable_squares(after.enemy)
    if not squares or after.empty.bit_count() > _MAX_ENDGAME_SQUARES:
        return None
    return line.create_reason("shuts_out", 1, iter_squares(squares), squares)


def find_last_square(line: AtaxxVariation, kind: str, *, is_movers: bool) -> Reason | None:
    """The move that fills the board, if the given side makes it."""
    ply = len(line.moves)
    if line.positions[-1].empty or not 1 < ply <= _MAX_LAST_SQUARE_PLIES or ply % 2 != is_movers:
        return None
    return line.create_reason(kind, ply, [line.moves[-1].target])


def find_forced_pass(line: AtaxxVariation, kind: str, ply: int) -> Reason | None:
    if ply < len(line.positions) and line.positions[ply].generate_moves() == [PASS]:
        return line.create_reason(kind, ply)
    return None


def count_threat(position: AtaxxPosition) -> int:
    """The most pieces that the side to move can flip."""
    targets = iter_squares(get_reachable_squares(position.own) & position.empty)
    return max(((position.enemy & NEAR[target]).bit_count() for target in targets), default=0)


def get_exposed_pieces(defenders: Bitboard, attackers: Bitboard, square: Square) -> Bitboard:
    """The `defenders` that one of `attackers` can flip by landing on the empty `square`."""
    return defenders & NEAR[square] if get_reachable_squares(attackers) >> square & 1 else 0


def get_stable_gain(line: AtaxxVariation, index: int) -> Bitboard:
    """The pieces of its own side whose last empty neighbour the move at `index` fills."""
    if index >= len(line.moves):
        return 0
    before, after = line.positions[index : index + 2]
    return after.enemy & get_stable_squares(after.empty) & ~get_stable_squares(before.empty)


def get_flips(line: AtaxxVariation, index: int) -> Bitboard:
    if index >= len(line.moves):
        return 0
    return line.positions[index].enemy & line.positions[index + 1].enemy


def count_flips(line: AtaxxVariation, index: int) -> int:
    return get_flips(line, index).bit_count()

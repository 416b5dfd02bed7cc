"""Arrangements that no game of Lines of Action can reach."""

from collections.abc import Mapping, Sequence

from tercet.core.bitboard import Bitboard
from tercet.core.fen import SIDE_LETTERS
from tercet.games.base.setup import SetupProblem, find_missing_side
from tercet.games.loa.rules import is_connected

_MAX_PIECES = 12


def find_setup_problem(
    bitboards: Mapping[str, Bitboard], sides: Sequence[str]
) -> SetupProblem | None:
    if problem := find_missing_side(bitboards, sides):
        return problem
    for name, symbol in zip(sides, SIDE_LETTERS, strict=True):
        pieces = bitboards[symbol]
        if (count := pieces.bit_count()) > _MAX_PIECES:
            return SetupProblem(f"{name} has {count} pieces; a side has at most {_MAX_PIECES}.")
        if is_connected(pieces):
            return SetupProblem(f"{name} is in one group, so the game is already over.", pieces)
    return None

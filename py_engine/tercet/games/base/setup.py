"""Why an arrangement of pieces cannot occur in a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from tercet.core.bitboard import Bitboard
from tercet.core.fen import SIDE_LETTERS


class SetupProblem(NamedTuple):
    message: str  # A sentence for the player.
    squares: Bitboard = 0


# Takes the bitboard of each symbol, and the names of the sides.
SetupChecker: TypeAlias = Callable[[Mapping[str, Bitboard], Sequence[str]], SetupProblem | None]


def find_missing_side(
    bitboards: Mapping[str, Bitboard], sides: Sequence[str]
) -> SetupProblem | None:
    """For a game whose sides' pieces are `x` and `o`."""
    missing = [
        name for name, symbol in zip(sides, SIDE_LETTERS, strict=True) if not bitboards[symbol]
    ]
    return SetupProblem(f"{missing[0]} needs at least one piece.") if missing else None

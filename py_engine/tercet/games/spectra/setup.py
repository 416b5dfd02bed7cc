"""Arrangements that no game of Spectra can reach."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from tercet.core.bitboard import Bitboard, format_square, iter_squares
from tercet.games.base.setup import SetupProblem
from tercet.games.spectra.rules import NEIGHBOURS, PRIMARIES


def find_setup_problem(
    bitboards: Mapping[str, Bitboard], sides: Sequence[str]
) -> SetupProblem | None:
    for first, second in combinations(PRIMARIES, 2):
        for square in iter_squares(bitboards[first]):
            for neighbour in iter_squares(NEIGHBOURS[square] & bitboards[second]):
                names = f"{format_square(square)} and {format_square(neighbour)}"
                message = f"{names} are different primaries side by side: one would have mixed."
                return SetupProblem(message, 1 << square | 1 << neighbour)
    return None

"""First players of Spectra that follow a domino tiling, for benchmarks and tests."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TypeAlias

from tercet.core.bitboard import Bitboard, Square, iter_squares, make_square
from tercet.core.engine import conclusion
from tercet.core.rules import Move, score_immediate_lead
from tercet.games.spectra import SPECTRA
from tercet.games.spectra.matching import DARK_SQUARES, Matcher
from tercet.games.spectra.rules import GRID, NEIGHBOURS, PRIMARIES, SpectraPosition
from tercet.play.match import Match
from tercet.play.opponent import search_reply

# The opening square, followed by the two squares of each domino.
Layout: TypeAlias = tuple[Square, ...]
Strategy: TypeAlias = Callable[[Match[SpectraPosition]], Square]

_matcher = Matcher()


def create_regular_layouts() -> list[Layout]:
    """Return the tilings along a serpentine or a spiral path, for every opening and symmetry."""
    rows = [[make_square(file, rank) for file in range(GRID.size)] for rank in range(GRID.size)]
    serpentine = [square for rank, row in enumerate(rows) for square in row[:: (-1) ** rank]]
    spiral = []
    while rows:
        spiral += rows.pop(0)
        rows = [list(row) for row in zip(*rows, strict=True)][::-1]
    return [
        (path[index], *path[:index], *path[index + 1 :])
        for path in (*GRID.generate_symmetries(serpentine), *GRID.generate_symmetries(spiral))
        for index in range(0, len(path), 2)
    ]


def create_random_layout(random: Random) -> Layout:
    layout = [random.choice(list(iter_squares(DARK_SQUARES)))]
    free = GRID.all ^ 1 << layout[0]
    while free:
        square = random.choice(list(iter_squares(free)))
        partner = random.choice(_find_partners(square, free ^ 1 << square))
        layout += square, partner
        free ^= 1 << square | 1 << partner
    return tuple(layout)


def follow_layout(layout: Layout, match: Match[SpectraPosition]) -> Square:
    opening, *squares = layout
    return squares[squares.index(match.moves[-1].target) ^ 1] if match.moves else opening


def adapt_tiling(random: Random, match: Match[SpectraPosition]) -> Square:
    """Keep the free squares tileable, and end the chain if possible; otherwise play at random."""
    if not match.moves:
        return random.choice(list(iter_squares(DARK_SQUARES)))
    free = match.position.free
    partners = _find_partners(match.moves[-1].target, free)
    return random.choice([s for s in partners if not NEIGHBOURS[s] & free] or partners)


def choose_colour(position: SpectraPosition, square: Square) -> Move:
    """Return the move on `square` that captures the most."""
    moves = [Move(square, None, colour) for colour in PRIMARIES]
    return max(moves, key=partial(score_immediate_lead, position))


def play_game(
    strategy: Strategy, level: int, seed: int, memory: Sequence[Square] = ()
) -> Match[SpectraPosition]:
    """Play `strategy` against `level`, which searches as it does on the page."""
    match = Match(SPECTRA)
    while not match.outcome():
        if match.position.turn:
            match.push(conclusion(search_reply(match, level, seed, memory)).move)
        else:
            match.push(choose_colour(match.position, strategy(match)))
    return match


def is_win(match: Match[SpectraPosition]) -> bool:
    first, second = match.position.get_counts()["mixes"]
    return first > second


def play_run(layout: Layout, seed: int, max_wins: int, remembers: bool = True) -> int:
    """Return the streak that `layout` reaches, up to `max_wins`."""
    memory: Sequence[Square] = ()
    for level in range(1, max_wins + 1):
        match = play_game(partial(follow_layout, layout), level, seed * 100 + level, memory)
        if not is_win(match):
            return level - 1
        memory = SPECTRA.learn_from_game(match.moves) if remembers else ()
    return max_wins


def _find_partners(square: Square, free: Bitboard) -> list[Square]:
    """Return the neighbours of `square` whose removal leaves `free` tileable."""
    return list(iter_squares(NEIGHBOURS[square] & _matcher.inessential_squares[free]))

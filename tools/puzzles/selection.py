"""Choosing which candidates join a game's puzzles."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from tercet.coach.puzzles.model import Puzzle
from tercet.core.fen import get_cells
from tercet.games.base.game import Game
from tools.puzzles.symmetry import get_canonical_key

_RATING_BAND = 200
# A few plies of one game change fewer squares than this, and would make the same puzzle twice.
_MIN_DIFFERENT_SQUARES = 7


def select_puzzles(
    game: Game[Any], existing: Sequence[Puzzle], candidates: Iterable[Puzzle], total_count: int
) -> list[Puzzle]:
    """Up to `total_count - len(existing)` new puzzles, spread evenly over themes and ratings."""
    remaining = _drop_duplicates(game, existing, candidates)
    theme_counts = Counter(puzzle.theme for puzzle in existing)
    band_counts = Counter(map(_get_band, existing))
    selected: list[Puzzle] = []
    while remaining and len(existing) + len(selected) < total_count:
        puzzle = min(remaining, key=lambda p: (theme_counts[p.theme], band_counts[_get_band(p)]))
        remaining.remove(puzzle)
        selected.append(puzzle)
        theme_counts[puzzle.theme] += 1
        band_counts[_get_band(puzzle)] += 1
    return sorted(selected, key=lambda puzzle: puzzle.rating)


def mark_repeats(game: Game[Any], puzzles: Sequence[Puzzle]) -> Iterator[Puzzle]:
    """`puzzles`, with `repeats` set to the number of the first puzzle that has the same key."""
    first_numbers: dict[str, int] = {}
    for number, puzzle in enumerate(puzzles, start=1):
        key = get_canonical_key(game, game.parse_position(puzzle.position))
        yield puzzle._replace(repeats=first_numbers.get(key, 0))
        first_numbers.setdefault(key, number)


def _get_band(puzzle: Puzzle) -> tuple[str, int]:
    return puzzle.theme, puzzle.rating // _RATING_BAND


def _drop_duplicates(
    game: Game[Any], existing: Sequence[Puzzle], candidates: Iterable[Puzzle]
) -> list[Puzzle]:
    keys: set[str] = set()
    boards: list[set[tuple[int, str]]] = []
    distinct = []
    for index, puzzle in enumerate([*existing, *candidates]):
        position = game.parse_position(puzzle.position)
        key = get_canonical_key(game, position)
        board = set(get_cells(position.get_bitboards()).items())
        is_duplicate = key in keys or any(
            len(dict(board ^ other)) < _MIN_DIFFERENT_SQUARES for other in boards
        )
        if index < len(existing) or not is_duplicate:
            keys.add(key)
            boards.append(board)
            distinct.append(puzzle)
    return distinct[len(existing) :]

"""The puzzle of the day."""

from collections.abc import Mapping
from datetime import date

from tercet.coach.puzzles.model import Puzzle

# A prime greater than any puzzle count, so that a cycle visits every puzzle exactly once.
_WEEK_STEP = 7919


def get_daily_number(day: date, puzzles: Mapping[int, Puzzle]) -> int:
    """The number of the puzzle of `day`.

    Each weekday has a seventh of the puzzles, from the easiest on Monday to the hardest on Sunday,
    and uses all of them before one recurs.
    """
    ranked = sorted((puzzle.rating, n) for n, puzzle in puzzles.items() if not puzzle.repeats)
    week, weekday = divmod(day.toordinal() - 1, 7)  # Day 1 was a Monday.
    start, end = (len(ranked) * index // 7 for index in (weekday, weekday + 1))
    return ranked[start + week * _WEEK_STEP % max(1, end - start)][1]

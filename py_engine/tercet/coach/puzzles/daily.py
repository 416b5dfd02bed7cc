"""The puzzle of the day."""

from datetime import date

# A prime greater than any puzzle count, so that a cycle visits every puzzle exactly once.
_DAY_STEP = 7919


def get_daily_number(day: date, puzzle_count: int) -> int:
    """The number, from 1, of the puzzle of `day`. It recurs after `puzzle_count` days."""
    return day.toordinal() * _DAY_STEP % puzzle_count + 1

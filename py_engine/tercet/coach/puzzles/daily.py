"""The puzzle of the day, and the run of days."""

from collections.abc import Container
from datetime import date, timedelta

# A prime greater than any puzzle count, so that a cycle visits every puzzle exactly once.
_DAY_STEP = 7919
_ONE_DAY = timedelta(days=1)


def get_daily_number(day: date, puzzle_count: int) -> int:
    """The number, from 1, of the puzzle of `day`. It recurs after `puzzle_count` days."""
    return day.toordinal() * _DAY_STEP % puzzle_count + 1


def count_streak(solved_days: Container[str], today: date) -> int:
    """The consecutive ISO dates in `solved_days` up to `today`, or up to yesterday."""
    day = today if today.isoformat() in solved_days else today - _ONE_DAY
    streak = 0
    while day.isoformat() in solved_days:
        streak += 1
        day -= _ONE_DAY
    return streak

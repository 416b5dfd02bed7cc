"""Spaced repetition of a missed puzzle or drill, until it is solved unaided."""

from datetime import date, timedelta
from typing import NamedTuple

_INTERVAL_DAYS = (1, 3, 7, 14, 30)


class Repetition(NamedTuple):
    """Tuples compare by `miss_count` first, so the later of two copies is the greater."""

    miss_count: int  # The number of due dates so far.
    due: date


def schedule_repetition(previous: Repetition | None, today: date) -> Repetition:
    """After a miss or a hint. Another before the due date does not put that date off."""
    if previous and previous.due > today:
        return previous
    miss_count = previous.miss_count if previous else 0
    days = _INTERVAL_DAYS[min(miss_count, len(_INTERVAL_DAYS) - 1)]
    return Repetition(miss_count + 1, today + timedelta(days))

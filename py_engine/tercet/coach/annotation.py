"""The review's result for one move."""

from typing import NamedTuple

from tercet.coach.grade import ERROR_GRADES, Grade
from tercet.coach.reasons import Explanation
from tercet.core.rules import Side
from tercet.games.base.reason import Reason


class MoveAnnotation(NamedTuple):
    """A move's grade. The fields from `better` on are set for errors and moments only."""

    move: str
    side: Side
    grade: Grade
    before: float  # The first side's value before the move, in the game's `ScoreType`.
    value: float  # The first side's value after it.
    loss: float = 0
    better: str | None = None
    why: str | None = None  # Names both sides. `format_explanation` can address a player instead.
    fault: str | None = None  # The prefix of `why` that does not reveal `better`.
    tip: str | None = None
    line: tuple[str, ...] = ()  # Starts with `better`.
    refutation: tuple[str, ...] = ()  # The moves that follow `move`.
    reasons: tuple[Reason, ...] = ()
    headline: str | None = None  # Addresses the mover. `format_headline` can use other names.

    @property
    def is_error(self) -> bool:
        return self.grade in ERROR_GRADES

    @property
    def explanation(self) -> Explanation:
        return Explanation(self.side, self.reasons)

"""The review's result for one move."""

from typing import NamedTuple, Self

from tercet.coach.grade import ERROR_GRADES, Grade
from tercet.coach.reasons import Explanation
from tercet.core.json_reader import Json, JsonReader
from tercet.core.rules import Side
from tercet.games.base.reason import Reason


class MoveAnnotation(NamedTuple):
    """A move's grade. The fields from `better` on are set for errors only."""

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

    @property
    def is_error(self) -> bool:
        return self.grade in ERROR_GRADES

    @property
    def explanation(self) -> Explanation:
        return Explanation(self.side, self.reasons)

    def to_json(self) -> Json:
        return {
            "move": self.move,
            "side": self.side.value,
            "grade": self.grade.value,
            "before": self.before,
            "value": self.value,
            "loss": self.loss,
            "better": self.better,
            "why": self.why,
            "fault": self.fault,
            "tip": self.tip,
            "line": list(self.line),
            "refutation": list(self.refutation),
            "reasons": [reason.to_json() for reason in self.reasons],
        }

    @classmethod
    def from_json(cls, data: object) -> Self:
        reader = JsonReader(data)
        return cls(
            move=reader.get("move", str),
            side=Side(reader.get("side", int)),
            grade=Grade(reader.get("grade", str)),
            before=reader.get_number("before"),
            value=reader.get_number("value"),
            loss=reader.get_number("loss"),
            better=reader.get_optional("better", str),
            why=reader.get_optional("why", str),
            fault=reader.get_optional("fault", str),
            tip=reader.get_optional("tip", str),
            line=tuple(reader.get_list("line", str)),
            refutation=tuple(reader.get_list("refutation", str)),
            reasons=tuple(
                Reason.from_json(JsonReader(item)) for item in reader.get_list("reasons", dict)
            ),
        )

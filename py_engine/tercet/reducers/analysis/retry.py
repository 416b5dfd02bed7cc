"""A retry of an error: the player looks for a better move in the position before it."""

from dataclasses import dataclass
from typing import Self

from tercet.api.analysis_schema import CoachView
from tercet.api.board_schema import Marker
from tercet.api.explanation_view import create_reason_markers
from tercet.api.view_schema import Status, StatusKind
from tercet.coach.annotation import MoveAnnotation
from tercet.coach.grade import Grade
from tercet.coach.wording import format_explanation
from tercet.core.json_reader import Json, JsonReader
from tercet.games.base.reason import Branch
from tercet.records.tree import NodeId
from tercet.reducers.analysis.coach_view import create_card
from tercet.reducers.analysis.document import AnalysisDocument
from tercet.reducers.messages import build_busy_status


@dataclass
class Retry:
    node_id: NodeId  # Of the error.
    attempt: str | None = None
    result: MoveAnnotation | None = None  # The grade of `attempt`.

    @classmethod
    def from_json(cls, reader: JsonReader) -> Self:
        result = reader.get_optional("result", dict)
        return cls(
            reader.get("node", int),
            reader.get_optional("attempt", str),
            MoveAnnotation.from_json(result) if result else None,
        )

    def to_json(self) -> Json:
        result = self.result.to_json() if self.result else None
        return {"node": self.node_id, "attempt": self.attempt, "result": result}

    @property
    def is_solved(self) -> bool:
        return self.result is not None and not self.result.is_error

    def build_result_status(self) -> Status:
        if self.result is None:
            return build_busy_status("Checking your move")
        if self.result.is_error:
            return Status(text="Not that one. Try again.", kind=StatusKind.BAD)
        quality = "the best" if self.result.grade is Grade.BEST else "a good"
        return Status(text=f"Yes: {self.attempt} is {quality} move.", kind=StatusKind.GOOD)

    def build_card(self, document: AnalysisDocument) -> CoachView:
        """Until it is solved, nothing here reveals the better move."""
        played = document.tree[self.node_id].move
        error = self.result if self.result and self.result.is_error else None
        error = error or document.get_error(self.node_id)
        assert error is not None, "AnalysisState.synchronize ends a retry that has no error"
        wording = format_explanation(document.game, error.explanation, document.player_side)
        if self.is_solved:
            text = wording.why if self.attempt == error.better else f"It is better than {played}."
        elif self.attempt == played:
            text = "That is the move from the game."
        elif self.result:
            text = f"{wording.fault}."
        else:
            text = f"The game went on with {played}."
        return {**create_card(text), "tip": wording.tip or ""}

    def build_markers(self) -> list[Marker]:
        if self.result is None or self.is_solved:
            return []
        return create_reason_markers(self.result.explanation, Branch.PLAYED)

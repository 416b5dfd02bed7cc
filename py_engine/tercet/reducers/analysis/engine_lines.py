"""The engine's best lines in the position at the cursor."""

from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from tercet.api.analysis_schema import EngineView
from tercet.core.engine import Thought
from tercet.core.json_reader import Json, JsonReader
from tercet.core.multipv import analyse_lines
from tercet.games.base.game import ScoreType
from tercet.games.base.reason import Variation
from tercet.play.match import Match
from tercet.play.opponent import get_engine
from tercet.records.tree import NodeId
from tercet.reducers.analysis.formatting import build_line_view, format_value

LINE_COUNT = 3
_PROVEN_LABELS = ("Loses", "Draws", "Wins")


class EngineLine(NamedTuple):
    moves: list[str]
    value: float  # For the side to move.
    is_proven: bool


@dataclass
class EngineLines:
    node_id: NodeId
    lines: list[EngineLine] = field(default_factory=list)
    node_count: int = 0
    is_finished: bool = False

    @classmethod
    def from_json(cls, reader: JsonReader) -> Self:
        lines = [
            EngineLine(
                line.get_list("moves", str), line.get_number("value"), line.get("proven", bool)
            )
            for line in map(JsonReader, reader.get_list("lines", dict))
        ]
        node_id, node_count = reader.get("node", int), reader.get("node_count", int)
        return cls(node_id, lines, node_count, reader.get("is_finished", bool))

    def to_json(self) -> Json:
        return {
            "node": self.node_id,
            "lines": [
                {"moves": line.moves, "value": line.value, "proven": line.is_proven}
                for line in self.lines
            ],
            "node_count": self.node_count,
            "is_finished": self.is_finished,
        }

    def search(self, match: Match[Any], node_limit: int | None) -> Generator[bool, None, None]:
        """Yield after each slice whether `lines` has changed."""
        engine, previous = get_engine(match.game), None
        line_count = min(LINE_COUNT, len(engine.generate_distinct_moves(match.position)))
        stored_count = self.node_count
        for thoughts in analyse_lines(engine, match.positions, LINE_COUNT, nodes=node_limit):
            current = [(thought.pv, thought.value, thought.proven) for thought in thoughts]
            # A restarted search must catch up with the stored lines before it replaces them.
            is_ready = len(thoughts) == line_count and thoughts[0].nodes >= stored_count
            if has_changed := is_ready and current != previous:
                previous = current
                self.lines = [_convert_thought(match, thought) for thought in thoughts]
                self.node_count = thoughts[0].nodes
            yield has_changed
        self.is_finished = node_limit is None

    def build_view(self, match: Match[Any], owner: str) -> EngineView:
        """`owner` is the possessive of the side to move, such as "Your"."""
        score_type = match.game.score_type
        measure = "expected lead" if score_type is ScoreType.MARGIN else "chance to win"
        progress = f"{self.node_count:,} positions" if self.lines else "thinking"
        return EngineView(
            heading=f"{owner} {measure}",
            progress="finished" if self.is_finished else progress,
            lines=[
                build_line_view(_format_label(line, score_type), match, self.node_id, line.moves)
                for line in self.lines
            ],
        )


def _convert_thought(match: Match[Any], thought: Thought) -> EngineLine:
    moves = Variation(match.position, thought.pv or [thought.move]).notation
    return EngineLine(list(moves), thought.value, thought.proven)


def _format_label(line: EngineLine, score_type: ScoreType) -> str:
    if line.is_proven and score_type is ScoreType.WIN_PROBABILITY:
        return _PROVEN_LABELS[round(2 * line.value)]
    return format_value(line.value, score_type)

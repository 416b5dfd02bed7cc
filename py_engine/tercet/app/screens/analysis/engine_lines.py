"""Lines of moves on a card, and the engine's best lines in the position at the cursor."""

from collections.abc import Generator, Sequence
from typing import TypedDict

from tercet.app.screens.analysis.state import EngineLine, EngineLines
from tercet.app.text.moves import format_move
from tercet.app.text.results import format_value
from tercet.core.engine import Thought
from tercet.core.multipv import analyse_lines
from tercet.core.rules import Position
from tercet.games.base.game import ScoreType
from tercet.games.base.reason import Variation
from tercet.play.match import Match
from tercet.play.opponent import get_engine
from tercet.records.tree import NodeId

LINE_COUNT = 3
_PROVEN_LABELS = ("Loses", "Draws", "Wins")


class LineView(TypedDict):
    label: str
    parent: NodeId  # The node at which the line starts.
    moves: list[str]
    texts: list[str]  # `moves`, as players read them.
    first_side: int
    current_index: int | None


class EngineView(TypedDict):
    heading: str
    progress: str
    lines: list[LineView]


def build_line_view(
    label: str,
    match: Match[Position],
    parent: NodeId,
    moves: Sequence[str],
    current_index: int | None = None,
) -> LineView:
    """`moves` start at the node `parent`, which is the end of `match`."""
    return LineView(
        label=label,
        parent=parent,
        moves=list(moves),
        texts=[format_move(move) for move in moves],
        first_side=match.position.turn,
        current_index=current_index,
    )


def search_lines(
    state: EngineLines, match: Match[Position], node_limit: int | None
) -> Generator[bool, None, None]:
    """Update `state`, and yield after each slice whether its lines have changed."""
    engine, previous = get_engine(match.game), None
    line_count = min(LINE_COUNT, len(engine.generate_distinct_moves(match.position)))
    stored_count = state.node_count
    for thoughts in analyse_lines(engine, match.positions, LINE_COUNT, nodes=node_limit):
        current = [(thought.pv, thought.value, thought.proven) for thought in thoughts]
        # A restarted search must catch up with the stored lines before it replaces them.
        is_ready = len(thoughts) == line_count and thoughts[0].nodes >= stored_count
        if has_changed := is_ready and current != previous:
            previous = current
            state.lines = [_convert_thought(match, thought) for thought in thoughts]
            state.node_count = thoughts[0].nodes
        yield has_changed
    state.is_finished = node_limit is None


def build_engine_view(state: EngineLines, match: Match[Position], owner: str) -> EngineView:
    """`owner` is the possessive of the side to move, such as "Your"."""
    score_type = match.game.score_type
    measure = "expected lead" if score_type is ScoreType.MARGIN else "chance to win"
    progress = f"{state.node_count:,} positions" if state.lines else "thinking"
    return EngineView(
        heading=f"{owner} {measure}",
        progress="finished" if state.is_finished else progress,
        lines=[
            build_line_view(_format_label(line, score_type), match, state.node_id, line.moves)
            for line in state.lines
        ],
    )


def _convert_thought(match: Match[Position], thought: Thought) -> EngineLine:
    moves = Variation(match.position, thought.pv or [thought.move]).notation
    return EngineLine(list(moves), thought.value, thought.proven)


def _format_label(line: EngineLine, score_type: ScoreType) -> str:
    if line.is_proven and score_type is ScoreType.WIN_PROBABILITY:
        return _PROVEN_LABELS[round(2 * line.value)]
    return format_value(line.value, score_type)

"""Values and lines of moves, as players read them."""

from collections.abc import Sequence
from typing import Any

from tercet.api.analysis_schema import LineView
from tercet.games.base.game import ScoreType
from tercet.play.match import Match
from tercet.records.tree import NodeId
from tercet.reducers.messages import YOU, format_move


def format_value(value: float, score_type: ScoreType) -> str:
    return f"{value:+z.1f}" if score_type is ScoreType.MARGIN else f"{value:.0%}"


def format_possessive(name: str) -> str:
    return "Your" if name == YOU else f"{name}\u2019s"


def build_line_view(
    label: str,
    match: Match[Any],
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

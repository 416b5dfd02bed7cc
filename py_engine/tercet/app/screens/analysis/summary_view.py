"""The figures of a review: each side's accuracy and errors, and the value at the cursor."""

from collections.abc import Sequence
from typing import TypedDict

from tercet.app.screens.analysis.open_analysis import OpenAnalysis
from tercet.app.text.moves import format_possessive
from tercet.app.text.results import format_value
from tercet.app.views.game import Statistic
from tercet.app.views.graph import GraphPoint, build_graph_points
from tercet.coach.accuracy import compute_accuracy
from tercet.coach.grade import Grade
from tercet.coach.summary import count_errors
from tercet.core.rules import Position, Side
from tercet.games.base.game import ScoreType
from tercet.play.match import Match
from tercet.plurals import format_count


class ErrorCount(TypedDict):
    grade: Grade | None  # None if there is no such error.
    text: str


class SideSummary(TypedDict):
    name: str
    accuracy: str
    errors: list[ErrorCount]


class SummaryView(TypedDict):
    sides: list[SideSummary]
    value: Statistic  # Of the position at the cursor.
    count: str  # The game's main count, such as "13-12".
    count_unit: str
    progress: str
    graph_title: str
    points: list[GraphPoint]
    ply_count: int
    current_ply: int
    turning_node: int | None


def build_summary(
    analysis: OpenAnalysis, match: Match[Position], names: Sequence[str]
) -> SummaryView | None:
    if not analysis.is_reviewed:
        return None
    score_type, ply_count = analysis.game.score_type, len(analysis.record.match.moves)
    unit, (first, second) = next(iter(match.position.get_counts().items()))
    return SummaryView(
        sides=[_build_side_summary(analysis, side, names[side]) for side in Side],
        value=_build_value(analysis, match, names),
        count=f"{first}\u2013{second}",
        count_unit=unit,
        progress=f"Reviewed {len(analysis.annotations)} of {ply_count}",
        graph_title="Expected lead" if score_type is ScoreType.MARGIN else "Chance to win",
        points=build_graph_points(analysis.annotations, score_type),
        ply_count=ply_count,
        current_ply=analysis.tree[analysis.find_branch_point(analysis.cursor)].ply,
        turning_node=analysis.find_turning_node(),
    )


def _build_side_summary(analysis: OpenAnalysis, side: Side, name: str) -> SideSummary:
    accuracy = compute_accuracy(analysis.game, analysis.annotations, side)
    errors = [
        ErrorCount(grade=grade if count else None, text=format_count(count, grade))
        for grade, count in count_errors(analysis.annotations, side).items()
    ]
    is_known = accuracy is not None and not analysis.is_review_pending
    text = f"{accuracy:.0f}%" if is_known else "\u2013"
    return SideSummary(name=name, accuracy=text, errors=errors)


def _build_value(analysis: OpenAnalysis, match: Match[Position], names: Sequence[str]) -> Statistic:
    """The review's progress, and after it the value of the end of `match` if it is graded."""
    annotations, score_type = analysis.annotations, analysis.game.score_type
    if analysis.is_review_pending:
        share = len(annotations) / len(analysis.record.match.moves)
        return Statistic(label="Reviewing", value=f"{share:.0%}")
    ply = len(match.moves)
    if not annotations or match.moves != analysis.record.match.moves[:ply]:
        return Statistic(label="Variation", value="")
    value = annotations[ply - 1].value if ply else annotations[0].before
    side, is_margin = analysis.player_side or Side.FIRST, score_type is ScoreType.MARGIN
    if side is Side.SECOND:
        value = -value if is_margin else 1 - value
    label = "Expected lead" if is_margin else f"{format_possessive(names[side])} chance"
    return Statistic(label=label, value=format_value(value, score_type))

"""The figures of a review: each side's accuracy and errors, and the value at the cursor."""

from collections.abc import Sequence
from typing import Any

from tercet.api.analysis_schema import ErrorCount, SideSummary, SummaryView
from tercet.api.view_schema import Statistic
from tercet.coach.grade import ERROR_GRADES
from tercet.coach.summary import compute_accuracy, count_errors
from tercet.core.rules import Side
from tercet.games.base.game import ScoreType
from tercet.play.match import Match
from tercet.reducers.analysis.document import AnalysisDocument
from tercet.reducers.analysis.formatting import format_possessive, format_value
from tercet.reducers.graph import build_graph_points


def build_summary(
    document: AnalysisDocument, match: Match[Any], names: Sequence[str]
) -> SummaryView | None:
    if not document.is_reviewed:
        return None
    score_type, ply_count = document.game.score_type, len(document.record.match.moves)
    points = build_graph_points(document.annotations, score_type)
    for point in points:
        point["grade"] = point["grade"] if point["grade"] in ERROR_GRADES else None
    unit, (first, second) = next(iter(match.position.get_counts().items()))
    return SummaryView(
        sides=[_build_side_summary(document, side, names[side]) for side in Side],
        value=_build_value(document, match, names),
        count=f"{first}\u2013{second}",
        count_unit=unit,
        progress=f"Reviewed {len(document.annotations)} of {ply_count}",
        graph_title="Expected lead" if score_type is ScoreType.MARGIN else "Chance to win",
        points=points,
        ply_count=ply_count,
        current_ply=document.tree[document.find_branch_point(document.cursor)].ply,
        turning_node=document.find_turning_node(),
    )


def _build_side_summary(document: AnalysisDocument, side: Side, name: str) -> SideSummary:
    accuracy = compute_accuracy(document.annotations, document.game.score_type, side)
    errors = [
        ErrorCount(
            grade=grade if count else None,
            text=f"{count} {grade if count == 1 else _format_plural(grade)}",
        )
        for grade, count in count_errors(document.annotations, side).items()
    ]
    is_known = accuracy is not None and not document.is_review_pending
    text = f"{accuracy:.0f}%" if is_known else "\u2013"
    return SideSummary(name=name, accuracy=text, errors=errors)


def _format_plural(noun: str) -> str:
    return f"{noun[:-1]}ies" if noun.endswith("y") else f"{noun}s"


def _build_value(document: AnalysisDocument, match: Match[Any], names: Sequence[str]) -> Statistic:
    """The review's progress, and after it the value of the end of `match` if it is graded."""
    annotations, score_type = document.annotations, document.game.score_type
    if document.is_review_pending:
        share = len(annotations) / len(document.record.match.moves)
        return Statistic(label="Reviewing", value=f"{share:.0%}")
    ply = len(match.moves)
    if not annotations or match.moves != document.record.match.moves[:ply]:
        return Statistic(label="Variation", value="")
    value = annotations[ply - 1].value if ply else annotations[0].before
    side, is_margin = document.player_side or Side.FIRST, score_type is ScoreType.MARGIN
    if side is Side.SECOND:
        value = -value if is_margin else 1 - value
    label = f"{format_possessive(names[side])} {'lead' if is_margin else 'chance'}"
    return Statistic(label=label, value=format_value(value, score_type))

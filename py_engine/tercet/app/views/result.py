"""The result sheet, and its summary of the review that runs behind it."""

from collections.abc import Sequence
from typing import TypedDict

from tercet.app.runtime.actions import OpenReview
from tercet.app.views.graph import GraphPoint, build_graph_points
from tercet.coach.annotation import MoveAnnotation
from tercet.coach.summary import compute_accuracy, find_turning_point
from tercet.core.numbering import get_move_number
from tercet.core.rules import Outcome, Position, Side
from tercet.play.match import Match


class KeyMomentView(TypedDict):
    points: list[GraphPoint]  # By ply, as far as the game has been graded.
    ply_count: int
    summary: str
    label: str
    action: OpenReview  # Its `ply` is the turning point.


class ResultView(TypedDict):
    note: str
    key_moment: KeyMomentView | None  # None if no move was played.


def build_key_moment(
    match: Match[Position],
    annotations: Sequence[MoveAnnotation],
    outcome: Outcome,
    player_side: Side | None,
) -> KeyMomentView | None:
    if not match.moves:
        return None
    score_type = match.game.score_type
    view = KeyMomentView(
        points=build_graph_points(annotations, score_type),
        ply_count=len(match.moves),
        summary="The coach is going over the game…",
        label="Follow along",
        action=OpenReview(),
    )
    if len(annotations) < len(match.moves):
        return view
    index = find_turning_point(annotations, score_type, outcome.result)
    if index is None:
        index = _find_costliest_move(annotations, outcome)
        view["summary"] = "No big slip decided it."
    else:
        view["summary"] = _describe_error(match, annotations[index], player_side)
    if index is None:
        view["label"] = "See the game"
    else:
        view["label"] = f"See move {get_move_number(match.positions[0], index)[0]}"
        view["action"] = OpenReview(index + 1)
    if player_side is not None:
        accuracy = compute_accuracy(annotations, score_type, player_side)
        view["summary"] += "" if accuracy is None else f" Accuracy {accuracy:.0f}%."
    return view


def _find_costliest_move(annotations: Sequence[MoveAnnotation], outcome: Outcome) -> int | None:
    """The index of the largest loss by a side that did not win, even if it is no error."""
    losses = {
        index: annotation.loss
        for index, annotation in enumerate(annotations)
        if annotation.side != outcome.winner and annotation.loss > 0
    }
    return max(losses, key=losses.__getitem__, default=None)


def _describe_error(match: Match[Position], error: MoveAnnotation, player_side: Side | None) -> str:
    if player_side is None:
        owner = f"{match.game.sides[error.side]}\u2019s"
    else:
        owner = "Your" if error.side == player_side else "Your opponent\u2019s"
    return f"{owner} {error.grade} cost the most."

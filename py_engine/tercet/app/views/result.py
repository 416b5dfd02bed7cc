"""The result sheet, and its summary of the review that runs behind it."""

from typing import TypedDict

from tercet.app.documents.grades import Grades
from tercet.app.runtime.actions import OpenReview
from tercet.app.text.moves import get_opponent_name
from tercet.app.views.graph import GraphPoint, build_graph_points
from tercet.coach.story import Story
from tercet.coach.summary import find_turning_point
from tercet.core.rules import Outcome, Position, Side
from tercet.play.match import Match


class KeyMomentView(TypedDict):
    points: list[GraphPoint]  # By ply, as far as the game has been graded.
    ply_count: int
    summary: str
    label: str
    ply: int | None  # After the turning point.
    action: OpenReview


class ResultView(TypedDict):
    note: str
    key_moment: KeyMomentView | None  # None if no move was played.


def build_key_moment(
    match: Match[Position], grades: Grades, outcome: Outcome, side: Side | None, level: int | None
) -> KeyMomentView | None:
    """`side` is the player's, or None if both are."""
    if not match.moves:
        return None
    game, annotations = match.game, grades.get_annotations(match)
    summary, index = "The coach is going over the game…", None
    if grades.is_complete(match, side):
        index = find_turning_point(annotations, game.score_type, outcome.result)
        summary = "See where the game was decided."
    if side is not None and (moments := grades.get_moments(match, side)) is not None:
        story = Story(match, annotations, moments, side)
        summary = story.format_summary(outcome.result, get_opponent_name(level, side))
    return KeyMomentView(
        points=build_graph_points(annotations, game.score_type),
        ply_count=len(match.moves),
        summary=summary,
        label="See why",
        ply=None if index is None else index + 1,
        action=OpenReview(),
    )

"""The points of an evaluation graph."""

from collections.abc import Sequence
from math import tanh
from typing import TypedDict

from tercet.coach.annotation import MoveAnnotation
from tercet.coach.grade import Grade
from tercet.games.base.game import ScoreType

_MARGIN_SCALE = 8  # A lead of this many points is drawn at 88% of the height.


class GraphPoint(TypedDict):
    share: float  # The first side's advantage, from 0 to 1.
    grade: Grade | None  # Set for an error.


def build_graph_points(
    annotations: Sequence[MoveAnnotation], score_type: ScoreType
) -> list[GraphPoint]:
    """One point for the start position, and one after each annotated move."""

    def to_share(value: float) -> float:
        return (1 + tanh(value / _MARGIN_SCALE)) / 2 if score_type is ScoreType.MARGIN else value

    start = [GraphPoint(share=to_share(item.before), grade=None) for item in annotations[:1]]
    return start + [
        GraphPoint(share=to_share(item.value), grade=item.grade if item.is_error else None)
        for item in annotations
    ]

"""Figures for a whole reviewed game: error counts, costs and the turning point."""

from collections.abc import Sequence
from math import tanh

from tercet.coach.annotation import MoveAnnotation
from tercet.coach.grade import ERROR_GRADES, Grade
from tercet.core.rules import Side
from tercet.games.base.game import ScoreType

_DECISIVE_MARGIN = 4  # A lead of this many points maps to a win probability of 88%.
_FIRST_SIDE_SCORES = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}


def count_errors(annotations: Sequence[MoveAnnotation], side: Side) -> dict[Grade, int]:
    grades = [annotation.grade for annotation in annotations if annotation.side == side]
    return {grade: grades.count(grade) for grade in ERROR_GRADES}


def find_turning_point(
    annotations: Sequence[MoveAnnotation], score_type: ScoreType, result: str
) -> int | None:
    """The index of the error that cost the most win probability.

    `result` is the PGN result, a resignation included. If it names a loser, only that side's
    errors are candidates.
    """
    costs = {}
    for ply, annotation in enumerate(annotations):
        if annotation.is_error and get_score(result, annotation.side) != 1:
            costs[ply] = compute_cost(annotation, score_type)
    return max(costs, key=costs.__getitem__, default=None)


def get_score(result: str, side: Side) -> float | None:
    """The score of `side` for a PGN result, from 0 to 1. None if the game is unfinished."""
    return abs(side - _FIRST_SIDE_SCORES[result]) if result in _FIRST_SIDE_SCORES else None


def compute_cost(annotation: MoveAnnotation, score_type: ScoreType) -> float:
    """The win probability that the move loses."""
    before, after = get_win_probabilities(annotation, score_type)
    return before - after


def get_win_probabilities(annotation: MoveAnnotation, score_type: ScoreType) -> tuple[float, float]:
    """The mover's win probability with the best move, and with the move played."""
    if score_type is ScoreType.WIN_PROBABILITY:
        before = 1 - annotation.before if annotation.side else annotation.before
        return before, before - annotation.loss
    margin = -annotation.before if annotation.side else annotation.before
    return _convert_margin(margin), _convert_margin(margin - annotation.loss)


def _convert_margin(margin: float) -> float:
    return (1 + tanh(margin / _DECISIVE_MARGIN)) / 2

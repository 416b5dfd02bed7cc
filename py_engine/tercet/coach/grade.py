"""The grades that a review assigns to moves."""

from enum import StrEnum

from tercet.games.base.game import ScoreType


class Grade(StrEnum):
    """The values are published by `tercet review --json`."""

    FORCED = "forced"
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


ERROR_GRADES = (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)

# The minimum loss for each error grade.
LOSS_THRESHOLDS = {
    ScoreType.WIN_PROBABILITY: {Grade.BLUNDER: 0.25, Grade.MISTAKE: 0.16, Grade.INACCURACY: 0.08},
    ScoreType.MARGIN: {Grade.BLUNDER: 2.0, Grade.MISTAKE: 1.5, Grade.INACCURACY: 0.9},
}
# A shallow search overestimates losses. Unless the value of the move played is proven, a blunder
# must exceed its threshold by this factor.
_BLUNDER_SAFETY_FACTOR = 1.4
# A loss within these multiples of a threshold may fall on its other side in a deeper search.
_MIN_DOUBT_RATIO, _MAX_DOUBT_RATIO = 0.7, 1.5
_MIN_MOMENT_RATIO = 0.25


def grade_loss(loss: float, score_type: ScoreType, *, is_proven: bool = False) -> Grade:
    for grade in reversed(ERROR_GRADES):
        if loss >= _get_threshold(grade, score_type, is_proven=is_proven):
            return grade
    return Grade.GOOD


def is_noticeable(loss: float, score_type: ScoreType) -> bool:
    """Whether `loss` is large enough to be worth a moment, even if it is no error."""
    return loss >= _MIN_MOMENT_RATIO * _get_threshold(Grade.INACCURACY, score_type)


def could_be_error(loss: float, score_type: ScoreType) -> bool:
    return loss >= _MIN_DOUBT_RATIO * _get_threshold(Grade.INACCURACY, score_type)


def is_in_doubt(loss: float, score_type: ScoreType) -> bool:
    """Whether an estimated `loss` is close to the threshold of an error, or of a blunder."""
    return any(
        _MIN_DOUBT_RATIO <= loss / _get_threshold(grade, score_type) <= _MAX_DOUBT_RATIO
        for grade in (Grade.INACCURACY, Grade.BLUNDER)
    )


def _get_threshold(grade: Grade, score_type: ScoreType, *, is_proven: bool = False) -> float:
    factor = _BLUNDER_SAFETY_FACTOR if grade is Grade.BLUNDER and not is_proven else 1
    return factor * LOSS_THRESHOLDS[score_type][grade]

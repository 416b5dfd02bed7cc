"""A side's accuracy in a reviewed game, on a scale that is calibrated on the ladder."""

from collections.abc import Sequence
from math import exp, log

from tercet.coach.annotation import MoveAnnotation
from tercet.coach.grade import Grade
from tercet.coach.summary import get_win_probabilities
from tercet.core.engine import MAX_LEVEL
from tercet.core.rules import P, Side
from tercet.games.base.game import Game

_DECAY = 0.3  # A move that loses this much in log-odds has a quality of 1 / e.
_MIN_WEIGHT = 0.01  # Of a move in a decided position.
_MIN_PROBABILITY = 0.005  # Keeps log-odds finite.
_LADDER_ACCURACIES = 0.35, 0.94  # The means of level 1 and of `MAX_LEVEL`.
_MIN_RATED_MOVES = 8  # Fewer say nothing about a player's level.


def compute_quality(
    game: Game[P], annotations: Sequence[MoveAnnotation], side: Side
) -> float | None:
    """A weighted mean from 0 to 1, or None if `side` made no unforced move.

    Unlike win probability, log-odds still fall in a game that is slipping away.
    """
    total = total_weight = 0.0
    for annotation in annotations:
        if annotation.side == side and annotation.grade is not Grade.FORCED:
            before, after = get_win_probabilities(annotation, game.score_type)
            most_balanced = min(before, max(after, 0.5))
            weight = max(_MIN_WEIGHT, 4 * most_balanced * (1 - most_balanced))
            total += weight * exp((to_log_odds(after) - to_log_odds(before)) / _DECAY)
            total_weight += weight
    return total / total_weight if total_weight else None


def compute_accuracy(
    game: Game[P], annotations: Sequence[MoveAnnotation], side: Side
) -> float | None:
    """From 0 to 100. Its log-odds are linear in those of the quality."""
    quality, anchors = compute_quality(game, annotations, side), game.explainer.ladder_qualities
    if quality and quality < 1 and anchors:
        low, high = map(to_log_odds, _LADDER_ACCURACIES)
        quality = 1 / (1 + exp(-low - (high - low) * _get_ladder_share(quality, anchors)))
    return None if quality is None else round(100 * quality, 1)


def estimate_level(game: Game[P], annotations: Sequence[MoveAnnotation], side: Side) -> int | None:
    """The level that `side` played like. None for a short game or an uncalibrated ladder."""
    quality, anchors = compute_quality(game, annotations, side), game.explainer.ladder_qualities
    if quality is None or not anchors or len(annotations) < 2 * _MIN_RATED_MOVES:
        return None
    return 1 + round((MAX_LEVEL - 1) * min(1, max(0, _get_ladder_share(quality, anchors))))


def to_log_odds(probability: float) -> float:
    probability = min(1 - _MIN_PROBABILITY, max(_MIN_PROBABILITY, probability))
    return log(probability / (1 - probability))


def _get_ladder_share(quality: float, anchors: tuple[float, float]) -> float:
    """0 at the quality of level 1, and 1 at that of `MAX_LEVEL`."""
    low, high = map(to_log_odds, anchors)
    return (to_log_odds(quality) - low) / (high - low)

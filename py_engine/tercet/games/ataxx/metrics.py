"""Ataxx metrics for the course."""

from tercet.core.rules import Move
from tercet.games.ataxx.rules import AtaxxPosition, get_stable_squares
from tercet.games.base.metric import Measurement, Metric, format_quantity


def count_clones(position: AtaxxPosition, move: Move) -> Measurement:
    if move.origin is None:
        return Measurement(1, "That is a clone: one step, and the old piece stays.")
    return Measurement(0, "That is a jump, which adds no piece.")


def count_safe_pieces(position: AtaxxPosition, move: Move) -> Measurement:
    after = position.play(move)
    count = (after.enemy & get_stable_squares(after.empty)).bit_count()
    return Measurement(count, f"That leaves you {format_quantity(count, 'safe piece')}.")


METRICS: dict[str, Metric[AtaxxPosition]] = {
    "clones": count_clones,
    "safe_pieces": count_safe_pieces,
}

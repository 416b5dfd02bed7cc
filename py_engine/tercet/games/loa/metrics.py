"""Lines of Action metrics for the course."""

from tercet.core.rules import Move
from tercet.games.base.metric import Measurement, Metric
from tercet.games.loa.rules import LoaPosition


def count_frozen_pieces(position: LoaPosition, move: Move) -> Measurement:
    """The opponent's pieces that have no legal move."""
    after = position.play(move)
    count = after.own.bit_count() - len({reply.origin for reply in after.generate_moves()})
    description = "That shuts a piece in." if count else "After that, every enemy piece can move."
    return Measurement(count, description)


METRICS: dict[str, Metric[LoaPosition]] = {"frozen_pieces": count_frozen_pieces}

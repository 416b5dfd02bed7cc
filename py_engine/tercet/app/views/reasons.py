"""Draws the coach's reasons on the board."""

from tercet.app.views.board import create_path_marker, create_squares_marker
from tercet.app.views.board_types import Marker, MarkerTone
from tercet.coach.reasons import Explanation
from tercet.core.bitboard import parse_square
from tercet.games.base.reason import Branch


def create_reason_markers(explanation: Explanation, line: Branch) -> list[Marker]:
    """Markers for the pieces, the chain and the named squares of the reasons on `line`."""
    tone = MarkerTone.GOOD if line is Branch.BEST else MarkerTone.BAD
    reasons = [reason for reason in explanation.reasons if reason.line is line]
    named = sorted({parse_square(name) for reason in reasons for name in reason.squares})
    counted = sorted({*map(parse_square, explanation.get_squares(line))}.difference(named))
    markers = [
        create_squares_marker(counted, MarkerTone.FOCUS),
        create_path_marker(map(parse_square, explanation.get_chain(line)), tone),
        create_squares_marker(named, tone, show_names=True),
    ]
    return [marker for marker in markers if marker["squares"]]

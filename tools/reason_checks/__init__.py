"""Verifying the coach's reasons by replay, with none of its detectors and no bitboards.

Each kind of reason has a predicate that restates its sentence over the boards of the replay. Each
kind of fault also has a measure, which must be clearly smaller after the better move.
"""

from collections.abc import Iterator
from typing import Any

from tercet.coach.reasons import Explanation
from tercet.games.base.reason import Reason
from tercet.play.match import Match
from tools.reason_checks import ataxx, generic, loa, spectra
from tools.reason_checks.replay import Replay

CHECKS = {
    "ataxx": generic.CHECKS | ataxx.CHECKS,
    "loa": generic.CHECKS | loa.CHECKS,
    "spectra": generic.CHECKS | spectra.CHECKS,
}
CAUSES = {
    "ataxx": generic.CAUSES | ataxx.CAUSES,
    "loa": generic.CAUSES | loa.CAUSES,
    "spectra": generic.CAUSES | spectra.CAUSES,
}


def is_true(match: Match[Any], reason: Reason, fault: Reason | None = None) -> bool:
    """Whether `reason` holds from the end of `match`. A merit can refer to the reply in `fault`."""
    return bool(CHECKS[match.game.id][reason.kind](Replay(match, reason, fault)))


def is_cause(match: Match[Any], fault: Reason, merit: Reason) -> bool:
    """Whether `merit` is on the subject of `fault`, and its move has clearly less of that fault."""
    if not (cause := CAUSES[match.game.id].get(fault.kind)):
        return True  # It states a result, and blames nothing.
    moves = merit.moves
    if merit.ply == 1 and fault.ply == 2:  # The same reply is tried, if it is still legal.
        after = match.position.play(match.position.parse_move(moves[0]))
        replies = map(after.write_move, after.generate_moves())
        reply = fault.moves[1].replace("x", "-")
        moves += tuple(text for text in replies if text.replace("x", "-") == reply)
    played, better = (
        cause.measure(Replay(match, fault._replace(moves=line), fault))
        for line in (fault.moves, moves)
    )
    smaller, larger = sorted((abs(played), abs(better)))
    is_clear = played - better >= cause.min_difference or 2 * smaller <= larger
    return better < played and is_clear and merit.kind.startswith(tuple(cause.merits.split()))


def find_false_reasons(match: Match[Any], explanation: Explanation) -> Iterator[Reason]:
    """The reasons that do not hold, and the fault if it is not the cause."""
    fault, merit = explanation.fault, explanation.merit
    yield from (reason for reason in explanation.reasons if not is_true(match, reason, fault))
    if fault and merit and merit.kind != "preferred" and not is_cause(match, fault, merit):
        yield fault

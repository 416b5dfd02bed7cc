"""Verifying the coach's reasons by replay, with none of its detectors and no bitboards.

Each kind of reason has a predicate that restates its sentence over the boards of the replay.
"""

from collections.abc import Iterator
from typing import Any

from tercet.coach.reasons import Explanation
from tercet.games.base.reason import Branch, Reason
from tercet.play.match import Match
from tools.reason_checks import ataxx, generic, loa, spectra
from tools.reason_checks.replay import Replay

CHECKS = {
    "ataxx": generic.CHECKS | ataxx.CHECKS,
    "loa": generic.CHECKS | loa.CHECKS,
    "spectra": generic.CHECKS | spectra.CHECKS,
}


def is_true(match: Match[Any], reason: Reason, fault: Reason | None = None) -> bool:
    """Whether `reason` holds from the end of `match`. A merit can refer to the reply in `fault`."""
    return bool(CHECKS[match.game.id][reason.kind](Replay(match, reason, fault)))


def find_false_reasons(match: Match[Any], explanation: Explanation) -> Iterator[Reason]:
    faults = [reason for reason in explanation.reasons if reason.line is Branch.PLAYED]
    for reason in explanation.reasons:
        if not is_true(match, reason, faults[-1] if faults else None):
            yield reason

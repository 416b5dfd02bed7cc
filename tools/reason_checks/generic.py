"""Checks of the reasons that every game shares."""

from typing import Any

from tercet.core.engine import conclusion
from tercet.core.rules import Side
from tercet.games.base.game import ScoreType
from tercet.play.opponent import get_engine
from tools.reason_checks.replay import Cause, Check, Replay

_PROOF_NODES = 2_000_000


def _is_won(position: Any, winner: Side, plies: int) -> bool:
    """Whether `winner` wins within `plies` against any defence, by plain minimax."""
    if outcome := position.outcome():
        return bool(outcome.winner == winner)
    moves = position.generate_moves()
    results = (_is_won(position.play(move), winner, plies - 1) for move in moves)
    return plies > 0 and (any(results) if position.turn == winner else all(results))


def _ends_with(replay: Replay, winner: Side | None) -> bool:
    outcome = replay.match.outcome()
    return bool(outcome and (outcome.winner, outcome.reason) == (winner, replay.reason.termination))


def _is_short_win(replay: Replay, winner: Side) -> bool:
    ply = replay.reason.ply
    first_ply = 1 if winner == replay.side else 2
    return (
        _ends_with(replay, winner)
        and replay.numbers["move_count"] == 1 + (ply - first_ply) // 2
        and _is_won(replay.positions[first_ply], winner, ply - first_ply)
    )


def _is_proven(replay: Replay, winner: Side) -> bool:
    """A long win is beyond minimax, so a new search from the end of the line must prove it."""
    match = replay.match
    if outcome := match.outcome():
        return outcome.winner == winner
    thought = conclusion(get_engine(match.game).analyse(match.positions, nodes=_PROOF_NODES))
    lead = thought.value - (0.5 if match.game.score_type is ScoreType.WIN_PROBABILITY else 0)
    return thought.proven and (lead if match.position.turn == winner else -lead) > 0


CHECKS: dict[str, Check] = {
    "wins_at_once": lambda r: r.reason.ply == 1 and _ends_with(r, r.side),
    "draws_at_once": lambda r: r.reason.ply == 1 and _ends_with(r, None),
    "loses_at_once": lambda r: r.reason.ply == 1 and _ends_with(r, r.side.other),
    "loses_to_reply": lambda r: r.reason.ply == 2 and _ends_with(r, r.side.other),
    "wins_in": lambda r: _is_short_win(r, r.side),
    "loses_in": lambda r: _is_short_win(r, r.side.other),
    "wins_by_force": lambda r: _is_proven(r, r.side),
    "loses_by_force": lambda r: _is_proven(r, r.side.other),
    "loses_from_reply": lambda r: _is_proven(r, r.side.other),
    "misses_win": lambda r: not _is_won(r.positions[1], r.side, 0),
    "no_winning_reply": lambda r: not _is_won(r.positions[1], r.side.other, 1),
    "must_pass": lambda r: len(r.positions[0].generate_moves()) == 1 and not r.targets[0],
    # These state nothing but their moves, which the replay has found legal.
    **dict.fromkeys(("preferred", "unexplained_merit", "unexplained_fault"), lambda _: True),
    # These deny the fault, which its `Cause` verifies.
    **dict.fromkeys(("avoids_reply", "avoids_fault"), lambda _: True),
}

_DEFENCES = "no_winning_reply avoids_reply wins_ stops_by_ saves"

CAUSES = {
    "loses_to_reply": Cause(lambda r: _is_won(r.positions[1], r.side.other, 1), _DEFENCES),
    "loses_in": Cause(lambda r: _is_won(r.positions[1], r.side.other, 3), _DEFENCES),
}

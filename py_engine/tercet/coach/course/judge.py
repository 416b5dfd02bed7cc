"""Judging the player's moves in a step. `match` starts from the step's position."""

from tercet.coach.course.conditions import Refutation, find_violation
from tercet.coach.course.metrics import describe_reply
from tercet.coach.course.model import Step
from tercet.core.engine import Task, Thought, await_final_result
from tercet.core.rules import Move, Outcome, P, Side
from tercet.core.termination import Termination
from tercet.games.base.game import ScoreType
from tercet.games.base.metric import format_quantity
from tercet.play.match import Match
from tercet.play.opponent import get_engine

_DEFENCE_NODES = 3000
_DRAW_VALUES = {ScoreType.WIN_PROBABILITY: 0.5, ScoreType.MARGIN: 0}


def refute_move(step: Step, match: Match[P], move: Move) -> Task[Refutation | None]:
    """Why `move` is wrong in `match.position`, or None if it is accepted."""
    position, is_first_move = match.position, not match.moves
    refutation = find_violation(step.goal, position, move) if is_first_move else None
    if not refutation and not (yield from _keeps_win(step, match, move)):
        refutation = yield from _refute_missed_win(step, match, move)
    if refutation and is_first_move:
        notation = position.write_move(move)
        reasons = (mistake.reason for mistake in step.mistakes if notation in mistake.moves)
        return refutation._replace(reason=next(reasons, refutation.reason))
    return refutation


def find_accepted_moves(step: Step, match: Match[P]) -> Task[list[Move]]:
    accepted = []
    for move in match.legal_moves():
        is_violation = not match.moves and find_violation(step.goal, match.position, move)
        if not is_violation and (yield from _keeps_win(step, match, move)):
            accepted.append(move)
    return accepted


def find_hint(step: Step, match: Match[P]) -> Task[Move]:
    if not match.moves:
        return match.position.parse_move(step.solution)
    return (yield from find_accepted_moves(step, match))[0]


def is_solved(step: Step, match: Match[P]) -> bool:
    """Whether the accepted moves in `match` complete the step."""
    return bool(match.outcome() if step.win_within else match.moves)


def search_defence(match: Match[P]) -> Task[Thought]:
    return await_final_result(get_engine(match.game).analyse(match.positions, nodes=_DEFENCE_NODES))


def _count_moves_left(step: Step, match: Match[P]) -> int:
    return (step.win_within or 0) - len(match.moves) // 2


def _keeps_win(step: Step, match: Match[P], move: Move) -> Task[bool]:
    if not step.win_within:
        return True
    engine = get_engine(match.game)
    return (yield from engine.wins(match.position, move, _count_moves_left(step, match)))


def _refute_missed_win(step: Step, match: Match[P], move: Move) -> Task[Refutation]:
    side = match.position.turn
    line = match.replay(str(match.positions[0]), [*match.notation, match.position.write_move(move)])
    if outcome := line.outcome():
        return Refutation(f"That ends the game, and {_describe_result(line, outcome, side)}.")
    moves_left = _count_moves_left(step, match) - 1
    defence = yield from search_defence(line)
    is_defence_proven = defence.proven and defence.value >= _DRAW_VALUES[match.game.score_type]
    reply = defence.move
    if moves_left and not is_defence_proven:
        reply = yield from _find_saving_reply(line, reply, moves_left)
    line.push(reply)
    if outcome := line.outcome():
        consequence = _describe_result(line, outcome, side)
    elif not moves_left:
        return Refutation("That does not win at once.")
    elif is_defence_proven:
        is_draw = defence.value == _DRAW_VALUES[match.game.score_type]
        consequence = "the best you can get is a draw" if is_draw else "you lose with best play"
    else:
        consequence = f"you cannot force a win in {format_quantity(moves_left, 'more move')}"
    return Refutation(f"{describe_reply(reply)}, and {consequence}.", reply)


def _find_saving_reply(match: Match[P], preferred: Move, moves_left: int) -> Task[Move]:
    """A reply that leaves no forced win within `moves_left`: `preferred`, if it is one."""
    engine = get_engine(match.game)
    for reply in [preferred, *match.legal_moves()]:
        after = match.position.play(reply)
        outcome = after.outcome()
        is_lost = outcome is not None and outcome.winner == after.turn
        for move in after.generate_moves():
            is_lost = is_lost or (yield from engine.wins(after, move, moves_left))
        if not is_lost:
            return reply
    return preferred


def _describe_result(match: Match[P], outcome: Outcome, side: Side) -> str:
    if outcome.winner is None:
        return "it is a draw"
    if outcome.reason is not Termination.BOARD_FULL:
        return "you lose"
    counts = next(iter(match.position.get_counts().values()))
    return f"you lose {counts[side]} to {counts[side.other]}"

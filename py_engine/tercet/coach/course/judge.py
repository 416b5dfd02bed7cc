"""Judging the player's moves in a step. `match` starts from the step's position."""

from tercet.coach.course.conditions import Refutation, find_violation
from tercet.coach.course.metrics import describe_reply
from tercet.coach.course.model import Step
from tercet.coach.puzzles.judge import (
    DEFENCE_NODES,
    count_remaining_moves,
    find_escape,
    get_even_value,
)
from tercet.coach.puzzles.model import Goal, Puzzle
from tercet.coach.variations import search_position
from tercet.core.engine import Task
from tercet.core.rules import Move, Outcome, P, Side
from tercet.core.termination import Termination
from tercet.games.base.metric import format_quantity
from tercet.play.match import Match
from tercet.play.opponent import get_engine


def refute_move(step: Step, match: Match[P], move: Move) -> Task[Refutation | None]:
    """Why `move` is wrong in `match.position`, or None if it is accepted."""
    position, is_first_move = match.position, not match.moves
    refutation = find_violation(step.goal, position, move) if is_first_move else None
    if not refutation and not (yield from keeps_win(step, match, move)):
        refutation = yield from _refute_missed_win(step, match, move)
    if refutation and is_first_move:
        notation = position.write_move(move)
        reasons = (mistake.reason for mistake in step.mistakes if notation in mistake.moves)
        return refutation._replace(reason=next(reasons, refutation.reason))
    return refutation


def create_puzzle(step: Step) -> Puzzle:
    """The step as the puzzles' judge sees it, which supplies its hints and its defence."""
    goal = Goal.WIN if step.win_within else Goal.BEST_MOVE
    return Puzzle(step.position, (step.solution,), goal, step.win_within or 0, (step.solution,))


def keeps_win(step: Step, match: Match[P], move: Move) -> Task[bool]:
    if not step.win_within:
        return True
    within = count_remaining_moves(create_puzzle(step), len(match.moves))
    return (yield from get_engine(match.game).wins(match.position, move, within))


def _refute_missed_win(step: Step, match: Match[P], move: Move) -> Task[Refutation]:
    side = match.position.turn
    line = match.replay(str(match.positions[0]), [*match.notation, match.position.write_move(move)])
    if outcome := line.outcome():
        return Refutation(f"That ends the game, and {_describe_result(line, outcome, side)}.")
    moves_left = count_remaining_moves(create_puzzle(step), len(line.moves))
    defence = yield from search_position(line.game, line.positions, DEFENCE_NODES)
    is_defence_proven = defence.proven and defence.value >= get_even_value(match.game)
    reply = defence.move
    if moves_left and not is_defence_proven:
        reply = (yield from find_escape(line.game, line.position, moves_left, reply)) or reply
    line.push(reply)
    if outcome := line.outcome():
        consequence = _describe_result(line, outcome, side)
    elif not moves_left:
        return Refutation("That does not win at once.")
    elif is_defence_proven:
        is_draw = defence.value == get_even_value(match.game)
        consequence = "the best you can get is a draw" if is_draw else "you lose with best play"
    else:
        consequence = f"you cannot force a win in {format_quantity(moves_left, 'more move')}"
    return Refutation(f"{describe_reply(reply)}, and {consequence}.", reply)


def _describe_result(match: Match[P], outcome: Outcome, side: Side) -> str:
    if outcome.winner is None:
        return "it is a draw"
    if outcome.reason is not Termination.BOARD_FULL:
        return "you lose"
    counts = next(iter(match.position.get_counts().values()))
    return f"you lose {counts[side]} to {counts[side.other]}"

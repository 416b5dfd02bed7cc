"""A puzzle's goal, and why a move misses it, in words."""

from tercet.app.text.moves import format_move
from tercet.coach.puzzles.judge import Outlook, Refutation
from tercet.coach.puzzles.model import Goal, Puzzle
from tercet.core.rules import Position
from tercet.plurals import format_count

_TASKS = {
    Goal.WIN: "Whatever the computer replies, you can win in {moves}.",
    Goal.DEFEND: "Only one move does not lose.",
    Goal.BEST_MOVE: "One move is far better than all the others.",
}


def describe_goal(puzzle: Puzzle) -> str:
    if puzzle.goal is Goal.WIN:
        return f"Win in {format_count(puzzle.within, 'move')}"
    return "Find the defence" if puzzle.goal is Goal.DEFEND else "Find the best move"


def describe_task(puzzle: Puzzle) -> str:
    return _TASKS[puzzle.goal].format(moves=format_count(puzzle.within, "move"))


def describe_missed_goal(
    puzzle: Puzzle, refutation: Refutation[Position], move_count: int
) -> str | None:
    """None if the move is an error that the coach can explain. `move_count` moves remained."""
    move, *replies = map(format_move, refutation.variation.notation)
    if puzzle.goal is not Goal.WIN:
        return None if refutation.is_mistake else f"{move} is playable, but a stronger move exists."
    if not replies:
        return None
    limit = format_count(move_count, "move")
    if move_count < puzzle.within:
        limit = f"the {limit} left"
    return {
        Outlook.WON: f"{move} wins too, but not in {limit}. Find the faster way.",
        Outlook.FAVOURABLE: f"{move} may still win, but not in {limit}. Find the faster way.",
        Outlook.UNFAVOURABLE: f"{move} does not win in {limit}: the reply is {replies[0]}.",
        Outlook.DRAWN: f"{move} only draws, if both sides play their best.",
    }.get(refutation.outlook)

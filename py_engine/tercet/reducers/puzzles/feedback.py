"""The coach's comments on a puzzle's moves, with the squares that they refer to."""

from typing import Any, NamedTuple, Self

from tercet.api.board_schema import Marker
from tercet.api.explanation_view import create_reason_markers
from tercet.coach.puzzles.explanation import create_variation
from tercet.coach.puzzles.judge import Outlook, Refutation, count_remaining_moves, find_hint
from tercet.coach.puzzles.model import Goal, Puzzle
from tercet.coach.reasons import Explanation, explain_error, explain_good_move
from tercet.coach.variations import search_variation
from tercet.coach.wording import format_explanation
from tercet.core.engine import Task
from tercet.core.json_reader import Json, JsonReader
from tercet.core.rules import Side
from tercet.games.base.reason import Branch, Reason
from tercet.play.match import Match
from tercet.reducers.messages import format_count, format_move

_COMPARISON_NODES = 3_000


class Comment(NamedTuple):
    title: str
    text: str
    ply: int  # The squares of `reasons` are marked after this many moves of the puzzle.
    reasons: tuple[Reason, ...] = ()  # All on one `Branch`.

    @classmethod
    def from_json(cls, reader: JsonReader) -> Self:
        reasons = (Reason.from_json(JsonReader(item)) for item in reader.get_list("reasons", dict))
        title, text = reader.get("title", str), reader.get("text", str)
        return cls(title, text, reader.get("ply", int), tuple(reasons))

    def to_json(self) -> Json:
        reasons = [reason.to_json() for reason in self.reasons]
        return {"title": self.title, "text": self.text, "ply": self.ply, "reasons": reasons}

    def create_markers(self, side: Side) -> list[Marker]:
        if not self.reasons:
            return []
        return create_reason_markers(Explanation(side, self.reasons), self.reasons[0].line)


def explain_solution(puzzle: Puzzle, match: Match[Any], title: str) -> Comment:
    """Why the first move of `match`, a solution of `puzzle`, is right."""
    variation = create_variation(puzzle, match)
    reasons = explain_good_move(match.game, variation).reasons
    theme_merit = explain_good_move(match.game, variation, puzzle.theme).reasons[-1]
    if all(reason.kind != theme_merit.kind for reason in reasons):
        reasons += (theme_merit,)
    explanation = Explanation(variation.side, reasons)
    text = format_explanation(match.game, explanation, explanation.side).why
    if puzzle.goal is Goal.DEFEND and (outcome := match.outcome()) and outcome.winner is None:
        text += " Played to the end, the game is a draw."
    return _create_comment(title, text, explanation, Branch.BEST, 0)


def explain_refutation(
    puzzle: Puzzle, match: Match[Any], refutation: Refutation[Any]
) -> Task[Comment]:
    """Why the refuted move, played at the end of `match`, misses the goal.

    The text never names the solution, and claims a result only if the search has proven it.
    """
    ply = len(match.moves)
    title = "Not this one" if refutation.is_mistake else "Look for better"
    if text := _describe_missed_goal(puzzle, refutation, count_remaining_moves(puzzle, ply)):
        return Comment(title, text, ply + 2)
    hint = yield from find_hint(puzzle, match)
    best = yield from search_variation(match, hint, _COMPARISON_NODES)
    explanation = explain_error(match.game, refutation.variation, best)
    fault = format_explanation(match.game, explanation, explanation.side).fault
    return _create_comment(title, f"{fault}.", explanation, Branch.PLAYED, ply)


def _describe_missed_goal(
    puzzle: Puzzle, refutation: Refutation[Any], move_count: int
) -> str | None:
    """None if the move is an error that the coach can explain."""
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


def _create_comment(
    title: str, text: str, explanation: Explanation, branch: Branch, root_ply: int
) -> Comment:
    reasons = tuple(reason for reason in explanation.reasons if reason.line is branch)
    return Comment(title, text, root_ply + max(reason.ply for reason in reasons), reasons)

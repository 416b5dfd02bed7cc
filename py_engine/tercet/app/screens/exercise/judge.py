"""The judge of an exercise, and the one that asks the coach."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from tercet.app.documents.grades import get_review
from tercet.app.screens.exercise.attempt import Comment, HintStage
from tercet.coach.annotation import MoveAnnotation
from tercet.coach.grade import Grade
from tercet.coach.puzzles.model import Goal, Puzzle
from tercet.coach.reasons import Explanation, explain_good_move
from tercet.coach.review import compute_node_limit
from tercet.coach.variations import search_variation
from tercet.coach.wording import format_explanation
from tercet.core.engine import Task
from tercet.core.rules import Move, Position
from tercet.games.base.reason import Branch
from tercet.play.match import Match


class Verdict(NamedTuple):
    comment: Comment
    line: Sequence[str] = ()  # The moves that follow the judged one, to show on the board.
    is_mistake: bool = False


class Judge(ABC):
    """All that differs between lessons, puzzles, drills and retries.

    Every `match` starts from `task.position`. `task` also supplies the hints and the defence.
    """

    task: Puzzle
    idea = ""  # The text of `HintStage.IDEA`. Without one, hints start at `first_hint_stage`.
    first_hint_stage = HintStage.PIECE
    max_miss_count: int | None = None  # After this many wrong moves, the move is shown.

    @abstractmethod
    def refute_move(self, match: Match[Position], move: Move) -> Task[Verdict | None]:
        """Why `move` is wrong at the end of `match`, or None to accept it."""

    @abstractmethod
    def explain_solution(self, match: Match[Position]) -> Task[Verdict]: ...


class CoachJudge(Judge):
    """Accepts any move that the review would not call an error, in place of one from a game."""

    first_hint_stage = HintStage.MOVE

    def __init__(self, game: Match[Position], ply: int, better: str) -> None:
        """`better` is the review's move in place of the one at index `ply` of `game`."""
        self._game, self._ply = game, ply
        self.task = Puzzle(str(game.positions[ply]), (better,), Goal.BEST_MOVE, line=(better,))

    def refute_move(self, match: Match[Position], move: Move) -> Task[Verdict | None]:
        side, better = match.position.turn, self.task.solutions[0]
        # Its `move` is empty so that the game's own move is searched too, which yields its reason.
        error = MoveAnnotation("", side, Grade.BLUNDER, 0, 0, better=better)
        result = yield from get_review(self._game).annotate_retry(self._ply, error, move)
        if result.is_error:
            fault = format_explanation(match.game, result.explanation, side).fault
            comment = create_comment("", f"{fault}.", result.explanation, Branch.PLAYED, 0)
            return Verdict(comment, result.refutation[: max(1, comment.ply - 1)], is_mistake=True)
        if move == self._game.moves[self._ply]:
            return Verdict(Comment("", "That is the move from the game."), is_mistake=True)
        return None

    def explain_solution(self, match: Match[Position]) -> Task[Verdict]:
        root, nodes = Match(match.game, self.task.position), compute_node_limit(self._game)
        variation = yield from search_variation(root, match.moves[0], nodes)
        explanation = explain_good_move(match.game, variation)
        text = format_explanation(match.game, explanation, explanation.side).why
        return Verdict(Comment("", text))


def create_comment(
    title: str, text: str, explanation: Explanation, branch: Branch, root_ply: int
) -> Comment:
    """`explanation` is of a move that is played `root_ply` moves into the exercise."""
    reasons = tuple(reason for reason in explanation.reasons if reason.line is branch)
    return Comment(title, text, root_ply + max(reason.ply for reason in reasons), reasons)

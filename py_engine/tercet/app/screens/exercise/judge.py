"""The judge of an exercise, and the one that asks the coach."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from tercet.app.documents.grades import get_review
from tercet.app.screens.exercise.attempt import Comment, HintStage
from tercet.app.text.moves import get_opponent_name
from tercet.coach.moments import get_demonstration, get_scene
from tercet.coach.puzzles.model import Goal, Puzzle
from tercet.coach.reasons import Explanation
from tercet.coach.wording import Names, format_headline
from tercet.core.engine import Task
from tercet.core.rules import Move, Position
from tercet.games.base.reason import Branch, Scene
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
    """Accepts any move that is no error, and is clearly better than the one from a game."""

    def __init__(self, game: Match[Position], ply: int, better: str, level: int | None) -> None:
        """`better` is the review's move in place of the one at index `ply` of `game`."""
        self._review, self._ply, self._played = get_review(game), ply, game.moves[ply]
        self._names = Names(opponent=get_opponent_name(level))
        self.task = Puzzle(str(game.positions[ply]), (better,), Goal.BEST_MOVE, line=(better,))

    def refute_move(self, match: Match[Position], move: Move) -> Task[Verdict | None]:
        if move == (better := match.position.parse_move(self.task.solutions[0])):
            return None
        result = yield from self._review.annotate_alternative(self._ply, better, move)
        is_faulty = result.is_error or move == self._played
        if not is_faulty:
            original = yield from self._review.annotate_alternative(self._ply, better, self._played)
            if result.loss <= original.loss / 2:
                return None
        # The headline of a missed chance would give the solution away.
        if not is_faulty or get_scene(match.game, result.explanation) is not Scene.AFTER:
            note = " than the one from the game" * (move == self._played)
            return Verdict(Comment("", f"There is a stronger move{note}."), is_mistake=True)
        text = format_headline(match.game, result.explanation, self._names)
        comment = create_comment("", text, result.explanation, Branch.PLAYED, 0)
        return Verdict(comment, get_demonstration(match.game, result), is_mistake=True)

    def explain_solution(self, match: Match[Position]) -> Task[Verdict]:
        """By what the solution does that the game's move does not."""
        result = yield from self._review.annotate_alternative(
            self._ply, match.moves[0], self._played
        )
        merits = tuple(reason for reason in result.reasons if reason.line is Branch.BEST)
        text = format_headline(match.game, Explanation(result.side, merits), self._names)
        return Verdict(Comment("", text, 1, merits))


def create_comment(
    title: str, text: str, explanation: Explanation, branch: Branch, root_ply: int
) -> Comment:
    """`explanation` is of a move that is played `root_ply` moves into the exercise."""
    reasons = tuple(reason for reason in explanation.reasons if reason.line is branch)
    return Comment(title, text, root_ply + max(reason.ply for reason in reasons), reasons)

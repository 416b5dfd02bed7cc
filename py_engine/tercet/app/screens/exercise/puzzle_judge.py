"""The judge of a puzzle: the rule of `coach.puzzles.judge`, with the coach's comments."""

from tercet.app.screens.exercise.attempt import Comment
from tercet.app.screens.exercise.judge import Judge, Verdict, create_comment
from tercet.app.text.puzzles import describe_missed_goal
from tercet.coach.moments import get_scene
from tercet.coach.puzzles import judge
from tercet.coach.puzzles.explanation import create_variation, find_solution_line
from tercet.coach.puzzles.library import Theme
from tercet.coach.puzzles.model import Goal, Puzzle
from tercet.coach.reasons import explain_error, explain_good_move
from tercet.coach.variations import search_variation
from tercet.coach.wording import Names, format_headline
from tercet.core.engine import Task
from tercet.core.rules import Move, Position
from tercet.games.base.reason import Branch, Scene
from tercet.play.match import Match

_COMPARISON_NODES = 3_000
_MAX_REFUTATION_PLIES = 12


class PuzzleJudge(Judge):
    def __init__(self, puzzle: Puzzle, theme: Theme) -> None:
        self.task, self.idea, self._title = puzzle, theme.hint, theme.title

    def refute_move(self, match: Match[Position], move: Move) -> Task[Verdict | None]:
        if (yield from judge.is_correct(self.task, match, move)):
            return None
        refutation = yield from judge.refute_move(self.task, match, move)
        comment = yield from self._explain_refutation(match, refutation)
        # The reply is always shown, then what the comment refers to, or all of a short proven end.
        ply_count = max(2, comment.ply - len(match.moves))
        is_proven = refutation.outlook in (judge.Outlook.DRAWN, judge.Outlook.LOST)
        if is_proven and refutation.variation.outcome:
            ply_count = max(ply_count, _MAX_REFUTATION_PLIES)
        return Verdict(comment, refutation.variation.notation[1:ply_count], refutation.is_mistake)

    def explain_solution(self, match: Match[Position]) -> Task[Verdict]:
        game, puzzle = match.game, self.task
        line = Match(game, puzzle.position, (yield from find_solution_line(puzzle, match)))
        variation = create_variation(puzzle, line)
        explanation = explain_good_move(game, variation, puzzle.theme)
        text = format_headline(game, explanation, Names())
        if puzzle.goal is Goal.DEFEND and (outcome := line.outcome()) and outcome.winner is None:
            text += " Played to the end, the game is a draw."
        comment = create_comment(self._title, text, explanation, Branch.BEST, 0)
        return Verdict(comment, line.notation[len(match.moves) :])

    def _explain_refutation(
        self, match: Match[Position], refutation: judge.Refutation[Position]
    ) -> Task[Comment]:
        """The text never names the solution, and claims a result only if it is proven."""
        ply, title = (
            len(match.moves),
            "Not this one" if refutation.is_mistake else "Look for better",
        )
        move_count = judge.count_remaining_moves(self.task, ply)
        if text := describe_missed_goal(self.task, refutation, move_count):
            return Comment(title, text, ply + 2)
        hint = yield from judge.find_hint(self.task, match)
        best = yield from search_variation(match, hint, _COMPARISON_NODES)
        explanation = explain_error(match.game, refutation.variation, best)
        if get_scene(match.game, explanation) is not Scene.AFTER:
            return Comment(title, "There is a stronger move.", ply + 2)
        text = format_headline(match.game, explanation, Names())
        return create_comment(title, text, explanation, Branch.PLAYED, ply)

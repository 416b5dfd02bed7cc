"""The exercise: a position, a judge and an attempt. Moves are judged in the background."""

from typing import TypeAlias

from tercet.app.runtime.actions import Action, PlayMove, SelectNode, Step
from tercet.app.runtime.events import Sound
from tercet.app.runtime.messages import NextAction
from tercet.app.runtime.reducer import Context, schedule_action
from tercet.app.screens.exercise.attempt import Attempt, HintStage, Phase
from tercet.app.screens.exercise.judge import Judge, Verdict
from tercet.app.screens.match import REPLY_DELAY_MS
from tercet.app.text.moves import describe_last_move, get_side_names
from tercet.app.views.board import serialize_move
from tercet.app.views.game import animate_last_move
from tercet.coach.puzzles.judge import find_defence, find_hint, is_solved
from tercet.core.engine import Task
from tercet.core.rules import PASS, Move
from tercet.play.match_cache import load_match, must_pass

_REFUTATION_DELAY_MS = 700
_TAKE_BACK_DELAY_MS = 900  # How long a wrong move that has no reply stays on the board.


class JudgeMove(Action): ...


class ShowRefutation(Action): ...


class TryAgain(Action): ...


class NextHint(Action): ...


class FindHint(Action): ...


ExerciseAction: TypeAlias = (
    PlayMove | JudgeMove | ShowRefutation | TryAgain | NextHint | FindHint | Step | SelectNode
)


class Exercise:
    """Updates `attempt` in place. `match` ends at the position on the board."""

    def __init__(
        self, context: Context, judge: Judge, attempt: Attempt, level: int | None = None
    ) -> None:
        """Raises `TercetError` if `attempt` has an illegal move."""
        self.game, self.events = context.game, context.events
        self.judge, self.attempt, self.level = judge, attempt, level
        self.seek_ply(attempt.ply)
        self.side = self.match.positions[0].turn
        self.names = get_side_names(self.game, self.side, level)
        # What the current action has done, for the screen to record.
        self.was_solved = self.was_missed = False
        if attempt.hint_move and attempt.phase is Phase.PLAYING:
            self.match.position.parse_move(attempt.hint_move)

    @property
    def is_solved(self) -> bool:
        return self.attempt.phase is Phase.SOLVED

    @property
    def has_refutation(self) -> bool:
        """Whether a reply to a wrong move is on the board, or about to be."""
        attempt = self.attempt
        return attempt.phase is Phase.REFUTED and len(attempt.moves) > attempt.correct_ply + 1

    @property
    def hint(self) -> Move | None:
        notation = self.attempt.hint_move if self.attempt.phase is Phase.PLAYING else None
        return self.match.position.parse_move(notation) if notation else None

    @property
    def needs_hint_move(self) -> bool:
        is_requested = self.attempt.hint_stage >= HintStage.PIECE
        return self.attempt.phase is Phase.PLAYING and is_requested and not self.hint

    def update(self, action: ExerciseAction) -> Task[None]:
        attempt = self.attempt
        match action:
            case PlayMove(move, ply):
                if attempt.phase is Phase.PLAYING and ply == attempt.ply:
                    self.match.play(move)
                    self.events.announce_text(describe_last_move(self.match, self.names))
                    attempt.phase, attempt.comment = Phase.JUDGING, None
                    self._commit_moves()
            case JudgeMove():
                if attempt.phase is Phase.JUDGING:
                    yield from self._judge_move()
            case ShowRefutation():
                if attempt.phase is Phase.REFUTED:
                    self._go_to(attempt.ply + 1)
            case TryAgain():
                self._take_back()
            case NextHint():
                self._take_back()
                self._advance_hint()
            case FindHint():
                if self.needs_hint_move:
                    hint = yield from find_hint(self.judge.task, self.match)
                    attempt.hint_move = self.match.position.write_move(hint)
                    self.present_hint()
            case Step(is_forward):
                if self.is_solved:
                    self._go_to(attempt.ply + (1 if is_forward else -1))
            case SelectNode(node):
                if self.is_solved:
                    self._go_to(node)

    def get_next_action(self) -> NextAction | None:
        attempt = self.attempt
        if attempt.phase is Phase.JUDGING:
            return schedule_action(JudgeMove(), REPLY_DELAY_MS)
        if attempt.phase is Phase.REFUTED and attempt.ply < len(attempt.moves):
            return schedule_action(ShowRefutation(), _REFUTATION_DELAY_MS)
        if attempt.phase is Phase.REFUTED and not self.has_refutation:
            return schedule_action(TryAgain(), _TAKE_BACK_DELAY_MS)
        return schedule_action(FindHint()) if self.needs_hint_move else None

    def seek_ply(self, ply: int) -> None:
        moves = self.attempt.moves[: max(0, ply)]
        self.match = load_match(self.game, self.judge.task.position, moves)
        self.attempt.ply = len(moves)

    def describe_hint(self) -> str:
        """A placement's piece is its colour. It is empty until a hint has been asked for."""
        stage = self.attempt.hint_stage
        if not stage or self.attempt.phase is not Phase.PLAYING:
            return ""
        if not (move := self.hint):
            return self.judge.idea if stage is HintStage.IDEA else "One moment…"
        info = serialize_move(self.game, self.match.position, move)
        if stage is HintStage.MOVE:
            return f"The move is: {info['description']}."
        if info["sources"]:
            return f"Use your piece on {info['sources'][0]}."
        colour = self.game.palette[move.colour].lower() if move.colour else "a piece"
        return f"Place {colour} on row {(info['target'] or '')[1:]}."

    def present_hint(self) -> None:
        if not self.needs_hint_move and (text := self.describe_hint()):
            self.events.announce_text(f"Hint. {text}")
        if move := self.hint:
            self.events.select_colour(move.colour)

    def _commit_moves(self) -> None:
        self.attempt.moves, self.attempt.ply = self.match.notation[:], len(self.match.moves)

    def _push_move(self, move: Move) -> None:
        self.match.push(move)
        animate_last_move(self.events, self.match, self.names)
        self._commit_moves()

    def _go_to(self, ply: int) -> None:
        previous_ply = self.attempt.ply
        self.seek_ply(ply)
        if self.attempt.ply == previous_ply + 1:
            animate_last_move(self.events, self.match, self.names)
        elif self.attempt.ply != previous_ply:
            self.events.announce_text(describe_last_move(self.match, self.names))

    def _judge_move(self) -> Task[None]:
        attempt, task = self.attempt, self.judge.task
        if attempt.correct_ply < attempt.ply:
            previous = load_match(self.game, task.position, attempt.moves[:-1])
            if verdict := (yield from self.judge.refute_move(previous, self.match.moves[-1])):
                self._apply_verdict(Phase.REFUTED, verdict)
                return
        elif self.match.position.turn == self.side:
            self._push_move(PASS)
            return
        if not is_solved(task, self.match):
            self._push_move((yield from find_defence(task, self.match)))
        attempt.correct_ply, attempt.miss_count = attempt.ply, 0
        attempt.hint_stage, attempt.hint_move = HintStage.NONE, None
        if is_solved(task, self.match):
            self._apply_verdict(Phase.SOLVED, (yield from self.judge.explain_solution(self.match)))
        elif not must_pass(self.match):
            attempt.phase = Phase.PLAYING

    def _apply_verdict(self, phase: Phase, verdict: Verdict) -> None:
        attempt = self.attempt
        attempt.phase, attempt.comment = phase, verdict.comment
        attempt.moves += verdict.line
        attempt.miss_count += verdict.is_mistake
        self.was_solved, self.was_missed = self.is_solved, verdict.is_mistake
        if verdict.is_mistake:
            self.events.play_sound(Sound.LOSS)
        self.events.announce_text(
            ". ".join(filter(None, [verdict.comment.title, verdict.comment.text]))
        )

    def _take_back(self) -> None:
        attempt = self.attempt
        if attempt.phase is not Phase.REFUTED:
            return
        if self.has_refutation:
            attempt.comment = None  # It describes the reply, which leaves the board.
        attempt.phase = Phase.PLAYING
        self.seek_ply(attempt.correct_ply)
        self._commit_moves()
        if attempt.miss_count == self.judge.max_miss_count:
            attempt.hint_stage = HintStage.MOVE

    def _advance_hint(self) -> None:
        attempt = self.attempt
        if attempt.phase is Phase.PLAYING and attempt.hint_stage < HintStage.MOVE:
            has_idea = self.judge.idea and not attempt.ply  # It describes the first move only.
            first_stage = HintStage.IDEA if has_idea else self.judge.first_hint_stage
            attempt.hint_stage = max(first_stage, HintStage(attempt.hint_stage + 1))
            attempt.comment = None
            self.present_hint()

"""What every exercise shows: its board, status, markers and controls."""

from collections.abc import Sequence
from typing import TypedDict

from tercet.app.documents.course import CourseProgress
from tercet.app.documents.storage import Storage
from tercet.app.runtime.messages import ButtonStyle, Control
from tercet.app.screens.course import ChapterRow, build_chapter_rows
from tercet.app.screens.exercise.attempt import HintStage, Phase
from tercet.app.screens.exercise.exercise import Exercise, NextHint, TryAgain
from tercet.app.text.results import describe_result
from tercet.app.views.board import create_move_marker, create_squares_marker
from tercet.app.views.board_types import Marker, MarkerTone
from tercet.app.views.controls import create_button
from tercet.app.views.game import GameView, build_game_view
from tercet.app.views.reasons import create_reason_markers
from tercet.app.views.status import Status, StatusKind, build_busy_status, build_turn_status
from tercet.coach.course.model import find_named_squares
from tercet.coach.reasons import Explanation
from tercet.core.bitboard import iter_squares, parse_square

JUDGING_STATUS = build_busy_status("Checking your move")
_SOLVED_TEXT = "That\u2019s it."


class StepRow(TypedDict):
    control: Control  # Opens the step. It is disabled until the step has been reached.
    is_solved: bool
    is_current: bool


class ExerciseView(GameView):
    """A lesson's step, or a drill from the player's own game."""

    title: str
    headline: str
    text: str
    reason: str  # Why the last move was wrong.
    tone: StatusKind
    steps: list[StepRow]
    chapters: list[ChapterRow]


def build_status(exercise: Exercise, note: str = "", solved_text: str = _SOLVED_TEXT) -> Status:
    """`note` follows "Your turn"."""
    attempt, match = exercise.attempt, exercise.match
    match attempt.phase:
        case Phase.SOLVED:
            return Status(text=solved_text, kind=StatusKind.GOOD)
        case Phase.REFUTED:
            outcome = match.outcome()
            text = describe_result(match, outcome, exercise.names) if outcome else "Not quite."
            return Status(text=text, kind=StatusKind.BAD)
        case Phase.JUDGING:
            is_pass_due = attempt.ply == attempt.correct_ply
            return build_busy_status("No move: you must pass.") if is_pass_due else JUDGING_STATUS
        case Phase.PLAYING:
            return build_turn_status(match, exercise.names, note)


def build_markers(exercise: Exercise) -> list[Marker]:
    """The hint, or the squares that the judge's comment refers to."""
    attempt, game, position = exercise.attempt, exercise.game, exercise.match.position
    if move := exercise.hint:
        if attempt.hint_stage is HintStage.MOVE:
            return [create_move_marker(game, position, move, MarkerTone.GOOD)]
        sources = [*iter_squares(game.get_source_squares(position, move))][:1]
        return (
            [create_squares_marker(sources, MarkerTone.FOCUS, show_names=True)] if sources else []
        )
    if not (comment := attempt.comment) or not comment.reasons:
        return []
    # A refutation plays by itself, so its markers stay until it is taken back.
    is_past = attempt.phase is Phase.REFUTED and attempt.ply > comment.ply
    if attempt.ply != comment.ply and not is_past:
        return []
    explanation = Explanation(exercise.side, comment.reasons)
    return create_reason_markers(explanation, comment.reasons[0].line)


def build_board_view(
    exercise: Exercise, status: Status, markers: Sequence[Marker] = (), *, show_previews: bool
) -> GameView:
    view = build_game_view(
        exercise.match,
        exercise.side,
        status,
        level=exercise.level,
        show_previews=show_previews,
        markers=[*markers, *build_markers(exercise)],
    )
    view["optimistic_status"] = JUDGING_STATUS
    return view


def create_hint_button(exercise: Exercise, style: ButtonStyle) -> Control:
    attempt = exercise.attempt
    is_staged = exercise.judge.first_hint_stage < HintStage.MOVE and attempt.hint_stage
    label = "Next hint" if attempt.hint_stage is HintStage.IDEA else "Show move"
    is_enabled = attempt.phase is not Phase.JUDGING and attempt.hint_stage < HintStage.MOVE
    return create_button(
        label if is_staged else "Hint", "hint", NextHint(), style, is_enabled=is_enabled
    )


def create_attempt_button(exercise: Exercise) -> Control:
    """Try again while a refutation is on the board, and otherwise Hint."""
    if exercise.has_refutation:
        return create_button("Try again", "undo", TryAgain(), ButtonStyle.PRIMARY)
    return create_hint_button(exercise, ButtonStyle.DEFAULT)


def build_exercise_view(
    exercise: Exercise,
    storage: Storage,
    *,
    title: str,
    instruction: str,
    text: str,
    controls: Sequence[Control],
    markers: Sequence[Marker] = (),
) -> ExerciseView:
    """`instruction` and `text` stay until the exercise is solved."""
    reason = exercise.attempt.comment.text if exercise.attempt.comment else ""
    headline, tone = instruction, StatusKind.BAD if reason else StatusKind.NEUTRAL
    if exercise.is_solved:
        headline, text, reason, tone = _SOLVED_TEXT, reason, "", StatusKind.GOOD
    squares = map(parse_square, find_named_squares(headline, reason or text))
    markers = [*markers, create_squares_marker(squares, MarkerTone.FOCUS, show_names=True)]
    view = build_board_view(exercise, build_status(exercise), markers, show_previews=False)
    view["controls"] = list(controls)
    return {
        **view,
        "title": title,
        "headline": headline,
        "text": text,
        "reason": reason,
        "tone": tone,
        "steps": [],
        "chapters": build_chapter_rows(exercise.game, CourseProgress(storage, exercise.game.id)),
    }

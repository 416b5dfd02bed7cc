"""The lesson screen: one chapter of the course, step by step."""

from dataclasses import dataclass, field
from typing import Annotated, TypeAlias

from tercet.app.documents.course import CourseProgress
from tercet.app.runtime.actions import Action
from tercet.app.runtime.messages import ButtonStyle, Control, NextAction
from tercet.app.runtime.reducer import Context, Reducer, Update, schedule_action
from tercet.app.runtime.routes import Screen, format_href
from tercet.app.screens.course import format_puzzles_href
from tercet.app.screens.exercise.attempt import Attempt, Comment, HintStage
from tercet.app.screens.exercise.exercise import Exercise, ExerciseAction
from tercet.app.screens.exercise.judge import Judge, Verdict
from tercet.app.screens.exercise.view import (
    ExerciseView,
    StepRow,
    build_exercise_view,
    create_attempt_button,
)
from tercet.app.views.board import create_area_marker, create_move_marker
from tercet.app.views.board_types import Marker, MarkerTone
from tercet.app.views.controls import create_button, create_link
from tercet.app.views.game import animate_last_move, build_game_view
from tercet.app.views.status import build_busy_status
from tercet.coach.course import judge
from tercet.coach.course.model import Chapter, Step, find_chapter, load_course
from tercet.codec import Key
from tercet.core.bitboard import parse_square
from tercet.core.engine import Task
from tercet.core.rules import PASS, Move, Position
from tercet.play.effects import get_occupied, pass_turn
from tercet.play.match import Match


class OpenStep(Action):
    index: int


class PlayLeadIn(Action):
    is_skipped: bool = False


LessonAction: TypeAlias = ExerciseAction | OpenStep | PlayLeadIn

_LEAD_IN_DELAY_MS = 800


@dataclass
class LessonState:
    chapter_id: Annotated[str, Key("chapter")] = ""
    step_index: Annotated[int, Key("step")] = 0
    position: str = ""  # Of the step. If a later release changes it, the attempt is obsolete.
    attempt: Attempt = field(default_factory=Attempt)
    lead_in_ply: int = 0  # The number of the lead-in's moves that have been shown.


class StepJudge(Judge):
    first_hint_stage = HintStage.MOVE
    max_miss_count = 3

    def __init__(self, step: Step) -> None:
        self._step, self.task = step, judge.create_puzzle(step)

    def refute_move(self, match: Match[Position], move: Move) -> Task[Verdict | None]:
        if not (refutation := (yield from judge.refute_move(self._step, match, move))):
            return None
        reply = refutation.reply and match.position.play(move).write_move(refutation.reply)
        comment = Comment("Not quite", refutation.reason)
        return Verdict(comment, [reply] if reply else [], is_mistake=True)

    def explain_solution(self, match: Match[Position]) -> Task[Verdict]:
        yield
        return Verdict(Comment("", self._step.explanation))


class LessonReducer(Reducer[LessonState, LessonAction, ExerciseView]):
    state_type = LessonState
    action_type = LessonAction

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.game, state = context.game, self.state
        self.chapters = load_course(self.game)
        self.progress = CourseProgress(self.storage, self.game.id)
        chapter = find_chapter(self.chapters, state.chapter_id)
        steps = chapter.steps[state.step_index :][:1] if chapter else []
        if chapter and [step.position for step in steps] == [state.position]:
            self.start_step(chapter, state.step_index, state.attempt)
            self.state.lead_in_ply = state.lead_in_ply
        else:
            self.start_chapter(self.progress.find_next_chapter() or self.chapters[0])

    def start_chapter(self, chapter: Chapter) -> None:
        """Start at its first unsolved step; a finished chapter starts again."""
        index = self.progress.get_solved_count(chapter) % len(chapter.steps)
        self.start_step(chapter, index, Attempt())

    def start_step(self, chapter: Chapter, index: int, attempt: Attempt) -> None:
        self.chapter, self.step = chapter, chapter.steps[index]
        self.state = LessonState(chapter.id, index, self.step.position, attempt)
        self.exercise = Exercise(self.context, StepJudge(self.step), attempt)

    @property
    def is_chapter_finished(self) -> bool:
        return self.exercise.is_solved and self.step is self.chapter.steps[-1]

    def load_lead_in(self) -> Match[Position] | None:
        """The game so far, until the step's position is reached."""
        lead_in, ply = self.step.lead_in, self.state.lead_in_ply
        if lead_in is None or ply >= len(lead_in.moves):
            return None
        return Match(self.game, lead_in.position, lead_in.moves[:ply])

    def advance_lead_in(self, *, is_skipped: bool) -> None:
        if (match := self.load_lead_in()) and (lead_in := self.step.lead_in):
            self.state.lead_in_ply = len(lead_in.moves) if is_skipped else len(match.moves) + 1
            match = match.replay(lead_in.position, lead_in.moves[: self.state.lead_in_ply])
            if not is_skipped:
                animate_last_move(self.events, match, self.exercise.names)
            self.announce_step()

    def announce_step(self) -> None:
        if not self.load_lead_in():
            self.events.announce_text(f"{self.step.instruction} {self.step.detail}")

    def can_open_step(self, index: int) -> bool:
        return index <= min(
            self.progress.get_solved_count(self.chapter), len(self.chapter.steps) - 1
        )

    def open_screen(self) -> Update:
        key = self.context.query.get("chapter")
        requested = find_chapter(self.chapters, key) if key else None
        if key and not requested:
            self.events.show_notice("The course has no such chapter.")
        if self.is_chapter_finished or requested not in (None, self.chapter):
            self.start_chapter(requested or self.progress.find_next_chapter() or self.chapter)
        self.exercise.present_hint()
        yield from ()

    def update(self, action: LessonAction) -> Update:
        if isinstance(action, PlayLeadIn):
            self.advance_lead_in(is_skipped=action.is_skipped)
        elif not isinstance(action, OpenStep):
            yield from self.exercise.update(action)
        elif self.can_open_step(action.index):
            self.start_step(self.chapter, action.index, Attempt())
            self.announce_step()
        if self.exercise.was_solved:
            self.progress.record_step(self.chapter, self.state.step_index)
            if self.is_chapter_finished:
                has_more = self.progress.find_next_chapter()
                self.events.show_celebration("Chapter complete" if has_more else "Course complete")
                self.context.offer_keep()

    def get_next_action(self) -> NextAction | None:
        if self.load_lead_in():
            return schedule_action(PlayLeadIn(), _LEAD_IN_DELAY_MS)
        return self.exercise.get_next_action()

    def build_view(self) -> ExerciseView:
        instruction, text, steps = self.step.instruction, self.step.detail, self.chapter.steps
        if self.state.attempt.correct_ply:
            instruction, text = "Good. Now finish the game.", "Each move has to keep the win."
            if self.exercise.match.moves[-1:] == [PASS]:
                text = "Your opponent has no move, and has passed."
        view = build_exercise_view(
            self.exercise,
            self.storage,
            title=f"{self.chapter.title} · {self.state.step_index + 1} of {len(steps)}",
            instruction=instruction,
            text=text,
            controls=self.build_controls(),
            markers=self.build_markers(),
        )
        if match := self.load_lead_in():
            status = build_busy_status("Watch the game")
            view = {**view, **build_game_view(match, self.exercise.side, status)}
            view["headline"], view["text"] = "The game goes on.", "It stops at your next key move."
            skip = create_button("Skip", "next", PlayLeadIn(is_skipped=True), ButtonStyle.DEFAULT)
            view["controls"] = [*self.build_controls()[:1], skip]
        view["steps"] = [self.build_step_row(index) for index in range(len(steps))]
        return view

    def build_step_row(self, index: int) -> StepRow:
        label, is_enabled = self.chapter.steps[index].instruction, self.can_open_step(index)
        return StepRow(
            control=create_button(label, None, OpenStep(index), is_enabled=is_enabled),
            is_solved=index < self.progress.get_solved_count(self.chapter),
            is_current=index == self.state.step_index,
        )

    def build_markers(self) -> list[Marker]:
        position, markers = self.exercise.match.position, []
        occupied = get_occupied(position)
        for domino in self.step.dominoes:
            first, second = map(parse_square, domino.split("-"))
            if (1 << first | 1 << second) & ~occupied:
                markers.append(create_area_marker(first, second))
        if self.step.threat and not self.exercise.match.moves:
            passed = pass_turn(self.game, position)
            threat = passed.parse_move(self.step.threat)
            markers.append(create_move_marker(self.game, passed, threat, MarkerTone.BAD))
        return markers

    def build_controls(self) -> list[Control]:
        game_id, primary = self.game.id, ButtonStyle.PRIMARY
        list_href = format_href(Screen.COURSE, game_id)
        chapters = create_link("Chapters", "book", list_href, ButtonStyle.QUIET)
        if not self.exercise.is_solved:
            return [chapters, create_attempt_button(self.exercise)]
        if not self.is_chapter_finished:
            action = OpenStep(self.state.step_index + 1)
            return [chapters, create_button("Next", "play", action, primary)]
        href = format_puzzles_href(game_id, self.chapter)
        label = "Puzzles on this" if href else "Play a run"
        href = href or format_href(Screen.RUN, game_id)
        practice = create_link(label, None, href, ButtonStyle.DEFAULT)
        if following := self.progress.find_next_chapter(after=self.chapter):
            href = format_href(Screen.LEARN, game_id, chapter=following.id)
            return [practice, create_link("Next chapter", "play", href, primary)]
        return [practice, create_link("Chapters", "book", list_href, primary)]

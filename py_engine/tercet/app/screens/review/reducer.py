"""The guided review of the game on this tab's analysis board: its story, moments and one idea."""

from dataclasses import dataclass
from typing import TypeAlias

from tercet.app.documents.course import CourseProgress
from tercet.app.documents.document import TabState
from tercet.app.documents.grades import Grades
from tercet.app.documents.storage import compute_checksum
from tercet.app.runtime.actions import Action, Annotate, Step
from tercet.app.runtime.events import Sound
from tercet.app.runtime.messages import ButtonStyle, Control, NextAction
from tercet.app.runtime.reducer import Context, Reducer, Update, schedule_action
from tercet.app.runtime.routes import Href, Screen, format_href
from tercet.app.screens.analysis.state import AnalysisState, find_open_analysis
from tercet.app.screens.course import build_chapter_rows
from tercet.app.screens.exercise.attempt import Attempt
from tercet.app.screens.exercise.exercise import Exercise, ExerciseAction
from tercet.app.screens.exercise.judge import CoachJudge
from tercet.app.screens.exercise.view import (
    ExerciseView,
    StepRow,
    build_exercise_view,
    create_attempt_button,
)
from tercet.app.screens.review.pages import PageBuilder
from tercet.app.text.moves import get_opponent_name, get_side_names
from tercet.app.views.controls import create_button
from tercet.app.views.game import animate_last_move, build_game_view
from tercet.app.views.status import Status, StatusKind
from tercet.core.rules import Position, Side
from tercet.play.match import Match

_REPLAY_DELAY_MS, _PUT_BACK_DELAY_MS = 800, 1800


class OpenPage(Action):
    index: int


class ShowMe(Action):
    """Play the next move of the page's line, or put the line back after its last."""


class StartAttempt(Action): ...


class OpenDetails(Action): ...


class SwitchSide(Action): ...


ReviewAction: TypeAlias = (
    Annotate | OpenPage | ShowMe | StartAttempt | OpenDetails | SwitchSide | ExerciseAction
)


@dataclass
class ReviewState:
    checksum: str = ""  # Of the game that the other fields refer to.
    side: Side = Side.FIRST
    page_index: int = 0
    shown_count: int = 0  # The moves of the page's line that are on the board.
    attempt: Attempt | None = None


class ReviewView(ExerciseView):
    back_href: Href


class ReviewReducer(Reducer[ReviewState, ReviewAction, ReviewView]):
    state_type = ReviewState
    action_type = ReviewAction

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.game, self.grades = context.game, Grades(self.storage, context.game.id)
        self.board_document = TabState(self.storage, Screen.ANALYSIS, self.game.id, AnalysisState)
        self.board_state = self.board_document.read()
        self.item = item = find_open_analysis(self.storage, self.game.id, self.board_state)
        self.record = record = item.to_record(self.game.id)
        checksum = compute_checksum(f"{item.start} {item.player_side} {record.match.notation}")
        if self.state.checksum != checksum:
            loser = Side(record.result == "1-0")
            side = loser if item.player_side is None else item.player_side
            self.state = ReviewState(checksum, side)
        self.load_pages()

    def load_pages(self) -> None:
        state = self.state
        opponent = get_opponent_name(self.item.level, self.item.player_side)
        self.pages = PageBuilder(self.record, state.side, opponent, self.grades).build_pages()
        self.page = page = self.pages[min(state.page_index, len(self.pages) - 1)]
        self.exercise = None
        if state.attempt and (moment := page.moment) and moment.annotation.better:
            judge = CoachJudge(
                self.record.match, moment.ply, moment.annotation.better, self.item.level
            )
            judge.idea = moment.annotation.tip or ""
            self.exercise = Exercise(self.context, judge, state.attempt, self.item.level)

    def get_match(self) -> Match[Position]:
        match = self.record.match
        moves = [*match.notation[: self.page.ply], *self.page.line[: self.state.shown_count]]
        return match.replay(self.item.start, moves)

    def open_page(self, index: int) -> None:
        index = max(0, min(index, len(self.pages) - 1))
        self.state = ReviewState(self.state.checksum, self.state.side, index)

    def update(self, action: ReviewAction) -> Update:
        state = self.state
        match action:
            case Annotate():
                yield from self.grades.annotate_batch(self.record.match, state.side)
            case OpenPage(index):
                self.open_page(index)
            case Step(is_forward):
                self.open_page(state.page_index + (1 if is_forward else -1))
            case SwitchSide():
                self.state = ReviewState(state.checksum, state.side.other)
            case ShowMe():
                state.shown_count = (state.shown_count + 1) % (len(self.page.line) + 1)
                if state.shown_count:
                    names = get_side_names(self.game, state.side, self.item.level)
                    animate_last_move(self.events, self.get_match(), names)
            case StartAttempt():
                state.shown_count, state.attempt = 0, Attempt()
            case OpenDetails():
                nodes = self.record.tree.get_path(self.item.game_end)
                self.board_state.cursor = nodes[self.page.moment.ply] if self.page.moment else None
                self.board_state.retry = self.board_state.editor = None
                self.board_state.is_from_review = True
                self.board_document.write(self.board_state)
                self.events.navigate_to(format_href(Screen.ANALYSIS, self.game.id))
            case _:
                if exercise := self.exercise:
                    yield from exercise.update(action)
                    if exercise.was_solved:
                        self.events.play_sound(Sound.WIN)
        self.load_pages()

    def get_next_action(self) -> NextAction | None:
        if not self.grades.is_complete(self.record.match, self.state.side):
            return schedule_action(Annotate())
        if self.exercise:
            return self.exercise.get_next_action()
        if count := self.state.shown_count:
            is_last = count >= len(self.page.line)
            return schedule_action(ShowMe(), _PUT_BACK_DELAY_MS if is_last else _REPLAY_DELAY_MS)
        return None

    def build_view(self) -> ReviewView:
        page, index, view = self.page, self.state.page_index, self.build_page_view()
        for each, other in enumerate(self.pages if len(self.pages) > 1 else ()):
            control = create_button(other.title, None, OpenPage(each))
            view["steps"].append(
                StepRow(control=control, is_solved=False, is_current=each == index)
            )
        view["title"] = page.title
        return {**view, "back_href": self.board_state.back_href}

    def build_page_view(self) -> ExerciseView:
        page, controls = self.page, self.build_controls()
        if exercise := self.exercise:
            return build_exercise_view(
                exercise,
                self.storage,
                title="",
                instruction="Find a better move.",
                text=exercise.describe_hint(),
                controls=controls,
            )
        status = Status(text=f"{page.headline} {page.text}", kind=StatusKind.NEUTRAL)
        markers = () if self.state.shown_count else page.markers
        view = build_game_view(
            self.get_match(), self.state.side, status, level=self.item.level, markers=markers
        )
        return {
            **view,
            "controls": controls,
            "title": "",
            "headline": page.headline,
            "text": page.text,
            "reason": "",
            "tone": StatusKind.NEUTRAL,
            "steps": [],
            "chapters": build_chapter_rows(self.game, CourseProgress(self.storage, self.game.id)),
        }

    def build_controls(self) -> list[Control]:
        page, index, exercise = self.page, self.state.page_index, self.exercise
        quiet, default, primary = ButtonStyle.QUIET, ButtonStyle.DEFAULT, ButtonStyle.PRIMARY
        details = create_button(
            "Details" if page.moment else "Analysis", None, OpenDetails(), quiet
        )
        is_open = page.line and not (exercise and exercise.is_solved)
        following = [create_button("Next", None, Step(True), quiet if is_open else primary)]
        following *= index < len(self.pages) - 1
        if exercise and is_open:
            back = create_button("Back", None, OpenPage(index), quiet)
            return [back, create_attempt_button(exercise), *following]
        if is_open:
            show = create_button("Show me", None, ShowMe(), default)
            retry = create_button("Try again", None, StartAttempt(), primary)
            return [details, show, retry, *following]
        switch = [create_button("Other side", None, SwitchSide(), default)]
        switch *= not index and self.item.player_side is None
        return [details, *switch, *page.links, *following]

"""The player's blunders and moments in My games, offered back as exercises."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Annotated, TypeAlias

from tercet.app.documents.played import Drill, PlayedGame, PlayedGames
from tercet.app.runtime.actions import Action
from tercet.app.runtime.events import Sound
from tercet.app.runtime.messages import ButtonStyle, Control, NextAction
from tercet.app.runtime.reducer import Context, Reducer, Update
from tercet.app.runtime.routes import Screen, format_href
from tercet.app.screens.exercise.attempt import Attempt
from tercet.app.screens.exercise.exercise import Exercise, ExerciseAction
from tercet.app.screens.exercise.judge import CoachJudge
from tercet.app.screens.exercise.view import (
    ExerciseView,
    build_exercise_view,
    create_attempt_button,
)
from tercet.app.views.board import create_error_marker, create_move_marker
from tercet.app.views.board_types import MarkerTone
from tercet.app.views.controls import create_button, create_link
from tercet.app.views.game import build_game_view
from tercet.app.views.status import Status, StatusKind
from tercet.coach.repetition import schedule_repetition
from tercet.codec import Key
from tercet.core.errors import TercetError
from tercet.play.characters import get_character
from tercet.play.match import Match

_NO_DRILLS_TEXT = "No moments to put right."


class NextDrill(Action): ...


DrillAction: TypeAlias = ExerciseAction | NextDrill


@dataclass
class DrillState:
    played_id: Annotated[str, Key("id")] = ""
    ply: int = 0
    attempt: Attempt = field(default_factory=Attempt)


_GameDrill: TypeAlias = tuple[PlayedGame, Drill]


class DrillsReducer(Reducer[DrillState, DrillAction, ExerciseView]):
    """Presents the drills that are due in turn, newest game first."""

    state_type = DrillState
    action_type = DrillAction

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.game, self.played_games = context.game, PlayedGames(self.storage)
        self.current: tuple[_GameDrill, Exercise] | None = None
        for played in self.played_games.list_games(self.game.id):
            for drill in played.grading.drills if played.grading else ():
                if (played.id, drill.ply) == (self.state.played_id, self.state.ply):
                    self.start_drill((played, drill), self.state.attempt)

    def start_drill(self, game_drill: _GameDrill, attempt: Attempt) -> None:
        """Raises `TercetError` if the stored moves are illegal."""
        played, (ply, better) = game_drill
        match = played.to_record().match
        if ply >= len(match.moves):
            raise TercetError(f"drill ply must be < {len(match.moves)}, got {ply}")
        match.positions[ply].parse_move(better)
        judge = CoachJudge(match, ply, better, played.level)
        self.current = game_drill, Exercise(self.context, judge, attempt, played.level)
        self.state = DrillState(played.id, ply, attempt)

    def list_due(self) -> list[_GameDrill]:
        return self.played_games.list_due_drills(self.game.id)

    def list_others(self) -> list[_GameDrill]:
        """The other drills that are due, starting with those after the current one."""
        due, drill = self.list_due(), self.current and self.current[0]
        index = due.index(drill) if drill in due else -1
        return due[index + 1 :] + due[: max(0, index)]

    def start_next_drill(self) -> None:
        for drill in self.list_others():
            with suppress(TercetError):
                self.start_drill(drill, Attempt())
                return

    def open_screen(self) -> Update:
        if self.current and not self.current[1].is_solved:
            self.current[1].present_hint()
        else:
            self.current, self.state = None, DrillState()
            self.start_next_drill()
        yield from ()

    def update(self, action: DrillAction) -> Update:
        if isinstance(action, NextDrill):
            self.start_next_drill()
        elif self.current:
            (played, drill), exercise = self.current
            yield from exercise.update(action)
            key, today = str(drill.ply), self.storage.environment.date
            if exercise.was_missed or exercise.attempt.hint_stage:
                repetition = schedule_repetition(played.repetitions.get(key), today)
                played = replace(played, repetitions=played.repetitions | {key: repetition})
            elif exercise.was_solved and drill in played.list_due_drills(today):
                played = replace(played, solved_plies=played.solved_plies | {drill.ply})
            self.played_games.update_game(played)
            if exercise.was_solved and self.list_due():
                self.events.play_sound(Sound.WIN)
            elif exercise.was_solved:
                self.events.show_celebration("All put right")

    def get_next_action(self) -> NextAction | None:
        return self.current[1].get_next_action() if self.current else None

    def build_view(self) -> ExerciseView:
        title = f"Your moments · {len(self.list_due())} left"
        if not self.current:
            return self.build_empty_view(title)
        (played, drill), exercise = self.current
        position = exercise.match.positions[0]
        move = position.parse_move(played.moves[drill.ply])
        marker = create_move_marker(self.game, position, move, MarkerTone.BAD)
        return build_exercise_view(
            exercise,
            self.storage,
            title=title,
            instruction="Find a better move.",
            text=exercise.describe_hint()
            or f"Against {get_character(played.level).name} you played the crossed move.",
            controls=self.build_controls(),
            markers=[] if exercise.match.moves else [marker, create_error_marker(move)],
        )

    def build_empty_view(self, title: str) -> ExerciseView:
        status = Status(text=_NO_DRILLS_TEXT, kind=StatusKind.NEUTRAL)
        return {
            **build_game_view(Match(self.game), None, status),
            "controls": self.build_controls(),
            "title": title,
            "headline": _NO_DRILLS_TEXT,
            "text": "They come from your games. One that you miss comes back on another day.",
            "reason": "",
            "tone": StatusKind.NEUTRAL,
            "steps": [],
            "chapters": [],
        }

    def build_controls(self) -> list[Control]:
        has_others = bool(self.list_others())
        if self.current and not self.current[1].is_solved:
            skip = create_button(
                "Skip", None, NextDrill(), ButtonStyle.QUIET, is_enabled=has_others
            )
            return [skip, create_attempt_button(self.current[1])]
        if has_others:
            return [create_button("Next", "play", NextDrill(), ButtonStyle.PRIMARY)]
        href = format_href(Screen.HISTORY, self.game.id)
        return [create_link("Back to My games", None, href, ButtonStyle.PRIMARY)]

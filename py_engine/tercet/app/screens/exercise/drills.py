"""The player's blunders in My games, offered back as exercises."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple, TypeAlias

from tercet.app.documents.played import Blunder, PlayedGame, PlayedGames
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
from tercet.app.views.board import create_move_marker
from tercet.app.views.board_types import MarkerTone
from tercet.app.views.controls import create_button, create_link
from tercet.app.views.game import build_game_view
from tercet.app.views.status import Status, StatusKind
from tercet.codec import Key
from tercet.core.errors import TercetError
from tercet.play.characters import get_character
from tercet.play.match import Match

_NO_DRILLS_TEXT = "No blunders to put right."


class NextDrill(Action): ...


DrillAction: TypeAlias = ExerciseAction | NextDrill


@dataclass
class DrillState:
    played_id: Annotated[str, Key("id")] = ""
    ply: int = 0
    attempt: Attempt = field(default_factory=Attempt)


class _Drill(NamedTuple):
    played: PlayedGame
    blunder: Blunder


class DrillsReducer(Reducer[DrillState, DrillAction, ExerciseView]):
    """Presents the unsolved blunders in turn, newest game first."""

    state_type = DrillState
    action_type = DrillAction

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.game, self.played_games = context.game, PlayedGames(self.storage)
        self.current: tuple[_Drill, Exercise] | None = None
        for played in self.played_games.list_games(self.game.id):
            for blunder in played.grading.blunders if played.grading else ():
                if (played.id, blunder.ply) == (self.state.played_id, self.state.ply):
                    self.start_drill(_Drill(played, blunder), self.state.attempt)

    def start_drill(self, drill: _Drill, attempt: Attempt) -> None:
        """Raises `TercetError` if the stored moves are illegal."""
        match, (ply, better) = drill.played.to_record().match, drill.blunder
        if ply >= len(match.moves):
            raise TercetError(f"blunder ply must be < {len(match.moves)}, got {ply}")
        match.positions[ply].parse_move(better)
        judge = CoachJudge(match, ply, better)
        self.current = drill, Exercise(self.context, judge, attempt, drill.played.level)
        self.state = DrillState(drill.played.id, ply, attempt)

    def list_unsolved(self) -> list[_Drill]:
        games = self.played_games.list_games(self.game.id)
        return [_Drill(played, each) for played in games for each in played.unsolved_blunders]

    def list_others(self) -> list[_Drill]:
        """The other unsolved drills, starting with those after the current one."""
        unsolved, drill = self.list_unsolved(), self.current and self.current[0]
        index = unsolved.index(drill) if drill in unsolved else -1
        return unsolved[index + 1 :] + unsolved[: max(0, index)]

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
            (played, blunder), exercise = self.current
            yield from exercise.update(action)
            if exercise.was_solved:
                solved_plies = played.solved_plies | {blunder.ply}
                self.played_games.update_game(replace(played, solved_plies=solved_plies))
                if self.list_unsolved():
                    self.events.play_sound(Sound.WIN)
                else:
                    self.events.celebrate("All put right")

    def get_next_action(self) -> NextAction | None:
        return self.current[1].get_next_action() if self.current else None

    def build_view(self) -> ExerciseView:
        title = f"Your blunders · {len(self.list_unsolved())} left"
        if not self.current:
            return self.build_empty_view(title)
        (played, blunder), exercise = self.current
        position, notation = exercise.match.positions[0], played.moves[blunder.ply]
        marker = create_move_marker(
            self.game, position, position.parse_move(notation), MarkerTone.BAD
        )
        return build_exercise_view(
            exercise,
            self.storage,
            title=title,
            instruction="Find a better move.",
            text=f"Against {get_character(played.level).name} you played {notation}, as marked.",
            controls=self.build_controls(),
            markers=[] if exercise.match.moves else [marker],
        )

    def build_empty_view(self, title: str) -> ExerciseView:
        status = Status(text=_NO_DRILLS_TEXT, kind=StatusKind.NEUTRAL)
        return {
            **build_game_view(Match(self.game), None, status),
            "controls": self.build_controls(),
            "title": title,
            "headline": _NO_DRILLS_TEXT,
            "text": "They appear here when My games finds some.",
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

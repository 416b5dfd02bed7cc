"""The practice screen: any level, either side or two players, with undo and hints."""

import tomllib
from functools import cache
from typing import Any

from tercet.api.board_schema import Marker, MarkerTone
from tercet.api.board_view import create_move_marker, create_threat_markers
from tercet.api.explanation_view import create_reason_markers
from tercet.api.schema import ButtonStyle, Control, NextAction, Screen, Sound
from tercet.api.view_schema import (
    Option,
    PracticeOptions,
    PracticeSetup,
    PracticeView,
    ResultView,
    Status,
    StatusKind,
)
from tercet.coach.review import Review
from tercet.coach.wording import format_explanation
from tercet.core.engine import MAX_LEVEL
from tercet.core.errors import TercetError
from tercet.core.json_reader import Json, JsonReader
from tercet.games.base.game import Game
from tercet.games.base.reason import Branch
from tercet.play.match import Match
from tercet.reducers.base import Context, Handler, schedule_action
from tercet.reducers.controls import create_button, create_dialog_button
from tercet.reducers.game_view import build_game_view, build_move_list
from tercet.reducers.history_store import record_game
from tercet.reducers.match_reducer import (
    MatchReducer,
    get_start_fen,
    load_match,
    read_side,
)
from tercet.reducers.messages import (
    build_result_status,
    build_turn_status,
    describe_last_move,
    format_count,
)
from tercet.reducers.opponents import build_opponent
from tercet.reducers.result_review import ResultReview
from tercet.seeds import read_seed

_HINT_NODES = 25_000


@cache
def _load_layouts(game_id: str) -> dict[str, str | None]:
    return {"Standard": None, **tomllib.loads(read_seed(game_id, "game.toml")).get("layouts", {})}


class PracticeReducer(MatchReducer[PracticeView]):
    """`match` ends at the position on the board. `full_match` also has the undone moves."""

    prefers_stored_state = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.full_match = self.match
        # None until a game fixes it, so that the default follows the player's runs.
        self.chosen_level: int | None = None
        self.review = ResultReview()
        self.shows_threats = False
        # A hint belongs to one response, so that it cannot outlast its position.
        self.is_hint_requested = False
        self.hint_text = ""
        self.hint_markers: list[Marker] = []

    def load_state(self, state: JsonReader) -> None:
        start, moves = state.get_optional("start", str), state.get_list("moves", str)
        self.full_match = load_match(self.game, start, moves)
        self.seek_ply(state.get("ply", int))
        self.player_side = read_side(state, "human")
        self.chosen_level = state.get_optional("level", int)
        self.review = ResultReview(state)
        self.shows_threats = bool(state.get_optional("threats", bool))

    def serialize_state(self) -> Json:
        return {
            "start": get_start_fen(self.match),
            "moves": self.full_match.notation[:],
            "ply": self.ply,
            "human": self.player_side,
            "level": self.chosen_level,
            "threats": self.shows_threats,
            **self.review.to_json(),
        }

    @property
    def level(self) -> int:
        """The chosen level, or else the first that no run has beaten."""
        first_unbeaten = min(self.storage.scores[self.game.id].best_streak + 1, MAX_LEVEL)
        return max(1, self.chosen_level or first_unbeaten)

    def get_opponent_level(self) -> int | None:
        return self.level if self.context.knows_scores and self.player_side is not None else None

    @property
    def ply(self) -> int:
        return len(self.match.moves)

    @property
    def can_redo(self) -> bool:
        return self.ply < len(self.full_match.moves)

    def is_live(self) -> bool:
        is_unfinished = bool(self.full_match.moves) and not self.full_match.outcome()
        return is_unfinished and not self.is_private()

    def is_private(self) -> bool:
        return not self.context.keeps_progress

    def seek_ply(self, ply: int) -> None:
        moves = self.full_match.notation[: max(0, ply)]
        self.match = self.full_match.replay(get_start_fen(self.full_match), moves)

    def go_to(self, ply: int, step: int = 0) -> None:
        """With a `step`, continue in its direction until the player has a choice."""
        start_ply = self.ply
        self.seek_ply(ply)
        while step and not self.is_players_turn() and (self.can_redo if step > 0 else self.ply):
            self.seek_ply(self.ply + step)
        distance = self.ply - start_ply
        if distance == 1:
            self.animate_last_move()
        elif distance:
            direction = "Forward" if distance > 0 else "Back"
            last_move = describe_last_move(self.match, self.side_names)
            self.announce(f"{direction} {format_count(abs(distance), 'move')}. {last_move}")

    def commit_move(self) -> None:
        """Discard the undone moves, and mark the end of the game."""
        self.full_match = self.match
        self.chosen_level = self.level
        self.review = ResultReview()
        if outcome := self.match.outcome():
            if outcome.winner is not None and self.player_side in (None, outcome.winner):
                self.celebrate("Well played")
            else:
                self.play_sound(Sound.LOSS)
            if self.player_side is not None:
                record_game(self.context, self.match, outcome, self.player_side, self.level)
            self.report_progress()

    def needs_automatic_move(self) -> bool:
        return not (self.is_players_turn() or self.can_redo or self.match.outcome())

    def on_move(self, action: JsonReader) -> None:
        if self.play_player_move(action):
            self.commit_move()

    def on_automatic_move(self, action: JsonReader) -> Handler:
        if self.needs_automatic_move():
            yield from self.play_automatic_move(self.level, self.context.random.getrandbits(30))
            self.commit_move()

    def on_undo(self, action: JsonReader) -> None:
        self.go_to(self.ply - 1, step=-1)

    def on_redo(self, action: JsonReader) -> None:
        self.go_to(self.ply + 1, step=1)

    def on_step_back(self, action: JsonReader) -> None:
        self.go_to(self.ply - 1)

    def on_step_forward(self, action: JsonReader) -> None:
        self.go_to(self.ply + 1)

    def on_go_to(self, action: JsonReader) -> None:
        self.go_to(action.get("ply", int))

    def on_toggle_threats(self, action: JsonReader) -> None:
        self.shows_threats = not self.shows_threats

    def on_request_hint(self, action: JsonReader) -> None:
        self.is_hint_requested = self.is_players_turn()

    def on_search_hint(self, action: JsonReader) -> Handler:
        if self.is_players_turn():
            move, _, explanation = yield from Review(self.match, _HINT_NODES).find_hint()
            self.hint_text = format_explanation(self.game, explanation, self.player_side).why
            marker = create_move_marker(self.game, self.match.position, move, MarkerTone.GOOD)
            self.hint_markers = [marker, *create_reason_markers(explanation, Branch.BEST)]
            if move.colour:
                self.events.append({"type": "select_colour", "colour": move.colour})

    def on_new_game(self, action: JsonReader) -> None:
        self.match = self.full_match = Match(self.game, action.get_optional("start", str))
        self.player_side = read_side(action, "side")
        self.chosen_level = action.get("level", int)
        self.review = ResultReview()

    def on_review(self, action: JsonReader) -> None:
        record = self.build_record() | {"human": self.player_side, "level": self.level}
        if self.match.outcome():
            record |= {"ply": action.get_optional("ply", int), **self.review.to_json()}
        self.open_review(record)

    def on_annotate(self, action: JsonReader) -> Handler:
        if self.match.outcome():
            yield from self.review.annotate_batch(self.match, self.storage)

    def build_record(self) -> Json:
        return {"start": get_start_fen(self.match), "moves": self.match.notation}

    def get_next_action(self) -> NextAction | None:
        if self.is_hint_requested:
            return schedule_action("search_hint")
        if self.match.outcome() and not self.review.is_complete(self.match):
            return schedule_action("annotate")
        return self.schedule_automatic_move() if self.needs_automatic_move() else None

    def build_view(self) -> PracticeView:
        shows_threats = self.shows_threats and self.is_players_turn()
        threats = create_threat_markers(self.match) if shows_threats else []
        note = "Looking for a hint…" if self.is_hint_requested else self.hint_text
        if shows_threats and not (threats or note):
            note = "Nothing is threatened."
        markers = [*threats, *self.hint_markers]
        level = self.get_opponent_level()
        view = build_game_view(
            self.match, self.player_side, self.build_status(note), level=level, markers=markers
        )
        if self.player_side is not None:
            view["optimistic_status"] = self.build_thinking_status()
        view["controls"] = self.build_controls()
        view["move_list"] = build_move_list(self.full_match, self.ply, self.review.error_grades)
        return {
            **view,
            "opponent": build_opponent(self.game, level) if level else None,
            "result": self.build_result(),
            "setup": build_practice_setup(self.game, self.build_options()),
            "record": self.build_record(),
        }

    def build_result(self) -> ResultView | None:
        if not (outcome := self.match.outcome()):
            return None
        key_moment = self.review.build_key_moment(self.match, outcome, self.player_side)
        return ResultView(note="", key_moment=key_moment)

    def build_status(self, note: str) -> Status:
        if outcome := self.match.outcome():
            return build_result_status(self.match, outcome, self.side_names)
        if self.is_players_turn():
            return build_turn_status(self.match, self.side_names, note)
        if self.can_redo:
            name = self.side_names[self.match.position.turn]
            return Status(text=f"{name} to move. Redo goes on.", kind=StatusKind.NEUTRAL)
        return self.build_automatic_move_status()

    def build_controls(self) -> list[Control]:
        if self.match.outcome():
            rematch = {"type": "new_game", **self.build_options()}
            return [
                create_button("Undo", "undo", "undo", is_enabled=self.ply > 0),
                create_button("Review", "graph", "review", is_enabled=self.ply > 0),
                create_dialog_button("Share", "share", "share"),
                create_dialog_button("New", "plus", "setup"),
                create_button("Play again", None, rematch, ButtonStyle.PRIMARY),
            ]
        threats = create_button("Threats", "eye", "toggle_threats")
        threats["is_pressed"] = self.shows_threats
        return [
            create_button("Undo", "undo", "undo", is_enabled=self.ply > 0),
            create_button("Redo", "redo", "redo", is_enabled=self.can_redo),
            create_button("Hint", "hint", "request_hint", is_enabled=self.is_players_turn()),
            threats,
            create_button("Review", "graph", "review", is_enabled=self.ply > 0),
            create_dialog_button("Share", "share", "share"),
            create_dialog_button("New", "plus", "setup"),
        ]

    def build_options(self) -> PracticeOptions:
        start = get_start_fen(self.match)
        is_layout = start in _load_layouts(self.game.id).values()
        return PracticeOptions(
            side=self.player_side, level=self.level, start=start if is_layout else None
        )


def build_practice_setup(game: Game[Any], defaults: PracticeOptions) -> PracticeSetup:
    sides = [*enumerate(game.sides), (None, "Two players")]
    return PracticeSetup(
        defaults=defaults,
        sides=[Option(label=label, value=side) for side, label in sides],
        opponents=[build_opponent(game, level) for level in range(1, MAX_LEVEL + 1)],
        layouts=[Option(label=label, value=fen) for label, fen in _load_layouts(game.id).items()],
    )


def has_game_in_progress(context: Context) -> bool:
    """Whether the stored practice game has moves and is unfinished."""
    try:
        state = JsonReader(context.storage.read(context.get_key(Screen.PRACTICE)))
        match = load_match(
            context.game, state.get_optional("start", str), state.get_list("moves", str)
        )
    except TercetError:
        return False
    return bool(match.moves) and not match.outcome()

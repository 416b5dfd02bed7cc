"""The practice screen: any level, either side or two players, with undo and hints."""

from dataclasses import replace
from typing import TypeAlias

from tercet.app.documents.analyses import Analysis
from tercet.app.documents.collection import ID_LENGTH
from tercet.app.documents.played import PlayedGames, create_played_game
from tercet.app.documents.practice import PracticeCursor, PracticeGame, PracticeGames
from tercet.app.documents.storage import compute_checksum
from tercet.app.runtime.actions import (
    Action,
    Annotate,
    FlipBoard,
    OpenReview,
    PlayMove,
    SelectNode,
    Step,
)
from tercet.app.runtime.events import Sound
from tercet.app.runtime.messages import ButtonStyle, Control, NextAction
from tercet.app.runtime.reducer import Context, Update, schedule_action
from tercet.app.screens.match import AutomaticMove, MatchReducer
from tercet.app.text.moves import create_game_tags, describe_last_move, get_opponent_name
from tercet.app.views.board import create_move_marker, create_threat_markers
from tercet.app.views.board_types import Marker, MarkerTone
from tercet.app.views.controls import create_button, create_dialog_button, create_toggle
from tercet.app.views.game import GameView, animate_last_move, build_game_view
from tercet.app.views.moves import build_match_list
from tercet.app.views.opponents import (
    OpponentView,
    PracticeOptions,
    PracticeSetup,
    build_opponent,
    build_practice_setup,
)
from tercet.app.views.reasons import create_reason_markers
from tercet.app.views.result import ResultView, build_key_moment
from tercet.app.views.status import Status, StatusKind, build_result_status, build_turn_status
from tercet.coach.review import Review
from tercet.coach.wording import Names, format_headline
from tercet.core.engine import MAX_LEVEL, Task
from tercet.core.rules import Outcome, Side
from tercet.games.base.reason import Branch
from tercet.play.layouts import load_layouts
from tercet.plurals import format_count
from tercet.records.record import GameRecord

_HINT_NODES = 25_000


class NewGame(Action):
    side: Side | None
    level: int
    start: str | None


class StepTurn(Action):
    """Undo or Redo: step until the player has a choice."""

    is_forward: bool


class ToggleThreats(Action): ...


class RequestHint(Action): ...


class SearchHint(Action): ...


PracticeAction: TypeAlias = (
    PlayMove | AutomaticMove | NewGame | StepTurn | Step | SelectNode
    | ToggleThreats | FlipBoard | RequestHint | SearchHint | Annotate | OpenReview
)  # fmt: skip


class PracticeView(GameView):
    opponent: OpponentView | None  # None for two players.
    result: ResultView | None
    setup: PracticeSetup
    tools: list[Control]  # They replace `opponent`.


class PracticeReducer(MatchReducer[PracticeCursor, PracticeAction, PracticeView]):
    """`match` ends at the position on the board. `item` also has the undone moves."""

    state_type = PracticeCursor
    action_type = PracticeAction

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.games = PracticeGames(self.storage, self.game.id)
        self.load_game()
        # A hint belongs to one response, so that it cannot outlast its position.
        self.is_hint_requested = False
        self.hint_text = ""
        self.hint_markers: list[Marker] = []

    def load_game(self) -> None:
        self.item = self.games.find_open_game(self.state)
        self.match = self.games.load_match(self.item, self.state.ply)
        self.player_side = self.item.player_side

    @property
    def level(self) -> int:
        """The chosen level, or else the first that no run has beaten."""
        return self.item.level or min(self.scores.best_streak + 1, MAX_LEVEL)

    @property
    def ply(self) -> int:
        return len(self.match.moves)

    @property
    def can_redo(self) -> bool:
        return self.ply < len(self.item.moves)

    def get_opponent_level(self) -> int | None:
        is_known = self.context.has_score_record and self.player_side is not None
        return self.level if is_known else None

    def needs_automatic_move(self) -> bool:
        return not (self.is_players_turn() or self.can_redo or self.match.outcome())

    def update(self, action: PracticeAction) -> Update:
        match action:
            case PlayMove():
                if self.play_player_move(action):
                    self.save_moves()
            case AutomaticMove():
                if self.needs_automatic_move():
                    seed = self.storage.random.getrandbits(30)
                    yield from self.play_automatic_move(self.level, seed)
                    self.save_moves()
            case NewGame(side, level, start):
                item = PracticeGame(start=start, player_side=side, level=level)
                self.games.validate(item)
                self.state = self.games.open_game(item)
                self.load_game()
            case StepTurn(is_forward) | Step(is_forward):
                step = 1 if is_forward else -1
                self.go_to(self.ply + step, step if isinstance(action, StepTurn) else 0)
            case SelectNode(node):
                self.go_to(node)
            case ToggleThreats():
                self.state.shows_threats = not self.state.shows_threats
            case FlipBoard():
                self.state.is_flipped = not self.state.is_flipped
            case RequestHint():
                self.is_hint_requested = self.is_players_turn()
            case SearchHint():
                if self.is_players_turn():
                    yield from self.search_hint()
            case Annotate():
                yield from self.annotate_batch(is_finished=bool(self.match.outcome()))
            case OpenReview():
                record = self.build_shared_record()
                self.open_review(Analysis.from_record(record, self.player_side, self.level))

    def go_to(self, ply: int, step: int = 0) -> None:
        """With a `step`, continue in its direction until the player has a choice."""
        start_ply = self.ply
        self.match = self.games.load_match(self.item, max(0, ply))
        while step and not self.is_players_turn() and (self.can_redo if step > 0 else self.ply):
            self.match = self.games.load_match(self.item, self.ply + step)
        self.state.revision, self.state.ply = self.item.revision, self.ply
        distance = self.ply - start_ply
        if distance == 1:
            animate_last_move(self.events, self.match, self.side_names)
        elif distance:
            direction = "Forward" if distance > 0 else "Back"
            last_move = describe_last_move(self.match, self.side_names)
            self.events.announce_text(
                f"{direction} {format_count(abs(distance), 'move')}. {last_move}"
            )

    def save_moves(self) -> None:
        """The move just played replaces the undone ones."""
        first_ply = min(self.item.first_ply, self.ply - 1)
        moves = tuple(self.match.notation)
        movers = {position.turn for position in self.match.positions[first_ply:-1]}
        is_unfinished = self.player_side in movers and not self.match.outcome()
        item = replace(self.item, moves=moves, level=self.level, first_ply=first_ply)
        self.item = self.games.save_item(
            replace(item, is_listed=self.player_side is None or is_unfinished)
        )
        self.state = replace(
            self.state, revision=self.item.revision, draft=PracticeGame(), ply=None
        )
        if outcome := self.match.outcome():
            self.finish_game(outcome)

    def finish_game(self, outcome: Outcome) -> None:
        if outcome.winner is not None and self.player_side in (None, outcome.winner):
            self.events.show_celebration("Well played")
        else:
            self.events.play_sound(Sound.LOSS)
        if self.player_side is not None:
            # Undo lets the player reach the same ending again, which then has the same id.
            played_id = self.item.revision[:ID_LENGTH] + compute_checksum(" ".join(self.item.moves))
            played = create_played_game(self.storage, played_id, self.match, outcome, self.level)
            PlayedGames(self.storage).add_game(
                replace(played, is_run=False, side=self.player_side, first_ply=self.item.first_ply)
            )
        self.context.offer_keep()

    def search_hint(self) -> Task[None]:
        move, _, explanation = yield from Review(self.match, _HINT_NODES).find_hint()
        names = Names(opponent=get_opponent_name(self.get_opponent_level()))
        self.hint_text = format_headline(self.game, explanation, names)
        marker = create_move_marker(self.game, self.match.position, move, MarkerTone.GOOD)
        self.hint_markers = [*create_reason_markers(explanation, Branch.BEST), marker]
        self.events.select_colour(move.colour)

    def build_shared_record(self) -> GameRecord:
        date = self.item.date or str(self.storage.environment.date)
        tags = create_game_tags("practice", date, self.side_names, self.get_opponent_level())
        record = GameRecord(self.match, tags)
        record.cursor = record.sync_tree()
        return record

    def get_next_action(self) -> NextAction | None:
        if self.is_hint_requested:
            return schedule_action(SearchHint())
        if self.needs_automatic_move():
            return self.schedule_automatic_move()
        if self.hint_text or self.can_redo:  # The next response would remove the hint.
            return None
        return self.schedule_grading(is_finished=bool(self.match.outcome()))

    def build_view(self) -> PracticeView:
        shows_threats = self.state.shows_threats and self.is_players_turn()
        threats = create_threat_markers(self.match) if shows_threats else []
        note = "Looking for a hint…" if self.is_hint_requested else self.hint_text
        if shows_threats and not (threats or note):
            note = "Nothing is threatened."
        level, markers = self.get_opponent_level(), [*threats, *self.hint_markers]
        view = build_game_view(
            self.match, self.player_side, self.build_status(note), level=level, markers=markers
        )
        if self.player_side is not None:
            view["optimistic_status"] = self.build_thinking_status()
        view["board"]["is_flipped"] = self.state.is_flipped
        flip = create_button("Flip board", "flip", FlipBoard(), ButtonStyle.QUIET)
        view["controls"] = self.build_controls()
        whole_match = self.games.load_match(self.item)
        annotations = self.grades.get_annotations(whole_match) if whole_match.outcome() else ()
        view["move_list"] = build_match_list(whole_match, self.ply, annotations)
        result = None
        if outcome := self.match.outcome():
            key_moment = build_key_moment(self.match, self.grades, outcome, self.player_side, level)
            result = ResultView(note="", key_moment=key_moment)
        return {
            **view,
            "opponent": build_opponent(self.game, level) if level else None,
            "tools": [flip] if self.player_side is None else [],
            "result": result,
            "setup": build_practice_setup(self.game, self.build_options()),
        }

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
        undo = create_button("Undo", "undo", StepTurn(False), is_enabled=self.ply > 0)
        tools = [
            create_button("Review", "graph", OpenReview(), is_enabled=self.ply > 0),
            create_dialog_button("Share", "share", "share"),
            create_dialog_button("New", "plus", "setup"),
        ]
        if self.match.outcome():
            rematch = NewGame(**self.build_options())
            return [undo, *tools, create_button("Play again", None, rematch, ButtonStyle.PRIMARY)]
        return [
            undo,
            create_button("Redo", "redo", StepTurn(True), is_enabled=self.can_redo),
            create_button("Hint", "hint", RequestHint(), is_enabled=self.is_players_turn()),
            create_toggle("Threats", "eye", ToggleThreats(), is_pressed=self.state.shows_threats),
            *tools,
        ]

    def build_options(self) -> PracticeOptions:
        start = self.item.start if self.item.start in load_layouts(self.game.id).values() else None
        return PracticeOptions(side=self.player_side, level=self.level, start=start)

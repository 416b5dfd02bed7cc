"""The run screen: games against rising levels, and the form that saves a finished run."""

from typing import TypeAlias, TypedDict

from tercet.app.documents.played import PlayedGame, PlayedGames, create_played_game
from tercet.app.documents.practice import PracticeGame, PracticeGames
from tercet.app.documents.run_game import RunGame, RunGameDocument
from tercet.app.runtime.actions import Action, Annotate, OpenReview, PlayMove
from tercet.app.runtime.events import Sound
from tercet.app.runtime.messages import ButtonStyle, Choice, Control, NextAction, Prompt
from tercet.app.runtime.reducer import Context, NoState, Update, schedule_action
from tercet.app.runtime.routes import Screen, format_href
from tercet.app.screens.match import AutomaticMove, MatchReducer
from tercet.app.text.moves import create_tagged_analysis
from tercet.app.text.results import describe_streak
from tercet.app.text.tips import choose_tip
from tercet.app.views.controls import create_button, create_link, create_resign_button
from tercet.app.views.friend import create_challenge_button
from tercet.app.views.game import GameView, build_game_view
from tercet.app.views.moves import build_match_list
from tercet.app.views.opponents import LadderView, OpponentView, build_ladder, build_opponent
from tercet.app.views.result import ResultView, build_key_moment
from tercet.app.views.status import Status, StatusKind, build_result_status, build_turn_status
from tercet.core.engine import MAX_LEVEL
from tercet.core.rules import Outcome
from tercet.play.characters import get_character
from tercet.play.match_cache import load_match
from tercet.play.run import PLAYER_SIDE, RESIGNATION, GameToken, record_result, start_game
from tercet.play.scores import MAX_NAME_LENGTH, Entry

_NEXT_GAME_DELAY_MS = 3000
_SELECTION_TIP_PLY_COUNT = 6
_STALE_NOTICE = "This game has gone on in another tab, so this copy of it is out of date."
_ELSEWHERE_TEXT = (
    "This game is under way in another tab, or its tab was closed. Restarting it here gives up "
    "its moves. Your streak stays, and the Hall of Fame counts one restart."
)


class Resign(Action):
    level: int | None  # The prompt can outlast its game, and must then not resign the next one.


class RestartGame(Action): ...


class NextGame(Action): ...


class StartPractice(Action):
    """Open a practice game against the opponent that ended the run."""


class SetName(Action):
    name: str


class SaveScore(Action):
    name: str


class NewRun(Action):
    saves_result: bool | None = None  # None asks, unless a name has been typed.


RunAction: TypeAlias = (
    PlayMove | AutomaticMove | Resign | RestartGame | NextGame | StartPractice
    | SetName | SaveScore | NewRun | Annotate | OpenReview
)  # fmt: skip


class VictoryView(TypedDict):
    character: str
    title: str


class SaveForm(TypedDict):
    name: str
    max_length: int


class RunView(GameView):
    has_tutor: bool  # The opponent speaks the status, to teach a newcomer.
    selection_tip: str  # Unless empty, it replaces the status's detail while a piece is selected.
    opponent: OpponentView | None  # This and `ladder` are None until the scores are known.
    ladder: LadderView | None
    victory: VictoryView | None  # Between a win and the next game.
    result: ResultView | None  # Of a run that is over, or that awaits Save.
    save_form: SaveForm | None


class RunReducer(MatchReducer[NoState, RunAction, RunView]):
    state_type = NoState
    action_type = RunAction

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.document = RunGameDocument(self.storage, self.game.id)
        stored = self.document.read()
        self.is_stale = bool(stored.token) and not (
            stored.is_finished or stored.is_live(self.scores.run)
        )
        self.load_game(RunGame() if self.is_stale else stored)
        if (entry := self.final_entry) and not self.scores.has_ended(entry.run_id):
            self.scores.add_result(entry)  # Release 2.0 kept an unsaved result with its game alone.
        self.record_progress()

    def load_game(self, game: RunGame) -> None:
        self.match = load_match(self.game, None, game.moves)
        self.token, self.has_resigned, self.name = game.token, game.has_resigned, game.name

    @property
    def outcome(self) -> Outcome | None:
        return self.match.outcome() or (RESIGNATION if self.has_resigned else None)

    @property
    def final_entry(self) -> Entry | None:
        """The run's result, once this game has ended it."""
        return self.token.entry if self.token else None

    @property
    def is_game_elsewhere(self) -> bool:
        """Whether the score record awaits the result of a game that this tab does not have."""
        return self.scores.run.is_playing and not self.token

    @property
    def is_newcomer(self) -> bool:
        return self.context.has_score_record and not self.scores.best_streak

    def get_opponent_level(self) -> int | None:
        if self.token:
            return self.token.level
        return self.scores.run.level if self.context.has_score_record else None

    def is_players_turn(self) -> bool:
        return not (self.has_resigned or self.is_game_elsewhere) and super().is_players_turn()

    def open_screen(self) -> Update:
        if problem := self.context.scores.problem:
            self.events.show_notice(problem)
        yield from ()

    def update(self, action: RunAction) -> Update:
        match action:
            case PlayMove():
                self.play_player_move(action)
            case AutomaticMove():
                if (token := self.token) and not (self.outcome or self.is_players_turn()):
                    memory = self.scores.run.memory
                    yield from self.play_automatic_move(token.level, token.seed, memory)
            case Resign(level):
                is_current = level in (None, self.scores.run.level) and not self.is_game_elsewhere
                self.has_resigned |= is_current and not self.outcome
            case RestartGame():
                if self.is_game_elsewhere:
                    self.token = start_game(self.scores.run, self.storage.random)
            case NextGame():
                if self.outcome and not self.final_entry:
                    self.load_game(RunGame())
            case StartPractice():
                if self.token:
                    item = PracticeGame(level=min(self.token.level, MAX_LEVEL))
                    PracticeGames(self.storage, self.game.id).open_game(item)
                    self.events.navigate_to(format_href(Screen.PRACTICE, self.game.id))
            case SetName(name):
                self.name = name
            case SaveScore(name):
                self.save_result(name)
            case NewRun(saves_result):
                self.start_run(saves_result)
            case Annotate():
                yield from self.annotate_batch(is_finished=bool(self.outcome))
            case OpenReview():
                if played := self.find_reviewable_game():
                    self.open_review(create_tagged_analysis(played))
        self.record_progress()

    def record_progress(self) -> None:
        """Update the score record from this game, before the page shows a move or a result."""
        if self.token is None and (self.match.moves or self.has_resigned):
            self.token = start_game(self.scores.run, self.storage.random)
        if self.token and not self.token.is_recorded:
            self.scores.run.ply = len(self.match.moves)
            if outcome := self.outcome:
                self.finish_game(self.token, outcome)

    def finish_game(self, token: GameToken, outcome: Outcome) -> None:
        now = self.storage.environment
        day, timestamp = str(now.date), now.timestamp
        self.token = record_result(self.scores, token, self.match, outcome, day, timestamp)
        if self.token.entry:
            self.events.play_sound(Sound.LOSS)
        else:
            wins, is_record = describe_streak(self.scores.run.streak), self.token.is_new_best
            self.events.show_celebration(
                f"New best: {wins}" if is_record else wins, is_record=is_record
            )
        if self.match.moves:
            PlayedGames(self.storage).add_game(self.create_played_game(token, outcome))
            if self.token.entry:  # A win gives way to the next game too soon.
                self.context.offer_keep()

    def create_played_game(self, token: GameToken, outcome: Outcome) -> PlayedGame:
        return create_played_game(self.storage, token.game_id, self.match, outcome, token.level)

    def find_reviewable_game(self) -> PlayedGame | None:
        """This game once it is over, and until then the last game of a run."""
        if self.token and self.outcome:
            return self.create_played_game(self.token, self.outcome)
        played_games = PlayedGames(self.storage).list_games(self.game.id)
        return next((played for played in played_games if played.is_run), None)

    def save_result(self, name: str) -> None:
        if entry := self.scores.unsaved:
            self.scores.save_result(name)
            self.events.announce_text(self.describe_run(entry))

    def start_run(self, saves_result: bool | None) -> None:
        if not self.final_entry:
            return
        if self.scores.unsaved == self.final_entry:
            if saves_result is None and not self.name.strip():
                self.events.append({"type": "prompt", "prompt": _UNSAVED_RUN_PROMPT})
                return
            if saves_result is not False:
                self.save_result(self.name)
            self.scores.unsaved = None
        self.load_game(RunGame())

    def write_changes(self) -> None:
        if self.is_stale and not self.storage.environment.keeps_progress:
            self.events.show_notice(_STALE_NOTICE)
        elif self.is_stale and not self.token:
            return  # Another tab's write of the kept game may still be on its way.
        moves = tuple(self.match.notation)
        self.document.write(RunGame(moves, self.token, self.has_resigned, self.name))

    def get_next_action(self) -> NextAction | None:
        if self.is_game_elsewhere and not self.final_entry:
            return None
        if self.final_entry or self.is_players_turn():
            return self.schedule_grading(is_finished=bool(self.final_entry))
        if self.outcome:
            return schedule_action(NextGame(), _NEXT_GAME_DELAY_MS)
        return self.schedule_automatic_move()

    def build_view(self) -> RunView:
        level, result = self.get_opponent_level(), self.build_result()
        view = build_game_view(
            self.match, PLAYER_SIDE, self.build_status(), level=level, show_previews=False
        )
        annotations = self.grades.get_annotations(self.match) if self.final_entry else ()
        view["optimistic_status"] = self.build_thinking_status()
        view["controls"] = self.build_controls()
        view["move_list"] = build_match_list(self.match, view["ply"], annotations)
        shows_ladder = self.context.has_score_record and not result
        is_early = len(self.match.moves) < _SELECTION_TIP_PLY_COUNT
        form = SaveForm(name=self.name, max_length=MAX_NAME_LENGTH)
        return {
            **view,
            "has_tutor": self.is_newcomer and not (result or self.is_game_elsewhere),
            "selection_tip": self.game.presentation.tips.selection if is_early else "",
            # After a win, the run's level is already the next opponent's.
            "opponent": build_opponent(self.game, self.scores.run.level) if shows_ladder else None,
            "ladder": build_ladder(self.scores) if shows_ladder else None,
            "victory": self.build_victory(),
            "result": result,
            "save_form": form if result and self.scores.unsaved else None,
        }

    def build_status(self) -> Status:
        if outcome := self.outcome:
            return build_result_status(self.match, outcome, self.side_names)
        if self.is_game_elsewhere:
            return Status(text=_ELSEWHERE_TEXT, kind=StatusKind.NEUTRAL)
        if self.is_players_turn():
            tip = choose_tip(self.match) if self.is_newcomer else ""
            return build_turn_status(self.match, self.side_names, tip)
        return self.build_automatic_move_status()

    def build_victory(self) -> VictoryView | None:
        if not (self.token and self.outcome) or self.final_entry:
            return None
        character = get_character(self.token.level)
        return VictoryView(character=character.id, title=f"You beat {character.name}!")

    def build_result(self) -> ResultView | None:
        """A result whose tab was closed is offered before the first move of a game."""
        if (entry := self.final_entry) and self.outcome:
            level = self.get_opponent_level()
            key_moment = build_key_moment(self.match, self.grades, self.outcome, PLAYER_SIDE, level)
            return ResultView(note=self.describe_run(entry), key_moment=key_moment)
        if (entry := self.scores.unsaved) and not self.match.moves and self.is_players_turn():
            note = f"Your last run, of {describe_streak(entry.streak)}, is not saved yet."
            return ResultView(note=note, key_moment=None)
        return None

    def describe_run(self, entry: Entry) -> str:
        if not entry.streak:
            return f"Run over. Beat {get_character(1).name} to start a streak."
        summary = f"Run over: {describe_streak(entry.streak)}."
        if rank := self.scores.get_rank(entry):
            return f"{summary} Saved in place {rank}."
        is_listable = self.scores.is_leaderboard_entry(entry)
        return summary if is_listable else f"{summary} Outside the top ten."

    def build_controls(self) -> list[Control]:
        if entry := self.final_entry:
            label = f"Practise with {get_character(entry.streak + 1).name}"
            return [
                create_challenge_button(self.game, entry.streak),
                create_button("Review", "graph", OpenReview()),
                create_button(label, None, StartPractice(), ButtonStyle.DEFAULT),
                create_button("New run", None, NewRun(), ButtonStyle.PRIMARY),
            ]
        if self.outcome:
            return [create_button("Review", "graph", OpenReview(), ButtonStyle.QUIET)]
        if self.is_game_elsewhere:
            return [create_button("Restart here", "retry", RestartGame(), ButtonStyle.PRIMARY)]
        consequence = "That ends your run. Your best streak stays."
        resign = create_resign_button(Resign(self.get_opponent_level()), consequence)
        if self.find_reviewable_game():
            review = create_button("Review last game", "graph", OpenReview(), ButtonStyle.QUIET)
            return [review, resign]
        if self.is_newcomer:
            href = format_href(Screen.LEARN, self.game.id)
            return [create_link("Learn to play", "book", href, ButtonStyle.DEFAULT), resign]
        return [resign]


_UNSAVED_RUN_PROMPT = Prompt(
    title="Save this run first?",
    text="It has earned a place in the Hall of Fame, but you have not typed a name.",
    choices=[
        Choice(label="Add a name", style=ButtonStyle.DEFAULT, action=None),
        Choice(label="Save as Anonymous", style=ButtonStyle.PRIMARY, action=NewRun(True)),
        Choice(label="Don\u2019t save", style=ButtonStyle.DANGER, action=NewRun(False)),
    ],
)

"""The home screen. It leads a newcomer to one game, and others to whatever is waiting."""

from collections.abc import Iterator
from typing import Never, TypedDict

from tercet.app.documents.played import PlayedGames
from tercet.app.documents.practice import PracticeGames
from tercet.app.documents.puzzles import PuzzleTries
from tercet.app.documents.run_game import RunGameDocument
from tercet.app.documents.storage import PROGRESS_PREFIX, SCORES_KEY
from tercet.app.runtime.actions import Refresh
from tercet.app.runtime.messages import NextAction
from tercet.app.runtime.reducer import NoState, Reducer, Update, schedule_action
from tercet.app.runtime.routes import Href, Screen, format_href
from tercet.app.screens.today import TodayView, build_today_view
from tercet.app.text.results import describe_streak
from tercet.app.views.board import serialize_cells
from tercet.app.views.friend import list_waiting_games
from tercet.core.rules import Position
from tercet.games import GAMES
from tercet.play.characters import get_character
from tercet.play.match import Match
from tercet.play.match_cache import load_match
from tercet.plurals import format_count


class WaitingRow(TypedDict):
    game: str
    title: str
    detail: str
    href: Href
    cells: dict[str, str] | None  # The position of a game under way.


class HomeView(TypedDict):
    first_game: str | None  # For a newcomer, the id of the game to start with.
    standings: dict[str, str]  # By game id.
    waiting: list[WaitingRow]
    today: TodayView | None


class HomeReducer(Reducer[NoState, Never, HomeView]):
    state_type = NoState
    is_today_pending = False

    def open_screen(self) -> Update:
        # The Today card loads every game and its puzzles, so it follows in a request of its own.
        self.is_today_pending = True
        yield from ()

    def get_next_action(self) -> NextAction | None:
        return schedule_action(Refresh()) if self.is_today_pending else None

    def build_view(self) -> HomeView:
        has_played = self.storage.read_copies(SCORES_KEY) or self.storage.list_keys(PROGRESS_PREFIX)
        is_newcomer = self.context.has_score_record and not has_played
        bests = {game_id: self.context.scores[game_id].best_streak for game_id in GAMES}
        return HomeView(
            first_game=next(iter(GAMES)) if is_newcomer else None,
            standings={game_id: f"Best streak {best}" for game_id, best in bests.items() if best},
            waiting=[
                row
                for generate_rows in (self.generate_game_rows, self.generate_exercise_rows)
                for game_id in GAMES
                for row in generate_rows(game_id)
            ],
            today=None if self.is_today_pending else build_today_view(self.context),
        )

    def generate_game_rows(self, game_id: str) -> Iterator[WaitingRow]:
        scores, game = self.context.scores[game_id], RunGameDocument(self.storage, game_id).read()
        run, href = scores.run, format_href(Screen.RUN, game_id)
        match = load_match(GAMES[game_id], None, game.moves) if game.is_live(run) else None
        if match or run.streak:
            detail = f"Level {run.level}: {get_character(run.level).name}"
            yield _create_row(game_id, "Continue your run", detail, href, match)
        elif scores.unsaved:
            yield _create_row(
                game_id, "Save your run", describe_streak(scores.unsaved.streak), href
            )
        games = PracticeGames(self.storage, game_id)
        cursor = games.cursor_document.read()
        if (item := games.find_open_game(cursor)).revision:
            match = games.load_match(item, cursor.ply)
            if match.moves and not match.outcome():
                detail = format_count(len(match.moves), "move")
                href = format_href(Screen.PRACTICE, game_id)
                yield _create_row(game_id, "Continue your practice game", detail, href, match)
        for each in list_waiting_games(self.storage, game_id):
            yield WaitingRow(game=game_id, **each)

    def generate_exercise_rows(self, game_id: str) -> Iterator[WaitingRow]:
        if numbers := PuzzleTries(self.storage, game_id).list_due_numbers():
            detail = f"{format_count(len(numbers), 'puzzle')} that you missed"
            href = format_href(Screen.PUZZLES, game_id, n=numbers[0])
            yield _create_row(game_id, "Have another go", detail, href)
        if drills := PlayedGames(self.storage).list_due_drills(game_id):
            detail = f"{format_count(len(drills), 'moment')} from your games"
            yield _create_row(
                game_id, "Find a better move", detail, format_href(Screen.DRILLS, game_id)
            )


def _create_row(
    game_id: str, title: str, detail: str, href: Href, match: Match[Position] | None = None
) -> WaitingRow:
    cells = serialize_cells(match.position) if match else None
    return WaitingRow(game=game_id, title=title, detail=detail, href=href, cells=cells)

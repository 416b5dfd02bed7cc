"""The home screen."""

from typing import Never, TypedDict

from tercet.app.documents.practice import PracticeGames
from tercet.app.documents.run_game import RunGameDocument
from tercet.app.runtime.actions import Refresh
from tercet.app.runtime.messages import NextAction
from tercet.app.runtime.reducer import NoState, Reducer, Update, schedule_action
from tercet.app.runtime.routes import Href, Screen, format_href
from tercet.app.screens.today import TodayView, build_today_view
from tercet.app.views.board import serialize_cells
from tercet.core.rules import Position
from tercet.games import GAMES
from tercet.play.characters import get_character
from tercet.play.match import Match
from tercet.play.match_cache import load_match


class GameCard(TypedDict):
    standing: str
    label: str  # "Play" or "Continue".
    href: Href
    cells: dict[str, str] | None  # The position of the game under way.


class HomeView(TypedDict):
    cards: dict[str, GameCard]  # By game id.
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
        cards = {game_id: self.build_card(game_id) for game_id in GAMES}
        today = None if self.is_today_pending else build_today_view(self.storage)
        return HomeView(cards=cards, today=today)

    def build_card(self, game_id: str) -> GameCard:
        """It continues the run if one is under way, and otherwise an unfinished practice game."""
        href = format_href(Screen.RUN, game_id)
        card = GameCard(standing="", label="Play", href=href, cells=None)
        if not self.context.has_score_record:
            return card
        scores, game = self.context.scores[game_id], RunGameDocument(self.storage, game_id).read()
        match = load_match(GAMES[game_id], None, game.moves) if game.is_live(scores.run) else None
        if match or scores.run.streak:
            card["standing"] = f"Level {scores.run.level}: {get_character(scores.run.level).name}"
        elif match := self.find_practice_match(game_id):
            card["standing"] = "Practice game"
            card["href"] = format_href(Screen.PRACTICE, game_id)
        else:
            card["standing"] = f"Best streak {scores.best_streak}" if scores.best_streak else ""
            return card
        card["label"] = "Continue"
        card["cells"] = serialize_cells(match.position) if match else None
        return card

    def find_practice_match(self, game_id: str) -> Match[Position] | None:
        games = PracticeGames(self.storage, game_id)
        cursor = games.cursor_document.read()
        if (item := games.find_open_game(cursor)).revision:
            match = games.load_match(item, cursor.ply)
            return match if match.moves and not match.outcome() else None
        return None

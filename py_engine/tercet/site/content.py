"""What the page knows without asking Python, precomputed from the seeds and the reducers."""

import tomllib
from datetime import date
from typing import TypedDict

from markdown_it import MarkdownIt

from tercet.app.documents.backup import MAX_BACKUP_LENGTH
from tercet.app.documents.storage import Environment, StorageSnapshot
from tercet.app.runtime.actions import Open
from tercet.app.runtime.dispatch import dispatch_action
from tercet.app.runtime.messages import DispatchRequest
from tercet.app.runtime.routes import Href, Screen, format_href
from tercet.app.screens.course import RuleCard, build_rule_cards
from tercet.app.views.board import serialize_cells
from tercet.app.views.game import GameView, build_game_view
from tercet.app.views.status import build_busy_status
from tercet.codec import encode
from tercet.core.engine import answer
from tercet.core.rules import Position, Side
from tercet.games import GAMES
from tercet.games.base.game import Game
from tercet.play.match import Match
from tercet.records.reader import MAX_TEXT_LENGTH
from tercet.seeds import SOURCE_DIRECTORY, read_seed
from tercet.site.runtime import compute_digest

# The game screens whose first view depends on neither the date nor the address's parameters.
_PRECOMPUTED_SCREENS = (Screen.RUN, Screen.PRACTICE)


class InitialViews(TypedDict):
    """A screen's view model when it has no stored documents."""

    first_visit: object
    returning: object  # It omits whatever depends on the stored scores.


class GameInfo(TypedDict):
    id: str
    title: str
    description: str
    size: int
    palette: dict[str, str]
    picture: dict[str, str]
    hrefs: dict[str, Href]  # By screen.
    daily_href: Href
    loading_view: GameView


class Catalog(TypedDict):
    games: list[GameInfo]
    hrefs: dict[str, Href]  # By screen, for those that need no game.
    initial_views: dict[str, InitialViews]  # By `SCREEN` or `SCREEN/GAME`.
    schema_hash: str  # A cached view model is valid only for the schema that it was built for.
    max_text_length: int
    max_backup_length: int


class RuleSheet(TypedDict):
    rules: list[RuleCard]
    html: str


def build_catalog() -> Catalog:
    initial_views = {
        f"{screen}/{game_id}": _build_initial_views(screen, game_id)
        for screen in _PRECOMPUTED_SCREENS
        for game_id in GAMES
    }
    return Catalog(
        games=[_build_game_info(game) for game in GAMES.values()],
        hrefs={screen: format_href(screen) for screen in (Screen.HOME, Screen.HISTORY)},
        initial_views={Screen.HOME: _build_initial_views(Screen.HOME, None), **initial_views},
        schema_hash=compute_digest((SOURCE_DIRECTORY / "web" / "api.d.ts").read_bytes()),
        max_text_length=MAX_TEXT_LENGTH,
        max_backup_length=MAX_BACKUP_LENGTH,
    )


def render_rule_sheets() -> dict[str, RuleSheet]:
    return {
        game.id: RuleSheet(
            rules=build_rule_cards(game), html=MarkdownIt().render(read_seed(game.id, "rules.md"))
        )
        for game in GAMES.values()
    }


def _build_game_info(game: Game[Position]) -> GameInfo:
    metadata = tomllib.loads(read_seed(game.id, "game.toml"))
    loading_view = build_game_view(Match(game), Side.FIRST, build_busy_status("Loading…"))
    loading_view["board"].update({"cells": {}, "links": []})
    return GameInfo(
        id=game.id,
        title=game.title,
        description=metadata["description"],
        size=game.grid.size,
        palette=dict(game.palette),
        picture=serialize_cells(game.parse_position(metadata["picture"])),
        hrefs={screen: format_href(screen, game.id) for screen in Screen},
        daily_href=format_href(Screen.PUZZLES, game.id, day="today"),
        loading_view=loading_view,
    )


def build_open_request(screen: Screen, game_id: str | None) -> DispatchRequest:
    """The request that opens a screen on a first visit."""
    environment = Environment(date.min, timestamp=0, seed=0, keeps_progress=False)
    return DispatchRequest(
        StorageSnapshot({}, {}), environment, screen, game_id, {}, encode(Open())
    )


def _build_initial_views(screen: Screen, game_id: str | None) -> InitialViews:
    request = build_open_request(screen, game_id)
    first_visit, returning = (
        encode(answer(dispatch_action(request, has_score_record=each))["view_model"])
        for each in (True, False)
    )
    return InitialViews(first_visit=first_visit, returning=returning)

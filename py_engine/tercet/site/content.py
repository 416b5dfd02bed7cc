"""What the page knows without asking Python, precomputed from the seeds and the reducers."""

import tomllib
from typing import Any

from markdown_it import MarkdownIt

from tercet.api.board_view import serialize_cells
from tercet.api.catalog_schema import Catalog, GameInfo, InitialViews
from tercet.api.lesson_schema import RuleSheet
from tercet.api.schema import Screen
from tercet.core.engine import answer
from tercet.core.json_reader import Json, JsonReader
from tercet.core.rules import Side
from tercet.games import GAMES
from tercet.games.base.game import Game
from tercet.play.match import Match
from tercet.records.reader import MAX_TEXT_LENGTH
from tercet.reducers.course import build_rule_cards
from tercet.reducers.dispatcher import dispatch_action
from tercet.reducers.game_view import build_game_view
from tercet.reducers.messages import build_busy_status
from tercet.reducers.scores import MAX_BACKUP_LENGTH
from tercet.reducers.storage import get_document_key
from tercet.seeds import SOURCE_DIRECTORY, read_seed
from tercet.site.runtime import compute_digest

# The game screens whose first view depends on neither the date nor the URL's parameters.
_PRECOMPUTED_SCREENS = (Screen.RUN, Screen.PRACTICE)


def build_catalog() -> Catalog:
    routes = [(screen, game_id) for screen in _PRECOMPUTED_SCREENS for game_id in GAMES]
    return Catalog(
        games=[_build_game_info(game) for game in GAMES.values()],
        initial_views={
            get_document_key(screen, game_id): _build_initial_views(screen, game_id)
            for screen, game_id in [(Screen.HOME, None), *routes]
        },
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


def _build_game_info(game: Game[Any]) -> GameInfo:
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
        loading_view=loading_view,
    )


def build_open_request(screen: str, game_id: str | None) -> Json:
    """The request that opens a screen on a first visit."""
    return {
        "screen": screen,
        "game": game_id,
        "query": {},
        "action": {"type": "open"},
        "storage": {"local": {}, "session": {}},
        # The date is unknown at build time, so it is empty.
        "environment": {"date": "", "timestamp": 0, "seed": 0, "keeps_progress": False},
    }


def _build_initial_views(screen: Screen, game_id: str | None) -> InitialViews:
    request = build_open_request(screen.value, game_id)
    first_visit, returning = (
        answer(dispatch_action(JsonReader(request), knows_scores=knows_scores))["view_model"]
        for knows_scores in (True, False)
    )
    return InitialViews(first_visit=first_visit, returning=returning)

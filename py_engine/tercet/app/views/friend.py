"""What other screens show of play with a friend: waiting games, and a run as a challenge."""

from typing import TypedDict

from tercet.app.documents.friend import FriendGames
from tercet.app.documents.storage import Storage
from tercet.app.runtime.messages import ButtonStyle, Control
from tercet.app.runtime.routes import Href, Screen, format_href
from tercet.app.text.results import describe_streak
from tercet.app.views.board import serialize_cells
from tercet.app.views.controls import create_share_button
from tercet.core.rules import Position
from tercet.games.base.game import Game
from tercet.play.characters import get_character


class WaitingGame(TypedDict):
    title: str
    detail: str
    href: Href
    cells: dict[str, str]


def list_waiting_games(storage: Storage, game_id: str) -> list[WaitingGame]:
    """The games that are unfinished or have a link to send, the latest first."""
    games, waiting = FriendGames(storage, game_id), []
    for item in filter(None, (games.find_item(each.revision) for each in games.list_games())):
        match = games.load_match(item)
        if not item.is_sent:
            state = "Not sent yet"
        elif item.get_outcome(match):
            continue
        else:
            state = "Your move" if match.position.turn == item.player_side else "Their move"
        href = format_href(Screen.FRIEND, game_id, saved=item.revision)
        title, cells = item.name or "With a friend", serialize_cells(match.position)
        waiting.append(WaitingGame(title=title, detail=state, href=href, cells=cells))
    return waiting


def create_challenge_button(game: Game[Position], streak: int) -> Control:
    """It shares the result of a run, with a link that starts one."""
    text = f"{describe_streak(streak)} at {game.title}. Can you beat that?"
    if not streak:
        text = f"I could not beat {get_character(1).name} at {game.title}. Can you?"
    return create_share_button("Share", text, format_href(Screen.RUN, game.id), ButtonStyle.TOOL)

"""Practice games, and the one that this tab has open."""

from dataclasses import dataclass
from typing import Annotated

from tercet.app.documents.collection import Collection, Item
from tercet.app.documents.document import TabState
from tercet.app.documents.storage import Storage
from tercet.codec import SPARSE, Key, Words
from tercet.core.rules import Position, Side
from tercet.games import get_game
from tercet.play.match import Match
from tercet.play.match_cache import load_match


@dataclass(frozen=True, kw_only=True)
class PracticeGame(Item):
    start: str | None = None
    moves: Words = ()  # With any that are undone.
    player_side: Annotated[Side | None, Key("human")] = Side.FIRST  # None for two players.
    level: int | None = None  # None until a move fixes it, so that it follows the player's runs.
    first_ply: Annotated[int, SPARSE] = 0  # Earlier moves came from an analysis.
    # False while the player has yet to move in it, and once it is among the finished games.
    is_listed: Annotated[bool, Key("listed")] = True


@dataclass
class PracticeCursor:
    revision: str | None = None  # None opens the latest game, and the empty string `draft`.
    draft: PracticeGame = PracticeGame()
    ply: int | None = None  # None follows the end of the game.
    shows_threats: Annotated[bool, Key("threats")] = False
    is_flipped: bool = False


class PracticeGames(Collection[PracticeGame]):
    name = "practice"
    value_type = tuple[PracticeGame, ...]

    def __init__(self, storage: Storage, game_id: str) -> None:
        super().__init__(storage, game_id)
        self.cursor_document = TabState(storage, self.name, game_id, PracticeCursor)

    def validate(self, item: PracticeGame) -> None:
        self.load_match(item)

    def load_match(self, item: PracticeGame, ply: int | None = None) -> Match[Position]:
        return load_match(get_game(self.game_id), item.start, item.moves[:ply])

    def find_open_game(self, cursor: PracticeCursor) -> PracticeGame:
        """Updates `cursor` if another tab has played on."""
        item = self.find_item(cursor.revision)
        if cursor.revision and cursor.revision != (item and item.revision):
            cursor.revision, cursor.ply = item.revision if item else "", None
        return item or cursor.draft

    def open_game(self, item: PracticeGame) -> PracticeCursor:
        """Show `item` in this tab. The game that it replaces stays in My games."""
        cursor = self.cursor_document.read()
        replaced = self.find_item(cursor.revision)
        if replaced and replaced.revision != item.revision and not replaced.is_listed:
            self.delete_item(replaced)
        draft = PracticeGame() if item.revision else item
        cursor = PracticeCursor(item.revision, draft, None, cursor.shows_threats)
        self.cursor_document.write(cursor)
        return cursor

"""Games by link. A link holds the whole game, so these only add what this device has seen."""

from dataclasses import dataclass
from typing import Annotated

from tercet.app.documents.collection import Collection, Item
from tercet.codec import Key, Words
from tercet.core.rules import Outcome, Position, Side
from tercet.core.termination import Termination
from tercet.games import get_game
from tercet.play.match import Match
from tercet.play.match_cache import load_match


@dataclass(frozen=True, kw_only=True)
class FriendGame(Item):
    match_id: Annotated[str, Key("id")] = ""  # As in its links.
    start: str | None = None
    moves: Words = ()
    player_side: Annotated[Side, Key("human")] = Side.FIRST
    resigned_side: Annotated[Side | None, Key("resigned", is_sparse=True)] = None
    # The moves before this ply were received or sent, and cannot be taken back.
    shared_ply: Annotated[int, Key("shared")] = 0
    is_sent: Annotated[bool, Key("sent")] = True  # False while the friend lacks the latest link.

    def is_copy_of(self, other: "FriendGame") -> bool:
        """Whether both are of one game. Without an id, that is judged by the first move."""
        if self.match_id and other.match_id:
            return (self.start, self.match_id) == (other.start, other.match_id)
        return (self.start, self.moves[:1]) == (other.start, other.moves[:1])

    def leads_to(self, other: "FriendGame") -> bool:
        """Whether `other` is this game for the same player, in the same state or a later one."""
        if not self.is_copy_of(other) or self.player_side != other.player_side:
            return False
        if self.resigned_side is not None:
            return (self.moves, self.resigned_side) == (other.moves, other.resigned_side)
        return self.moves == other.moves[: len(self.moves)]

    def get_outcome(self, match: Match[Position]) -> Outcome | None:
        if self.resigned_side is None:
            return match.outcome()
        return match.outcome() or Outcome(self.resigned_side.other, Termination.RESIGNATION)


class FriendGames(Collection[FriendGame]):
    name = "friend"
    value_type = tuple[FriendGame, ...]

    def validate(self, item: FriendGame) -> None:
        self.load_match(item)

    def load_match(self, item: FriendGame) -> Match[Position]:
        return load_match(get_game(self.game_id), item.start, item.moves)

    def list_games(self) -> list[FriendGame]:
        """Earlier states are omitted. A merge brings them if each link was opened in a new tab."""
        games: list[FriendGame] = []
        for item in self.list_items():
            if not any(map(item.leads_to, games)):
                games = [*(each for each in games if not each.leads_to(item)), item]
        return games

    def delete_item(self, item: FriendGame) -> FriendGame:
        """Its earlier states are deleted too, or `list_games` would return one of them."""
        for other in self.list_items():
            if other != item and other.leads_to(item):
                super().delete_item(other)
        return super().delete_item(item)

"""The base of reducers that play moves on a board."""

from collections.abc import Sequence
from typing import Any

from tercet.api.board_view import serialize_move
from tercet.api.schema import NextAction, Screen
from tercet.api.view_schema import Status
from tercet.core.engine import Task, await_final_result
from tercet.core.json_reader import Json, JsonReader
from tercet.core.rules import PASS, Move, Side
from tercet.games.base.game import Game
from tercet.play.characters import get_character
from tercet.play.match import Match
from tercet.play.opponent import search_reply
from tercet.reducers.base import Context, Reducer, View, schedule_action
from tercet.reducers.messages import build_busy_status, describe_last_move, get_side_names

REVIEW_DOCUMENT = "review"  # A game that the analysis screen is to open next.
REPLY_DELAY_MS = 450  # So that the eye can follow.
WRONG_MOVE_DELAY_MS = 900  # How long a wrong move stays on the board.
_PASS_DELAY_MS = 800
_REPEATED_PASS_DELAY_MS = 110

# By game id. Most actions continue the previous match, whose moves need no second validation.
_cached_matches: dict[str, Match[Any]] = {}


def load_match(game: Game[Any], start: str | None, moves: Sequence[str]) -> Match[Any]:
    """A new `Match` that the caller may change."""
    cached = _cached_matches.get(game.id)
    if cached is None or cached.game is not game:
        cached = Match(game)
    _cached_matches[game.id] = cached = cached.replay(start, moves)
    return cached.replay(start, moves)


def get_start_fen(match: Match[Any]) -> str | None:
    """The start position as it is stored: None for the game's standard one."""
    fen = str(match.positions[0])
    return None if fen == match.game.start else fen


def read_side(reader: JsonReader, name: str) -> Side | None:
    index = reader.get_optional(name, int)
    return None if index is None else Side(index % 2)


def must_pass(match: Match[Any]) -> bool:
    return match.legal_moves() == [PASS]


class MatchReducer(Reducer[View]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.game = context.game
        self.match = Match(self.game)
        self.player_side: Side | None = Side.FIRST  # None if both sides are the player's.

    @property
    def side_names(self) -> Sequence[str]:
        return get_side_names(self.game, self.player_side, self.get_opponent_level())

    def get_opponent_level(self) -> int | None:
        """The level whose character names the computer, on a screen that has one."""
        return None

    def build_thinking_status(self) -> Status:
        level = self.get_opponent_level()
        name = get_character(level).name if level else "The computer"
        return build_busy_status(f"{name} is thinking")

    def is_players_turn(self) -> bool:
        is_own_side = self.player_side in (None, self.match.position.turn)
        return is_own_side and not self.match.outcome() and not must_pass(self.match)

    def play_player_move(self, action: JsonReader) -> bool:
        """Apply a `MoveAction`. Returns False if it came from an outdated view."""
        if action.get("ply", int) != len(self.match.moves) or not self.is_players_turn():
            return False
        self.match.play(action.get("move", str))
        self.announce(describe_last_move(self.match, self.side_names))
        return True

    def push_move(self, move: Move) -> None:
        """Play a move that the player did not make on the board."""
        self.match.push(move)
        self.animate_last_move()

    def animate_last_move(self) -> None:
        info = serialize_move(self.game, self.match.positions[-2], self.match.moves[-1])
        self.events.append({"type": "move", "move": info})
        self.announce(describe_last_move(self.match, self.side_names))

    def play_automatic_move(
        self, level: int, seed: int, previous_game: Sequence[str] = ()
    ) -> Task[None]:
        """Play a forced pass, or the computer's move."""
        if must_pass(self.match):
            self.push_move(PASS)
        else:
            search = search_reply(self.match, level, seed, previous_game)
            thought = yield from await_final_result(search)
            self.push_move(thought.move)

    def schedule_automatic_move(self) -> NextAction:
        moves = self.match.moves
        if must_pass(self.match):
            delay_ms = _REPEATED_PASS_DELAY_MS if moves[-2:-1] == [PASS] else _PASS_DELAY_MS
        else:
            delay_ms = _REPEATED_PASS_DELAY_MS if moves[-1:] == [PASS] else REPLY_DELAY_MS
        return schedule_action("automatic_move", delay_ms)

    def build_automatic_move_status(self) -> Status:
        name = self.side_names[self.match.position.turn]
        if must_pass(self.match):
            return build_busy_status(f"No move: {name} must pass.")
        if self.match.moves[-1:] == [PASS]:
            return build_busy_status(f"You pass. {name} moves again.")
        return self.build_thinking_status()

    def open_review(self, record: Json) -> None:
        """The game is passed through storage, since a URL would stay in the browser's history."""
        is_run = self.context.screen is Screen.RUN
        back_href = f"#/{self.game.id}" + ("" if is_run else f"/{self.context.screen}")
        self.storage.write(self.context.get_key(REVIEW_DOCUMENT), record | {"back": back_href})
        self.navigate(f"#/{self.game.id}/review")

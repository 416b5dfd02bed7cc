"""Determines which game a record is of."""

import re
from collections.abc import Sequence
from typing import Any

from tercet.core.errors import IllegalMoveError, MalformedMoveError, PositionError
from tercet.games import GAMES
from tercet.games.base.game import Game
from tercet.play.match import Match

_SAMPLE_PLIES = 12


def find_variant(name: str) -> tuple[Game[Any], str] | tuple[None, None]:
    """The game and start position that a `Variant` tag with the value `name` stands for."""
    for game in GAMES.values():
        variants = {game.id: game.start, game.title: game.start, **game.variants}
        for variant, start in variants.items():
            if _normalize_name(variant) == _normalize_name(name):
                return game, start
    return None, None


def _normalize_name(name: str) -> str:
    return re.sub("[^a-z]", "", name.lower())


def detect_game(start: str | None, moves: Sequence[str]) -> Game[Any]:
    """The game that fits best, even if none fits, so that an error uses the right game's terms."""
    return max(GAMES.values(), key=lambda game: _score_fit(game, start, moves[:_SAMPLE_PLIES]))


def _score_fit(game: Game[Any], start: str | None, moves: Sequence[str]) -> tuple[int, ...]:
    """A sort key that is greater the better `start` and `moves` fit `game`."""
    try:
        match = Match(game, start)
    except PositionError:
        return (-1, start is not None and start.count("/") + 1 == game.grid.size)
    is_playable = not match.outcome()
    move_lengths = {len(match.position.write_move(move)) for move in match.legal_moves()}
    legal_prefix_length = malformed_count = 0
    for ply, move in enumerate(moves):
        try:
            match.play(move)
            legal_prefix_length += legal_prefix_length == ply
        except MalformedMoveError:
            malformed_count += 1
        except IllegalMoveError:
            continue
    similar_count = sum(len(move) in move_lengths for move in moves)
    return legal_prefix_length, -malformed_count, is_playable, similar_count, len(match.moves)

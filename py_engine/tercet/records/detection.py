"""Determines which game a record is of, and from which layout it starts."""

import re
from collections.abc import Sequence
from contextlib import suppress

from tercet.core.errors import IllegalMoveError, MalformedMoveError, PositionError
from tercet.core.rules import Position
from tercet.games import GAMES
from tercet.games.base.game import Game
from tercet.play.match import Match

SAMPLE_PLIES = 12
_LAYOUT_MARGIN_PLIES = 3


def find_variant(name: str) -> tuple[Game[Position], str] | tuple[None, None]:
    """The game and start position that a `Variant` tag with the value `name` stands for."""
    for game in GAMES.values():
        variants = {game.id: game.start, game.title: game.start, **game.variants}
        for variant, start in variants.items():
            if _normalize_name(variant) == _normalize_name(name):
                return game, start
    return None, None


def _normalize_name(name: str) -> str:
    return re.sub("[^a-z]", "", name.lower())


def detect_game(start: str | None, moves: Sequence[str]) -> Game[Position]:
    """The game that fits best, even if none fits, so that an error uses the right game's terms."""

    def score_game(game: Game[Position]) -> tuple[int, ...]:
        best_start = start or game.variants.get(detect_layout(game, moves))
        return _score_fit(game, best_start, moves[:SAMPLE_PLIES])

    return max(GAMES.values(), key=score_game)


def detect_layout(game: Game[Position], moves: Sequence[str]) -> str:
    """The key of `game.variants` that fits `moves` clearly better than the usual start, or ""."""
    sample = moves[:SAMPLE_PLIES]
    if not game.variants or (usual_count := count_legal_moves(game, None, sample)) == len(sample):
        return ""
    counts = {name: count_legal_moves(game, fen, sample) for name, fen in game.variants.items()}
    name = max(counts, key=counts.__getitem__)
    return name if counts[name] >= min(len(sample), usual_count + _LAYOUT_MARGIN_PLIES) else ""


def count_legal_moves(game: Game[Position], start: str | None, moves: Sequence[str]) -> int:
    """The length of the longest prefix of `moves` that can be played from `start`."""
    match = Match(game, start)
    with suppress(MalformedMoveError, IllegalMoveError):
        for move in moves:
            match.play(move)
    return len(match.moves)


def _score_fit(game: Game[Position], start: str | None, moves: Sequence[str]) -> tuple[int, ...]:
    """A sort key that is greater the better `start` and `moves` fit `game`."""
    try:
        match = Match(game, start)
    except PositionError:
        return -1, -abs((start or "").count("/") + 1 - game.grid.size)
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

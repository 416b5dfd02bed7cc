"""Matches as the page stores them. A known prefix of the moves is not validated again."""

from collections.abc import Sequence

from tercet.core.rules import PASS, Position
from tercet.games.base.game import Game
from tercet.play.match import Match

_cached_matches: dict[Game[Position], Match[Position]] = {}


def load_match(game: Game[Position], start: str | None, moves: Sequence[str]) -> Match[Position]:
    """A new `Match` that the caller may change."""
    cached = _cached_matches[game] = (_cached_matches.get(game) or Match(game)).replay(start, moves)
    return cached.replay(start, moves)


def get_start_fen(match: Match[Position]) -> str | None:
    """The start position as it is stored: None for the game's standard one."""
    fen = str(match.positions[0])
    return None if fen == match.game.start else fen


def must_pass(match: Match[Position]) -> bool:
    return match.legal_moves() == [PASS]

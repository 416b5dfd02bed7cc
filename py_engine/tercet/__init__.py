"""Tercet: Ataxx, Lines of Action and Spectra, with an opponent for each."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tercet.coach.pgn import read_game as read_game
    from tercet.coach.pgn import write_pgn as write_pgn
    from tercet.coach.review import Review as Review
    from tercet.core.engine import conclusion as conclusion
    from tercet.core.errors import IllegalMoveError as IllegalMoveError
    from tercet.core.errors import TercetError as TercetError
    from tercet.core.rules import Move as Move
    from tercet.core.rules import Side as Side
    from tercet.games import GAMES as GAMES
    from tercet.play.match import Match as Match
    from tercet.records.record import GameRecord as GameRecord

# Each is imported on first use (PEP 562), since the page imports this package at start-up.
_EXPORT_MODULES = {
    "GAMES": "tercet.games",
    "GameRecord": "tercet.records.record",
    "IllegalMoveError": "tercet.core.errors",
    "Match": "tercet.play.match",
    "Move": "tercet.core.rules",
    "Review": "tercet.coach.review",
    "Side": "tercet.core.rules",
    "TercetError": "tercet.core.errors",
    "conclusion": "tercet.core.engine",
    "read_game": "tercet.coach.pgn",
    "write_pgn": "tercet.coach.pgn",
}
__all__ = list(_EXPORT_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _EXPORT_MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_EXPORT_MODULES[name]), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]

"""The registry of games."""

from collections.abc import Iterator, MutableMapping
from pkgutil import resolve_name

from tercet.core.errors import TercetError, quote
from tercet.core.rules import Position
from tercet.games.base.game import Game


class _Registry(MutableMapping[str, Game[Position]]):
    """Imports a game when it is first looked up, so the page loads only the game that is open."""

    def __init__(self, **import_paths: str) -> None:
        self._entries: dict[str, Game[Position] | str] = {**import_paths}

    def __getitem__(self, game_id: str) -> Game[Position]:
        entry = self._entries[game_id]
        if not isinstance(entry, str):
            return entry
        game: Game[Position] = resolve_name(entry)
        self._entries[game_id] = game
        return game

    def __setitem__(self, game_id: str, game: Game[Position]) -> None:
        self._entries[game_id] = game

    def __delitem__(self, game_id: str) -> None:
        del self._entries[game_id]

    def __contains__(self, game_id: object) -> bool:
        return game_id in self._entries  # The inherited method would import the game.

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __repr__(self) -> str:
        return repr(dict(self))


GAMES = _Registry(
    ataxx="tercet.games.ataxx:ATAXX",
    loa="tercet.games.loa:LINES_OF_ACTION",
    spectra="tercet.games.spectra:SPECTRA",
)


def get_game(name: str) -> Game[Position]:
    if name not in GAMES:
        raise TercetError(f"there is no game {quote(name)}; the games are {', '.join(GAMES)}")
    return GAMES[name]

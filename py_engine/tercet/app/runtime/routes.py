"""The page's addresses: `#/`, `#/SCREEN`, `#/GAME` and `#/GAME/SCREEN`, each with a query."""

from enum import StrEnum
from typing import NewType, TypedDict, Unpack
from urllib.parse import urlencode

Href = NewType("Href", str)


class Screen(StrEnum):
    """The values are the path segments of the screens' addresses."""

    HOME = "home"
    RUN = "run"
    PRACTICE = "practice"
    FRIEND = "friend"
    ANALYSIS = "analysis"
    REVIEW = "coach"  # Old links use "review" for the analysis board.
    LEARN = "learn"
    COURSE = "course"
    HISTORY = "history"
    DRILLS = "blunders"
    PUZZLES = "puzzles"
    THEMES = "themes"


class Query(TypedDict, total=False):
    """A game in a link has parameters of its own: see `records.links`."""

    chapter: str  # The id of a chapter, or of a theme that it teaches.
    day: str
    n: int
    saved: str  # The revision of a stored game.
    theme: str


def format_href(screen: Screen, game_id: str | None = None, /, **query: Unpack[Query]) -> Href:
    path = [game_id, screen]
    parameters: dict[str, object] = {**query}
    if screen in (Screen.HOME, Screen.RUN):
        path = [game_id]
    elif screen is Screen.HISTORY and game_id:
        path, parameters = [screen], {"game": game_id}
    return Href(f"#/{'/'.join(filter(None, path))}{'?' * bool(parameters)}{urlencode(parameters)}")


HOME_HREF = format_href(Screen.HOME)

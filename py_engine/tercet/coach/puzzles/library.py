"""A game's puzzles and themes, from `seeds/`. A game need not have any."""

import json
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from tercet.coach.puzzles.model import Puzzle
from tercet.codec import decode
from tercet.seeds import read_seed


class Theme(NamedTuple):
    title: str
    summary: str
    hint: str  # The first stage of a puzzle's hint.
    goal: str | None = None  # Every puzzle with this `Goal` has the theme.
    reasons: Sequence[str] = ()  # The kinds of the coach's `Reason` that show the theme.
    has_priority: bool = False  # It outranks merits that the coach lists before its own.


@cache
def load_puzzles(game_id: str) -> Mapping[int, Puzzle]:
    """By number, from 1."""
    records = json.loads(_read_optional_seed(game_id, "puzzles.json") or "[]")
    return dict(enumerate(decode(list[Puzzle], records), start=1))


@cache
def load_themes(game_id: str) -> Mapping[str, Theme]:
    """By id, in the order in which they are listed."""
    tables = tomllib.loads(_read_optional_seed(game_id, "themes.toml"))
    return {theme_id: Theme(**fields) for theme_id, fields in tables.items()}


def _read_optional_seed(game_id: str, filename: str) -> str:
    try:
        return read_seed(game_id, filename)
    except FileNotFoundError:
        return ""

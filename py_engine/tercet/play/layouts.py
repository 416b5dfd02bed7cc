"""The start positions that a game offers for practice."""

import tomllib
from collections.abc import Mapping
from functools import cache

from tercet.seeds import read_seed


@cache
def load_layouts(game_id: str) -> Mapping[str, str | None]:
    """By name. None is the standard position."""
    return {"Standard": None, **tomllib.loads(read_seed(game_id, "game.toml")).get("layouts", {})}

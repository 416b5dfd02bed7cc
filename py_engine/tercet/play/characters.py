"""The opponents: one character for each level."""

from typing import NamedTuple

from tercet.core.engine import MAX_LEVEL
from tercet.core.rules import P
from tercet.games.base.game import Game


class Character(NamedTuple):
    id: str  # The stem of its portrait's file name in web/portraits.
    name: str


_NAMES = ("Chick", "Frog", "Rabbit", "Cat", "Panda", "Fox", "Owl", "Octopus", "Tiger", "Dragon")
CHARACTERS = tuple(Character(name.lower(), name) for name in _NAMES)


def get_character(level: int) -> Character:
    """The last character also plays every level above `MAX_LEVEL`."""
    return CHARACTERS[min(level, MAX_LEVEL) - 1]


def describe_level(game: Game[P], level: int) -> str:
    """One line on how `level` plays, or the empty string if the game provides none."""
    if level > MAX_LEVEL:
        return "Back for more: it thinks harder after each loss."
    descriptions = game.presentation.level_descriptions
    return descriptions[level - 1] if descriptions else ""

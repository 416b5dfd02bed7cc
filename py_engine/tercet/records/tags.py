"""PGN tag pairs."""

import re
import textwrap
from collections.abc import Mapping

# The seven-tag roster in its standard order, with the value that stands for "unknown".
ROSTER = {
    "Event": "?",
    "Site": "?",
    "Date": "????.??.??",
    "Round": "?",
    "White": "?",
    "Black": "?",
    "Result": "*",
}
# These are derived from the game when it is written, so a `GameRecord` does not store them.
DERIVED_TAGS = ("Result", "Variant", "SetUp", "FEN")
# PGN's White is the side that moves first and wins by 1-0, whatever the colour of its pieces.
PLAYER_TAGS = {"White": "P1", "Black": "P2"}

_MAX_DESCRIPTION_LENGTH = 200
_STANDARD_NAMES = {name.lower(): name for name in (*ROSTER, *DERIVED_TAGS, *PLAYER_TAGS.values())}


class Tags(dict[str, str]):
    def add_tag(self, name: str, value: str) -> None:
        """Store `value` under the standard spelling of `name`, unless it stands for "unknown"."""
        name = _STANDARD_NAMES.get(name.lower(), name)
        if value != ROSTER.get(name):
            self[name] = value


def get_players(tags: Mapping[str, str]) -> list[str]:
    """The two players' names. An unknown name is empty."""
    return [tags.get(name) or tags.get(alias, "") for name, alias in PLAYER_TAGS.items()]


def describe_game(tags: Mapping[str, str]) -> str:
    """The players, event and date on one line, as far as they are known."""
    players = " \u2013 ".join(filter(None, get_players(tags)))
    parts = (players, tags.get("Event"), tags.get("Date"))
    return textwrap.shorten(
        " · ".join(filter(None, parts)), _MAX_DESCRIPTION_LENGTH, placeholder="…"
    )


def format_tag(name: str, value: str) -> str:
    symbol = re.sub(r"\W", "_", name) or "_"
    escaped = re.sub(r'["\\]', r"\\\g<0>", " ".join(value.split()))
    return f'[{symbol} "{escaped}"]'

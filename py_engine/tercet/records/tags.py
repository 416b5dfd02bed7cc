"""PGN tag pairs."""

import re
import textwrap
from collections.abc import Mapping
from itertools import pairwise

from tercet.records.record import WIN_RESULTS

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
_OTHER_COLOUR = {"White": "Black", "Black": "White"}
_DATE = re.compile(r"([0-9?]{4})[./-]([0-9]{1,2}|\?\?)[./-]([0-9]{1,2}|\?\?)(?![0-9])")
_STANDARD_NAMES = {name.lower(): name for name in (*ROSTER, *DERIVED_TAGS, *PLAYER_TAGS.values())}


class Tags(dict[str, str]):
    def add_tag(self, name: str, value: str) -> None:
        """Store `value` under the standard spelling of `name`, unless it stands for "unknown"."""
        name = _STANDARD_NAMES.get(name.lower(), name)
        if value != ROSTER.get(name):
            self[name] = value

    def normalize_players(self, result: str) -> str | None:
        """Swap the colours' tags if Black is the first player, and return a note on that."""
        white, black = self.get("White"), self.get("Black")
        result = self.get("Result", result)
        if not black or black == white:
            return None
        if "P1" in self:
            is_black_first = self["P1"] == black
        elif result in WIN_RESULTS and self.get("Winner", "") in (white, black):
            is_black_first = self["Winner"] == (black, white)[WIN_RESULTS.index(result)]
        else:
            is_black_first = ("Black", "White") in pairwise(self)
        if not is_black_first:
            return None
        tags = self.copy()
        self.clear()
        for name, value in tags.items():  # Also `WhiteElo` and the like.
            self[re.sub("^(White|Black)", lambda found: _OTHER_COLOUR[found[0]], name)] = value
        return "The record's Black moves first, so Tercet lists that player first, as White."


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


def normalize_date(text: str) -> dict[str, str]:
    """A `Date` tag in the form `2026.01.??`, and a tag with `text` if that says more."""
    if date := _DATE.search(text):
        tags = {"Date": ".".join(part.zfill(2) for part in date.groups())}
    else:  # The order of day and month is unknown.
        year = re.search(r"\b[0-9]{4}\b", text)
        tags = {"Date": f"{year[0] if year else '????'}.??.??"}
    return tags if _DATE.fullmatch(text) or not text.strip("?") else tags | {"OriginalDate": text}

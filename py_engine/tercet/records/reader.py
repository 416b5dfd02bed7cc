"""Detects the format of a text and passes it to that format's reader."""

import re

from tercet.core.errors import TercetError
from tercet.records.links import parse_links
from tercet.records.raw_game import RawGame
from tercet.records.sgf_reader import find_sgf_start, parse_sgf
from tercet.records.text_reader import parse_text

MAX_TEXT_LENGTH = 1_000_000


def parse_games(text: str) -> list[RawGame]:
    """The games in `text`, at least one, with their moves unchecked."""
    if len(text) > MAX_TEXT_LENGTH:
        raise TercetError("the text is larger than 1 MB")
    if "\0" in text:
        raise TercetError("this is not plain text; save it as UTF-8")
    if (start := find_sgf_start(text)) is not None:
        return parse_sgf(text[start:])
    if games := parse_links(text):
        return games
    if re.fullmatch(r"https?://\S+", text.strip()):
        raise TercetError("this link holds no moves; export the game as PGN or SGF and open that")
    return parse_text(text)

"""Detects the format of a text and passes it to that format's reader."""

import re

from tercet.core.engine import Task
from tercet.core.errors import TercetError
from tercet.records.diagnosis import REPLACEMENT_CHARACTER, find_format_error
from tercet.records.links import parse_links
from tercet.records.raw_game import RawGame
from tercet.records.sgf_reader import find_sgf_start, parse_sgf
from tercet.records.text_reader import parse_text

MAX_TEXT_LENGTH = 1_000_000


def parse_games_task(text: str) -> Task[list[RawGame]]:
    """The games in `text`, at least one, with their moves unchecked."""
    if len(text) > MAX_TEXT_LENGTH:
        raise TercetError("the text is larger than 1 MB")
    if "\0" in text:
        raise TercetError("this is not plain text; save it as UTF-8")
    games = yield from _parse_any_format("\n".join(text.splitlines()))
    if REPLACEMENT_CHARACTER in text:
        for game in games:
            game.notes["encoding"] = "The file is not UTF-8, so some letters were replaced."
    return games


def _parse_any_format(text: str) -> Task[list[RawGame]]:
    if (start := find_sgf_start(text)) is not None:
        return (yield from parse_sgf(text[start:]))
    if games := (yield from parse_links(text)):
        return games
    if re.fullmatch(r"https?://\S+", text.strip()):
        raise TercetError("this link holds no moves; export the game as PGN or SGF and open that")
    games = yield from parse_text(text)
    error = text.strip() and find_format_error(games)
    return [RawGame(error=error)] if error else games

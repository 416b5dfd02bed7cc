"""Reading games from PGN, SGF, positions, move lists and links, and writing them as PGN."""

from dataclasses import replace

from tercet.core.engine import answer
from tercet.core.errors import TercetError
from tercet.core.rules import Position
from tercet.games.base.game import Game
from tercet.play.match import Match
from tercet.records.builder import build_record, get_record_tags
from tercet.records.detection import detect_game
from tercet.records.movetext import format_movetext
from tercet.records.raw_game import RawGame
from tercet.records.reader import parse_games_task
from tercet.records.record import GameRecord
from tercet.records.tags import (
    DERIVED_TAGS,
    PLAYER_TAGS,
    ROSTER,
    format_tag,
    get_players,
    normalize_date,
)
from tercet.records.tree import GameTree

__all__ = ["GameRecord", "read_game", "read_games", "write_pgn"]


def read_game(
    text: str, game: Game[Position] | None = None, index: int | None = None
) -> GameRecord:
    """The only game or position in `text`, or the one at `index`, counted from 1.

    `game` defaults to the game that a tag names, or else the one that the text fits.
    """
    raw_games = answer(parse_games_task(text))
    count = len(raw_games)
    if index is None and count > 1:
        raise TercetError(f"the text holds {count} games or positions; choose one by its index")
    if index is not None and not 1 <= index <= count:
        raise TercetError(f"index must be from 1 to {count}, got {index}")
    return build_record(raw_games[(index or 1) - 1], game)


def read_games(text: str, game: Game[Position] | None = None) -> list[GameRecord]:
    """Every game or position in `text`, in order.

    An invalid game keeps its index, as a record with `error` set and no moves. If no game is
    valid, the first error is raised instead.
    """
    raw_games = answer(parse_games_task(text))
    records = [_build_record_or_error(raw, game) for raw in raw_games]
    if all(record.error for record in records):
        raise TercetError(records[0].error)
    return records


def _build_record_or_error(raw: RawGame, game: Game[Position] | None) -> GameRecord:
    try:
        return build_record(raw, game)
    except TercetError as error:
        match = Match(game or detect_game(None, raw.main_line))
        return GameRecord(match, get_record_tags(raw), error=str(error))


def write_pgn(record: GameRecord, *, with_annotations: bool = True) -> str:
    """`record` in PGN's export format. Annotations are variations, comments, shapes and NAGs."""
    match = record.match
    if not with_annotations:
        record = replace(record, tree=GameTree())
    players = zip(PLAYER_TAGS, get_players(record.tags), strict=True)
    tags = {**ROSTER, "Event": "Tercet", **{tag: name for tag, name in players if name}}
    tags |= {name: value for name, value in record.tags.items() if name not in DERIVED_TAGS}
    tags |= {"Result": record.result, "Variant": match.game.title} | normalize_date(tags["Date"])
    if (start := str(match.positions[0])) != match.game.start:
        tags |= {"SetUp": "1", "FEN": start}
    names = [*ROSTER, *sorted(tags.keys() - ROSTER.keys())]
    header = "\n".join(format_tag(name, tags[name]) for name in names)
    return f"{header}\n\n{format_movetext(record)}\n"

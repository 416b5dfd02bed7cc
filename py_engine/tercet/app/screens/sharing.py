"""Operations that read and write games as text."""

from contextlib import suppress
from typing import TypedDict

from tercet.app.documents.analyses import Analysis
from tercet.app.documents.played import PlayedGames
from tercet.app.runtime.dispatch import create_reducer
from tercet.app.runtime.messages import GameRequest, ImportRequest, ScreenRequest, StorageResponse
from tercet.app.runtime.routes import HOME_HREF, Href
from tercet.app.screens.analysis.state import open_analysis
from tercet.app.text.moves import create_tagged_record
from tercet.coach.pgn import write_pgn
from tercet.core.engine import Task
from tercet.core.errors import TercetError
from tercet.games import get_game
from tercet.play.match_cache import get_start_fen
from tercet.plurals import format_count
from tercet.records.builder import build_record_task, get_record_tags
from tercet.records.links import format_link
from tercet.records.raw_game import RawGame
from tercet.records.reader import parse_games_task
from tercet.records.record import NO_RESULT
from tercet.records.tags import describe_game
from tercet.records.tree import ROOT

CHOICES_PER_PAGE = 100
_PREVIEW_PLIES = 4


class GameChoice(TypedDict):
    index: int
    title: str
    detail: str


class GameChoices(TypedDict):
    summary: str
    items: list[GameChoice]
    next_offset: int | None


class ImportResponse(StorageResponse):
    """It has either `href` or `choices`."""

    href: Href | None
    choices: GameChoices | None


class ExportResponse(TypedDict):
    href: Href
    pgn: str
    plain_pgn: str  # Without annotations.
    position: str


class ExportHistoryResponse(TypedDict):
    filename: str
    pgn: str


def import_game(request: ImportRequest) -> Task[ImportResponse]:
    """Open the chosen game, or list the games if there is a choice."""
    raw_games, index = (yield from parse_games_task(request.text)), request.index or 0
    if request.index is None and len(raw_games) > 1:
        choices = _list_choices(raw_games, request.offset)
        return ImportResponse(href=None, choices=choices, writes=[])
    if index >= len(raw_games):
        raise TercetError(f"index must be below {len(raw_games)}, got {index}")
    if friend_href := raw_games[index].friend_href:
        return ImportResponse(href=Href(friend_href), choices=None, writes=[])
    record, storage = (yield from build_record_task(raw_games[index])), request.open_storage()
    analysis, game_id = Analysis.from_record(record), record.match.game.id
    href = open_analysis(storage, game_id, analysis, HOME_HREF, record.cursor)
    return ImportResponse(href=href, choices=None, writes=storage.get_writes())


def _list_choices(raw_games: list[RawGame], offset: int) -> GameChoices:
    """No move is replayed, so a file of a thousand games is listed at once."""
    indices = range(len(raw_games))[offset : offset + CHOICES_PER_PAGE]
    noun = "game" if any(raw.main_line for raw in raw_games) else "position"
    return GameChoices(
        summary=f"This holds {format_count(len(raw_games), noun)}.",
        items=[_describe_choice(raw_games[index], index) for index in indices],
        next_offset=indices.stop if indices.stop < len(raw_games) else None,
    )


def _describe_choice(raw: RawGame, index: int) -> GameChoice:
    moves = raw.main_line
    preview = " ".join(moves[:_PREVIEW_PLIES]) + " …" * (len(moves) > _PREVIEW_PLIES)
    title = describe_game(get_record_tags(raw)) or preview or raw.tags.get("FEN", "")
    result = raw.tags.get("Result", "") if raw.result == NO_RESULT else raw.result
    details = [format_count(len(moves), "move") if moves else "A position", result]
    return GameChoice(
        index=index,
        title=f"{index + 1}. {title}",
        detail="Cannot be read" if raw.error else " · ".join(filter(None, details)),
    )


def export_game(request: ScreenRequest) -> ExportResponse:
    """The game on the board of the requesting screen."""
    record = create_reducer(request).build_shared_record()
    moves = record.tree.get_moves(record.cursor or ROOT)
    position = record.match.replay(get_start_fen(record.match), moves).position
    href = Href(format_link(record, record.cursor))
    pgn, plain_pgn = (write_pgn(record, with_annotations=each) for each in (True, False))
    return ExportResponse(href=href, pgn=pgn, plain_pgn=plain_pgn, position=str(position))


def export_history(request: GameRequest) -> ExportHistoryResponse:
    """The finished games of one game as a PGN file, oldest first."""
    game, texts = get_game(request.game), []
    for played in reversed(PlayedGames(request.open_storage()).list_games(game.id)):
        with suppress(TercetError):
            texts.append(write_pgn(create_tagged_record(played)))
    return ExportHistoryResponse(filename=f"tercet-{game.id}.pgn", pgn="\n".join(texts))

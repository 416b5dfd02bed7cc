"""The operations behind two dialogs: the Hall of Fame, and Restore."""

from typing import TypedDict

from tercet.app.documents.backup import restore_backup
from tercet.app.documents.scores import ScoreRecord
from tercet.app.runtime.messages import GameRequest, RestoreRequest, StorageResponse
from tercet.games import GAMES, get_game
from tercet.play.scores import Scores
from tercet.plurals import format_count


class LeaderboardRow(TypedDict):
    name: str
    date: str
    streak: int
    note: str


class Leaderboard(TypedDict):
    rows: list[LeaderboardRow]
    summary: str


class LeaderboardResponse(TypedDict):
    game: str  # The one to show first: the requested game, unless only others have entries.
    leaderboards: dict[str, Leaderboard]  # By game id.


class RestoreResponse(StorageResponse):
    message: str


def get_leaderboard(request: GameRequest) -> LeaderboardResponse:
    record = ScoreRecord(request.open_storage())
    listed_ids = [game_id for game_id in (request.game, *GAMES) if record[game_id].leaderboard]
    return LeaderboardResponse(
        game=get_game([*listed_ids, request.game][0]).id,
        leaderboards={game_id: _build_leaderboard(record[game_id]) for game_id in GAMES},
    )


def _build_leaderboard(scores: Scores) -> Leaderboard:
    rows = [
        LeaderboardRow(
            name=entry.name,
            date=entry.date,
            streak=entry.streak,
            note=format_count(entry.restart_count, "restart") if entry.restart_count else "",
        )
        for entry in scores.leaderboard
    ]
    summary = f"Best streak on this device: {scores.best_streak}"
    return Leaderboard(rows=rows, summary=summary)


def restore_file(request: RestoreRequest) -> RestoreResponse:
    storage = request.open_storage()
    message = restore_backup(storage, request.backup)
    return RestoreResponse(message=message, writes=storage.get_writes())

"""The operations behind two dialogs: the Hall of Fame, and Restore."""

from typing import TypedDict

from tercet.app.documents.backup import restore_backup
from tercet.app.documents.scores import ScoreRecord
from tercet.app.runtime.messages import GameRequest, RestoreRequest, StorageResponse
from tercet.games import get_game
from tercet.plurals import format_count


class LeaderboardRow(TypedDict):
    name: str
    date: str
    streak: int
    note: str


class LeaderboardResponse(TypedDict):
    rows: list[LeaderboardRow]
    summary: str


class RestoreResponse(StorageResponse):
    message: str


def get_leaderboard(request: GameRequest) -> LeaderboardResponse:
    scores = ScoreRecord(request.open_storage())[get_game(request.game).id]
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
    return LeaderboardResponse(rows=rows, summary=summary)


def restore_file(request: RestoreRequest) -> RestoreResponse:
    storage = request.open_storage()
    message = restore_backup(storage, request.backup)
    return RestoreResponse(message=message, writes=storage.get_writes())

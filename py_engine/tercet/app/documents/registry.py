"""Merging the copies of any progress document, by its key."""

from collections.abc import Iterable

from tercet.app.documents.analyses import Analyses
from tercet.app.documents.course import CourseProgress
from tercet.app.documents.document import Document, T
from tercet.app.documents.friend import FriendGames
from tercet.app.documents.migration import migrate_documents
from tercet.app.documents.played import PlayedGames
from tercet.app.documents.practice import PracticeGames
from tercet.app.documents.puzzles import DailyResults, PuzzleAttempts, PuzzleTries, SolvedPuzzles
from tercet.app.documents.run_game import RunGameDocument
from tercet.app.documents.storage import PROGRESS_PREFIX, Storage
from tercet.games import GAMES

_LOG_TYPES = {
    each.name: each for each in (SolvedPuzzles, PuzzleAttempts, DailyResults, PuzzleTries)
}


def merge_documents(storage: Storage, keys: Iterable[str]) -> None:
    """Leave one copy of each of `keys`, where Keep requires it, and none of an earlier release."""
    for key in keys:
        _merge_document(storage, key)
    migrate_documents(storage)


def _merge_document(storage: Storage, key: str) -> None:
    match key.removeprefix(PROGRESS_PREFIX).split("/"):
        case [PlayedGames.name]:
            _rewrite_document(PlayedGames(storage))
        case [RunGameDocument.name, game_id] if game_id in GAMES:
            _rewrite_document(RunGameDocument(storage, game_id))
        case [CourseProgress.name, game_id]:
            _rewrite_document(CourseProgress(storage, game_id))
        case [name, game_id] if name in _LOG_TYPES:
            _rewrite_document(_LOG_TYPES[name](storage, game_id))
        case [Analyses.name, game_id, item_id]:
            _rewrite_document(Analyses(storage, game_id).get_document(item_id))
        case [PracticeGames.name, game_id, item_id]:
            _rewrite_document(PracticeGames(storage, game_id).get_document(item_id))
        case [FriendGames.name, game_id, item_id]:
            _rewrite_document(FriendGames(storage, game_id).get_document(item_id))
        case _ if key not in storage.list_legacy_keys():  # It is set aside, or of a later release.
            text, *other_texts = storage.read_copies(key)
            storage.write(key, text)
            for other_text in other_texts:
                storage.set_aside(key, other_text)


def _rewrite_document(document: Document[T]) -> None:
    document.write(document.read())

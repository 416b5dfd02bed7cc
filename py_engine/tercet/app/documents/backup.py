"""Restoring a backup. The page writes one itself, so that Back up needs no engine."""

from dataclasses import dataclass, field

from tercet.app.documents.practice import PracticeGame, PracticeGames
from tercet.app.documents.registry import merge_documents
from tercet.app.documents.run_game import RunGame, RunGameDocument
from tercet.app.documents.scores import NewerFormatError, RecordData, ScoreRecord, decode_scores
from tercet.app.documents.storage import PROGRESS_PREFIX, SCORES_KEY, Storage, StorageSnapshot
from tercet.codec import decode, format_json, parse_json
from tercet.core.errors import TercetError
from tercet.games import GAMES
from tercet.play.run import resume_run
from tercet.play.scores import Scores
from tercet.plurals import format_count

MAX_BACKUP_LENGTH = 20_000_000  # Above what a browser can store, so any backup can be restored.


@dataclass(frozen=True)
class _Backup:
    """The members that a backup has besides those of the score record."""

    progress: dict[str, object] | None = None
    damaged_scores: str | None = None  # The text of a record that the page could not use.
    games: object = field(default_factory=dict)


def restore_backup(storage: Storage, text: str) -> str:
    """Merge the backup `text` into `storage`, and return a report for the player."""
    restored_scores, backup = _parse_backup(text)
    texts = {
        key: format_json(value)
        for key, value in (backup.progress or {}).items()
        if key.startswith(PROGRESS_PREFIX)
    }
    restored_storage = Storage(StorageSnapshot({}, texts), storage.environment)
    sentences = ["The backup has been merged with what is on this device."]
    if backup.damaged_scores:
        storage.set_aside(SCORES_KEY, backup.damaged_scores)
    if restored_scores is None:
        storage.set_aside(SCORES_KEY, format_json(backup.games))
        sentences.append("Its scores are damaged, and have been set aside.")
    record = ScoreRecord(storage)
    record.add_days(restored_scores.day_run if restored_scores else None)
    for game_id, restored in sorted(restored_scores.games.items()) if restored_scores else ():
        sentences += _restore_run(storage, restored_storage, game_id, record[game_id], restored)
        record[game_id].merge_results(restored)
    record.write()
    for slot, document_text in texts.items():
        storage.add_copy(slot, document_text)
    merge_documents(storage, sorted({slot.partition("#")[0] for slot in texts}))
    sentences += dict.fromkeys(storage.notices)
    if record.problem:
        sentences = [f"Restored for this tab only. {record.problem}"]
    return " ".join(sentences)


def _restore_run(
    storage: Storage, restored_storage: Storage, game_id: str, scores: Scores, restored: Scores
) -> list[str]:
    """A game under way in the run that does not go on is kept as a practice game."""
    previous_run, run = scores.run, restored.run
    has_resumed = resume_run(scores, run)
    if game_id not in GAMES:
        return []
    source, replaced_run = (storage, previous_run) if has_resumed else (restored_storage, run)
    replaced_game = RunGameDocument(source, game_id).read()
    is_other_run = previous_run.id != run.id and not scores.has_ended(replaced_run.id)
    if is_other_run and replaced_game.is_live(replaced_run):
        _keep_as_practice(storage, game_id, replaced_game)
    if not run.streak:
        return []
    title = GAMES[game_id].title
    if scores.run.id == run.id:
        cost = ", which counts as a restart" if has_resumed else ""
        return [f"Your {title} run goes on from {format_count(scores.run.streak, 'win')}{cost}."]
    cause = "you have another run under way here"
    if scores.has_ended(run.id):
        cause = "it has ended on this device, and a backup cannot undo a loss"
    return [f"Its {title} run of {format_count(run.streak, 'win')} does not go on: {cause}."]


def _keep_as_practice(storage: Storage, game_id: str, game: RunGame) -> None:
    if game.token and game.moves:
        item = PracticeGame(moves=game.moves, level=game.token.level)
        PracticeGames(storage, game_id).import_item(item, format_json(game))


def _parse_backup(text: str) -> tuple[RecordData | None, _Backup]:
    """The scores are None if they alone are damaged. Errors are worded for the player."""
    if len(text) > MAX_BACKUP_LENGTH:
        raise TercetError("this file is too large to be a Tercet backup")
    backup = _Backup()
    try:
        backup = decode(_Backup, members := parse_json(text.lstrip("\ufeff")))
        return decode_scores(members), backup
    except NewerFormatError:
        raise TercetError(
            "this backup comes from a newer version of Tercet. Update, then try again"
        ) from None
    except TercetError:
        if backup.progress is not None:
            return None, backup
    raise TercetError("this file is not a Tercet backup, or it is damaged. Nothing has changed")

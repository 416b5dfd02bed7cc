"""The score record's document."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Annotated

from tercet.app.documents.storage import SCORES_KEY, Storage
from tercet.codec import Key, decode, format_json, parse_json
from tercet.core.errors import TercetError
from tercet.play.scores import DayRun, Scores

FORMAT_VERSION = 1


class NewerFormatError(TercetError):
    """A record whose format version is above `FORMAT_VERSION`."""


@dataclass
class _Header:
    format: int


@dataclass
class RecordData(_Header):
    games: dict[str, Scores]  # Ids that this release does not know are preserved.
    day_run: Annotated[DayRun | None, Key("days", is_sparse=True)] = None
    has_offered_keep: Annotated[bool, Key("asked", is_sparse=True)] = False


def decode_scores(value: object) -> RecordData:
    if (version := decode(_Header, value).format) > FORMAT_VERSION:
        raise NewerFormatError(f"format must be at most {FORMAT_VERSION}, got {version}")
    return decode(RecordData, value)


class ScoreRecord:
    """A record in localStorage that cannot be read is never overwritten."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._games: dict[str, Scores] = defaultdict(Scores)
        self.day_run = DayRun()
        self.has_offered_keep = False
        self.problem = ""  # Why new scores cannot be kept, for the player.
        texts = storage.read_copies(SCORES_KEY)
        for text in texts:
            try:
                self._merge_copy(decode_scores(parse_json(text)))
            except TercetError as error:
                if text == storage.snapshot.local.get(SCORES_KEY):
                    self.problem = _describe_problem(error)
        is_stored = texts == [storage.snapshot.local.get(SCORES_KEY)]
        self._stored_text = self._format_record() if is_stored else None

    def __getitem__(self, game_id: str) -> Scores:
        """`write` stores any change to the result."""
        return self._games[game_id]

    def add_days(self, day_run: DayRun | None) -> None:
        self.day_run = self.day_run.merge(day_run or DayRun())

    def write(self) -> None:
        if (text := self._format_record()) and text != self._stored_text:
            self._storage.write(SCORES_KEY, text, is_session_only=bool(self.problem))

    def _format_record(self) -> str | None:
        games = {name: scores for name, scores in sorted(self._games.items()) if scores != Scores()}
        day_run = self.day_run if self.day_run.day_count else None
        data = RecordData(FORMAT_VERSION, games, day_run, self.has_offered_keep)
        return None if data == RecordData(FORMAT_VERSION, {}) else format_json(data)

    def _merge_copy(self, data: RecordData) -> None:
        self.add_days(data.day_run)
        self.has_offered_keep |= data.has_offered_keep
        for game_id, other in data.games.items():
            scores = self._games.setdefault(game_id, other)
            scores.merge_results(other)
            scores.run = max(scores.run, other.run, key=lambda run: run.version)


def _describe_problem(error: TercetError) -> str:
    is_newer = isinstance(error, NewerFormatError)
    cause = "come from a newer version of Tercet" if is_newer else "are damaged"
    return (
        f"The scores stored here {cause}, and are left as they are. "
        "New scores cannot be kept after this tab closes, unless you back them up."
    )

"""The score record: for each game the best streak, the current run and the leaderboard.

Merging two records is lossless in either order, which tabs and backups rely on.
"""

from dataclasses import dataclass, field
from typing import Self

from tercet.core.errors import TercetError
from tercet.core.json_reader import Json, JsonReader

FORMAT_VERSION = 1
LEADERBOARD_SIZE = 10
MAX_NAME_LENGTH = 24


class NewerFormatError(TercetError):
    """A record whose format version is above `FORMAT_VERSION`."""


@dataclass(frozen=True)
class Entry:
    """A finished run."""

    run_id: str
    streak: int
    restart_count: int
    date: str
    name: str = ""
    timestamp: int = 0  # Unix time in seconds; it orders the entries of one date. 0 if unknown.

    @classmethod
    def from_json(cls, reader: JsonReader) -> Self:
        return cls(
            run_id=reader.get("run", str),
            streak=reader.get("streak", int),
            restart_count=reader.get("restarts", int),
            date=reader.get("date", str),
            name=validate_name(reader.get("name", str)),
            timestamp=reader.get_optional("time", int) or 0,
        )

    def to_json(self) -> Json:
        return {
            "run": self.run_id,
            "streak": self.streak,
            "restarts": self.restart_count,
            "date": self.date,
            "name": self.name,
        } | ({"time": self.timestamp} if self.timestamp else {})

    @property
    def sort_key(self) -> tuple[int, int, str, int]:
        return -self.streak, self.restart_count, self.date, self.timestamp


@dataclass
class Run:
    serial: int = 0  # The number of earlier runs.
    id: str = ""  # Assigned with its first game.
    game_number: int = 0  # Of the latest game started.
    is_playing: bool = False  # That game has no result yet.
    streak: int = 0
    restart_count: int = 0
    ply: int = 0  # The length of that game, so that an older copy of it cannot be resumed.

    @classmethod
    def from_json(cls, reader: JsonReader) -> Self:
        return cls(
            serial=reader.get("serial", int),
            id=reader.get("id", str),
            game_number=reader.get("game", int),
            is_playing=reader.get("playing", bool),
            streak=reader.get("streak", int),
            restart_count=reader.get("restarts", int),
            ply=reader.get_optional("ply", int) or 0,
        )

    def to_json(self) -> Json:
        return {
            "serial": self.serial,
            "id": self.id,
            "game": self.game_number,
            "playing": self.is_playing,
            "streak": self.streak,
            "restarts": self.restart_count,
        } | ({"ply": self.ply} if self.ply else {})

    @property
    def level(self) -> int:
        return self.streak + 1

    @property
    def version(self) -> tuple[int, int, bool, int, str]:
        """Increases with every change, so the newer of two copies compares greater."""
        return self.serial, self.game_number, not self.is_playing, self.ply, self.id


@dataclass
class Scores:
    """One game's part of the record."""

    best_streak: int = 0
    best_count: int = 0  # In a game scored by margin, the most points taken.
    run: Run = field(default_factory=Run)
    leaderboard: list[Entry] = field(default_factory=list)

    @classmethod
    def from_json(cls, reader: JsonReader) -> Self:
        return cls(
            best_streak=reader.get("best", int),
            best_count=reader.get("best_count", int),
            run=Run.from_json(reader.get_object("run")),
            leaderboard=[Entry.from_json(JsonReader(item)) for item in reader.get("hall", list)],
        )

    def to_json(self) -> Json:
        return {
            "best": self.best_streak,
            "best_count": self.best_count,
            "run": self.run.to_json(),
            "hall": [entry.to_json() for entry in self.leaderboard],
        }

    def add_entries(self, *entries: Entry) -> None:
        """Keep the best entry of each run. The sort is stable, so a tie never evicts."""
        by_run_id: dict[str, Entry] = {}
        for entry in sorted([*self.leaderboard, *entries], key=lambda entry: entry.sort_key):
            by_run_id.setdefault(entry.run_id, entry)
        self.leaderboard = list(by_run_id.values())[:LEADERBOARD_SIZE]

    def get_rank(self, entry: Entry) -> int | None:
        """The 1-based rank of `entry`'s run, if it is listed with at least that streak."""
        for rank, listed in enumerate(self.leaderboard, start=1):
            if listed.run_id == entry.run_id and listed.streak >= entry.streak:
                return rank
        return None

    def qualifies(self, entry: Entry) -> bool:
        """Whether `entry` has a win and would be listed if it were added."""
        ahead_count = sum(listed.sort_key <= entry.sort_key for listed in self.leaderboard)
        return entry.streak > 0 and ahead_count < LEADERBOARD_SIZE

    def merge_results(self, other: "Scores") -> None:
        """Merge everything except the current run."""
        self.best_streak = max(self.best_streak, other.best_streak)
        self.best_count = max(self.best_count, other.best_count)
        self.add_entries(*other.leaderboard)


class ScoreStore(dict[str, Scores]):
    """Scores by game id. Ids that this release does not know are preserved."""

    def __missing__(self, game_id: str) -> Scores:
        return self.setdefault(game_id, Scores())

    @classmethod
    def from_json(cls, reader: JsonReader) -> Self:
        if (version := reader.get("format", int)) > FORMAT_VERSION:
            raise NewerFormatError(f"format must be at most {FORMAT_VERSION}, got {version}")
        games = reader.get_object("games")
        return cls({name: Scores.from_json(games.get_object(name)) for name in games.members})

    def to_json(self) -> Json:
        games = {name: self[name].to_json() for name in sorted(self) if self[name] != Scores()}
        return {"format": FORMAT_VERSION, "games": games}

    def merge(self, other: "ScoreStore") -> None:
        """Merge another copy of this device's record."""
        for game_id, other_scores in other.items():
            scores = self[game_id]
            scores.merge_results(other_scores)
            scores.run = max(scores.run, other_scores.run, key=lambda run: run.version)


def validate_name(name: str) -> str:
    name = " ".join(name.split())
    if len(name) > MAX_NAME_LENGTH:
        raise TercetError(f"a name has at most {MAX_NAME_LENGTH} characters")
    return name

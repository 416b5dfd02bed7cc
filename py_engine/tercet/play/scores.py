"""The score record: for each game the best streak, the run, the leaderboard and the rating.

Merging two records is lossless in either order, which tabs and backups rely on.
"""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated, NamedTuple

from tercet.codec import SPARSE, Key
from tercet.core.bitboard import Square
from tercet.core.errors import TercetError

LEADERBOARD_SIZE = 10
MAX_NAME_LENGTH = 24
INITIAL_RATING = 700
_MAX_ENDED_RUNS = 100


@dataclass(frozen=True)
class Entry:
    """A finished run."""

    run_id: Annotated[str, Key("run")]
    streak: int
    restart_count: Annotated[int, Key("restarts")]
    date: str
    name: str = ""
    # Unix time in seconds; it orders the entries of one date. 0 if unknown.
    timestamp: Annotated[int, Key("time", is_sparse=True)] = 0

    def __post_init__(self) -> None:
        if len(self.name) > MAX_NAME_LENGTH:
            raise TercetError(f"a name has at most {MAX_NAME_LENGTH} characters")

    @property
    def sort_key(self) -> tuple[int, int, str, int]:
        return -self.streak, self.restart_count, self.date, self.timestamp


@dataclass
class Run:
    serial: int = 0  # The number of earlier runs.
    id: str = ""  # Assigned with its first game.
    game_number: Annotated[int, Key("game")] = 0  # Of the latest game started.
    is_playing: Annotated[bool, Key("playing")] = False  # That game has no result yet.
    streak: int = 0
    restart_count: Annotated[int, Key("restarts")] = 0
    # The length of that game, so that an older copy of it cannot be resumed.
    ply: Annotated[int, SPARSE] = 0
    memory: Annotated[tuple[Square, ...], SPARSE] = ()  # See `Game.learn_from_game`.

    @property
    def level(self) -> int:
        return self.streak + 1

    @property
    def version(self) -> tuple[int, int, bool, int, str]:
        """Increases with every change, so the newer of two copies compares greater."""
        return self.serial, self.game_number, not self.is_playing, self.ply, self.id


class Rating(NamedTuple):
    """The puzzle rating. Of two copies, the one with more attempts compares greater."""

    attempt_count: Annotated[int, Key("attempts")] = 0
    value: float = INITIAL_RATING


class DayRun(NamedTuple):
    """Consecutive days, each with a puzzle of the day that was solved."""

    last_day: Annotated[date, Key("last")] = date.min
    day_count: Annotated[int, Key("count")] = 0

    def merge(self, other: "DayRun") -> "DayRun":
        """The later run, extended back by the earlier one if they touch."""
        earlier, later = sorted([self, other])
        gap = (later.last_day - earlier.last_day).days
        day_count = gap + earlier.day_count if gap <= later.day_count else 0
        return DayRun(later.last_day, max(later.day_count, day_count))

    def count_days(self, today: date) -> int:
        """It lasts through the day after its last."""
        return self.day_count if (today - self.last_day).days <= 1 else 0


@dataclass
class Scores:
    """One game's part of the record."""

    best_streak: Annotated[int, Key("best")] = 0
    best_count: int = 0  # In a game scored by margin, the most points taken.
    run: Run = field(default_factory=Run)
    leaderboard: Annotated[list[Entry], Key("hall")] = field(default_factory=list)
    unsaved: Annotated[Entry | None, SPARSE] = None  # A result that awaits Save.
    # The latest runs that have ended, which a backup therefore cannot resume.
    ended_run_ids: Annotated[tuple[str, ...], Key("ended", is_sparse=True)] = ()
    rating: Annotated[Rating | None, SPARSE] = None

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

    def is_leaderboard_entry(self, entry: Entry) -> bool:
        """Whether `entry` has a win and would be listed if it were added."""
        ahead_count = sum(listed.sort_key <= entry.sort_key for listed in self.leaderboard)
        return entry.streak > 0 and ahead_count < LEADERBOARD_SIZE

    def has_ended(self, run_id: str) -> bool:
        return run_id in (*self.ended_run_ids, *(entry.run_id for entry in self.leaderboard))

    def add_result(self, entry: Entry) -> None:
        """Let `entry` await Save, if it earns a rank. An earlier unsaved result is saved first."""
        self._add_ended_runs(entry.run_id)
        if self.is_leaderboard_entry(entry) and not self.get_rank(entry):
            self.save_result()
            self.unsaved = entry

    def save_result(self, name: str = "") -> None:
        if self.unsaved:
            self.add_entries(replace(self.unsaved, name=" ".join(name.split()) or "Anonymous"))
            self.unsaved = None

    def merge_results(self, other: "Scores") -> None:
        """Merge everything except the current run."""
        self.best_streak = max(self.best_streak, other.best_streak)
        self.best_count = max(self.best_count, other.best_count)
        self.rating = max(filter(None, [self.rating, other.rating]), default=None)
        self.add_entries(*other.leaderboard)
        if self.unsaved and self.get_rank(self.unsaved):
            self.unsaved = None
        if other.unsaved and other.unsaved.run_id not in self.ended_run_ids:
            self.add_result(other.unsaved)
        self._add_ended_runs(*other.ended_run_ids)

    def _add_ended_runs(self, *run_ids: str) -> None:
        self.ended_run_ids = (*dict.fromkeys(self.ended_run_ids + run_ids),)[-_MAX_ENDED_RUNS:]

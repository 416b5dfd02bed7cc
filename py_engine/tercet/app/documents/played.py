"""The player's last finished games against the computer."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, NamedTuple, TypeAlias, cast

from tercet.app.documents.document import Document
from tercet.app.documents.storage import Storage
from tercet.coach.repetition import Repetition
from tercet.codec import SPARSE, Key, Words
from tercet.core.rules import Outcome, Position, Side
from tercet.games import get_game
from tercet.play.layouts import load_layouts
from tercet.play.match import Match
from tercet.play.match_cache import get_start_fen, load_match
from tercet.records.record import GameRecord

GameResult: TypeAlias = Literal["1-0", "1/2-1/2", "0-1"]

MAX_GAMES = 100
GRADING_VERSION = 1  # Raise it when the accuracy scale changes.
FULL_LIST_TEXT = (
    f"My games is full: it keeps your last {MAX_GAMES} finished games, and drops older ones."
)

_FIRST_SIDE_SCORES = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}


class Drill(NamedTuple):
    """A blunder or a moment of the player's."""

    ply: int
    better: str


@dataclass(frozen=True, kw_only=True)
class Grading:
    """The review of the player's own moves."""

    accuracy: int | None = None  # None if no move could be graded.
    # One for each mistake or blunder that has a theme.
    error_themes: Annotated[tuple[str, ...], Key("themes")] = ()
    drills: Annotated[tuple[Drill, ...], Key("blunders")] = ()
    version: int = 0  # A game is graded again unless this is `GRADING_VERSION`.


@dataclass(frozen=True, kw_only=True)
class PlayedGame:
    id: str
    game_id: Annotated[str, Key("game")]
    timestamp: int
    date: str  # The player's local date, as YYYY-MM-DD.
    is_run: Annotated[bool, Key("run")]
    level: int
    side: Side  # The player's.
    start: str | None  # None for the standard position.
    moves: Words
    result: GameResult
    grading: Grading | None = None
    # The drills that the player has since corrected.
    solved_plies: Annotated[frozenset[int], Key("solved")] = frozenset()
    # The drills that were missed, by ply as text, since that is a key in JSON.
    repetitions: Annotated[dict[str, Repetition], SPARSE] = field(default_factory=dict)
    first_ply: Annotated[int, SPARSE] = 0  # Earlier moves came from an analysis.

    @property
    def score(self) -> float:
        """The player's: 1 for a win, 0.5 for a draw and 0 for a loss."""
        return abs(self.side - _FIRST_SIDE_SCORES[self.result])

    @property
    def is_whole_game(self) -> bool:
        """Whether it was played from a start position, and so counts as a result."""
        return not self.first_ply and self.start in load_layouts(self.game_id).values()

    @property
    def is_graded(self) -> bool:
        return self.grading is not None and self.grading.version == GRADING_VERSION

    def list_due_drills(self, today: datetime.date) -> list[Drill]:
        postponed = {ply for ply, repetition in self.repetitions.items() if repetition.due > today}
        drills = self.grading.drills if self.grading else ()
        return [d for d in drills if d.ply not in self.solved_plies and str(d.ply) not in postponed]

    def to_record(self) -> GameRecord:
        """Raises `TercetError` if the stored moves are illegal."""
        match = load_match(get_game(self.game_id), self.start, self.moves)
        return GameRecord(match, stated_result=self.result)


def create_played_game(
    storage: Storage, played_id: str, match: Match[Position], outcome: Outcome, level: int
) -> PlayedGame:
    """A game of a run that has just ended."""
    return PlayedGame(
        id=played_id,
        game_id=match.game.id,
        timestamp=storage.environment.timestamp,
        date=str(storage.environment.date),
        is_run=True,
        level=level,
        side=Side.FIRST,
        start=get_start_fen(match),
        moves=tuple(match.notation),
        result=cast(GameResult, outcome.result),
    )


class PlayedGames(Document[tuple[PlayedGame, ...]]):
    """Newest first, for all games together: full storage drops games from the end of the list."""

    name = "played"
    value_type = tuple[PlayedGame, ...]

    def list_games(self, game_id: str) -> list[PlayedGame]:
        return [played for played in self.read() if played.game_id == game_id]

    def list_due_drills(self, game_id: str) -> list[tuple[PlayedGame, Drill]]:
        today, games = self.storage.environment.date, self.list_games(game_id)
        return [(played, drill) for played in games for drill in played.list_due_drills(today)]

    def add_game(self, played: PlayedGame) -> None:
        """A game whose id is listed already is not added again."""
        self.write(self.merge(self.read(), (played,)))

    def update_game(self, updated: PlayedGame) -> None:
        self.write(tuple(updated if game.id == updated.id else game for game in self.read()))

    def merge(
        self, current: Sequence[PlayedGame], other: Sequence[PlayedGame]
    ) -> tuple[PlayedGame, ...]:
        """The union. A game in both keeps its grading and its corrections."""
        games = {game.id: game for game in other}
        for game in current:
            known = games.get(game.id, game)
            solved_plies = known.solved_plies | game.solved_plies
            grading = game.grading if game.is_graded else known.grading or game.grading
            repetitions = dict(sorted([*known.repetitions.items(), *game.repetitions.items()]))
            games[game.id] = replace(
                game, grading=grading, solved_plies=solved_plies, repetitions=repetitions
            )
        return tuple(sorted(games.values(), key=lambda game: game.timestamp, reverse=True))

    def write(self, value: tuple[PlayedGame, ...]) -> None:
        if len(value) > MAX_GAMES:
            self.storage.notices.append(FULL_LIST_TEXT)
        super().write(value[:MAX_GAMES])

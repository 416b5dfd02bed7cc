"""Runs: consecutive wins against an opponent whose level rises with each.

A game receives a token with its first move, and only the latest copy of the game that holds the
latest token can change the score. A duplicated tab can therefore neither count a win twice nor
undo a move, and a stale one cannot end a run.
"""

from dataclasses import dataclass
from random import Random
from typing import Any, Self

from tercet.core.json_reader import Json, JsonReader
from tercet.core.rules import Outcome, Side
from tercet.core.termination import Termination
from tercet.games.base.game import ScoreType
from tercet.play.match import Match
from tercet.play.scores import Entry, Run, Scores

PLAYER_SIDE = Side.FIRST
RESIGNATION = Outcome(PLAYER_SIDE.other, Termination.RESIGNATION)


@dataclass
class GameToken:
    """Identifies a game within its run. It is stored with the game's moves."""

    run_id: str
    game_number: int
    level: int
    seed: int
    is_recorded: bool = False
    is_new_best: bool = False
    entry: Entry | None = None  # Set if this game ended the run.

    @classmethod
    def from_json(cls, reader: JsonReader) -> Self:
        entry = reader.get_optional("entry", dict)
        return cls(
            run_id=reader.get("run", str),
            game_number=reader.get("game", int),
            level=max(1, reader.get("level", int)),
            seed=reader.get("seed", int),
            is_recorded=reader.get("counted", bool),
            is_new_best=reader.get("new_best", bool),
            entry=Entry.from_json(JsonReader(entry)) if entry else None,
        )

    def to_json(self) -> Json:
        return {
            "run": self.run_id,
            "game": self.game_number,
            "level": self.level,
            "seed": self.seed,
            "counted": self.is_recorded,
            "new_best": self.is_new_best,
            "entry": self.entry and self.entry.to_json(),
        }

    def is_stale(self, run: Run, ply: int) -> bool:
        """Whether `run` has advanced past this copy of the game, which has `ply` moves."""
        is_latest = (self.run_id, self.game_number) == (run.id, run.game_number)
        return not (self.is_recorded or (is_latest and run.is_playing and ply >= run.ply))


def start_game(run: Run, random: Random) -> GameToken:
    """An abandoned game counts as a restart but keeps the streak: phones close tabs unasked."""
    run.id = run.id or f"{random.getrandbits(48):012x}"
    run.restart_count += run.is_playing
    run.game_number += 1
    run.is_playing = True
    return GameToken(run.id, run.game_number, run.level, random.getrandbits(30))


def record_result(
    scores: Scores, token: GameToken, match: Match[Any], outcome: Outcome, date: str, timestamp: int
) -> None:
    run = scores.run
    token.is_recorded = True
    if match.game.score_type is ScoreType.MARGIN and outcome != RESIGNATION:
        [points] = match.position.get_counts().values()
        scores.best_count = max(scores.best_count, points[PLAYER_SIDE])
    if outcome.winner == PLAYER_SIDE:
        run.streak += 1
        run.is_playing, run.ply = False, 0
        token.is_new_best = run.streak > scores.best_streak
        scores.best_streak = max(scores.best_streak, run.streak)
    else:
        token.entry = Entry(run.id, run.streak, run.restart_count, date, timestamp=timestamp)
        scores.run = Run(serial=run.serial + 1)


def can_resume(current: Run, restored: Run) -> bool:
    """Whether a backup's run may replace `current` without undoing a loss or dropping a win."""
    if current.id and current.id == restored.id:
        return restored.streak > current.streak
    has_no_result = current.serial == current.streak == 0
    return has_no_result and (restored.streak > 0 or not current.id)

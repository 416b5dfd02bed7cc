"""Runs: consecutive wins against an opponent whose level rises with each.

A game receives a token with its first move, and only the latest copy of the game that holds the
latest token can change the score. A duplicated tab can therefore neither count a win twice nor
undo a move, and a stale one cannot end a run.
"""

from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

from tercet.codec import Key
from tercet.core.rules import Outcome, P, Side
from tercet.core.termination import Termination
from tercet.games.base.game import ScoreType
from tercet.play.match import Match
from tercet.play.scores import Entry, Run, Scores

PLAYER_SIDE = Side.FIRST
RESIGNATION = Outcome(PLAYER_SIDE.other, Termination.RESIGNATION)


@dataclass(frozen=True)
class GameToken:
    """Identifies a game within its run. It is stored with the game's moves."""

    run_id: Annotated[str, Key("run")]
    game_number: Annotated[int, Key("game")]
    level: int
    seed: int
    is_recorded: Annotated[bool, Key("counted")] = False
    is_new_best: Annotated[bool, Key("new_best")] = False
    entry: Entry | None = None  # Set if this game ended the run.

    @property
    def game_id(self) -> str:
        return f"{self.run_id}-{self.game_number}"

    def is_live(self, run: Run, ply: int) -> bool:
        """Whether this copy of the game, which has `ply` moves, is the one that `run` awaits."""
        is_latest = (self.run_id, self.game_number) == (run.id, run.game_number)
        return is_latest and run.is_playing and ply >= run.ply and not self.is_recorded


def start_game(run: Run, random: Random) -> GameToken:
    """An abandoned game counts as a restart but keeps the streak: phones close tabs unasked."""
    run.id = run.id or f"{random.getrandbits(48):012x}"
    run.restart_count += run.is_playing
    run.game_number += 1
    run.is_playing, run.ply = True, 0
    return GameToken(run.id, run.game_number, run.level, random.getrandbits(30))


def record_result(
    scores: Scores, token: GameToken, match: Match[P], outcome: Outcome, date: str, timestamp: int
) -> GameToken:
    """Update `scores`, and return the token of the finished game."""
    run = scores.run
    if match.game.score_type is ScoreType.MARGIN and outcome != RESIGNATION:
        [points] = match.position.get_counts().values()
        scores.best_count = max(scores.best_count, points[PLAYER_SIDE])
    if outcome.winner != PLAYER_SIDE:
        entry = Entry(run.id, run.streak, run.restart_count, date, timestamp=timestamp)
        scores.add_result(entry)
        scores.run = Run(serial=run.serial + 1)
        return replace(token, is_recorded=True, entry=entry)
    run.streak += 1
    run.is_playing, run.ply = False, 0
    run.memory = match.game.learn_from_game(match.moves)
    is_new_best = run.streak > scores.best_streak
    scores.best_streak = max(scores.best_streak, run.streak)
    return replace(token, is_recorded=True, is_new_best=is_new_best)


def resume_run(scores: Scores, restored: Run) -> bool:
    """Continue a backup's run, unless that would undo a loss or drop a win.

    It counts as a restart, since the run may have been lost on a device that left no record here.
    """
    current = scores.run
    if current.id == restored.id:
        can_resume = (restored.streak, restored.version[1:]) > (current.streak, current.version[1:])
    else:
        is_preferred = not current.streak and (restored.streak > 0 or not current.id)
        can_resume = bool(restored.id) and is_preferred and not scores.has_ended(restored.id)
    if can_resume:
        restart_count = restored.restart_count + 1
        scores.run = replace(restored, serial=current.serial + 1, restart_count=restart_count)
    return can_resume

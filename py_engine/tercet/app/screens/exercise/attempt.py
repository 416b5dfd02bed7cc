"""The state of one attempt at an exercise. It belongs to the tab."""

from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import NamedTuple

from tercet.games.base.reason import Reason


class Phase(StrEnum):
    PLAYING = "playing"
    JUDGING = "judging"  # The last move has no verdict yet, or the player must pass.
    REFUTED = "refuted"
    SOLVED = "solved"


class HintStage(IntEnum):
    NONE = 0
    IDEA = 1
    PIECE = 2
    MOVE = 3


class Comment(NamedTuple):
    """Why the last move was wrong, or why the solution is right."""

    title: str
    text: str
    ply: int = 0  # The squares of `reasons` are marked after this many moves of the exercise.
    reasons: tuple[Reason, ...] = ()  # All on one `Branch`.


@dataclass
class Attempt:
    phase: Phase = Phase.PLAYING
    moves: list[str] = field(default_factory=list)  # With any refutation, or the rest of the line.
    correct_ply: int = 0  # The length of the prefix of `moves` that the judge has accepted.
    ply: int = 0  # The length of the prefix that is on the board.
    miss_count: int = 0  # In the current position.
    hint_stage: HintStage = HintStage.NONE
    hint_move: str | None = None
    comment: Comment | None = None

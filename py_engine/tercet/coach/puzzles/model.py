"""A puzzle, as stored in `seeds/GAME/puzzles.json`."""

from enum import StrEnum
from typing import Annotated, NamedTuple

from tercet.codec import SPARSE, Words


class Goal(StrEnum):
    WIN = "win"  # Win by force in `within` moves. The whole win is played out.
    DEFEND = "defend"  # Play the one move after which the opponent has no win in `within` moves.
    BEST_MOVE = "best"  # Play the one move that a long search rates far above all others.


class Puzzle(NamedTuple):
    position: str
    solutions: tuple[str, ...]  # The correct first moves. They differ at most in colour.
    goal: Goal
    within: Annotated[int, SPARSE] = 0  # A number of moves of one side; 0 for `Goal.BEST_MOVE`.
    line: Words = ()  # The main line, which starts with one of `solutions`.
    theme: str = ""
    rating: int = 0
    repeats: Annotated[int, SPARSE] = 0  # An earlier puzzle with this ending, offered in its place.

"""A puzzle, as stored in `seeds/GAME/puzzles.json`."""

from enum import StrEnum
from typing import Any, NamedTuple, Self

Json = dict[str, Any]


class Goal(StrEnum):
    WIN = "win"  # Win by force in `within` moves. The whole win is played out.
    DEFEND = "defend"  # Play the one move after which the opponent has no win in `within` moves.
    BEST_MOVE = "best"  # Play the one move that a long search rates far above all others.


class Puzzle(NamedTuple):
    position: str
    solutions: tuple[str, ...]  # The correct first moves. They differ at most in colour.
    goal: Goal
    within: int = 0  # A number of moves of one side; 0 for `Goal.BEST_MOVE`.
    line: tuple[str, ...] = ()  # The main line, which starts with one of `solutions`.
    theme: str = ""
    rating: int = 0

    @classmethod
    def from_json(cls, record: Json) -> Self:
        return cls(
            position=record["position"],
            solutions=tuple(record["solutions"]),
            goal=Goal(record["goal"]),
            within=record.get("within", 0),
            line=tuple(record["line"].split()),
            theme=record["theme"],
            rating=record["rating"],
        )

    def to_json(self) -> Json:
        return {
            "position": self.position,
            "solutions": list(self.solutions),
            "theme": self.theme,
            "rating": self.rating,
            "goal": self.goal.value,
            **({"within": self.within} if self.within else {}),
            "line": " ".join(self.line),
        }

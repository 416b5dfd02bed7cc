"""The `Position` protocol and its value types."""

from enum import IntEnum
from typing import NamedTuple, Protocol, Self, TypeVar

from tercet.core.bitboard import Bitboard, Square, format_square
from tercet.core.termination import Termination


class Side(IntEnum):
    FIRST = 0
    SECOND = 1

    @property
    def other(self) -> "Side":
        return Side.FIRST if self else Side.SECOND


class Move(NamedTuple):
    """A piece arrives on `target`. It leaves `origin`, if it was on the board before."""

    target: Square
    origin: Square | None = None
    colour: str = ""

    def __str__(self) -> str:
        """Coordinate notation, which `parse_move` accepts in every built-in game."""
        if self == PASS:
            return "0000"
        origin = "" if self.origin is None else format_square(self.origin)
        return origin + format_square(self.target) + self.colour

    def __repr__(self) -> str:
        return f"<Move {self}>"


PASS = Move(-1)


class Slide(NamedTuple):
    """One way that a sliding piece might go."""

    distance: int
    path: tuple[Square, ...]  # Ends on the target, or sooner if the board does.
    obstacle: Square | None  # The first square of the path that forbids the move.

    @property
    def is_legal(self) -> bool:
        return self.obstacle is None and len(self.path) == self.distance


class Outcome(NamedTuple):
    winner: Side | None
    reason: Termination
    deciding_squares: Bitboard = 0  # The squares that show why, where some do.

    @classmethod
    def from_counts(cls, first: int, second: int, reason: Termination) -> Self:
        return cls(None if first == second else Side(second > first), reason)

    def get_score(self, side: Side) -> float:
        return 0.5 if self.winner is None else float(self.winner == side)

    @property
    def result(self) -> str:
        return "1/2-1/2" if self.winner is None else ("1-0", "0-1")[self.winner]


class Position(Protocol):
    """An immutable, hashable moment of a game. `str()` gives its notation."""

    @property
    def turn(self) -> Side: ...

    def get_bitboards(self) -> dict[str, Bitboard]:
        """The squares that hold each symbol of the game's notation."""

    def get_counts(self) -> dict[str, tuple[int, int]]:
        """What players count for each side, by name. The first entry is the main one."""

    def generate_moves(self) -> list[Move]:
        """Every legal move. There are none exactly when the game is over."""

    def play(self, move: Move) -> Self:
        """The position after one of `generate_moves()`. For speed, the move is not checked."""

    def outcome(self) -> Outcome | None:
        """How the game has ended, if it has. Repetition needs history: see `Match`."""

    def parse_move(self, text: str) -> Move:
        """The legal move that `text` names in an unfinished game.

        Raises `MalformedMoveError` or `IllegalMoveError`, with the cause.
        """

    def write_move(self, move: Move) -> str: ...


P = TypeVar("P", bound=Position)


def get_lead(position: Position, side: Side) -> int:
    """How far `side` is ahead in the game's main count."""
    count = next(iter(position.get_counts().values()))
    return count[side] - count[side.other]


def score_immediate_lead(position: Position, move: Move) -> float:
    return get_lead(position.play(move), position.turn)

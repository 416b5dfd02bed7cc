"""The boards along a reason's line, as dictionaries from square names to symbols."""

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeAlias

from tercet.games.base.reason import Reason
from tercet.play.match import Match

Board: TypeAlias = dict[str, str]
EMPTY = "."


def parse_board(fen: str) -> Board:
    ranks = re.sub(r"\d", lambda digit: EMPTY * int(digit[0]), fen.split()[0]).split("/")
    return {
        f"{file}{number}": symbol
        for number, rank in enumerate(reversed(ranks), start=1)
        for file, symbol in zip("abcdefgh", rank, strict=False)
    }


def get_offset(start: str, end: str) -> tuple[int, int]:
    return ord(end[0]) - ord(start[0]), int(end[1]) - int(start[1])


def compute_distance(start: str, end: str) -> int:
    return max(map(abs, get_offset(start, end)))


def find_squares(board: Board, symbols: str) -> set[str]:
    return {square for square, symbol in board.items() if symbol in symbols}


def find_regions(squares: Iterable[str], is_adjacent: Callable[[str, str], bool]) -> list[set[str]]:
    regions: list[set[str]] = []
    for square in squares:
        touching = [r for r in regions if any(is_adjacent(square, other) for other in r)]
        regions = [r for r in regions if r not in touching] + [{square}.union(*touching)]
    return regions


class Replay:
    """`boards[n]` follows the first `n` moves of the reason. An illegal move raises an error."""

    def __init__(self, match: Match[Any], reason: Reason, fault: Reason | None) -> None:
        self.match = match.replay(str(match.positions[0]), [*match.notation, *reason.moves])
        self.positions = self.match.positions[len(match.moves) :]
        self.boards = [parse_board(str(position)) for position in self.positions]
        self.side = match.position.turn
        self.us, self.them = "ox" if self.side else "xo"
        self.reason, self.fault, self.numbers = reason, fault, reason.numbers
        self.square = reason.squares[0] if reason.squares else ""
        self.pieces = set(reason.pieces)
        move_squares = [re.findall(r"[a-h][1-8]", move) for move in reason.moves]
        self.targets = [squares[-1] if squares else "" for squares in move_squares]
        self.origins = [squares[0] if len(squares) == 2 else "" for squares in move_squares]

    def get_symbol(self, index: int) -> str:
        """The symbol of the side that makes the move at `index`."""
        return self.them if index % 2 else self.us


Check: TypeAlias = Callable[[Replay], object]


class Cause(NamedTuple):
    """What makes a kind of fault the cause of a loss."""

    measure: Callable[[Replay], int]  # The size of the fault in a line, or whether it is present.
    merits: str  # Prefixes of the kinds of merit on the same subject, separated by spaces.
    min_difference: int = 2  # Between the sizes in the two lines, unless one is half of the other.

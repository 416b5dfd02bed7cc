"""Squares and sets of squares.

Every board numbers its squares `8 * rank + file` from a1, whatever its size, so a square has the
same number and name in every game. A set of squares is a bitboard: bit `n` stands for square `n`.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import TypeAlias

Square: TypeAlias = int
Bitboard: TypeAlias = int

STRIDE = 8
FILES = "abcdefgh"
_FILE_A = 0x0101_0101_0101_0101


def make_square(file: int, rank: int) -> Square:
    return STRIDE * rank + file


def format_square(square: Square) -> str:
    rank, file = divmod(square, STRIDE)
    return f"{FILES[file]}{rank + 1}"


def parse_square(name: str) -> Square:
    """The inverse of `format_square`, for a name that is known to be well formed."""
    return make_square(FILES.index(name[0]), int(name[1]) - 1)


def iter_squares(board: Bitboard) -> Iterator[Square]:
    """The squares of `board`, in ascending order."""
    while board:
        lowest = board & -board
        yield lowest.bit_length() - 1
        board ^= lowest


def find_in_at_least_two(
    first: Bitboard, second: Bitboard, third: Bitboard, fourth: Bitboard = 0
) -> Bitboard:
    """The squares that are in at least two of the sets."""
    return first & second | third & fourth | (first | second) & (third | fourth)


def find_components(board: Bitboard, neighbours: Callable[[Bitboard], Bitboard]) -> list[Bitboard]:
    """The connected components of `board` under the `neighbours` relation, by flood fill."""
    components = []
    while board:
        component = board & -board
        while (expanded := component | neighbours(component) & board) != component:
            component = expanded
        components.append(component)
        board ^= component
    return components


class Grid:
    """A square board of up to eight files."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.all: Bitboard = sum(((1 << size) - 1) << STRIDE * rank for rank in range(size))
        self._has_west = self.all & ~_FILE_A
        self._has_east = self._has_west >> 1

    def dilate(self, board: Bitboard) -> Bitboard:
        """`board` and every square adjacent to it, diagonals included."""
        row = board | (board & self._has_east) << 1 | (board & self._has_west) >> 1
        return (row | row << STRIDE | row >> STRIDE) & self.all

    def get_orthogonal_neighbours(self, board: Bitboard) -> Bitboard:
        """Every square that shares an edge with a member of `board`."""
        row = (board & self._has_east) << 1 | (board & self._has_west) >> 1
        return (row | board << STRIDE | board >> STRIDE) & self.all

    def generate_symmetries(self, squares: Sequence[Square]) -> Iterator[list[Square]]:
        """Yield the eight rotations and reflections of `squares`, the identity first."""
        orders = range(self.size), range(self.size)[::-1]
        for transposes, files, ranks in product((False, True), orders, orders):
            points = [divmod(square, STRIDE)[:: -1 if transposes else 1] for square in squares]
            yield [make_square(files[file], ranks[rank]) for rank, file in points]

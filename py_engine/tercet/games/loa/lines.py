"""The move rule of Lines of Action: a piece goes as far as there are pieces on its line."""

from collections.abc import Iterator
from typing import NamedTuple

from tercet.core.bitboard import STRIDE, Bitboard, Grid, Square, make_square
from tercet.core.rules import Slide

GRID = Grid(8)
# One (file, rank) step along each of the four lines through a square.
_AXES = ((1, 0), (0, 1), (1, 1), (1, -1))


def _create_ray(origin: Square, file_step: int, rank_step: int) -> tuple[Square, ...]:
    rank, file = divmod(origin, STRIDE)
    steps = ((file + n * file_step, rank + n * rank_step) for n in range(1, GRID.size))
    return tuple(make_square(f, r) for f, r in steps if 0 <= f < GRID.size and 0 <= r < GRID.size)


class Line(NamedTuple):
    """A whole line of the board, as seen from one of its squares."""

    squares: Bitboard
    rays: tuple[tuple[Square, ...], ...]  # The squares to either side, nearest first.


def _create_line(origin: Square, file_step: int, rank_step: int) -> Line:
    rays = _create_ray(origin, file_step, rank_step), _create_ray(origin, -file_step, -rank_step)
    return Line(sum(1 << square for square in (origin, *rays[0], *rays[1])), rays)


LINES_THROUGH = [
    [_create_line(origin, *axis) for axis in _AXES] for origin in range(GRID.size * STRIDE)
]


def generate_line_slides(
    line: Line, own: Bitboard, enemy: Bitboard, blocked: Bitboard
) -> Iterator[Slide]:
    """The slide in each direction along `line`, with the first obstacle on its path.

    A piece may not cross an `enemy` square, or land on an `own` or `blocked` square.
    """
    distance = ((own | enemy) & line.squares).bit_count()
    for ray in line.rays:
        path = ray[:distance]
        obstacle = None
        for step, square in enumerate(path, start=1):
            if (own | blocked if step == distance else enemy) >> square & 1:
                obstacle = square
                break
        if path:
            yield Slide(distance, path, obstacle)

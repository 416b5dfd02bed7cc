"""A key that is equal for positions that differ only by a symmetry."""

from collections.abc import Iterator
from itertools import permutations, product
from typing import Any

from tercet.core.bitboard import make_square
from tercet.core.fen import SIDE_LETTERS, get_cells
from tercet.core.rules import Position
from tercet.games.base.game import Game


def get_canonical_key(game: Game[Any], position: Position) -> str:
    """The least spelling of `position` under rotation, reflection and exchange of sides or colours.

    In a game of colours, any other piece only fills its square.
    """
    cells = get_cells(position.get_bitboards())
    colours = sorted({move.colour for move in position.generate_moves()} - {""})
    if colours:
        cells = {square: cell if cell in colours else "#" for square, cell in cells.items()}
        renamings = [dict(zip(colours, order, strict=True)) for order in permutations(colours)]
    else:
        renamings = [{SIDE_LETTERS[position.turn]: "x", SIDE_LETTERS[position.turn.other]: "o"}]
    return min(
        "".join(cells.get(square, ".") for square in squares).translate(str.maketrans(renaming))
        for squares in _generate_scan_orders(game.grid.size)
        for renaming in renamings
    )


def _generate_scan_orders(size: int) -> Iterator[list[int]]:
    """The squares in reading order, for each of the board's eight orientations."""
    for files, ranks in product((range(size), range(size)[::-1]), repeat=2):
        yield [make_square(file, rank) for rank in ranks for file in files]
        yield [make_square(file, rank) for file in files for rank in ranks]

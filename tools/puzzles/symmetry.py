"""A key that is equal for positions that differ only by a symmetry."""

from collections.abc import Mapping
from itertools import permutations
from typing import Any

from tercet.coach.book import get_book_key
from tercet.core.bitboard import STRIDE, Bitboard, Grid, Square, find_components, iter_squares
from tercet.core.fen import get_cells
from tercet.core.rules import Position
from tercet.games.base.game import Game


def get_canonical_key(game: Game[Any], position: Position) -> str:
    """The least spelling of `position` under rotation, reflection and exchange of sides or colours.

    In a game of colours, only the free squares and the primaries beside them matter. Each region
    of those is independent, so it can also be translated and reoriented by itself.
    """
    grid, bitboards = game.grid, position.get_bitboards()
    if not game.palette:
        return get_book_key(grid, position)
    cells, free = get_cells(bitboards), grid.all - sum(bitboards.values())
    primaries = sum(bitboards[colour] for colour in game.palette)
    live = free | primaries & grid.get_orthogonal_neighbours(free)
    regions = find_components(live, lambda part: part | grid.get_orthogonal_neighbours(part))
    renamings = [dict(zip(game.palette, p, strict=True)) for p in permutations(game.palette)]
    boards = [{s: renaming.get(cell, cell) for s, cell in cells.items()} for renaming in renamings]
    return min(
        " ".join(sorted(_format_region(grid, region, board) for region in regions))
        for board in boards
    )


def _format_region(grid: Grid, region: Bitboard, cells: Mapping[Square, str]) -> str:
    """The least spelling of `region` in any orientation, relative to its bounding box."""
    squares, spellings = list(iter_squares(region)), []
    for images in grid.generate_symmetries(squares):
        corner = min(images) // STRIDE * STRIDE + min(image % STRIDE for image in images)
        pairs = sorted(zip(images, squares, strict=True))
        spellings.append("".join(f"{i - corner}{cells.get(square, '.')}" for i, square in pairs))
    return min(spellings)

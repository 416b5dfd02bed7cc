"""The opening book in `seeds/GAME/book.json`, which `tools.book` builds."""

import json
from collections import defaultdict
from functools import cache
from typing import NamedTuple, TypeAlias

from tercet.core.bitboard import Grid, iter_squares
from tercet.core.fen import BLOCKED, SIDE_LETTERS, format_fen
from tercet.core.rules import PASS, Move, P, Position, Side
from tercet.games.base.game import Game
from tercet.seeds import SEEDS_DIRECTORY

# By canonical key: rows of canonical move, value, game count and points, best value first.
Book: TypeAlias = dict[str, list[tuple[str, float, int, float]]]


class BookMove(NamedTuple):
    moves: list[Move]  # Equivalent under a symmetry of the position, in move generation order.
    value: float  # The win probability for the side that moves.
    game_count: int  # The archive's games in which people played it.
    points: float  # Their total score for the side that moves, with 1 for a win.


@cache
def load_book(game_id: str) -> Book:
    path = SEEDS_DIRECTORY / game_id / "book.json"
    return json.loads(path.read_text("utf-8")) if path.is_file() else {}


def find_book_moves(game: Game[P], position: P) -> list[BookMove]:
    """The book's moves in `position`, best first. The list is empty outside the book."""
    book = load_book(game.id)
    if not book or not (rows := book.get(get_book_key(game.grid, position))):
        return []
    moves = group_equivalent_moves(game.grid, position)
    return [BookMove(moves[row[0]], *row[1:]) for row in rows]


def get_book_key(grid: Grid, position: Position) -> str:
    """A FEN that is invariant under rotation, reflection and exchange of sides, without clocks."""
    return min(_format_images(grid, position))


def group_equivalent_moves(grid: Grid, position: Position) -> dict[str, list[Move]]:
    """The legal moves other than a pass, by their name in the position that the key describes."""
    images = _format_images(grid, position)
    groups = defaultdict(list)
    for move in position.generate_moves():
        if move != PASS:
            squares = [move.target] if move.origin is None else [move.target, move.origin]
            candidates = zip(images, grid.generate_symmetries(squares), strict=True)
            _, (target, *origin) = min(candidates)
            groups[str(Move(target, next(iter(origin), None)))].append(move)
    return groups


def _format_images(grid: Grid, position: Position) -> list[str]:
    """The FEN of each symmetric image of `position`, with the side to move as the first side."""
    bitboards = position.get_bitboards()
    symbols = SIDE_LETTERS[position.turn] + SIDE_LETTERS[position.turn.other] + BLOCKED
    images: list[dict[str, int]] = [{} for _ in range(8)]
    for symbol, canonical_symbol in zip(symbols, SIDE_LETTERS + BLOCKED, strict=True):
        squares = list(iter_squares(bitboards.get(symbol, 0)))
        for image, mapped in zip(images, grid.generate_symmetries(squares), strict=True):
            image[canonical_symbol] = sum(1 << square for square in mapped)
    return [format_fen(grid, image, Side.FIRST) for image in images]

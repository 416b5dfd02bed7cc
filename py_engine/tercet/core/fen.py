"""The fields of a FEN that all games share: the board and the side to move.

Ranks are listed from the top down, separated by `/`, with a digit for a run of empty squares.
"""

import re
from typing import NamedTuple, TypeAlias

from tercet.core.bitboard import Bitboard, Grid, Square, iter_squares, make_square
from tercet.core.errors import PositionError, quote
from tercet.core.rules import Side

Bitboards: TypeAlias = dict[str, Bitboard]

BLOCKED = "-"
SIDE_LETTERS = "xo"
_MAX_FEN_LENGTH = 200
# Chess-derived programs may add a pocket in brackets, and empty castling and en passant fields.
_FOREIGN_FEN_PATTERN = re.compile(
    r"([^\s\[]++)(?:\[\w*+\])?\s++(\w)(?:\s++-\s++-)?((?:\s++\d++)*+)"
)


class FenDialect(NamedTuple):
    """Another program's symbols for `x`, `o` and `BLOCKED`, and for the two sides to move."""

    symbols: str
    side_letters: str


def translate_fen(text: str, *dialects: FenDialect) -> str:
    """`text` in Tercet's symbols if it is wholly in one of `dialects`, and otherwise unchanged."""
    if parsed := _FOREIGN_FEN_PATTERN.fullmatch(text.strip()):
        board, side, counters = parsed.groups()
        for symbols, side_letters in dialects:
            if set(board) <= set(f"{symbols}/12345678") and side.lower() in side_letters:
                board = board.translate(str.maketrans(symbols, SIDE_LETTERS + BLOCKED))
                return f"{board} {SIDE_LETTERS[side_letters.index(side.lower())]}{counters}"
    return text


def parse_fen(
    grid: Grid, text: str, symbols: str, max_counters: int = 0
) -> tuple[Bitboards, Side, list[int]]:
    """The bitboard of each of `symbols`, the side to move, and up to `max_counters` counters."""
    if len(text) > _MAX_FEN_LENGTH:
        raise PositionError(f"a position has at most {_MAX_FEN_LENGTH} characters")
    fields = text.split()
    if len(fields) < 2:
        raise PositionError("a position is a board, a space, and the side to move (x or o)")
    board, side, *counters = fields
    bitboards = _parse_board(grid, board, symbols)
    if side.lower() not in tuple(SIDE_LETTERS):
        raise PositionError(f"the side to move is x or o, not {quote(side)}")
    if len(counters) > max_counters:
        raise PositionError(f"unexpected {quote(counters[max_counters])} after the position")
    for counter in counters:
        if not re.fullmatch(r"[0-9]{1,6}", counter):
            raise PositionError(f"{quote(counter)} is not a count of moves")
    return bitboards, Side(SIDE_LETTERS.index(side.lower())), [int(n) for n in counters]


def format_fen(grid: Grid, bitboards: Bitboards, turn: Side) -> str:
    cells = get_cells(bitboards)
    board = "/".join(
        "".join(cells.get(make_square(file, rank), ".") for file in range(grid.size))
        for rank in reversed(range(grid.size))
    )
    board = re.sub(r"\.+", lambda run: str(len(run[0])), board)
    return f"{board} {SIDE_LETTERS[turn]}"


def get_cells(bitboards: Bitboards) -> dict[Square, str]:
    """The symbol on each square that is not empty."""
    return {square: symbol for symbol, board in bitboards.items() for square in iter_squares(board)}


def _parse_board(grid: Grid, board: str, symbols: str) -> Bitboards:
    rows = board.split("/")
    if len(rows) != grid.size:
        raise PositionError(f"the board needs {grid.size} ranks, not {len(rows)}")
    bitboards = dict.fromkeys(symbols, 0)
    for rank, row in enumerate(reversed(rows)):
        file = 0
        for symbol in row:
            if symbol in "12345678":
                file += int(symbol)
            elif symbol in bitboards:
                bitboards[symbol] |= 1 << make_square(file, rank)
                file += 1
            else:
                raise PositionError(f"{quote(symbol)} on rank {rank + 1} is no piece of this game")
        if file != grid.size:
            raise PositionError(f"rank {rank + 1} needs {grid.size} squares, not {file}")
    return bitboards

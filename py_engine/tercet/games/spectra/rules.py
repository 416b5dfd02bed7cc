"""The rules of Spectra.

Pbitboards take turns to place a primary colour. Each edge neighbour that holds a different primary
becomes a mix, which belongs to the mover for good. Whoever has more mixes on the full board wins.
"""

import re
from typing import NamedTuple, Self

from tercet.core.bitboard import Bitboard, Grid, format_square, iter_squares, parse_square
from tercet.core.errors import IllegalMoveError, MalformedMoveError, quote
from tercet.core.fen import BLOCKED, Bitboards, format_fen, parse_fen
from tercet.core.rules import Move, Outcome, Side
from tercet.core.termination import Termination

GRID = Grid(7)
START = "7/7/7/7/7/7/7 x"
PRIMARIES = "ryb"
# The orthogonal neighbours of each square.
NEIGHBOURS = [
    GRID.get_orthogonal_neighbours(1 << square) for square in range(GRID.all.bit_length())
]

_MIXES = {"ry": "o", "yr": "o", "yb": "g", "by": "g", "rb": "p", "br": "p"}
_MIX_SYMBOLS = ("OGP", "ogp")
_SYMBOLS = PRIMARIES + "".join(_MIX_SYMBOLS) + BLOCKED
_MOVE_PATTERN = re.compile(r"([a-g][1-7])([ryb])")


class SpectraPosition(NamedTuple):
    boards: tuple[Bitboard, ...]  # One for each of `_SYMBOLS`, so the primaries come first.
    turn: Side

    @classmethod
    def parse(cls, text: str) -> Self:
        bitboards, turn, _ = parse_fen(GRID, text, _SYMBOLS)
        return cls(tuple(bitboards.values()), turn)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"

    def __str__(self) -> str:
        return format_fen(GRID, self.get_bitboards(), self.turn)

    @property
    def free(self) -> Bitboard:
        return GRID.all - sum(self.boards)

    @property
    def primaries(self) -> tuple[Bitboard, ...]:
        return self.boards[: len(PRIMARIES)]

    def get_bitboards(self) -> Bitboards:
        return dict(zip(_SYMBOLS, self.boards, strict=True))

    def get_counts(self) -> dict[str, tuple[int, int]]:
        bitboards = self.get_bitboards()
        first, second = (
            sum(bitboards[mix].bit_count() for mix in symbols) for symbols in _MIX_SYMBOLS
        )
        return {"mixes": (first, second)}

    def generate_moves(self) -> list[Move]:
        return [
            Move(square, None, colour) for square in iter_squares(self.free) for colour in PRIMARIES
        ]

    def play(self, move: Move) -> Self:
        bitboards = self.get_bitboards()
        for primary in PRIMARIES.replace(move.colour, ""):
            mixed = bitboards[primary] & NEIGHBOURS[move.target]
            mix = _MIXES[move.colour + primary]
            bitboards[primary] ^= mixed
            bitboards[mix if self.turn else mix.upper()] |= mixed
        bitboards[move.colour] |= 1 << move.target
        return type(self)(tuple(bitboards.values()), self.turn.other)

    def outcome(self) -> Outcome | None:
        return (
            None
            if self.free
            else Outcome.from_counts(*self.get_counts()["mixes"], Termination.BOARD_FULL)
        )

    def parse_move(self, text: str) -> Move:
        parsed = _MOVE_PATTERN.fullmatch(text.lower())
        if not parsed:
            raise MalformedMoveError(f"{quote(text)} is not a move; write d4r, d4y or d4b")
        target = parse_square(parsed[1])
        if not self.free >> target & 1:
            raise IllegalMoveError(f"{parsed[1]} is not empty")
        return Move(target, None, parsed[2])

    def write_move(self, move: Move) -> str:
        return format_square(move.target) + move.colour

"""Standard algebraic notation (SAN), which chess-derived sites use for these games.

A move is a piece letter, just enough of the origin to be unambiguous, and the target: `Lfxf1`.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tercet.core.bitboard import Square, format_square, parse_square
from tercet.core.errors import IllegalMoveError, quote
from tercet.core.rules import Move

_SAN_PATTERN = re.compile(r"([a-z])([a-h]?[1-8]?)x?([a-h][1-8])")


class SanMove(NamedTuple):
    text: str
    origin_hint: str  # A file, a rank, both or neither.
    target: Square

    def select_move(self, legal_moves: Iterable[Move]) -> Move:
        """The one of `legal_moves` that fits. Raises `IllegalMoveError` unless exactly one does."""
        matches = {
            format_square(move.origin): move
            for move in legal_moves
            if move.target == self.target
            and move.origin is not None
            and self.origin_hint in format_square(move.origin)
        }
        if len(matches) > 1:
            origins = " or ".join(matches)
            raise IllegalMoveError(f"{quote(self.text)} is ambiguous: it may start on {origins}")
        if not matches:
            raise IllegalMoveError(f"no piece of the side to move can play {quote(self.text)}")
        return next(iter(matches.values()))


def parse_san(text: str, piece_letter: str) -> SanMove | None:
    """`text` as a move of the piece `piece_letter`, or `None` if it does not have that form."""
    parsed = _SAN_PATTERN.fullmatch(text.lower())
    if not parsed or parsed[1] != piece_letter.lower():
        return None
    return SanMove(text, parsed[2], parse_square(parsed[3]))

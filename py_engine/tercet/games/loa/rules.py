"""The rules of Lines of Action: the first side to gather all its pieces into one group wins."""

import re
from collections.abc import Iterator
from typing import NamedTuple, Self

from tercet.core.bitboard import (
    Bitboard,
    Square,
    find_components,
    format_square,
    iter_squares,
    parse_square,
)
from tercet.core.errors import IllegalMoveError, MalformedMoveError, PositionError, quote
from tercet.core.fen import BLOCKED, Bitboards, FenDialect, format_fen, parse_fen, translate_fen
from tercet.core.rules import Move, Outcome, Side, Slide
from tercet.core.termination import Termination
from tercet.games.base.san import parse_san
from tercet.games.loa.lines import GRID, LINES_THROUGH, generate_line_slides

START = "1xxxxxx1/o6o/o6o/o6o/o6o/o6o/o6o/1xxxxxx1 x"
SCRAMBLED_EGGS = "1oxoxox1/x6o/o6x/x6o/o6x/x6o/o6x/1xoxoxo1 x"
QUICK = "2xxxx2/8/o6o/o6o/o6o/o6o/8/2xxxx2 x"
REPETITION_LIMIT = 3

_MOVE_PATTERN = re.compile(r"([a-h][1-8])[-x:]?([a-h][1-8])")
_PLAYSTRATEGY = FenDialect("Ll-", "wb")


def find_groups(pieces: Bitboard) -> list[Bitboard]:
    """The connected components of `pieces`, with diagonal neighbours counted as adjacent."""
    return find_components(pieces, GRID.dilate)


def is_connected(pieces: Bitboard) -> bool:
    return len(find_groups(pieces)) == 1


class LoaPosition(NamedTuple):
    own: Bitboard  # The pieces of the side to move.
    enemy: Bitboard
    blocked: Bitboard
    turn: Side

    @classmethod
    def parse(cls, text: str) -> Self:
        text = translate_fen(text, _PLAYSTRATEGY).lower()
        bitboards, turn, _ = parse_fen(GRID, text, "xo" + BLOCKED, max_counters=2)
        pieces = bitboards["x"], bitboards["o"]
        if not all(pieces):
            raise PositionError("each side needs at least one piece")
        return cls(pieces[turn], pieces[turn.other], bitboards[BLOCKED], turn)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"

    def __str__(self) -> str:
        return format_fen(GRID, self.get_bitboards(), self.turn)

    def get_bitboards(self) -> Bitboards:
        black, white = (self.enemy, self.own) if self.turn else (self.own, self.enemy)
        return {"x": black, "o": white, BLOCKED: self.blocked}

    def get_counts(self) -> dict[str, tuple[int, int]]:
        bitboards = self.get_bitboards()
        black, white = bitboards["x"], bitboards["o"]
        return {
            "pieces": (black.bit_count(), white.bit_count()),
            "groups": (len(find_groups(black)), len(find_groups(white))),
        }

    def generate_slides(self, origin: Square) -> Iterator[Slide]:
        for line in LINES_THROUGH[origin]:
            yield from generate_line_slides(line, self.own, self.enemy, self.blocked)

    def generate_moves(self) -> list[Move]:
        if is_connected(self.own) or is_connected(self.enemy):
            return []
        return list(self._generate_slide_moves())

    def _generate_slide_moves(self) -> Iterator[Move]:
        for origin in iter_squares(self.own):
            yield from (
                Move(s.path[-1], origin) for s in self.generate_slides(origin) if s.is_legal
            )

    def play(self, move: Move) -> Self:
        assert move.origin is not None
        target = 1 << move.target
        moved = self.own ^ 1 << move.origin | target
        return type(self)(self.enemy & ~target, moved, self.blocked, self.turn.other)

    def outcome(self) -> Outcome | None:
        # The side that has just moved comes first: it wins when one move connects both.
        if is_connected(self.enemy):
            return Outcome(self.turn.other, Termination.CONNECTED, self.enemy)
        if is_connected(self.own):
            return Outcome(self.turn, Termination.CONNECTED_BY_CAPTURE, self.own)
        if next(self._generate_slide_moves(), None) is None:
            return Outcome(None, Termination.STALEMATE)
        return None

    def parse_move(self, text: str) -> Move:
        if san := parse_san(text, "L"):
            return san.select_move(self._generate_slide_moves())
        parsed = _MOVE_PATTERN.fullmatch(text.lower())
        if not parsed:
            raise MalformedMoveError(f"{quote(text)} is not a move; write b1-b3 or c1xa3")
        origin, target = map(parse_square, parsed.groups())
        if not self.own >> origin & 1:
            raise IllegalMoveError(f"the side to move has no piece on {parsed[1]}")
        for slide in self.generate_slides(origin):
            if slide.path[-1] == target and len(slide.path) == slide.distance:
                if slide.obstacle is None:
                    return Move(target, origin)
                raise IllegalMoveError(f"{format_square(slide.obstacle)} is in the way")
        raise IllegalMoveError(
            f"{parsed[1]} cannot reach {parsed[2]}: "
            "a piece goes straight, exactly as far as there are pieces on its line"
        )

    def write_move(self, move: Move) -> str:
        assert move.origin is not None
        separator = "x" if self.enemy >> move.target & 1 else "-"
        return format_square(move.origin) + separator + format_square(move.target)

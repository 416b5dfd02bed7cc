"""The rules of Ataxx.

A piece clones to a near square or jumps to a far one, and every enemy piece that touches the
landing square changes sides. Whoever has more pieces at the end wins.
"""

import re
from typing import NamedTuple, Self

from tercet.core.bitboard import Bitboard, Grid, format_square, iter_squares, parse_square
from tercet.core.errors import IllegalMoveError, MalformedMoveError, quote
from tercet.core.fen import BLOCKED, Bitboards, FenDialect, format_fen, parse_fen, translate_fen
from tercet.core.rules import PASS, Move, Outcome, Side
from tercet.core.termination import Termination
from tercet.games.base.san import SanMove, parse_san

GRID = Grid(7)
START = "x5o/7/7/7/7/7/o5x x 0 1"
CLOCK_LIMIT = 100

# The squares at king's distance one, and two, from each square.
NEAR = [GRID.dilate(1 << square) & ~(1 << square) for square in range(GRID.all.bit_length())]
FAR = [GRID.dilate(near) & ~near & ~(1 << square) for square, near in enumerate(NEAR)]

_PASS_TEXT = "0000"
_PASS_SPELLINGS = (_PASS_TEXT, "pass", "--")
# pychess writes a clone as a drop, `P@f2`.
_MOVE_PATTERN = re.compile(r"(?:([a-g][1-7])-?|p?@)?([a-g][1-7])")
_PYCHESS = FenDialect("Pp*", "wb")
_LIBATAXX = FenDialect("bw-", "bw"), FenDialect("BW-", "bw"), FenDialect("xo-", "bw")


def get_reachable_squares(pieces: Bitboard) -> Bitboard:
    """Every square within a clone or a jump of `pieces`. Nothing in between stops a jump."""
    return GRID.dilate(GRID.dilate(pieces))


def get_stable_squares(empty: Bitboard) -> Bitboard:
    """The squares with no empty neighbour, where a piece cannot be flipped."""
    return GRID.all ^ GRID.dilate(empty)


class AtaxxPosition(NamedTuple):
    own: Bitboard  # The pieces of the side to move.
    enemy: Bitboard
    blocked: Bitboard
    turn: Side
    clock: int = 0  # Half-moves since the last clone.
    move_number: int = 1

    @classmethod
    def parse(cls, text: str) -> Self:
        text = translate_fen(text, _PYCHESS, *_LIBATAXX).lower()
        bitboards, turn, counters = parse_fen(GRID, text, "xo" + BLOCKED, max_counters=2)
        pieces = bitboards["x"], bitboards["o"]
        return cls(pieces[turn], pieces[turn.other], bitboards[BLOCKED], turn, *counters)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self}>"

    def __str__(self) -> str:
        return (
            f"{format_fen(GRID, self.get_bitboards(), self.turn)} {self.clock} {self.move_number}"
        )

    @property
    def empty(self) -> Bitboard:
        return GRID.all & ~(self.own | self.enemy | self.blocked)

    def get_bitboards(self) -> Bitboards:
        red, blue = (self.enemy, self.own) if self.turn else (self.own, self.enemy)
        return {"x": red, "o": blue, BLOCKED: self.blocked}

    def get_counts(self) -> dict[str, tuple[int, int]]:
        bitboards = self.get_bitboards()
        return {"pieces": (bitboards["x"].bit_count(), bitboards["o"].bit_count())}

    def generate_moves(self) -> list[Move]:
        if self._get_termination():
            return []
        empty = self.empty
        # All clones to one square give the same position, so a clone has no origin.
        clones = [Move(target) for target in iter_squares(GRID.dilate(self.own) & empty)]
        jumps = [
            Move(target, origin)
            for origin in iter_squares(self.own)
            for target in iter_squares(FAR[origin] & empty)
        ]
        return clones + jumps or [PASS]

    def get_source_squares(self, move: Move) -> Bitboard:
        """The pieces that can make `move`: for a clone, all that are adjacent to its target."""
        return self.own & NEAR[move.target] if move.origin is None else 1 << move.origin

    def play(self, move: Move) -> Self:
        own, enemy, clock = self.own, self.enemy, self.clock + 1
        if move != PASS:
            flipped = enemy & NEAR[move.target]
            own |= flipped | 1 << move.target
            enemy ^= flipped
            if move.origin is None:
                clock = 0
            else:
                own ^= 1 << move.origin
        number = self.move_number + self.turn
        return type(self)(enemy, own, self.blocked, self.turn.other, clock, number)

    def outcome(self) -> Outcome | None:
        termination = self._get_termination()
        return (
            Outcome.from_counts(*self.get_counts()["pieces"], termination) if termination else None
        )

    def _get_termination(self) -> Termination | None:
        if not (self.own and self.enemy):
            return Termination.NO_PIECES
        if not self.empty:
            return Termination.BOARD_FULL
        if not get_reachable_squares(self.own | self.enemy) & self.empty:
            return Termination.NO_MOVES
        # Scored by piece count: a draw would let the losing side escape by repeating jumps.
        if self.clock >= CLOCK_LIMIT:
            return Termination.HALFMOVE_CLOCK
        return None

    def parse_move(self, text: str) -> Move:
        if text.lower() in _PASS_SPELLINGS:
            return self._validate_pass()
        if san := parse_san(text, "P"):
            return self._resolve_san(san)
        parsed = _MOVE_PATTERN.fullmatch(text.lower())
        if not parsed:
            raise MalformedMoveError(f"{quote(text)} is not a move; write f2, a1c2 or 0000")
        origin_name, target_name = parsed.groups()
        target = parse_square(target_name)
        if origin_name == target_name and self.own >> target & 1:
            return self._validate_pass()
        if not self.empty >> target & 1:
            raise IllegalMoveError(f"{target_name} is not empty")
        if origin_name is None:
            if not NEAR[target] & self.own:
                raise IllegalMoveError(f"the side to move has no piece next to {target_name}")
            return Move(target)
        origin = parse_square(origin_name)
        if not self.own >> origin & 1:
            raise IllegalMoveError(f"the side to move has no piece on {origin_name}")
        if NEAR[origin] >> target & 1:
            return Move(target)
        if FAR[origin] >> target & 1:
            return Move(target, origin)
        raise IllegalMoveError(f"{target_name} is more than two squares from {origin_name}")

    def _resolve_san(self, san: SanMove) -> Move:
        # pychess writes a pass as a move of a piece to its own square.
        if self.own >> san.target & 1 and self.generate_moves() == [PASS]:
            return PASS
        return san.select_move(self.generate_moves())

    def _validate_pass(self) -> Move:
        if get_reachable_squares(self.own) & self.empty:
            raise IllegalMoveError("a side may pass only when it has no move")
        return PASS

    def write_move(self, move: Move) -> str:
        if move == PASS:
            return _PASS_TEXT
        origin = "" if move.origin is None else format_square(move.origin)
        return origin + format_square(move.target)

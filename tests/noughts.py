"""Noughts and crosses: a fourth game, written against the public interfaces alone."""

import re
from typing import NamedTuple

from tercet.core.bitboard import Grid, format_square, iter_squares, parse_square
from tercet.core.errors import IllegalMoveError, MalformedMoveError
from tercet.core.fen import format_fen, parse_fen
from tercet.core.rules import Move, Outcome, Side, score_immediate_lead
from tercet.core.termination import Termination
from tercet.games.base.game import Game
from tercet.search.adapter import MOVE_BITS, WIN, Linear, SearchParameters, decode_move, encode_move
from tercet.search.engine import AlphaBetaEngine, Level

GRID = Grid(3)
ROWS = [7, 7 << 8, 7 << 16, 0x010101, 0x020202, 0x040404, 0x040201, 0x010204]


class Board(NamedTuple):
    marks: tuple
    turn: Side

    @classmethod
    def parse(cls, text):
        bitboards, turn, _ = parse_fen(GRID, text, "xo")
        return cls(tuple(bitboards.values()), turn)

    def __str__(self):
        return format_fen(GRID, self.get_bitboards(), self.turn)

    def get_bitboards(self):
        return dict(zip("xo", self.marks, strict=True))

    def get_counts(self):
        return {"marks": tuple(marks.bit_count() for marks in self.marks)}

    def generate_moves(self):
        return [] if self.outcome() else [Move(s) for s in iter_squares(GRID.all - sum(self.marks))]

    def play(self, move):
        marks = list(self.marks)
        marks[self.turn] |= 1 << move.target
        return Board(tuple(marks), self.turn.other)

    def outcome(self):
        for row in ROWS:
            if self.marks[self.turn.other] & row == row:
                return Outcome(self.turn.other, Termination.GOAL_REACHED, row)
        return Outcome(None, Termination.BOARD_FULL) if sum(self.marks) == GRID.all else None

    def parse_move(self, text):
        if not re.fullmatch("[a-c][1-3]", text.lower()):
            raise MalformedMoveError("write a square")
        if (move := Move(parse_square(text.lower()))) not in self.generate_moves():
            raise IllegalMoveError(f"{text} is not empty")
        return move

    def write_move(self, move):
        return format_square(move.target)


class BoardAdapter:
    # Margins that no score reaches, so nothing is pruned.
    parameters = SearchParameters(
        frontier_move_limit=9,
        move_limit=9,
        deep_move_limit=9,
        deep_depth=2,
        static_weight=0,
        reverse_futility_margin=Linear(1, 0),
        futility_margin=Linear(1, 0),
        late_move_count=Linear(9, 0),
        reduction=0,
        root_futility_margin=Linear(1, 0),
        root_moves_per_ply=9,
    )
    repetition_draws = False

    def create_node(self, position):
        return (position,)

    def score_moves(self, node, cutoff, move_limit):
        outcomes = {move: node[0].play(move).outcome() for move in node[0].generate_moves()}
        return [
            (WIN if outcome and outcome.winner is not None else 0) << MOVE_BITS | encode_move(move)
            for move, outcome in outcomes.items()
        ]

    def make_move(self, node, move):
        return (node[0].play(decode_move(move)),)

    def get_terminal_score(self, node):
        return 0 if node[0].outcome().winner is None else -1

    def get_eval_scale(self, position):
        return 1

    def is_stalling(self, position, move):
        return False


NOUGHTS = Game(
    id="noughts",
    title="Noughts",
    grid=GRID,
    sides=("Crosses", "Noughts"),
    start="3/3/3 x",
    parse_position=Board.parse,
    new_engine=lambda: AlphaBetaEngine(
        [BoardAdapter()], [Level(9, 0.01, depth=1), Level(3000, 0.01)], score_immediate_lead
    ),
)

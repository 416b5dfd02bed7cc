"""The Spectra engine: its levels, and which search each uses in a position."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from tercet.core.bitboard import Square
from tercet.core.engine import Task, Thought, scale_node_limit, validate_search
from tercet.core.rules import Move, get_lead
from tercet.games.spectra.classic import choose_classic_move
from tercet.games.spectra.draw_search import DrawSearch
from tercet.games.spectra.matching import Matcher
from tercet.games.spectra.opponent_model import OpponentModel
from tercet.games.spectra.rules import SpectraPosition
from tercet.games.spectra.search import Search
from tercet.games.spectra.search_state import create_state, generate_placements, to_move
from tercet.games.spectra.solver import Solver

_UNLIMITED_LEVEL = 1_000_000  # Its node limit is never reached.
_MIN_MEMORY_LEVEL = 6  # From this level on, the engine uses the previous game.
# How often the opponent, then the engine, consults the matching in a playout.
_PLAY_PROBABILITIES = 0.3, 1.0
_ANALYSIS_PROBABILITIES = 1.0, 1.0


class Level(NamedTuple):
    """A level plays as Classic, except when it searches."""

    nodes: int
    horizon: int  # It searches only with at most this many free squares.
    search_probability: float  # For each move within the horizon.
    # The draw search's prior (see `OpponentModel`), or None for no draw search. It differs between
    # levels, so that a tiling that defeats one level is less likely to defeat the next.
    tiling_guess: int | None = None


# More nodes soon stop helping, so the other two parameters account for most of the strength.
LEVELS = (
    Level(0, 0, 0.0),
    Level(300, 10, 0.5),
    Level(400, 15, 0.5, tiling_guess=0b0000),
    Level(600, 18, 0.5, tiling_guess=0b1111),
    Level(800, 22, 0.5, tiling_guess=0b0110),
    Level(1_200, 26, 0.6, tiling_guess=0b1001),
    Level(2_000, 31, 0.6, tiling_guess=0b0011),
    Level(3_000, 36, 0.6, tiling_guess=0b1100),
    Level(5_000, 38, 0.8, tiling_guess=0b0101),
    Level(150_000, 49, 1.0, tiling_guess=0b1010),
)


class SpectraEngine:
    def __init__(self, memory: Sequence[Square] = ()) -> None:
        """`memory` is from `learn_tiling`, for the last game against the same first player."""
        self._matcher = Matcher()
        self._previous_squares = memory

    def choose(
        self, history: Sequence[SpectraPosition], level: int, random: Random
    ) -> Iterator[Thought]:
        validate_search(history, level=level)
        position = history[-1]
        nodes, horizon, search_probability, tiling_guess = LEVELS[min(level, len(LEVELS)) - 1]
        move = None
        if tiling_guess is not None:
            previous_squares = self._previous_squares if level >= _MIN_MEMORY_LEVEL else []
            model = OpponentModel(history, previous_squares, tiling_guess)
            if model.follows_tiling():
                move = DrawSearch(model, self._matcher).choose_move(position, random)
        is_within_horizon = position.free.bit_count() <= horizon
        if move is None and not (is_within_horizon and random.random() < search_probability):
            move = choose_classic_move(position, random)
        if move is not None:
            lead = get_lead(position, position.turn)
            return iter([Thought(move, lead, depth=2, nodes=0, pv=(move,))])
        search = Search(position, self._matcher, random, _PLAY_PROBABILITIES)
        return search.iterate_thoughts(scale_node_limit(nodes, level), None)

    def compete(self, history: Sequence[SpectraPosition], random: Random) -> Iterator[Thought]:
        return self.choose(history, _UNLIMITED_LEVEL, random)

    def analyse(
        self,
        history: Sequence[SpectraPosition],
        *,
        nodes: int | None = None,
        depth: int | None = None,
        among: Sequence[Move] | None = None,
    ) -> Iterator[Thought]:
        validate_search(history, among, nodes=nodes, depth=depth)
        search = Search(history[-1], self._matcher, Random(0), _ANALYSIS_PROBABILITIES, among)
        return search.iterate_thoughts(nodes, depth)

    def generate_distinct_moves(self, position: SpectraPosition) -> list[Move]:
        return list(map(to_move, generate_placements(create_state(position))))

    def wins(self, position: SpectraPosition, move: Move, within: int) -> Task[bool]:
        child = position.play(move)
        if child.free.bit_count() >= 2 * within:
            return False  # The game lasts until the board is full.
        lead = get_lead(child, position.turn)
        solver = Solver(self._matcher)
        return (yield from solver.search_null_window(create_state(child), lead)) < lead

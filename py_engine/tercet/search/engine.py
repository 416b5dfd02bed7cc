"""The `Engine` of a game that has a `SearchAdapter`: analysis and playing levels."""

from collections.abc import Callable, Iterator, Sequence
from heapq import nlargest
from random import Random
from typing import Generic, NamedTuple

from tercet.core.engine import Task, Thought, conclusion, scale_node_limit, validate_search
from tercet.core.errors import TercetError
from tercet.core.fen import BLOCKED
from tercet.core.rules import PASS, Move, P
from tercet.search.adapter import SearchAdapter, encode_move
from tercet.search.alphabeta import TranspositionTable
from tercet.search.proof import is_lost
from tercet.search.root import Search
from tercet.search.weights import SCALE

_LOST_THRESHOLD = 0.02  # A win probability.
_MAX_TIE_BREAK = SCALE // 200


class Trait(NamedTuple, Generic[P]):
    """A bias in a level's choice of move, which the level's description tells the player."""

    measure_move: Callable[[P, Move], float]
    weight: float  # The bonus for each unit of the measure. It is negative for an aversion.


class Level(NamedTuple, Generic[P]):
    """A level's search limits and root move bonuses. Bonuses are in log-odds."""

    nodes: int
    noise: float  # The maximum of a uniform random bonus, which makes games vary.
    depth: int | None = None
    greedy_weight: float = 0.0  # The bonus for each point of the move's greedy score.
    candidate_count: int | None = None  # Only so many moves with the highest bonus are searched.
    trait: Trait[P] | None = None


def _is_winning_move(position: P, move: Move) -> bool:
    outcome = position.play(move).outcome()
    return outcome is not None and outcome.winner == position.turn


class AlphaBetaEngine(Generic[P]):
    """A search uses `adapters[get_phase(root)]`, so each phase can have a network of its own."""

    def __init__(
        self,
        adapters: Sequence[SearchAdapter[P]],
        levels: Sequence[Level[P]],
        score_greedy_move: Callable[[P, Move], float],
        get_phase: Callable[[P], int] = lambda position: 0,
    ) -> None:
        self._adapters = adapters
        self._get_phase = get_phase
        self._levels = levels
        self._score_greedy_move = score_greedy_move
        # Kept between calls of `compete`, while the phase and the blocked squares stay the same.
        self._transposition_table: TranspositionTable = {}
        self._table_context = 0, 0

    def analyse(
        self,
        history: Sequence[P],
        *,
        nodes: int | None = None,
        depth: int | None = None,
        among: Sequence[Move] | None = None,
    ) -> Iterator[Thought]:
        self._validate_arguments(history, among, nodes=nodes, depth=depth)
        bonuses = dict.fromkeys(map(encode_move, among), 0) if among else None
        return self._create_search(history, {}).iterate_depths(nodes, depth, bonuses)

    def choose(self, history: Sequence[P], level: int, random: Random) -> Iterator[Thought]:
        self._validate_arguments(history, level=level)
        settings = self._levels[min(level, len(self._levels)) - 1]
        position = history[-1]
        node_limit = scale_node_limit(settings.nodes, level)
        noise = settings.noise * settings.nodes / node_limit  # It decreases above MAX_LEVEL.
        log_odds = {move: random.random() * noise for move in position.generate_moves()}
        for move in log_odds:
            if settings.greedy_weight:
                log_odds[move] += settings.greedy_weight * self._score_greedy_move(position, move)
            if settings.trait and move != PASS:
                log_odds[move] += settings.trait.weight * settings.trait.measure_move(
                    position, move
                )
        candidate_count = settings.candidate_count or len(log_odds)
        candidates = nlargest(candidate_count, log_odds, key=log_odds.__getitem__)
        if settings.trait and settings.candidate_count:  # A trait must not exclude a win in one.
            candidates += [move for move in log_odds if _is_winning_move(position, move)]
        bonuses = {encode_move(move): round(log_odds[move] * SCALE) for move in candidates}
        nodes = node_limit if len(log_odds) > 1 else 1
        thoughts = self._create_search(history, {}).iterate_depths(nodes, settings.depth, bonuses)
        return self._replace_stalling_moves(history, thoughts)

    def compete(self, history: Sequence[P], random: Random) -> Iterator[Thought]:
        self._validate_arguments(history)
        position = history[-1]
        context = self._get_phase(position), position.get_bitboards().get(BLOCKED, 0)
        if context != self._table_context:
            self._transposition_table, self._table_context = {}, context
        search = self._create_search(history, self._transposition_table)
        bonuses = {
            encode_move(move): random.randrange(_MAX_TIE_BREAK)
            for move in position.generate_moves()
        }
        nodes = None if len(bonuses) > 1 else 1
        return self._replace_stalling_moves(history, search.iterate_depths(nodes, None, bonuses))

    def wins(self, position: P, move: Move, within: int) -> Task[bool]:
        child = position.play(move)
        if outcome := child.outcome():
            return outcome.winner == position.turn
        adapter = self._get_adapter(position)
        return (yield from is_lost(adapter, adapter.create_node(child), within - 1))

    def generate_distinct_moves(self, position: P) -> list[Move]:
        return position.generate_moves()

    def _get_adapter(self, position: P) -> SearchAdapter[P]:
        return self._adapters[self._get_phase(position)]

    def _create_search(self, history: Sequence[P], table: TranspositionTable) -> Search[P]:
        return Search(self._get_adapter(history[-1]), history, table)

    def _validate_arguments(
        self, history: Sequence[P], among: Sequence[Move] | None = None, **limits: int | None
    ) -> None:
        validate_search(history, among, **limits)
        if self._get_adapter(history[-1]).repetition_draws and history.count(history[-1]) >= 3:
            raise TercetError(f"cannot search {history[-1]}: the game is over by repetition")

    def _replace_stalling_moves(
        self, history: Sequence[P], thoughts: Iterator[Thought]
    ) -> Iterator[Thought]:
        adapter, progress_move = self._get_adapter(history[-1]), None
        for thought in thoughts:
            is_lost_game = thought.value < _LOST_THRESHOLD
            if is_lost_game and adapter.is_stalling(history[-1], thought.move):
                progress_move = progress_move or self._find_progress_move(history)
                if progress_move:
                    thought = thought._replace(move=progress_move, pv=(progress_move,))
            yield thought

    def _find_progress_move(self, history: Sequence[P]) -> Move | None:
        """The best move that is not stalling, if there is one."""
        position, adapter = history[-1], self._get_adapter(history[-1])
        moves = [
            move for move in position.generate_moves() if not adapter.is_stalling(position, move)
        ]
        return conclusion(self.analyse(history, depth=1, among=moves)).move if moves else None

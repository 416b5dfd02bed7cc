"""Iterative deepening: the root moves of a search, and its principal variation."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import exp
from typing import Generic

from tercet.core.engine import Thought
from tercet.core.rules import Move, P
from tercet.search.adapter import (
    ALL_MOVES,
    INFINITY,
    MOVE_BITS,
    MOVE_MASK,
    PROVEN,
    WIN,
    SearchAdapter,
    decode_move,
)
from tercet.search.alphabeta import (
    AlphaBeta,
    TranspositionTable,
    adjust_mate_score,
    get_reduced_depths,
)
from tercet.search.weights import SCALE

SLICE_NODES = 120
MAX_DEPTH = 60


def to_win_probability(score: int) -> float:
    if abs(score) >= PROVEN:
        return float(score > 0)
    return 1 / (1 + exp(-max(-30, min(30, score / SCALE))))


class Search(Generic[P]):
    """One search of the last position of `history`. It reads and extends `transposition_table`."""

    def __init__(
        self,
        adapter: SearchAdapter[P],
        history: Sequence[P],
        transposition_table: TranspositionTable,
        root_move_limit: int = ALL_MOVES,
    ) -> None:
        self._adapter = adapter
        self._root = adapter.create_node(history[-1])
        self._root_move_limit = root_move_limit
        self._score_scale = adapter.get_eval_scale(history[-1]) * SCALE
        occurrences = Counter(history if adapter.repetition_draws else ())
        draw_keys = {adapter.create_node(p)[0] for p, count in occurrences.items() if count > 1}
        self._alpha_beta = AlphaBeta(adapter, self._score_scale, transposition_table, draw_keys)

    def iterate_depths(
        self,
        nodes: int | None = None,
        depth: int | None = None,
        bonuses: Mapping[int, int] | None = None,
    ) -> Iterator[Thought]:
        """Deepen up to a limit. `bonuses` restricts the root moves, and adds to their scores."""
        alpha_beta, node_limit = self._alpha_beta, nodes or 1 << 62
        scored_moves = self._adapter.score_moves(self._root, INFINITY, self._root_move_limit)
        alpha_beta.nodes += len(scored_moves)
        if bonuses is None:
            bonuses = dict.fromkeys([scored & MOVE_MASK for scored in scored_moves], 0)
        self._root_moves = sorted(
            [scored for scored in scored_moves if scored & MOVE_MASK in bonuses], reverse=True
        )
        self._score = self._root_moves[0] >> MOVE_BITS
        self._pv = self._extract_pv(1)
        self._is_lost = False

        for iteration in range(1, min(depth or MAX_DEPTH, MAX_DEPTH) + 1):
            alpha_beta.prepare_depth(iteration)
            alpha_beta.slice_end = min(node_limit, alpha_beta.nodes + SLICE_NODES)
            for _ in self._search_root(iteration, bonuses):
                yield self._create_thought(iteration - 1)
                if alpha_beta.nodes >= node_limit:
                    return
                alpha_beta.slice_end = min(node_limit, alpha_beta.nodes + SLICE_NODES)
            # Within an iteration, a lost first move says nothing about the other root moves.
            self._is_lost = self._score <= -PROVEN
            yield self._create_thought(iteration)
            # Reductions can hide a shorter proof, so search two plies beyond the one found.
            if alpha_beta.nodes >= node_limit or WIN - abs(self._score) + 2 <= iteration:
                return

    def _search_root(self, depth: int, bonuses: Mapping[int, int]) -> Iterator[None]:
        """Keep the best move first, so that an interrupted iteration still improves the result."""
        adapter, root, parameters = self._adapter, self._root, self._adapter.parameters
        search, draw_keys = self._alpha_beta.search_node, self._alpha_beta.draw_keys
        futility_margin = parameters.root_futility_margin.get_value(depth) * self._score_scale
        reduced_depths = get_reduced_depths(depth, parameters.reduction)
        best = -INFINITY  # Includes the move's bonus.
        for rank, scored in enumerate(self._root_moves[:]):
            move, score = scored & MOVE_MASK, scored >> MOVE_BITS
            alpha = best - bonuses[move] if abs(best) < PROVEN else best
            if abs(score) == WIN:
                score = adjust_mate_score(score, -1)
            elif depth == 1:
                if draw_keys and adapter.make_move(root, move)[0] in draw_keys:
                    score = 0
            elif rank > parameters.root_moves_per_ply * depth and best > -PROVEN:
                break
            elif rank and score + futility_margin <= alpha < PROVEN:
                continue
            else:
                child, static = adapter.make_move(root, move), -score
                if rank:
                    reduced = min(depth - 1, reduced_depths[rank] + 1)
                    score = -(yield from search(child, static, reduced, -alpha - 1, -alpha, 1))
                if not rank or score > alpha:
                    score = -(yield from search(child, static, depth - 1, -INFINITY, -alpha, 1))
            if score > alpha:
                best = score + bonuses[move] if abs(score) < PROVEN else score
                self._root_moves.insert(0, self._root_moves.pop(rank))
                self._score = score
                self._pv = self._extract_pv(depth)

    def _create_thought(self, depth: int) -> Thought:
        proven = self._score >= PROVEN or (self._score <= -PROVEN and self._is_lost)
        value = to_win_probability(self._score)
        return Thought(self._pv[0], value, depth, self._alpha_beta.nodes, proven, self._pv)

    def _extract_pv(self, depth: int) -> tuple[Move, ...]:
        """Follow the table's best moves from the first root move, then add the frontier's."""
        adapter, node, scored = self._adapter, self._root, self._root_moves[0]
        length = WIN - abs(self._score) if abs(self._score) >= PROVEN else depth
        line, visited_keys = [scored], {node[0], *self._alpha_beta.draw_keys}
        while len(line) < length and abs(scored >> MOVE_BITS) != WIN:
            node = adapter.make_move(node, scored & MOVE_MASK)
            if node[0] in visited_keys:
                break
            visited_keys.add(node[0])
            if entry := self._alpha_beta.transposition_table.get(node[0]):
                scored = entry[0][0]
            elif moves := adapter.score_moves(node, WIN, adapter.parameters.move_limit):
                scored, length = max(moves), len(line)
            else:
                break
            line.append(scored)
        return tuple([decode_move(scored & MOVE_MASK) for scored in line])

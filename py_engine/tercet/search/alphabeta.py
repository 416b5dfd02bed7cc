"""Principal variation search below the root, in resumable slices.

The recursion is a chain of generators, so the search can pause at any node at almost no cost.
The node count is the number of moves scored. Pruning never returns a score beyond `PROVEN`, and a
loss is reported only after every move has been searched, so such scores are proofs.
"""

from functools import cache
from math import log
from typing import Any, NamedTuple, TypeAlias

from tercet.core.engine import Task
from tercet.search.adapter import (
    ALL_MOVES,
    INFINITY,
    MOVE_BITS,
    MOVE_MASK,
    NEARLY_WON,
    PROVEN,
    WIN,
    Node,
    SearchAdapter,
)

MAX_TABLE_ENTRIES = 40_000
_MAX_MOVES = 400  # More than any position has.
_MAX_ESTIMATE = NEARLY_WON // 2

# Key -> (scored moves in search order, their move limit, depth, lower and upper bound).
TranspositionTable: TypeAlias = dict[int, tuple[list[int], int, int, int, int]]


class _DepthLimits(NamedTuple):
    """`SearchParameters` at one depth, with margins in score units."""

    move_limit: int
    reverse_futility_margin: int
    futility_margin: int
    late_move_count: float
    reduced_depths: list[int]


def adjust_mate_score(score: int, plies: int) -> int:
    """A proven `score` as seen from `plies` later in the game. Estimates are unchanged."""
    if PROVEN <= abs(score) <= WIN:
        return score + plies if score > 0 else score - plies
    return score


@cache
def get_reduced_depths(depth: int, reduction: float) -> list[int]:
    """For each move rank, the depth of the child's first search."""
    return [
        max(1, depth - 1 - int(reduction * log(depth) * log(rank + 1)))
        for rank in range(_MAX_MOVES)
    ]


class AlphaBeta:
    """`score_scale` converts the adapter's margins to score units."""

    def __init__(
        self,
        adapter: SearchAdapter[Any],
        score_scale: float,
        transposition_table: TranspositionTable,
        draw_keys: set[int],
    ) -> None:
        self.nodes = 0
        self.slice_end = 0  # The node count at which the search next pauses.
        self.transposition_table = transposition_table
        self.draw_keys = draw_keys  # The search adds the positions on its current path.
        self._adapter = adapter
        self._score_scale = score_scale
        self._frontier_move_limit = adapter.parameters.frontier_move_limit
        self._static_weight = adapter.parameters.static_weight
        self._depth_limits: dict[int, _DepthLimits] = {}
        # Stored scores ignore these draws, and clearing costs least before the search starts.
        if draw_keys or len(transposition_table) > MAX_TABLE_ENTRIES * 3 // 4:
            transposition_table.clear()

    def prepare_depth(self, depth: int) -> None:
        """Compute the limits of `depth`, before any node is searched to it."""
        parameters = self._adapter.parameters
        self._depth_limits[depth] = _DepthLimits(
            parameters.deep_move_limit if depth >= parameters.deep_depth else parameters.move_limit,
            round(parameters.reverse_futility_margin.get_value(depth) * self._score_scale),
            round(parameters.futility_margin.get_value(depth) * self._score_scale),
            parameters.late_move_count.get_value(depth),
            get_reduced_depths(depth, parameters.reduction),
        )

    def _search_frontier(self, node: Node, static: int, beta: int, ply: int) -> int:
        """Search at depth 1: the best static score of a move, averaged with the node's own."""
        if node[0] in self.draw_keys:
            return 0
        adapter = self._adapter
        weight = self._static_weight if abs(static) < _MAX_ESTIMATE else 0
        cutoff = beta
        if abs(beta) < _MAX_ESTIMATE:
            cutoff = int((beta - weight * static) / (1 - weight)) + 2  # Whose average reaches beta.
        moves = adapter.score_moves(node, cutoff, self._frontier_move_limit)
        self.nodes += len(moves) or 1
        if not moves:
            return adapter.get_terminal_score(node) * (WIN - ply)
        score = max(moves) >> MOVE_BITS
        if score == -WIN:
            score = max(adapter.score_moves(node, INFINITY, ALL_MOVES)) >> MOVE_BITS
        if abs(score) < _MAX_ESTIMATE:
            return score + int(weight * (static - score))
        return adjust_mate_score(score, -ply - 1)

    def search_node(
        self, node: Node, static: int, depth: int, alpha: int, beta: int, ply: int
    ) -> Task[int]:
        """The fail-soft score of `node` for its side to move, whose static score is `static`."""
        # Step 1. Pause at the end of a slice.
        if self.nodes >= self.slice_end:
            yield

        # Step 2. Frontier nodes and draws by repetition.
        key = node[0]
        if depth == 1 or key in self.draw_keys:
            return self._search_frontier(node, static, beta, ply)
        adapter = self._adapter
        limits = self._depth_limits[depth]
        move_limit, reverse_margin, futility_margin, late_move_count, reduced_depths = limits

        # Step 3. Transposition table probe. An entry also supplies the move order.
        if entry := self.transposition_table.get(key):
            moves, entry_move_limit, entry_depth, lower, upper = entry
            self.nodes += 1
            if entry_depth >= depth:
                lower, upper = adjust_mate_score(lower, -ply), adjust_mate_score(upper, -ply)
                if lower >= beta or lower == upper:
                    return lower
                if upper <= alpha:
                    return upper
            if entry_move_limit < move_limit:
                omitted = self._score_omitted_moves(node, moves, move_limit)
                moves = [moves[0], *sorted(moves[1:] + omitted, reverse=True)]
            else:
                move_limit = entry_move_limit
        else:
            # Step 4. Move generation and ordering by static score.
            cutoff = beta + reverse_margin if beta - alpha == 1 and beta > -PROVEN else WIN
            moves = adapter.score_moves(node, cutoff, move_limit)
            self.nodes += len(moves) or 1
            if not moves:
                return adapter.get_terminal_score(node) * (WIN - ply)
            moves.sort(reverse=True)

            # Step 5. Reverse futility pruning: the best static score exceeds beta by the margin.
            score = moves[0] >> MOVE_BITS
            if score == WIN:
                return WIN - ply - 1
            if score >= cutoff:
                return score - reverse_margin

        if adapter.repetition_draws:
            self.draw_keys.add(key)
        search, next_ply = self.search_node, ply + 1
        original_alpha, best, best_rank = alpha, -INFINITY, 0
        for rank, scored in enumerate(moves):
            score = scored >> MOVE_BITS
            if abs(score) == WIN:
                score = adjust_mate_score(score, -next_ply)
            # Step 6. Late move pruning.
            elif rank >= late_move_count and best > -PROVEN:
                break
            # Step 7. Futility pruning: the static score is below alpha by the margin.
            elif score + futility_margin <= alpha and (rank or not entry):
                score += futility_margin
            # Step 8. Principal variation search, with late move reductions.
            else:
                child, static = adapter.make_move(node, scored & MOVE_MASK), -score
                if depth == 2:
                    score = -self._search_frontier(child, static, -alpha, next_ply)
                elif not rank:
                    score = -(yield from search(child, static, depth - 1, -beta, -alpha, next_ply))
                else:
                    reduced = reduced_depths[rank]
                    score = -(
                        yield from search(child, static, reduced, -alpha - 1, -alpha, next_ply)
                    )
                    if score > alpha and (reduced < depth - 1 or score < beta):
                        score = -(
                            yield from search(child, static, depth - 1, -beta, -alpha, next_ply)
                        )

            # Step 9. Best move update and beta cutoff.
            if score > best:
                best = score
                if score > alpha:
                    alpha, best_rank = score, rank
                    if score >= beta:
                        break

            # Step 10. Loss verification: append the moves that move_limit omitted to this loop.
            if best <= -PROVEN and move_limit < ALL_MOVES and rank == len(moves) - 1:
                move_limit = ALL_MOVES
                moves += self._score_omitted_moves(node, moves, move_limit)
        self.draw_keys.discard(key)

        # Step 11. Transposition table store, with the best move first.
        if best_rank:
            moves.insert(0, moves.pop(best_rank))
        if len(self.transposition_table) >= MAX_TABLE_ENTRIES:
            self.transposition_table.clear()
        stored = adjust_mate_score(best, ply)
        lower = stored if best > original_alpha else -INFINITY
        upper = stored if best < beta else INFINITY
        self.transposition_table[key] = moves, move_limit, depth, lower, upper
        return best

    def _score_omitted_moves(self, node: Node, moves: list[int], move_limit: int) -> list[int]:
        """The moves within `move_limit` that are not in `moves`, best first."""
        all_moves = self._adapter.score_moves(node, INFINITY, move_limit)
        self.nodes += len(all_moves)
        return sorted(set(all_moves).difference(moves), reverse=True)

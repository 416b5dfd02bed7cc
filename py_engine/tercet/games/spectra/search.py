"""The search of one position: flat Monte Carlo over the root moves, then the endgame solver."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from tercet.core.bitboard import Square
from tercet.core.engine import Thought
from tercet.core.rules import Move, get_lead
from tercet.games.spectra.matching import Matcher
from tercet.games.spectra.playout import MatchingProbabilities, run_playout
from tercet.games.spectra.rules import NEIGHBOURS, SpectraPosition
from tercet.games.spectra.search_state import (
    Placement,
    apply_placement,
    compute_net_gain,
    create_state,
    generate_placements,
    to_move,
    to_placement,
)
from tercet.games.spectra.solver import Solver

# Work is scaled so that a node takes about as long as in the other games.
_NODES_PER_PLAYOUT_PLY = 2
_NODES_PER_SOLVER_NODE = 10

_ENDGAME_SQUARES = 12  # With at most this many free squares, the solver starts almost at once.
_MAX_ROUNDS = 2000
_PRUNING_MARGIN = 4  # A root move is pruned when its total trails by this times sqrt(rounds).
_PRIOR_WEIGHT = 8  # In playouts.


@dataclass
class _RootMove:
    placement: Placement
    playout_count: int = 0
    total_margin: int = 0
    lines: dict[int, list[Placement]] = field(default_factory=dict)  # A playout for each margin.


class Search:
    def __init__(
        self,
        position: SpectraPosition,
        matcher: Matcher,
        random: Random,
        matching_probabilities: MatchingProbabilities,
        among: Sequence[Move] | None = None,
    ) -> None:
        self._state = create_state(position)
        self._free_count = position.free.bit_count()
        self._lead = get_lead(position, position.turn)
        self._matcher = matcher
        self._random = random
        self._matching_probabilities = matching_probabilities
        self._solver = Solver(matcher)
        self._placements = (
            [to_placement(move) for move in among] if among else generate_placements(self._state)
        )
        random.shuffle(self._placements)
        self._pv: tuple[Move, ...] = ()
        self._margin = 0.0
        self._round_count = 0
        self._playout_nodes = 0
        self._is_solved = False

    def iterate_thoughts(self, nodes: int | None, depth: int | None) -> Iterator[Thought]:
        """`depth` counts rounds of playouts, unless it reaches the end of the game."""
        if depth is not None and depth < self._free_count:
            phases = [self._run_playouts(depth)]
        else:
            phases = [self._run_playouts(self._count_rounds(nodes)), self._solve_root()]
        for phase in phases:
            for _ in phase:
                node_count = self._playout_nodes + self._solver.node_count * _NODES_PER_SOLVER_NODE
                yield Thought(
                    move=self._pv[0],
                    value=self._lead + self._margin,
                    depth=self._free_count if self._is_solved else self._round_count,
                    nodes=node_count,
                    proven=self._is_solved,
                    pv=self._pv,
                )
                if nodes and node_count >= nodes:
                    return

    def _count_rounds(self, nodes: int | None) -> int:
        """Return the rounds of playouts that precede the solver, whose cost doubles per square."""
        if nodes and nodes < _NODES_PER_SOLVER_NODE << max(0, self._free_count - 3):
            return _MAX_ROUNDS
        return min(_MAX_ROUNDS, 3 << max(0, self._free_count - _ENDGAME_SQUARES))

    def _run_playouts(self, max_rounds: int) -> Iterator[None]:
        """Run one playout per candidate and round, and prune candidates that trail clearly."""
        candidates = [_RootMove(placement) for placement in self._select_candidates()]
        best = candidates[0]
        while self._round_count < max_rounds:
            for index, candidate in enumerate(candidates):
                self._sample_move(candidate)
                if not self._round_count:
                    self._update_estimate(best, candidates[: index + 1])
                if candidate is not candidates[-1]:
                    yield
            self._round_count += 1
            best = max(candidates, key=lambda move: move.total_margin)
            cutoff = best.total_margin - _PRUNING_MARGIN * self._round_count**0.5
            candidates = [move for move in candidates if move.total_margin >= cutoff]
            self._update_estimate(best, candidates)
            yield

    def _sample_move(self, move: _RootMove) -> None:
        capture_count, child = apply_placement(self._state, *move.placement)
        child_margin, line = run_playout(
            child, self._matching_probabilities, self._matcher, self._random
        )
        move.playout_count += 1
        move.total_margin += capture_count - child_margin
        move.lines.setdefault(capture_count - child_margin, line)
        self._playout_nodes += _NODES_PER_PLAYOUT_PLY * self._free_count

    def _update_estimate(self, best: _RootMove, candidates: Sequence[_RootMove]) -> None:
        """Set the margin, and as the principal variation the first chain of a typical playout.

        The maximum of noisy means is biased upward, so it is shrunk toward the candidates' mean.
        """
        prior = sum(move.total_margin / move.playout_count for move in candidates) / len(candidates)
        self._margin = (best.total_margin + _PRIOR_WEIGHT * prior) / (
            best.playout_count + _PRIOR_WEIGHT
        )
        typical_margin = min(best.lines, key=lambda margin: abs(margin - self._margin))
        free, pv = self._state[0], []
        for placement in [best.placement, *best.lines[typical_margin]]:
            pv.append(to_move(placement))
            free ^= 1 << placement[0]
            if len(pv) > 1 and not NEIGHBOURS[placement[0]] & free:
                break
        self._pv = tuple(pv)

    def _select_candidates(self) -> list[Placement]:
        """Return the best colour for each square whose net gain is within 1 of the maximum."""
        state = self._state
        placements = list(filter(self._secures_draw, self._placements)) or self._placements
        scores = {
            placement: (compute_net_gain(state, placement), apply_placement(state, *placement)[0])
            for placement in placements
        }
        ranked = sorted(placements, key=scores.__getitem__, reverse=True)
        max_gain, max_captures = scores[ranked[0]]
        by_square: dict[Square, Placement] = {}
        for placement in ranked:
            gain, capture_count = scores[placement]
            if gain == max_gain or (gain == max_gain - 1 and capture_count >= max_captures):
                by_square.setdefault(placement[0], placement)
        return list(by_square.values())

    def _secures_draw(self, placement: Placement) -> bool:
        """Whether a pairing strategy after `placement` guarantees at least a draw."""
        if self._free_count % 2 == 0:
            return False
        capture_count, (free, *primaries) = apply_placement(self._state, *placement)
        live_count = sum(primaries).bit_count()
        has_lead = self._lead + capture_count >= live_count - 1
        return has_lead and self._matcher.has_perfect_matching(free)

    def _solve_root(self) -> Iterator[None]:
        """Solve the playouts' best move, then test each other move with a null window."""
        solver, first = self._solver, to_placement(self._pv[0])
        for placement in sorted(self._placements, key=lambda placement: placement != first):
            capture_count, child = apply_placement(self._state, *placement)
            beta = capture_count - round(self._margin)
            if placement == first or (yield from solver.search_null_window(child, beta)) < beta:
                child_margin = yield from solver.compute_margin(child, beta)
                line = yield from solver.find_principal_variation(child, child_margin)
                self._margin = capture_count - child_margin
                self._pv = tuple(map(to_move, [placement, *line]))
        self._is_solved = True
        yield

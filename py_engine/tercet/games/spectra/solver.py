"""The endgame solver: MTD(f) over null-window alpha-beta, with a transposition table."""

from functools import partial

from tercet.core.bitboard import Bitboard, Square, find_components, iter_squares
from tercet.core.engine import Task
from tercet.games.spectra.matching import Matcher
from tercet.games.spectra.rules import GRID, NEIGHBOURS
from tercet.games.spectra.search_state import (
    Placement,
    SearchState,
    apply_placement,
    generate_placements,
)
from tercet.search.cache import BoundedCache

_NODES_PER_SLICE = 30
_MAX_TABLE_ENTRIES = 300_000
_INFINITY = 99


class Solver:
    """A margin is the side to move's future captures minus the opponent's."""

    def __init__(self, matcher: Matcher) -> None:
        self.node_count = 0
        # Not bound methods: a reference cycle would retain the table until the next collection.
        self._upper_bounds = BoundedCache(partial(_compute_upper_bound, matcher))
        self._square_scores = BoundedCache(partial(_score_squares, matcher))
        # Lower bound, upper bound and hash move.
        self._transposition_table: dict[SearchState, tuple[int, int, int]] = {}

    def compute_margin(self, state: SearchState, guess: int = 0) -> Task[int]:
        lower, upper = -_INFINITY, _INFINITY
        while lower < upper:
            beta = max(guess, lower + 1)
            guess = yield from self.search_null_window(state, beta)
            lower, upper = (guess, upper) if guess >= beta else (lower, guess)
        return guess

    def find_principal_variation(self, state: SearchState, margin: int) -> Task[list[Placement]]:
        """Return optimal play to the end of the game, given the exact `margin` of `state`."""
        line = []
        while state[0]:
            scores = {square: score for score, square, _ in self._square_scores[state[0]]}
            children = {move: apply_placement(state, *move) for move in generate_placements(state)}
            # Of several optimal moves, the first in this order is the most natural one.
            for move in sorted(children, key=lambda move: (-children[move][0], -scores[move[0]])):
                capture_count, state = children[move]
                child_margin = capture_count - margin
                if (yield from self.search_null_window(state, child_margin + 1)) <= child_margin:
                    break
            line.append(move)
            margin = child_margin
        return line

    def search_null_window(self, state: SearchState, beta: int) -> Task[int]:
        """Return a lower bound on the margin that is >= `beta`, or an upper bound < `beta`."""
        free = state[0]
        if not free:
            return 0

        # Step 1. Transposition table probe. Sorting the colours merges up to six symmetric states.
        first, second, third = sorted(state[1:])
        state = free, first, second, third
        live = first | second | third
        if entry := self._transposition_table.get(state):
            lower, upper, hash_move = entry
        else:
            lower, upper, hash_move = -_INFINITY, self._upper_bounds[free] + live.bit_count(), -1
        if lower >= beta:
            return lower
        if upper < beta:
            return upper

        self.node_count += 1
        if self.node_count % _NODES_PER_SLICE == 0:
            yield

        # Step 2. Move ordering. A move is packed as score, square, colour, so it sorts as an int.
        colours = (0, 1, 2) if second else (0, 2) if third else (0,)
        moves = [
            ((4 * (neighbours & targets).bit_count() + score) << 8) + (square << 2 | colour)
            for colour in colours
            for targets in [live ^ state[colour + 1]]
            for score, square, neighbours in self._square_scores[free]
        ]
        moves.sort(reverse=True)
        if hash_move >= 0:
            moves.remove(hash_move)
            moves.insert(0, hash_move)

        # Step 3. Search until a beta cutoff.
        best = -_INFINITY
        for move in moves:
            capture_count, child = apply_placement(state, move >> 2 & 63, move & 3)
            child_beta = capture_count - beta + 1
            margin = capture_count - (yield from self.search_null_window(child, child_beta))
            if margin > best:
                best = margin
                if best >= beta:
                    hash_move = move
                    break

        # Step 4. Transposition table store.
        if len(self._transposition_table) >= _MAX_TABLE_ENTRIES:
            self._transposition_table.clear()
        self._transposition_table[state] = (
            (best, upper, hash_move) if best >= beta else (lower, best, hash_move)
        )
        return best


def _score_squares(matcher: Matcher, free: Bitboard) -> list[tuple[int, Square, Bitboard]]:
    """Return (ordering score, square, neighbours): isolated squares first, then inessential."""
    inessential = matcher.inessential_squares[free]
    return [
        ((0 if neighbours & free else 3) + 2 * (inessential >> square & 1), square, neighbours)
        for square in iter_squares(free)
        for neighbours in [NEIGHBOURS[square]]
    ]


def _compute_upper_bound(matcher: Matcher, free: Bitboard) -> int:
    """Return an upper bound on the margin, excluding captures of the primaries now live."""
    # The last piece of each component cannot be captured.
    capturable = free.bit_count() - len(find_components(free, GRID.get_orthogonal_neighbours))
    if free.bit_count() % 2:
        return capturable
    # With a pairing strategy, the opponent captures the mover's piece in every domino.
    return capturable - (free.bit_count() - matcher.count_unmatched(free))

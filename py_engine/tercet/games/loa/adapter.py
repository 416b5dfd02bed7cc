"""The `SearchAdapter` of Lines of Action.

A node is `(key, own, enemy, blocked, own_lanes, enemy_lanes, own_accumulator, enemy_accumulator)`.
Each accumulator describes the board as if that side were to move, so moves are scored from the
enemy's. It omits the shape inputs, and carries both sides' summaries in its top bits instead.
"""

from functools import partial
from operator import add

from tercet.core.bitboard import Bitboard, Square
from tercet.core.rules import Move
from tercet.games.loa.features import (
    MIN_DISCONNECTED_SUMMARY,
    SUMMARY_BITS,
    compute_summary,
    get_link_planes,
    get_shape_planes,
)
from tercet.games.loa.lines import GRID
from tercet.games.loa.move_generator import MoveGenerator
from tercet.games.loa.rules import LoaPosition, is_connected
from tercet.search.adapter import MOVE_BITS, WIN, Linear, Node, SearchParameters
from tercet.search.cache import BoundedCache
from tercet.search.nnue import PLANE_SIZE, Network

_US, _THEM = range(2)  # "Us" is the side to move in the position that is evaluated.
_SUMMARY_MASK = (1 << SUMMARY_BITS) - 1
_NEIGHBOURS = [GRID.dilate(1 << square) ^ 1 << square for square in range(PLANE_SIZE)]


class _SideTables:
    """The increments of an accumulator for one side's pieces."""

    def __init__(self, network: Network, side: int) -> None:
        self._network = network
        self._side = side
        self.summary_shift = network.bit_length + side * SUMMARY_BITS
        entry_bytes = network.accumulator_bytes + 100
        # By square and the side's pieces next to it, what a piece there adds.
        self.pieces = [
            BoundedCache(partial(self._compute_piece, square), entry_bytes)
            for square in range(PLANE_SIZE)
        ]
        # By summary, the sum of the shape inputs. Many summaries share one.
        self.shapes = BoundedCache(self._get_shape, 100)
        self._shapes_by_planes = BoundedCache(self._compute_shape, entry_bytes)

    def accumulate_pieces(self, pieces: Bitboard) -> int:
        planes = pieces, 0, 0, *get_link_planes(pieces)
        summary = compute_summary(pieces) << self.summary_shift
        return self._network.accumulate_features(planes, self._side, 2) + summary

    def _compute_piece(self, square: Square, neighbours: Bitboard) -> int:
        before, after = get_link_planes(neighbours), get_link_planes(neighbours | 1 << square)
        planes = 1 << square, 0, 0, *map(int.__xor__, before, after)
        summary = compute_summary(neighbours | 1 << square) - compute_summary(neighbours)
        rows = self._network.accumulate_features(planes, self._side, 2)
        return rows + (summary << self.summary_shift)

    def _get_shape(self, summary: int) -> int:
        shape, centre = get_shape_planes(summary)
        return self._shapes_by_planes[shape << 6 | centre.bit_length() - 1]

    def _compute_shape(self, key: int) -> int:
        return self._network.accumulate_features((0, key >> 6, 1 << (key & 63)), self._side, 2)


class LoaAdapter:
    parameters = SearchParameters(
        frontier_move_limit=6,
        move_limit=10,
        deep_move_limit=21,
        deep_depth=4,
        static_weight=0.27,
        reverse_futility_margin=Linear(0.5, 0.3),
        futility_margin=Linear(0.15, 0.125),
        late_move_count=Linear(9, 3.3),
        reduction=0.57,
        root_futility_margin=Linear(0.85, 0.23),
        root_moves_per_ply=5,
    )
    repetition_draws = True

    def __init__(self, network: Network) -> None:
        self._network = network
        self._us, self._them = _SideTables(network, _US), _SideTables(network, _THEM)
        self._generator = MoveGenerator()

    def create_node(self, position: LoaPosition) -> Node:
        own, enemy, blocked, _ = position
        accumulators = (
            self._network.bias + self._us.accumulate_pieces(us) + self._them.accumulate_pieces(them)
            for us, them in ((own, enemy), (enemy, own))
        )
        lanes = map(self._generator.create_lanes, (own, enemy))
        return own << 64 | enemy, own, enemy, blocked, *lanes, *accumulators

    def score_moves(self, node: Node, cutoff: int, move_limit: int) -> list[int]:
        _, own, enemy, blocked, own_lanes, enemy_lanes, _, accumulator = node
        network, us, them = self._network, self._us, self._them
        evaluate, own_shift = network.evaluate, them.summary_shift
        own_pieces, own_shapes = them.pieces, them.shapes
        with_enemy_shape = accumulator + us.shapes[accumulator >> us.summary_shift & _SUMMARY_MASK]

        policy = network.get_policy(with_enemy_shape + own_shapes[accumulator >> own_shift])
        indices = self._generator.generate_moves(own_lanes, enemy_lanes)
        outputs = indices.translate(policy * 2)  # A translation table has 256 entries.
        ranks = list(map(add, outputs[0::2], outputs[1::2]))
        order = sorted(range(len(ranks)), key=ranks.__getitem__)
        if blocked:
            order = [index for index in order if not blocked >> indices[2 * index] & 1]

        moves = []
        for index in order[:move_limit]:
            target, origin = indices[2 * index], indices[2 * index + 1] - PLANE_SIZE
            target_bit, others = 1 << target, own ^ 1 << origin
            score, child = 0, with_enemy_shape
            if enemy & target_bit:
                child = accumulator - us.pieces[target][enemy & _NEIGHBOURS[target]]
                summary = child >> us.summary_shift & _SUMMARY_MASK
                child += us.shapes[summary]
                if summary < MIN_DISCONNECTED_SUMMARY and is_connected(enemy ^ target_bit):
                    score = -WIN
            child += own_pieces[target][others & _NEIGHBOURS[target]]
            child -= own_pieces[origin][others & _NEIGHBOURS[origin]]
            summary = child >> own_shift
            if summary < MIN_DISCONNECTED_SUMMARY and is_connected(others | target_bit):
                score = WIN
            elif not score:
                score = -evaluate(child + own_shapes[summary])
            moves.append(score << MOVE_BITS | origin << 6 | target)
            if score >= cutoff:
                break
        return moves

    def make_move(self, node: Node, move: int) -> Node:
        _, own, enemy, blocked, own_lanes, enemy_lanes, ours, theirs = node
        us, them, square_lanes = self._us.pieces, self._them.pieces, self._generator.square_lanes
        origin, target = move >> 6, move & 63
        target_bit, others = 1 << target, own ^ 1 << origin
        at_origin, at_target = others & _NEIGHBOURS[origin], others & _NEIGHBOURS[target]
        ours += us[target][at_target] - us[origin][at_origin]
        theirs += them[target][at_target] - them[origin][at_origin]
        own = others | target_bit
        own_lanes ^= square_lanes[origin] ^ square_lanes[target]
        if enemy & target_bit:
            ours -= them[target][enemy & _NEIGHBOURS[target]]
            theirs -= us[target][enemy & _NEIGHBOURS[target]]
            enemy ^= target_bit
            enemy_lanes ^= square_lanes[target]
        return enemy << 64 | own, enemy, own, blocked, enemy_lanes, own_lanes, theirs, ours

    def get_terminal_score(self, node: Node) -> int:
        return 0

    def get_eval_scale(self, position: LoaPosition) -> float:
        return 1

    def is_stalling(self, position: LoaPosition, move: Move) -> bool:
        return False  # Repetition draws, so prolonging the game is a real defence.

"""The `SearchAdapter` of Ataxx.

A node is `(key, own, enemy, empty, own_accumulator, enemy_accumulator, clock)`. Each accumulator
describes the board as if that side were to move, so moves are scored from the enemy's.
"""

from tercet.core.bitboard import iter_squares
from tercet.core.rules import Move
from tercet.games.ataxx.features import WITHIN_REACH, AccumulatorTables, get_targets
from tercet.games.ataxx.rules import CLOCK_LIMIT, FAR, NEAR, AtaxxPosition, get_reachable_squares
from tercet.search.adapter import (
    ALL_MOVES,
    INFINITY,
    MOVE_BITS,
    MOVE_MASK,
    NEARLY_WON,
    PASS_CODE,
    WIN,
    Linear,
    Node,
    SearchParameters,
)
from tercet.search.cache import BoundedCache
from tercet.search.nnue import PLANE_SIZE, Network

ENDGAME_EMPTY_COUNT = 16

_CLOCK_KEY_THRESHOLD = CLOCK_LIMIT - 20  # Above this, the clock is part of a node's key.
_STALLING_CLOCK = 4
_MAX_FLIPS = 8
_FLIP_SPAN = 19  # The neighbours of one square lie within this many consecutive bits.
ENDING_MOVE_LIMIT = 24  # The least `move_limit` where a move may end the game.
TARGETS_PER_JUMP = 10  # A target gets one more origin for each so many of `move_limit`.
TEMPO_EMPTIES_PER_TARGET = 2.7  # Tempo jumps need at most this many empty squares per target.


def compute_eval_scale(empty_count: int) -> float:
    """An advantage is worth more near the end, so the network's output is multiplied by this."""
    return max(1, 36 / (empty_count + 6))


# In fixed point, and negative because a move is scored from the opponent's accumulator.
_SCALE_BITS = 5
_NEGATED_SCALES = [-round(compute_eval_scale(count) * 2**_SCALE_BITS) for count in range(50)]


class AtaxxAdapter:
    parameters = SearchParameters(
        frontier_move_limit=4,
        move_limit=10,
        deep_move_limit=38,
        deep_depth=4,
        static_weight=0.28,
        reverse_futility_margin=Linear(0.13, 0.08),
        futility_margin=Linear(0.115, 0.055),
        late_move_count=Linear(5, 2.2),
        reduction=0.86,
        root_futility_margin=Linear(0.32, 0.09),
        root_moves_per_ply=3.3,
    )
    repetition_draws = False

    def __init__(self, network: Network, halfmove_clock_draws: bool = False) -> None:
        self._halfmove_clock_draws = halfmove_clock_draws
        self._network = network
        self._tables = AccumulatorTables(network)
        # As indices of policy outputs.
        self._origins = BoundedCache(lambda board: [PLANE_SIZE + s for s in iter_squares(board)])

    def create_node(self, position: AtaxxPosition) -> Node:
        own, enemy, blocked, *_ = position
        own_accumulator = self._tables.create_accumulator(own, enemy, blocked)
        enemy_accumulator = self._tables.create_accumulator(enemy, own, blocked)
        key, clock = own << 56 | enemy, position.clock
        if clock > _CLOCK_KEY_THRESHOLD:
            key |= clock << 112
        return key, own, enemy, position.empty, own_accumulator, enemy_accumulator, clock

    def score_moves(self, node: Node, cutoff: int, move_limit: int) -> list[int]:
        """`move_limit` counts target squares."""
        _, own, enemy, empty, _, accumulator, clock = node
        if clock >= CLOCK_LIMIT:
            return []
        network, tables = self._network, self._tables
        evaluate, landings, flag_deltas = network.evaluate, tables.them_landings, tables.flag_deltas
        shift, flag_mask = tables.counter_shift, tables.flag_mask
        empty_count = empty.bit_count()
        accumulator += tables.empty_count_rows[empty_count]
        clone_delta = tables.clone_deltas[empty_count]
        may_end = (
            empty_count <= 2
            or clock == CLOCK_LIMIT - 1
            or (enemy.bit_count() <= _MAX_FLIPS and enemy >> _FLIP_SPAN < enemy & -enemy)
        )
        if may_end:
            cutoff, move_limit = INFINITY, max(move_limit, ENDING_MOVE_LIMIT)
        # A jump to a clone target costs a piece. Near the end, the tempo may be worth that.
        tries_tempo_jumps = move_limit >= ALL_MOVES or (
            empty_count <= ENDGAME_EMPTY_COUNT
            and empty_count <= move_limit * TEMPO_EMPTIES_PER_TARGET
        )

        counters = accumulator >> shift
        flags = counters & flag_mask
        get_rank = network.get_policy(accumulator).__getitem__
        moves = []
        for target in sorted(get_targets(counters), key=get_rank)[:move_limit]:
            near = NEAR[target]
            landed = accumulator + landings[target][enemy & near]
            if own & near:
                flag_delta = flag_deltas[(landed >> shift & flag_mask) - flags]
                score = evaluate(clone_delta + flag_delta + landed)
                score = score * _NEGATED_SCALES[empty_count - 1] >> _SCALE_BITS
                moves.append(score << MOVE_BITS | target * 65)
                if score >= cutoff:
                    return moves
                if not tries_tempo_jumps:
                    continue
            origins = sorted(self._origins[own & FAR[target]], key=get_rank)
            for origin in origins[: 1 + move_limit // TARGETS_PER_JUMP]:
                origin -= PLANE_SIZE
                jumped = landed - tables.them_rows[origin]
                score = evaluate(jumped + flag_deltas[(jumped >> shift & flag_mask) - flags])
                score = score * _NEGATED_SCALES[empty_count] >> _SCALE_BITS
                moves.append(score << MOVE_BITS | origin << 6 | target)
                if score >= cutoff:
                    return moves
        if not moves and get_reachable_squares(enemy) & empty:
            score = evaluate(accumulator) * _NEGATED_SCALES[empty_count] >> _SCALE_BITS
            moves.append(score << MOVE_BITS | PASS_CODE)
        return [self._rescore_terminal_move(node, scored) for scored in moves] if may_end else moves

    def make_move(self, node: Node, move: int) -> Node:
        _, own, enemy, empty, own_accumulator, enemy_accumulator, clock = node
        clock += 1
        if move != PASS_CODE:
            tables = self._tables
            origin, target = move >> 6, move & 63
            flipped = enemy & NEAR[target]
            ours = own_accumulator + tables.us_landings[target][flipped]
            theirs = enemy_accumulator + tables.them_landings[target][flipped]
            moved = 1 << target
            if origin == target:
                clock = 0
            else:
                moved |= 1 << origin
                ours -= tables.us_rows[origin]
                theirs -= tables.them_rows[origin]
            own ^= moved | flipped
            enemy ^= flipped
            empty ^= moved
            shift, mask, flag_deltas = tables.counter_shift, tables.flag_mask, tables.flag_deltas
            own_flags, enemy_flags = (
                own_accumulator >> shift & mask,
                enemy_accumulator >> shift & mask,
            )
            own_accumulator = ours + flag_deltas[(ours >> shift & mask) - own_flags]
            enemy_accumulator = theirs + flag_deltas[(theirs >> shift & mask) - enemy_flags]
        key = enemy << 56 | own
        if clock > _CLOCK_KEY_THRESHOLD:
            key |= clock << 112
        return key, enemy, own, empty, enemy_accumulator, own_accumulator, clock

    def get_terminal_score(self, node: Node) -> int:
        _, own, enemy, empty, *_ = node
        if self._halfmove_clock_draws and own and get_reachable_squares(own | enemy) & empty:
            return 0
        return _get_sign(own.bit_count() - enemy.bit_count())

    def get_eval_scale(self, position: AtaxxPosition) -> float:
        return compute_eval_scale(position.empty.bit_count())

    def is_stalling(self, position: AtaxxPosition, move: Move) -> bool:
        if self._halfmove_clock_draws:
            return False  # Running out the clock is then a real defence.
        return move.origin is not None and position.clock >= _STALLING_CLOCK

    def _rescore_terminal_move(self, node: Node, scored: int) -> int:
        """Score a move by the piece count if it ends the game, or leaves one empty square."""
        _, own, enemy, empty, _, _, clock = node
        move = scored & MOVE_MASK
        origin, target = move >> 6, move & 63
        if move != PASS_CODE:
            flipped = enemy & NEAR[target]
            moved = 1 << origin | 1 << target
            own ^= moved | flipped
            enemy ^= flipped
            empty ^= moved
        lead = own.bit_count() - enemy.bit_count()
        is_clone = origin == target and move != PASS_CODE
        if not (enemy and empty):
            return _get_sign(lead) * WIN << MOVE_BITS | move
        if clock == CLOCK_LIMIT - 1 and not is_clone:
            return (0 if self._halfmove_clock_draws else _get_sign(lead) * WIN) << MOVE_BITS | move
        if empty & empty - 1:
            return scored
        last_square = empty.bit_length() - 1
        if not enemy & WITHIN_REACH[last_square] and lead >= 0:
            return NEARLY_WON << MOVE_BITS | move
        if enemy & NEAR[last_square] and lead <= 2 * (own & NEAR[last_square]).bit_count():
            return -NEARLY_WON << MOVE_BITS | move
        return scored


def _get_sign(value: int) -> int:
    return (value > 0) - (value < 0)

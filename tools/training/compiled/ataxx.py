"""The compiled rules and features of Ataxx, without the halfmove clock."""

from tercet.games.ataxx import adapter, rules
from tercet.search.adapter import ALL_MOVES, MOVE_BITS, MOVE_MASK, PASS_CODE
from tercet.search.nnue import PLANE_SIZE
from tools.training.compiled.primitives import (
    ONGOING,
    Board,
    Integers,
    Lanes,
    Rules,
    compile_function,
    count_bits,
    dilate,
    find_lowest_bit,
    sort_prefix,
    to_signed,
)

_ALL = rules.GRID.all
_NEAR, _FAR = to_signed(rules.NEAR), to_signed(rules.FAR)
_SCRATCH = 200  # `select_moves` sorts squares in `moves` from this index up.

_compute_eval_scale = compile_function(adapter.compute_eval_scale)


@compile_function
def _get_empty(board: Board) -> int:
    return _ALL & ~(board[0] | board[1] | board[2])


@compile_function
def _get_reachable(pieces: int) -> int:
    return dilate(dilate(pieces))


@compile_function
def _sort_squares(squares: int, policy: Lanes, limit: int, output: Integers, start: int) -> int:
    """Write the `limit` best of `squares` to `output[start:]`, and return the end index."""
    stop = start
    while squares:
        square = find_lowest_bit(squares)
        squares &= squares - 1
        output[stop] = policy[square] << MOVE_BITS | square
        stop += 1
    sort_prefix(output, start, stop, limit)
    return min(stop, start + limit)


@compile_function
def select_moves(board: Board, policy: Lanes, move_limit: int, moves: Integers) -> int:
    own, empty = board[0], _get_empty(board)
    empty_count = count_bits(empty)
    if empty_count <= 2:
        move_limit = max(move_limit, adapter.ENDING_MOVE_LIMIT)
    tries_tempo_jumps = move_limit >= ALL_MOVES or empty_count <= min(
        adapter.ENDGAME_EMPTY_COUNT, move_limit * adapter.TEMPO_EMPTIES_PER_TARGET
    )
    origin_limit = 1 + move_limit // adapter.TARGETS_PER_JUMP
    end = _sort_squares(_get_reachable(own) & empty, policy, move_limit, moves, _SCRATCH)
    count = 0
    for index in range(_SCRATCH, end):
        target = moves[index] & MOVE_MASK
        if own & _NEAR[target]:
            moves[count] = target * 65
            count += 1
            if not tries_tempo_jumps:
                continue
        stop = _sort_squares(own & _FAR[target], policy[PLANE_SIZE:], origin_limit, moves, count)
        for jump in range(count, stop):
            moves[jump] = (moves[jump] & MOVE_MASK) << 6 | target
        count = stop
    if not count:
        moves[0] = PASS_CODE
    return max(count, 1)


@compile_function
def make_move(board: Board, move: int) -> Board:
    own, enemy, blocked = board
    if move == PASS_CODE:
        return enemy, own, blocked
    flipped = enemy & _NEAR[move & 63]
    return enemy ^ flipped, own ^ (flipped | 1 << (move & 63) | 1 << (move >> 6)), blocked


@compile_function
def get_result(board: Board) -> int:
    own, enemy, _ = board
    if own and enemy and _get_reachable(own | enemy) & _get_empty(board):
        return ONGOING
    return max(-1, min(1, count_bits(own) - count_bits(enemy)))


@compile_function
def extract_features(board: Board, planes: Integers) -> None:
    own, enemy, blocked = board
    empty = _get_empty(board)
    stable = ~dilate(empty)
    planes[0], planes[1], planes[2] = own, enemy, blocked
    planes[3], planes[4] = own & stable, enemy & stable
    planes[5], planes[6] = empty & ~_get_reachable(own), empty & ~_get_reachable(enemy)
    planes[7] = 1 << count_bits(empty)


@compile_function
def get_eval_scale(board: Board) -> float:
    return _compute_eval_scale(count_bits(_get_empty(board)))


@compile_function
def get_phase(board: Board) -> int:
    return int(count_bits(_get_empty(board)) <= adapter.ENDGAME_EMPTY_COUNT)


RULES = Rules(
    select_moves,
    make_move,
    get_result,
    extract_features,
    get_eval_scale,
    get_phase,
    adapter.AtaxxAdapter.parameters,
)

"""The compiled search that labels positions: `tercet.search.alphabeta` without its proofs.

It selects, prunes and reduces by the adapter's parameters, and ignores repetitions.
"""

from collections.abc import Callable
from functools import cache
from math import log
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tercet.search.adapter import INFINITY, MOVE_BITS, MOVE_MASK, PROVEN, WIN
from tercet.search.weights import SCALE, Weights
from tools.training.compiled.network import (
    Layer,
    create_layer,
    sum_relu_units,
    sum_squared_units,
    update_accumulator,
)
from tools.training.compiled.primitives import (
    MAX_MOVES,
    ONGOING,
    Board,
    Integers,
    Rules,
    compile_function,
    sort_prefix,
)

_MAX_DEPTH = 24
_ROOT_MOVE_LIMIT = 38
_TABLE_BITS = 11
_INDEX_SHIFT = 64 - _TABLE_BITS  # A negative index counts from the end of the table.
_STORED_MOVES = 26  # Late move pruning rarely reaches further.
_HASH_MULTIPLIERS = 0x1E3779B97F4A7C15, 0x42B2AE3D27D4EB4F
_ENTRY = np.dtype(
    [(name, np.int64) for name in ("key", "move_limit", "depth", "lower", "upper", "move_count")]
    + [("moves", np.int64, _STORED_MOVES)]
)


class SearchState(NamedTuple):
    """One network and the memory that a thread needs to search with it."""

    value: Layer
    policy: Layer
    output_bias: int
    output_multiplier: int
    is_squared: bool
    planes: Integers
    moves: Integers  # For each ply, moves as `-score << MOVE_BITS | move`, so the best sort first.
    table: NDArray[Any]
    node_count: Integers  # Of one element.


def create_search_state(weights: Weights) -> SearchState:
    value, policy = create_layer(weights.value_rows), create_layer(weights.policy_rows)
    return SearchState(
        value,
        policy,
        weights.output_bias,
        weights.output_multiplier,
        weights.is_squared,
        planes=np.zeros_like(value.planes[0]),
        moves=np.zeros((_MAX_DEPTH + 1, MAX_MOVES), np.int64),
        table=np.zeros(1 << _TABLE_BITS, _ENTRY),
        node_count=np.zeros(1, np.int64),
    )


def create_evaluator(rules: Rules) -> Callable[[SearchState, Board, int], int]:
    """`evaluate(state, board, parity)` is the static score for the side to move."""
    extract_features, get_eval_scale = rules.extract_features, rules.get_eval_scale

    @compile_function
    def evaluate(state: SearchState, board: Board, parity: int) -> int:
        extract_features(board, state.planes)
        update_accumulator(state.value, parity, state.planes)
        units = state.value.accumulators[parity]
        total = sum_squared_units(units) if state.is_squared else sum_relu_units(units)
        return int((total + state.output_bias) * state.output_multiplier * get_eval_scale(board))

    return evaluate


@cache
def create_search(rules: Rules) -> Callable[[SearchState, Board, int], tuple[int, int]]:
    """`search(state, board, nodes)` deepens until it has scored `nodes` moves.

    It returns the score and the root's move count, and leaves those moves in `state.moves[0]`.
    """
    select_moves, make_move, get_result, extract_features, get_eval_scale, _, parameters = rules
    evaluate = create_evaluator(rules)
    frontier_limit, shallow_limit, deep_limit, deep_depth, static_weight = parameters[:5]
    reduction = parameters.reduction
    # By depth; the last two have a row for the root, then a row for other nodes.
    reverse_margins, futility_margins, late_move_counts = (
        np.array([[linear.get_value(depth) for depth in range(_MAX_DEPTH + 1)] for linear in pair])
        for pair in (
            [parameters.reverse_futility_margin],
            [parameters.root_futility_margin, parameters.futility_margin],
            [parameters.late_move_count._replace(base=8), parameters.late_move_count],
        )
    )

    @compile_function
    def score_moves(state: SearchState, board: Board, ply: int, cutoff: int, limit: int) -> int:
        parity, moves = ply & 1, state.moves[ply]
        extract_features((board[1], board[0], board[2]), state.planes)
        update_accumulator(state.policy, parity, state.planes)
        move_count = select_moves(board, state.policy.accumulators[parity], limit, moves)
        for index in range(move_count):
            child = make_move(board, moves[index])
            result = get_result(child)
            score = -(evaluate(state, child, parity) if result == ONGOING else result * WIN)
            moves[index] |= -score << MOVE_BITS
            if score >= cutoff:
                move_count = index + 1
                break
        state.node_count[0] += move_count
        sort_prefix(moves, 0, move_count, _STORED_MOVES)
        return min(move_count, _STORED_MOVES)

    @compile_function
    def search_frontier(state: SearchState, board: Board, static: int, beta: int, ply: int) -> int:
        cutoff = int((beta - static_weight * static) / (1 - static_weight)) + 2
        score_moves(state, board, ply, cutoff, frontier_limit)
        score = -int(state.moves[ply, 0] >> MOVE_BITS)
        return score if abs(score) == WIN else score + int(static_weight * (static - score))

    @compile_function
    def search_node(
        state: SearchState, board: Board, static: int, depth: int, alpha: int, beta: int, ply: int
    ) -> int:
        if depth == 1:
            return search_frontier(state, board, static, beta, ply)
        moves, scale = state.moves[ply], get_eval_scale(board) * SCALE
        move_limit = deep_limit if depth >= deep_depth else shallow_limit
        move_limit = move_limit if ply else _ROOT_MOVE_LIMIT
        key = _hash_board(board)
        entry = state.table[key >> _INDEX_SHIFT]
        is_stored = entry["key"] == key
        if is_stored and ply and entry["depth"] >= depth:
            if entry["lower"] >= beta or entry["lower"] == entry["upper"]:
                return int(entry["lower"])
            if entry["upper"] <= alpha:
                return int(entry["upper"])
        if is_stored and entry["move_limit"] >= move_limit:
            state.node_count[0] += 1
            move_count, move_limit = entry["move_count"], entry["move_limit"]
            for index in range(move_count):
                moves[index] = entry["moves"][index]
        else:
            reverse_margin = int(reverse_margins[0, depth] * scale)
            cutoff = beta + reverse_margin if beta - alpha == 1 and not is_stored else WIN
            move_count = score_moves(state, board, ply, cutoff, move_limit)
            score = -int(moves[0] >> MOVE_BITS)
            if ply and score >= cutoff:
                return score if score == WIN else score - reverse_margin
            for index in range(move_count if is_stored else 0):
                if moves[index] == entry["moves"][0]:
                    _move_to_front(moves, index)

        futility_margin = int(futility_margins[min(ply, 1), depth] * scale)
        original_alpha, best, best_rank = alpha, -INFINITY, 0
        for rank in range(move_count):
            score = -int(moves[rank] >> MOVE_BITS)
            child = make_move(board, moves[rank] & MOVE_MASK)
            if get_result(child) != ONGOING:
                pass
            elif rank >= late_move_counts[min(ply, 1), depth] and best > -PROVEN:
                break
            elif score + futility_margin <= alpha and (rank or not is_stored):
                score += futility_margin
            else:
                static, needs_full_search = -score, True
                if rank and depth > 2:
                    reduced = max(1, depth - 1 - int(reduction * log(depth) * log(rank + 1)))
                    reduced = reduced if ply else min(depth - 1, reduced + 1)
                    score = -search_node(state, child, static, reduced, -alpha - 1, -alpha, ply + 1)
                    needs_full_search = score > alpha and (reduced < depth - 1 or score < beta)
                if needs_full_search:
                    score = -search_node(state, child, static, depth - 1, -beta, -alpha, ply + 1)
            best = max(best, score)
            if score > alpha:
                alpha, best_rank = score, rank
                if score >= beta:
                    break

        _move_to_front(moves, best_rank)
        entry["key"], entry["move_limit"], entry["depth"] = key, move_limit, depth
        entry["lower"] = best if best > original_alpha else -INFINITY
        entry["upper"] = best if best < beta else INFINITY
        entry["move_count"] = move_count
        for index in range(move_count):
            entry["moves"][index] = moves[index]
        return best

    @compile_function
    def search(state: SearchState, board: Board, nodes: int) -> tuple[int, int]:
        state.node_count[0] = 0
        zero = state.node_count[0]  # A literal would compile another specialization.
        for depth in range(2, _MAX_DEPTH):
            score = search_node(state, board, zero, depth, zero - INFINITY, zero + WIN, zero)
            if state.node_count[0] >= nodes or abs(score) >= PROVEN:
                break
        return score, state.table[_hash_board(board) >> _INDEX_SHIFT]["move_count"]

    return search


@compile_function
def _hash_board(board: Board) -> int:
    key = board[0] * _HASH_MULTIPLIERS[0] ^ board[2]
    key = (key ^ key >> 29) * _HASH_MULTIPLIERS[1] ^ board[1]
    return (key ^ key >> 32) * _HASH_MULTIPLIERS[0]


@compile_function
def _move_to_front(moves: Integers, index: int) -> None:
    for other in range(index, 0, -1):
        moves[other - 1], moves[other] = moves[other], moves[other - 1]

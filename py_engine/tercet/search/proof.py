"""Exhaustive proof of a forced win. The evaluation is used for move ordering only."""

from typing import Any

from tercet.core.engine import Task
from tercet.search.adapter import (
    ALL_MOVES,
    INFINITY,
    MOVE_BITS,
    MOVE_MASK,
    WIN,
    Node,
    SearchAdapter,
)


def is_lost(adapter: SearchAdapter[Any], node: Node, move_count: int) -> Task[bool]:
    """Whether the side to move loses by force within the opponent's next `move_count` moves.

    The game may end on the reply to the last of them, as when the loser must fill the board.
    """
    if not move_count:
        # The first move that does not lose at once settles it, so try a single move first.
        return all(
            max(adapter.score_moves(node, 1 - WIN, move_limit), default=0) >> MOVE_BITS == -WIN
            for move_limit in (1, ALL_MOVES)
        )
    moves = sorted(adapter.score_moves(node, INFINITY, ALL_MOVES), reverse=True)
    if not moves:
        return adapter.get_terminal_score(node) < 0
    for scored in moves:
        if scored >> MOVE_BITS == WIN:
            return False
        if scored >> MOVE_BITS == -WIN:
            continue
        child = adapter.make_move(node, scored & MOVE_MASK)
        if not (yield from _is_won(adapter, child, move_count)):
            return False
    return True


def _is_won(adapter: SearchAdapter[Any], node: Node, move_count: int) -> Task[bool]:
    yield
    moves = sorted(adapter.score_moves(node, WIN, ALL_MOVES), reverse=True)
    if not moves:
        return adapter.get_terminal_score(node) > 0
    for scored in moves:
        if abs(scored >> MOVE_BITS) == WIN:
            return scored > 0  # The list is sorted, so only losses follow a loss.
        child = adapter.make_move(node, scored & MOVE_MASK)
        if (yield from is_lost(adapter, child, move_count - 1)):
            return True
    return False

"""MultiPV analysis for any `Engine`: the best few moves, each with its principal variation.

A pass searches for the best move, then for the best of the remaining moves, and so on, with the
same node limit for each line. Each pass raises that limit. One search is alive at a time, so
memory does not grow with the number of lines.
"""

from collections.abc import Iterator, Sequence

from tercet.core.engine import Engine, Thought, validate_search
from tercet.core.rules import Move, P

_FIRST_PASS_NODES = 400  # For each line.
_NODE_GROWTH = 3  # From one pass to the next.


def analyse_lines(
    engine: Engine[P],
    history: Sequence[P],
    line_count: int,
    *,
    nodes: int | None = None,
    depth: int | None = None,
    among: Sequence[Move] | None = None,
) -> Iterator[list[Thought]]:
    """Yield up to `line_count` lines with distinct first moves, best first, after each slice.

    The list is shorter during the first pass, and if there are fewer moves. `nodes` limits the
    total over all lines, which every thought reports; each line gets at least one slice. Without
    a limit, the analysis ends when no line can be searched further, as when all are proven.
    """
    validate_search(history, among, line_count=line_count, nodes=nodes, depth=depth)
    if line_count == 1:
        thoughts = engine.analyse(history, nodes=nodes, depth=depth, among=among)
        return ([thought] for thought in thoughts)
    moves = list(dict.fromkeys(among or engine.generate_distinct_moves(history[-1])))
    return _iterate_passes(engine, history, moves, min(line_count, len(moves)), nodes, depth)


def _iterate_passes(
    engine: Engine[P],
    history: Sequence[P],
    moves: list[Move],
    line_count: int,
    node_limit: int | None,
    depth: int | None,
) -> Iterator[list[Thought]]:
    previous_lines: list[Thought] = []
    total_nodes, line_nodes = 0, _FIRST_PASS_NODES
    while True:
        is_last_pass = False
        # The last pass takes all remaining nodes if another one could not be deeper.
        if node_limit is not None:
            remaining_nodes = (node_limit - total_nodes) // line_count
            if is_last_pass := remaining_nodes < line_nodes * (1 + _NODE_GROWTH):
                line_nodes = max(1, remaining_nodes)

        lines: list[Thought] = []
        remaining_moves = moves[:]
        for _ in range(line_count):
            search = engine.analyse(history, nodes=line_nodes, depth=depth, among=remaining_moves)
            for thought in search:
                yield _rank_lines(previous_lines or [*lines, thought], total_nodes + thought.nodes)
            total_nodes += thought.nodes
            lines.append(thought)
            remaining_moves.remove(thought.move)

        yield _rank_lines(lines, total_nodes)
        # A search that stopped below its node limit would return the same line with a higher one.
        if is_last_pass or all(line.proven or line.nodes < line_nodes for line in lines):
            return
        previous_lines = lines
        line_nodes *= _NODE_GROWTH


def _rank_lines(lines: list[Thought], total_nodes: int) -> list[Thought]:
    """Sort by value. The sort is stable, so a shorter win stays ahead of a longer one."""
    ranked = sorted(lines, key=lambda line: line.value, reverse=True)
    return [line._replace(nodes=total_nodes) for line in ranked]

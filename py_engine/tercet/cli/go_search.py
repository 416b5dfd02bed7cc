"""The search that a `go` command selects, and its `info` lines."""

from collections.abc import Iterator, Sequence
from math import inf, log
from random import Random

from tercet.cli.go_command import GoCommand
from tercet.core.engine import Thought
from tercet.core.multipv import analyse_lines
from tercet.core.rules import Move, Position
from tercet.games.base.game import ScoreType
from tercet.play.match import Match
from tercet.play.opponent import get_engine, search_reply

_DEFAULT_SECONDS = 1.0
_EPSILON = 1e-9  # Keeps the log-odds of a proven result finite.


def get_default_seconds(level: int) -> float:
    """Return the time limit of a `go` that sets none. A level has its own node limit."""
    return inf if level else _DEFAULT_SECONDS


def start_search(
    match: Match[Position],
    command: GoCommand,
    among: Sequence[Move],
    level: int,
    seed: int,
    line_count: int,
) -> Iterator[list[Thought]]:
    """Yield the best lines after each slice. The caller enforces the time limit."""
    engine, history = get_engine(match.game), match.positions
    nodes, depth = command.values.get("nodes"), command.depth
    if level:
        thoughts = _search_at_level(match, level, seed, nodes or inf, depth or inf, among)
    elif nodes or depth or among or line_count > 1 or "infinite" in command.keywords:
        return analyse_lines(engine, history, line_count, nodes=nodes, depth=depth, among=among)
    else:
        thoughts = engine.compete(history, Random(seed))
    return ([thought] for thought in thoughts)


def _search_at_level(
    match: Match[Position], level: int, seed: int, nodes: float, depth: float, among: Sequence[Move]
) -> Iterator[Thought]:
    """Play at `level`. If `among` excludes its move, search `among` with as many nodes."""
    engine = get_engine(match.game)
    fallback = next(engine.analyse(match.positions, among=among)) if among else None
    for thought in search_reply(match, level, seed):
        yield fallback if fallback and thought.move not in among else thought
        if thought.nodes >= nodes or thought.depth >= depth:
            break
    if among and thought.move not in among:
        yield from engine.analyse(match.positions, nodes=thought.nodes or 1, among=among)


def format_info(
    match: Match[Position], thought: Thought, seconds: float, multipv: int | None
) -> str:
    score = thought.value
    if match.game.score_type is ScoreType.WIN_PROBABILITY:
        score = log((score + _EPSILON) / (1 - score + _EPSILON))
    position, pv = match.position, []
    for move in thought.pv or [thought.move]:
        pv.append(position.write_move(move))
        position = position.play(move)
    rank = f" multipv {multipv}" if multipv else ""
    return (
        f"info depth {thought.depth}{rank} score cp {round(100 * score)} nodes {thought.nodes}"
        f" time {round(1000 * seconds)} pv {' '.join(pv)}"
    )

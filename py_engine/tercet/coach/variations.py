"""Searching for the variations that reasons are drawn from."""

from collections.abc import Sequence

from tercet.core.engine import Task, Thought, await_final_result
from tercet.core.rules import Move, P, Side
from tercet.games.base.game import Game, ScoreType
from tercet.games.base.reason import Variation
from tercet.play.match import Match
from tercet.play.opponent import get_engine

_MAX_FORCED_PLIES = 12  # A forced win is played out to the end, within this limit.
_MAX_VERIFIED_MOVES = 2  # A longer win is too expensive to verify by exhaustive search.
_EXTENSION_NODES = 600


def search_position(
    game: Game[P], history: Sequence[P], nodes: int, among: Sequence[Move] | None = None
) -> Task[Thought]:
    nodes *= game.explainer.get_node_factor(history[-1])
    return await_final_result(get_engine(game).analyse(history, nodes=nodes, among=among))


def search_variation(match: Match[P], move: Move | None, nodes: int) -> Task[Variation[P]]:
    """The variation that starts with `move`, or with the best move, at the end of `match`."""
    among = None if move is None else [move]
    thought = yield from search_position(match.game, match.positions, nodes, among)
    return (yield from build_variation(match, thought, match.game.explainer.variation_lengths[-1]))


def build_variation(match: Match[P], thought: Thought, min_plies: int) -> Task[Variation[P]]:
    """Extend the principal variation of a search at the end of `match`, and verify its result."""
    game, root, root_ply = match.game, match.position, len(match.moves)
    winner = get_forced_winner(thought, root.turn, game.score_type)
    line = match.copy()
    min_plies = min_plies if winner is None else max(min_plies, _MAX_FORCED_PLIES)
    while True:
        _extend_match(line, thought.pv)
        if line.outcome() or len(line.moves) - root_ply >= min_plies:
            break
        thought = yield from search_position(game, line.positions, _EXTENSION_NODES)

    variation = Variation(root, line.moves[root_ply:], winner, outcome=line.outcome())
    if winner is not None and variation.outcome and variation.outcome.winner == winner:
        first_ply = int(winner != root.turn)
        move_count = len(variation.moves[first_ply::2])
        if 0 < move_count <= _MAX_VERIFIED_MOVES:
            variation.is_longest = yield from get_engine(game).wins(
                variation.positions[first_ply], variation.moves[first_ply], move_count
            )
    return variation


def verify_defence(game: Game[P], line: Variation[P]) -> Task[None]:
    """Set `line.forced_winner` if the opponent has a short win that a pruned search has missed."""
    after = line.positions[1]
    for reply in after.generate_moves():
        if (yield from get_engine(game).wins(after, reply, _MAX_VERIFIED_MOVES)):
            line.forced_winner = after.turn
            return


def _extend_match(match: Match[P], moves: Sequence[Move]) -> None:
    for move in moves:
        if match.outcome():
            return
        match.push(move)


def get_forced_winner(thought: Thought, side: Side, score_type: ScoreType) -> Side | None:
    draw_value = 0.5 if score_type is ScoreType.WIN_PROBABILITY else 0
    if not thought.proven or thought.value == draw_value:
        return None
    return side if thought.value > draw_value else side.other

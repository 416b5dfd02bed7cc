"""What makes a position a puzzle of each goal. The miner and the verifier both ask here."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tercet.coach.puzzles.judge import find_winning_move, get_even_value
from tercet.coach.puzzles.model import Goal, Puzzle
from tercet.core.engine import Thought, answer, conclusion
from tercet.core.rules import Move, Position
from tercet.games.base.game import Game
from tercet.play.opponent import get_engine

SCOUT_NODES = 800
SEARCH_NODES = 5_000
CONFIRMATION_NODES = 10 * SEARCH_NODES

# Win probabilities.
MIN_GAP = 0.25  # Between the best move and the second best.
MIN_BEST_VALUE = 0.45
MIN_DEFENCE_VALUE = 0.3  # A defence must do more than postpone the loss.


class Comparison(NamedTuple):
    """Two searches of equal length: of one candidate move, and of the best alternative."""

    best: Thought
    second: Thought

    @property
    def gap(self) -> float:
        return self.best.value - self.second.value


def search_position(
    game: Game[Any], position: Position, nodes: int, among: Sequence[Move] | None = None
) -> Thought:
    return conclusion(get_engine(game).analyse([position], nodes=nodes, among=among))


def is_same_move(first: Move, second: Move) -> bool:
    """Whether two moves differ at most in colour."""
    return (first.origin, first.target) == (second.origin, second.target)


def list_alternatives(position: Position, move: Move) -> list[Move]:
    return [other for other in position.generate_moves() if not is_same_move(move, other)]


def compare_move(game: Game[Any], position: Position, move: Move, nodes: int) -> Comparison:
    return Comparison(
        search_position(game, position, nodes, [move]),
        search_position(game, position, nodes, list_alternatives(position, move)),
    )


def is_clear_best(game: Game[Any], comparison: Comparison) -> bool:
    """Whether the move is far better than all others, none of which is expected to win."""
    return (
        comparison.gap >= MIN_GAP
        and comparison.best.value >= MIN_BEST_VALUE
        and comparison.second.value < get_even_value(game)
    )


def is_confirmed(game: Game[Any], puzzle: Puzzle) -> bool:
    """Whether a search of `CONFIRMATION_NODES` agrees with what no exhaustive search decides."""
    position = game.parse_position(puzzle.position)
    move = position.parse_move(puzzle.solutions[0])
    if puzzle.goal is Goal.DEFEND:
        thought = search_position(game, position, CONFIRMATION_NODES, [move])
        return thought.value >= (get_even_value(game) if thought.proven else MIN_DEFENCE_VALUE)
    if puzzle.goal is Goal.BEST_MOVE:
        return all(
            is_clear_best(game, compare_move(game, position, move, nodes))
            for nodes in (SEARCH_NODES, CONFIRMATION_NODES)
        )
    return True


def list_winning_moves(game: Game[Any], position: Position, within: int) -> list[Move]:
    """Every move that wins by force in `within` moves, by exhaustive search."""
    engine = get_engine(game)
    moves = position.generate_moves()
    return [move for move in moves if answer(engine.wins(position, move, within))]


def list_defences(game: Game[Any], position: Position, within: int) -> list[Move]:
    """Every move that leaves the opponent no win in `within` moves, by exhaustive search."""

    def is_defence(move: Move) -> bool:
        child = position.play(move)
        if outcome := child.outcome():
            return outcome.winner != child.turn
        # Iterative deepening: most moves lose at once, which is cheap to prove.
        return not any(answer(find_winning_move(game, child, n + 1)) for n in range(within))

    return list(filter(is_defence, position.generate_moves()))

"""The judging rule, which the judge, the hints and the miner share.

The first move is correct if it is one of `Puzzle.solutions`. Only `Goal.WIN` has later moves, and
one is correct if it wins by force in the solver's moves that remain; the game may end on the reply
to the last. An exhaustive search decides that, so no verdict depends on the evaluation function
or on a node limit.

Every `match` here starts from `Puzzle.position`.
"""

from enum import StrEnum
from typing import Generic, NamedTuple

from tercet.coach.puzzles.model import Goal, Puzzle
from tercet.coach.variations import build_variation, search_position
from tercet.core.engine import Task, Thought
from tercet.core.rules import Move, P
from tercet.games.base.game import Game, ScoreType
from tercet.games.base.reason import Variation
from tercet.play.match import Match
from tercet.play.opponent import get_engine

DEFENCE_NODES = 3_000
_REFUTATION_NODES = 50_000
# A win is looked for this many moves beyond the goal, in at most this many slices of search.
_EXTRA_MOVES, _EXTRA_SLICES = 3, 5_000


class Outlook(StrEnum):
    """The solver's prospects after a move that misses the goal."""

    WON = "won"  # Proven, but the win takes more moves than the puzzle allows.
    FAVOURABLE = "favourable"
    UNFAVOURABLE = "unfavourable"
    DRAWN = "drawn"  # Proven.
    LOST = "lost"  # Proven.


class Refutation(NamedTuple, Generic[P]):
    variation: Variation[P]  # Starts with the rejected move.
    outlook: Outlook

    @property
    def is_mistake(self) -> bool:
        """False for a move that is too slow but that wins, or is expected to."""
        return self.outlook not in (Outlook.WON, Outlook.FAVOURABLE)


def count_remaining_moves(puzzle: Puzzle, ply: int) -> int:
    """How many of the solver's moves remain after `ply` half-moves of a `Goal.WIN` puzzle."""
    return puzzle.within - (ply + 1) // 2


def is_solved(puzzle: Puzzle, match: Match[P]) -> bool:
    """Whether `match`, in which every move of the solver is correct, completes `puzzle`."""
    return bool(match.outcome() if puzzle.goal is Goal.WIN else match.moves)


def is_correct(puzzle: Puzzle, match: Match[P], move: Move) -> Task[bool]:
    """Whether the solver may play `move` next."""
    if not match.moves:
        return match.position.write_move(move) in puzzle.solutions
    within = count_remaining_moves(puzzle, len(match.moves))
    return (yield from get_engine(match.game).wins(match.position, move, within))


def find_hint(puzzle: Puzzle, match: Match[P]) -> Task[Move]:
    """A move that `is_correct` accepts: the main line's, or else one of the fastest wins."""
    if move := _get_main_line_move(puzzle, match):
        return move
    for within in range(1, count_remaining_moves(puzzle, len(match.moves)) + 1):
        if move := (yield from find_winning_move(match.game, match.position, within)):
            return move
    raise ValueError(f"match must hold only correct moves, got {match.notation}")


def find_defence(puzzle: Puzzle, match: Match[P]) -> Task[Move]:
    """The reply to a correct move that delays the win longest."""
    if move := _get_main_line_move(puzzle, match):
        return move
    preferred = (yield from search_position(match.game, match.positions, DEFENCE_NODES)).move
    for within in reversed(range(count_remaining_moves(puzzle, len(match.moves)))):
        if move := (yield from find_escape(match.game, match.position, within, preferred)):
            return move
    return preferred


def refute_move(puzzle: Puzzle, match: Match[P], move: Move) -> Task[Refutation[P]]:
    """Why `move`, which `is_correct` rejects, misses the goal."""
    thought = yield from search_position(match.game, match.positions, _REFUTATION_NODES, [move])
    variation = yield from build_variation(
        match, thought, match.game.explainer.variation_lengths[-1]
    )
    if puzzle.goal is Goal.WIN and len(variation.moves) > 1:
        # The search prunes, so its reply is checked against the rule.
        within = count_remaining_moves(puzzle, len(match.moves) + 1)
        reply = variation.moves[1]
        escape = yield from find_escape(match.game, variation.positions[1], within, reply)
        if escape and escape != reply:
            variation = Variation(match.position, [move, escape], variation.forced_winner)
    outlook = _get_outlook(match.game, thought)
    if puzzle.goal is Goal.WIN and outlook is Outlook.UNFAVOURABLE:
        within = count_remaining_moves(puzzle, len(match.moves))
        outlook = Outlook.WON if (yield from _is_slower_win(match, move, within)) else outlook
    return Refutation(variation, outlook)


def _is_slower_win(match: Match[P], move: Move, within: int) -> Task[bool]:
    """The evaluation can miss a forced win, which must not be scored as a mistake."""
    budget = iter(range(_EXTRA_SLICES))
    for move_count in range(within + 1, within + _EXTRA_MOVES + 1):
        search = get_engine(match.game).wins(match.position, move, move_count)
        try:
            for _ in budget:
                yield next(search)
        except StopIteration as stop:
            if stop.value:
                return True
    return False


def find_winning_move(game: Game[P], position: P, within: int) -> Task[Move | None]:
    """The first move that wins by force in `within` moves, if there is one."""
    for move in position.generate_moves() if within else ():
        if (yield from get_engine(game).wins(position, move, within)):
            return move
    return None


def get_even_value(game: Game[P]) -> float:
    """The `Thought.value` of a position in which neither side is better."""
    return 0.5 if game.score_type is ScoreType.WIN_PROBABILITY else 0


def _get_main_line_move(puzzle: Puzzle, match: Match[P]) -> Move | None:
    ply = len(match.moves)
    is_on_main_line = ply < len(puzzle.line) and tuple(match.notation) == puzzle.line[:ply]
    return match.position.parse_move(puzzle.line[ply]) if is_on_main_line else None


def find_escape(game: Game[P], position: P, within: int, preferred: Move) -> Task[Move | None]:
    """A reply that leaves the solver no win in `within` moves: `preferred`, if it is one."""
    for reply in sorted(position.generate_moves(), key=preferred.__ne__):
        child = position.play(reply)
        if outcome := child.outcome():
            if outcome.winner != child.turn:
                return reply
        elif not (yield from find_winning_move(game, child, within)):
            return reply
    return None


def _get_outlook(game: Game[P], thought: Thought) -> Outlook:
    advantage = thought.value - get_even_value(game)
    if not thought.proven:
        return Outlook.FAVOURABLE if advantage > 0 else Outlook.UNFAVOURABLE
    return Outlook.WON if advantage > 0 else Outlook.LOST if advantage < 0 else Outlook.DRAWN

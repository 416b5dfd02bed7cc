"""A puzzle's rating, from what makes it hard for a person."""

from math import log2
from random import Random
from statistics import fmean
from typing import Any

from tercet.coach.puzzles.model import Puzzle
from tercet.games.base.game import Game
from tercet.play.match import Match
from tools.games import choose_level_move

BASE_RATING = 500
_RATING_PER_MOVE = 80
_RATING_PER_DOUBLING = 90  # Of the number of moves that look as good as the solution.
_RATING_FOR_FAILURE = 700  # If no weak level ever plays the solution.
_WEAK_LEVELS = range(1, 7)
_TRIAL_COUNT = 4


def estimate_rating(game: Game[Any], puzzle: Puzzle) -> int:
    """Higher for a longer line, more tempting wrong moves, and more failures of the weak levels."""
    return round(
        BASE_RATING
        + _RATING_PER_MOVE * (len(puzzle.line[::2]) - 1)
        + _RATING_PER_DOUBLING * log2(1 + count_tempting_moves(game, puzzle))
        + _RATING_FOR_FAILURE * _measure_failure_rate(game, puzzle)
    )


def count_tempting_moves(game: Game[Any], puzzle: Puzzle) -> int:
    """Over the solver's turns in the line, the other moves with at least its greedy score.

    Moves that differ only in colour count once.
    """
    match, count = Match(game, puzzle.position, puzzle.line), 0
    for position, solution in zip(match.positions[::2], match.moves[::2], strict=False):
        scores = {
            move: game.score_greedy_move(position, move) for move in position.generate_moves()
        }
        count += len({(m.origin, m.target) for m in scores if scores[m] >= scores[solution]}) - 1
    return count


def _measure_failure_rate(game: Game[Any], puzzle: Puzzle) -> float:
    match, random = Match(game, puzzle.position), Random(0)
    moves = [choose_level_move(match, level, random) for level in [*_WEAK_LEVELS] * _TRIAL_COUNT]
    return fmean(match.position.write_move(move) not in puzzle.solutions for move in moves)

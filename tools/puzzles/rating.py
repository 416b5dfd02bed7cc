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
    """The wrong first moves with a greedy score of at least the solution's, ignoring colour."""
    position = game.parse_position(puzzle.position)
    solution = position.parse_move(puzzle.solutions[0])
    threshold = game.score_greedy_move(position, solution)
    moves = [
        m for m in position.generate_moves() if game.score_greedy_move(position, m) >= threshold
    ]
    return len({(move.origin, move.target) for move in moves}) - 1


def _measure_failure_rate(game: Game[Any], puzzle: Puzzle) -> float:
    match, random = Match(game, puzzle.position), Random(0)
    moves = [choose_level_move(match, level, random) for level in [*_WEAK_LEVELS] * _TRIAL_COUNT]
    return fmean(match.position.write_move(move) not in puzzle.solutions for move in moves)

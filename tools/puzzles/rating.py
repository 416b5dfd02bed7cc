"""A puzzle's rating, from how often each level of the ladder solves it."""

from random import Random
from typing import Any

from tercet.coach.puzzles.judge import find_defence, is_correct, is_solved
from tercet.coach.puzzles.model import Puzzle
from tercet.core.engine import MAX_LEVEL, answer
from tercet.games.base.game import Game
from tercet.play.match import Match
from tools.games import choose_level_move

BASE_RATING = 600
RATING_PER_LEVEL = 200
# Low levels are cheap and noisy, so they get more trials.
_TRIAL_COUNTS = (8, 8, 8, 6, 4, 4, 2, 1, 1, 1)


def estimate_rating(game: Game[Any], puzzle: Puzzle) -> int:
    """`BASE_RATING`, plus `RATING_PER_LEVEL` times the sum of the levels' failure rates.

    Once two consecutive levels never fail, the levels above are assumed not to.
    """
    failure_rates: list[float] = []
    for level, trial_count in zip(range(1, MAX_LEVEL + 1), _TRIAL_COUNTS, strict=True):
        results = [_try_puzzle(game, puzzle, level, Random(seed)) for seed in range(trial_count)]
        failure_rates.append(results.count(False) / trial_count)
        if failure_rates[-2:] == [0, 0]:
            break
    return round(BASE_RATING + RATING_PER_LEVEL * sum(failure_rates))


def _try_puzzle(game: Game[Any], puzzle: Puzzle, level: int, random: Random) -> bool:
    match = Match(game, puzzle.position)
    while not is_solved(puzzle, match):
        move = choose_level_move(match, level, random)
        if not answer(is_correct(puzzle, match, move)):
            return False
        match.push(move)
        if not is_solved(puzzle, match):
            match.push(answer(find_defence(puzzle, match)))
    return True

"""The player's rating, and the choice of the next puzzle by it."""

from collections.abc import Container, Mapping, Sequence
from enum import StrEnum

from tercet.coach.puzzles.model import Puzzle
from tercet.play.scores import Rating

# The K-factor starts high, so that a strong player leaves the easy puzzles within a few.
_INITIAL_K_FACTOR, _MIN_K_FACTOR, _K_FACTOR_DECAY = 160, 32, 0.9
_SAME_THEME_PENALTY = 100  # In rating points.


class Result(StrEnum):
    """How an attempt at a puzzle went, best first. The values are stored."""

    CLEAN = "clean"
    HINTED = "hinted"  # Solved with hints that stopped short of the move.
    MISSED = "missed"  # After a mistake.
    SHOWN = "shown"  # A hint gave the move.


_SCORES = {Result.CLEAN: 1, Result.HINTED: 0.5, Result.MISSED: 0, Result.SHOWN: 0}


def update_rating(rating: Rating, puzzle: Puzzle, result: Result) -> Rating:
    """The Elo rating after a first attempt. Only a mistake lowers it: help never costs."""
    k_factor = max(_MIN_K_FACTOR, _INITIAL_K_FACTOR * _K_FACTOR_DECAY**rating.attempt_count)
    expected_score = 1 / (1 + 10 ** ((puzzle.rating - rating.value) / 400))
    change = k_factor * (_SCORES[result] - expected_score)
    change = change if result is Result.MISSED else max(0, change)
    return Rating(rating.attempt_count + 1, round(rating.value + change, 2))


def choose_puzzle(
    candidates: Mapping[int, Puzzle],
    rating: int,
    *,
    solved: Container[str],
    attempted: Container[int],
    recent: Sequence[int] = (),
) -> int:
    """The number of the candidate nearest to `rating`, among those that repeat no other.

    New puzzles come first, then missed ones, then those whose position is in `solved`. The numbers
    in `recent`, oldest first, come last of all. The theme of the latest one is avoided.
    """
    recency = {number: index for index, number in enumerate(recent, start=1)}
    latest = candidates.get(recent[-1]) if recent else None

    def get_priority(number: int) -> tuple[int, ...]:
        puzzle = candidates[number]
        penalty = _SAME_THEME_PENALTY if latest and puzzle.theme == latest.theme else 0
        distance = abs(puzzle.rating - rating) + penalty
        return recency.get(number, 0), puzzle.position in solved, number in attempted, distance

    return min((n for n, puzzle in candidates.items() if not puzzle.repeats), key=get_priority)

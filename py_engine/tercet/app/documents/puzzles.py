"""One game's puzzle progress."""

from collections.abc import Sequence
from datetime import date

from tercet.app.documents.document import Document
from tercet.app.documents.storage import Storage
from tercet.coach.puzzles.library import load_puzzles
from tercet.coach.puzzles.training import Result, choose_puzzle, compute_rating

_RESULTS = {result.value: result for result in Result}


class _Log(Document[tuple[str, ...]]):
    """A list that only grows, so two copies merge by union."""

    value_type = tuple[str, ...]

    def merge(self, current: tuple[str, ...], other: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(current + other))

    def append_entry(self, entry: str) -> None:
        self.write(self.merge(self.read(), (entry,)))

    def list_results(self) -> list[tuple[str, Result]]:
        """The entries of the form `KEY:RESULT`, oldest first."""
        entries = (entry.partition(":") for entry in self.read())
        return [(key, _RESULTS[value]) for key, _, value in entries if value in _RESULTS]

    def get_first_results(self) -> dict[str, Result]:
        """A merge can leave two results for a key."""
        results: dict[str, Result] = {}
        for key, result in self.list_results():
            results.setdefault(key, result)
        return results


class SolvedPuzzles(_Log):
    name = "solved"  # The position of each.


class PuzzleAttempts(_Log):
    name = "attempts"  # `NUMBER:RESULT` for the first attempt at a puzzle.


class DailyResults(_Log):
    name = "daily"  # `DATE:RESULT` for each puzzle of the day that was solved.


class PuzzleAids(_Log):
    name = "aids"  # `NUMBER:RESULT` or `DATE:RESULT` for each hint or miss before a solution.


class PuzzleProgress:
    def __init__(self, storage: Storage, game_id: str) -> None:
        self.puzzles = load_puzzles(game_id)
        self._solved = SolvedPuzzles(storage, game_id)
        self._attempts = PuzzleAttempts(storage, game_id)
        self._daily = DailyResults(storage, game_id)
        self._aids = PuzzleAids(storage, game_id)
        self.solved_positions = set(self._solved.read())
        self.daily_results = self._daily.get_first_results()  # By ISO date.
        numbers = {str(number): number for number in self.puzzles}
        results = self._attempts.get_first_results()
        self.attempts = {numbers[key]: result for key, result in results.items() if key in numbers}
        self.rating = self._compute_rating()

    def is_solved(self, number: int) -> bool:
        return self.puzzles[number].position in self.solved_positions

    def get_standing(self, number: int, day: date | None) -> Result:
        """The best result that is still possible, after the hints and misses of any visit."""
        keys = [str(day)] if self.is_solved(number) else [str(day), str(number)]
        results = [*self._attempts.list_results(), *self._aids.list_results()]
        return max([Result.CLEAN, *(each for key, each in results if key in keys)], key=rank_result)

    def choose_next(self, theme_id: str | None, recent: Sequence[int] = ()) -> int:
        """The number of the puzzle of `theme_id`, or of any theme, that suits the rating."""
        return choose_puzzle(
            {n: puzzle for n, puzzle in self.puzzles.items() if theme_id in (None, puzzle.theme)},
            self.rating,
            solved=self.solved_positions,
            attempted=self.attempts,
            recent=recent,
        )

    def record_aid(self, number: int, day: date | None, result: Result) -> None:
        for key in filter(None, [number, day]):
            self._aids.append_entry(f"{key}:{result}")

    def record_attempt(self, number: int, result: Result) -> int:
        """Returns the change in rating, which is 0 unless this is the first attempt."""
        if number in self.attempts or self.is_solved(number):
            return 0
        self.attempts[number] = result
        self._attempts.append_entry(f"{number}:{result}")
        previous_rating, self.rating = self.rating, self._compute_rating()
        return self.rating - previous_rating

    def record_solution(self, number: int, day: date | None, result: Result) -> None:
        self.solved_positions.add(self.puzzles[number].position)
        self._solved.append_entry(self.puzzles[number].position)
        if day and str(day) not in self.daily_results:
            self._daily.append_entry(f"{day}:{result}")

    def _compute_rating(self) -> int:
        return compute_rating((self.puzzles[n], result) for n, result in self.attempts.items())


def rank_result(result: Result) -> int:
    """Higher is worse."""
    return [*Result].index(result)

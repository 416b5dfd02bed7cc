"""One game's puzzle progress."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from tercet.app.documents.document import Document
from tercet.app.documents.scores import ScoreRecord
from tercet.app.documents.storage import Storage
from tercet.coach.puzzles.daily import get_daily_number
from tercet.coach.puzzles.library import load_puzzles
from tercet.coach.puzzles.training import Result, choose_puzzle, update_rating
from tercet.coach.repetition import Repetition, schedule_repetition
from tercet.play.scores import DayRun, Rating

_RESULTS = {result.value: result for result in Result}
_SKIP_COUNT = 5  # A due puzzle that is skipped returns after this many others.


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


class Try(NamedTuple):
    day: date
    number: int
    result: Result


class PuzzleTries(_Log):
    """`NUMBER@DATE:RESULT` for each hint and miss, and for the unaided solution that follows."""

    name = "tries"

    def add_try(self, number: int, result: Result) -> None:
        self.append_entry(f"{number}@{self.storage.environment.date}:{result}")

    def list_tries(self) -> list[Try]:
        """By date, and within a date the worst first."""
        tries = []
        for key, result in self.list_results():
            number, _, day = key.partition("@")
            with suppress(ValueError):
                tries.append(Try(date.fromisoformat(day), int(number), result))
        return sorted(tries, key=lambda each: (each.day, -rank_result(each.result)))

    def list_due_numbers(self) -> list[int]:
        """The missed puzzles that have come back. Each does so until it is solved unaided."""
        repetitions: dict[int, Repetition] = {}
        for day, number, result in self.list_tries():
            previous = repetitions.get(number)
            if result is Result.CLEAN:
                if previous and previous.due <= day:
                    del repetitions[number]
            elif previous or result is not Result.HINTED:
                repetitions[number] = schedule_repetition(previous, day)
        return [n for n, each in repetitions.items() if each.due <= self.storage.environment.date]


class PuzzleProgress:
    """The rating and the run of days are in the score record, where release 2.0 lacks them."""

    def __init__(self, storage: Storage, record: ScoreRecord, game_id: str) -> None:
        self.puzzles = load_puzzles(game_id)
        self._record, self._scores, self._today = record, record[game_id], storage.environment.date
        self._solved = SolvedPuzzles(storage, game_id)
        self._attempts = PuzzleAttempts(storage, game_id)
        self._daily = DailyResults(storage, game_id)
        self._tries = PuzzleTries(storage, game_id)
        self.solved_positions = set(self._solved.read())
        self.daily_results = self._daily.get_first_results()  # By ISO date.
        self.due_numbers = [n for n in self._tries.list_due_numbers() if n in self.puzzles]
        numbers = {str(number): number for number in self.puzzles}
        results = self._attempts.get_first_results()
        self.attempts = {numbers[key]: result for key, result in results.items() if key in numbers}
        if len(self.attempts) > (self._scores.rating or Rating()).attempt_count:
            self._scores.rating = None
            for number, result in self.attempts.items():
                self._update_rating(number, result)
        for day in sorted(self.daily_results, reverse=True):
            with suppress(ValueError):
                record.add_days(DayRun(date.fromisoformat(day), 1))

    @property
    def rating(self) -> int:
        return round((self._scores.rating or Rating()).value)

    def is_solved(self, number: int) -> bool:
        return self.puzzles[number].position in self.solved_positions

    def get_daily_number(self, day: date) -> int:
        return get_daily_number(day, self.puzzles)

    def get_standing(self, number: int, day: date | None) -> Result:
        """The best result that is still possible, after the hints and misses of any visit."""
        is_fresh_start = self.is_solved(number) or number in self.due_numbers
        start = min(day or self._today, self._today) if is_fresh_start else date.min
        tries = self._tries.list_tries()
        results = [each.result for each in tries if each.number == number and each.day >= start]
        first_result = None if is_fresh_start else self.attempts.get(number)
        return max([first_result or Result.CLEAN, *results], key=rank_result)

    def choose_next(self, theme_id: str | None, recent: Sequence[int] = ()) -> int:
        """A missed puzzle that is due, or else the one that suits the rating."""
        puzzles = {n: each for n, each in self.puzzles.items() if theme_id in (None, each.theme)}
        due = (n for n in self.due_numbers if n in puzzles and n not in recent[-_SKIP_COUNT:])
        return next(due, None) or choose_puzzle(
            puzzles,
            self.rating,
            solved=self.solved_positions,
            attempted=self.attempts,
            recent=recent,
        )

    def record_try(self, number: int, result: Result) -> None:
        if result is not Result.CLEAN or number in self.due_numbers:
            self._tries.add_try(number, result)

    def record_attempt(self, number: int, result: Result) -> int:
        """Returns the change in rating, which is 0 unless this is the first attempt."""
        previous_rating = self.rating
        if number not in self.attempts and not self.is_solved(number):
            self.attempts[number] = result
            self._attempts.append_entry(f"{number}:{result}")
            self._update_rating(number, result)
        return self.rating - previous_rating

    def record_solution(self, number: int, day: date | None, result: Result) -> None:
        self.solved_positions.add(self.puzzles[number].position)
        self._solved.append_entry(self.puzzles[number].position)
        if day and str(day) not in self.daily_results:
            self.daily_results[str(day)] = result
            self._daily.append_entry(f"{day}:{result}")
            self._record.add_days(DayRun(day, 1))

    def _update_rating(self, number: int, result: Result) -> None:
        rating = self._scores.rating or Rating()
        self._scores.rating = update_rating(rating, self.puzzles[number], result)


def rank_result(result: Result) -> int:
    """Higher is worse."""
    return [*Result].index(result)

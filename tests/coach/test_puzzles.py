"""The puzzles in `seeds/`, and the rule that judges them."""

import json
from collections import Counter
from datetime import date, timedelta
from functools import reduce
from hashlib import sha256

import pytest

from tercet.coach.puzzles import judge
from tercet.coach.puzzles.daily import get_daily_number
from tercet.coach.puzzles.judge import Outlook
from tercet.coach.puzzles.library import load_puzzles, load_themes
from tercet.coach.puzzles.model import Goal
from tercet.coach.puzzles.training import choose_puzzle
from tercet.codec import encode
from tercet.core.engine import answer
from tercet.games import GAMES
from tercet.play.match import Match
from tercet.play.scores import DayRun
from tercet.seeds import read_seed
from tools.puzzles.selection import mark_repeats
from tools.puzzles.verification import check_main_line, check_solutions

ATAXX = GAMES["ataxx"]
# The SHA-256 prefixes of release 1.0's 108 positions, joined by newlines.
RELEASE_1_DIGESTS = {
    "ataxx": "2ba895791318a92e",
    "loa": "c62bb785efd16e3e",
    "spectra": "89176614f52976a2",
}


def test_there_are_400_puzzles_and_25_of_each_theme(game):
    theme_counts = Counter(puzzle.theme for puzzle in load_puzzles(game.id).values())
    assert theme_counts.keys() == load_themes(game.id).keys()
    assert min(theme_counts.values()) >= 25
    assert theme_counts.total() >= 400


def test_150_ataxx_puzzles_have_ten_or_more_empty_squares():
    positions = [ATAXX.parse_position(p.position) for p in load_puzzles("ataxx").values()]
    assert sum(position.empty.bit_count() >= 10 for position in positions) >= 150


def test_the_puzzles_of_release_1_keep_their_numbers(game):
    positions = "\n".join(load_puzzles(game.id)[number].position for number in range(1, 109))
    assert sha256(positions.encode()).hexdigest()[:16] == RELEASE_1_DIGESTS[game.id]


def test_themes_name_reasons_that_the_coach_gives(game):
    kinds = {kind for theme in load_themes(game.id).values() for kind in theme.reasons}
    assert kinds <= game.explainer.phrases.keys()


def test_records_round_trip(game):
    records = json.loads(read_seed(game.id, "puzzles.json"))
    assert encode([*load_puzzles(game.id).values()]) == records


def test_exactly_the_later_puzzles_of_an_ending_are_marked_as_repeats(game):
    puzzles = list(load_puzzles(game.id).values())
    assert list(mark_repeats(game, puzzles)) == puzzles
    assert len({puzzle.position for puzzle in puzzles}) == len(puzzles)


def test_no_rating_is_shared_by_a_tenth_of_the_puzzles(game):
    rating_counts = Counter(puzzle.rating for puzzle in load_puzzles(game.id).values())
    assert max(rating_counts.values()) < rating_counts.total() / 10


def test_the_hints_solve_every_puzzle_in_the_stated_number_of_moves(game):
    faults = {n: [*check_main_line(game, puzzle)] for n, puzzle in load_puzzles(game.id).items()}
    assert {number: texts for number, texts in faults.items() if texts} == {}


@pytest.mark.slow
def test_a_sample_of_the_solutions_matches_exhaustive_search(game):
    """`python -m tools.puzzles verify` checks them all."""
    for puzzle in list(load_puzzles(game.id).values())[::12]:
        assert list(check_solutions(game, puzzle)) == []


@pytest.mark.parametrize(
    ("number", "moves"),
    [
        (15, "g3 c7a7 a5c7"),
        (37, "d2b3 f1d2 a4c2"),
        (84, "a5c7 b5a7 c7b5"),
        (90, "c7a6 e7c7 e3g3"),
        (101, "g3g1 c3a1 a4a2"),
    ],
)
@pytest.mark.slow
def test_a_slower_win_neither_solves_the_puzzle_nor_counts_as_a_mistake(number, moves):
    puzzle, (*previous, last) = load_puzzles("ataxx")[number], moves.split()
    match = Match(ATAXX, puzzle.position, previous)
    move = match.position.parse_move(last)
    assert not answer(judge.is_correct(puzzle, match, move))
    assert not answer(judge.refute_move(puzzle, match, move)).is_mistake


@pytest.mark.parametrize("number", [49, 50, 80, 100])
def test_the_hint_is_accepted_after_every_defence(number):
    puzzle = load_puzzles("ataxx")[number]
    for reply in Match(ATAXX, puzzle.position, puzzle.solutions).legal_moves():
        match = Match(ATAXX, puzzle.position, puzzle.solutions)
        match.push(reply)
        if outcome := match.outcome():
            assert outcome.winner == match.positions[0].turn
        else:
            assert answer(judge.is_correct(puzzle, match, answer(judge.find_hint(puzzle, match))))


def is_win_by_the_rules(position, move, within):
    def is_won(later):
        if outcome := later.outcome():
            return outcome.winner == position.turn
        moves = later.generate_moves() if within > 1 else []
        return any(is_win_by_the_rules(later, each, within - 1) for each in moves)

    child = position.play(move)
    return (
        is_won(child)
        if child.outcome()
        else all(is_won(child.play(reply)) for reply in child.generate_moves())
    )


@pytest.mark.parametrize(("game_id", "number"), [("ataxx", 37), ("loa", 40), ("spectra", 4)])
def test_later_moves_are_accepted_exactly_if_they_win_in_time(game_id, number):
    puzzle = load_puzzles(game_id)[number]
    match = Match(GAMES[game_id], puzzle.position, puzzle.line[:2])
    for move in match.legal_moves():
        expected = is_win_by_the_rules(match.position, move, puzzle.within - 1)
        assert answer(judge.is_correct(puzzle, match, move)) == expected


def test_the_reply_in_a_refutation_leaves_no_win_in_time():
    puzzle = load_puzzles("ataxx")[15]
    match = Match(ATAXX, puzzle.position)
    wrong_moves = [m for m in match.legal_moves() if not answer(judge.is_correct(puzzle, match, m))]
    for move in wrong_moves[:3]:
        position = answer(judge.refute_move(puzzle, match, move)).variation.positions[2]
        assert not any(is_win_by_the_rules(position, m, 1) for m in position.generate_moves())


def test_a_wrong_defence_is_proven_to_lose():
    game = GAMES["loa"]
    puzzle = next(p for p in load_puzzles("loa").values() if p.goal is Goal.DEFEND)
    match = Match(game, puzzle.position)
    move = next(m for m in match.legal_moves() if not answer(judge.is_correct(puzzle, match, m)))
    assert answer(judge.refute_move(puzzle, match, move)).outlook is Outlook.LOST


def test_daily_puzzle_does_not_recur_within_51_weeks(game):
    puzzles = load_puzzles(game.id)
    numbers = {get_daily_number(date(2027, 1, 1) + timedelta(n), puzzles) for n in range(51 * 7)}
    assert len(numbers) == 51 * 7
    assert not any(puzzles[number].repeats for number in numbers)


def test_daily_rating_rises_from_monday_to_sunday(game):
    puzzles = load_puzzles(game.id)
    for week in range(53):
        days = [date(2027, 1, 4) + timedelta(weeks=week, days=n) for n in range(7)]
        ratings = [puzzles[get_daily_number(day, puzzles)].rating for day in days]
        assert ratings == sorted(ratings)
        assert ratings[0] < ratings[-2]


def test_a_repeat_is_not_chosen_even_if_its_rating_is_nearest():
    puzzle = load_puzzles("spectra")[1]
    candidates = {1: puzzle._replace(rating=2000), 2: puzzle._replace(rating=700, repeats=1)}
    assert choose_puzzle(candidates, 700, solved=(), attempted=()) == 1


@pytest.mark.parametrize(
    ("solved_days", "expected"),
    [
        ("", 0),
        ("2027-01-02", 1),
        ("2026-12-31 2027-01-01", 2),
        ("2026-12-29 2026-12-31 2027-01-01 2027-01-02", 3),
        ("2026-12-30 2026-12-31", 0),
    ],
)
def test_the_streak_survives_until_a_whole_day_is_missed(solved_days, expected):
    runs = [DayRun(date.fromisoformat(day), 1) for day in sorted(solved_days.split())]
    assert reduce(DayRun.merge, runs, DayRun()).count_days(date(2027, 1, 2)) == expected

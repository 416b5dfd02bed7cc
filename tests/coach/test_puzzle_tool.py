"""The puzzle miner and verifier."""

from itertools import islice

import pytest

from tercet.coach.puzzles.library import load_puzzles
from tercet.coach.puzzles.model import Goal, Puzzle
from tercet.games import GAMES
from tests.noughts import NOUGHTS
from tools.puzzles.candidates import complete_draft
from tools.puzzles.mining import generate_drafts
from tools.puzzles.rating import BASE_RATING, count_tempting_moves, estimate_rating
from tools.puzzles.selection import select_puzzles
from tools.puzzles.symmetry import get_canonical_key
from tools.puzzles.verification import check_solutions, list_faults

ATAXX, LOA, SPECTRA = GAMES.values()
FULL_RANKS = "/".join(["OoOoOoO"] * 6)


@pytest.mark.parametrize(
    ("game", "first", "second", "is_equal"),
    [
        (ATAXX, "xx5/7/7/7/7/7/2o4 x", "5xx/7/7/7/7/7/4o2 x", True),
        (ATAXX, "xx5/7/7/7/7/7/2o4 x", "x6/x6/6o/7/7/7/7 x", True),
        (ATAXX, "xx5/7/7/7/7/7/2o4 x", "oo5/7/7/7/7/7/2x4 o", True),
        (ATAXX, "xx5/7/7/7/7/7/2o4 x", "xx5/7/7/7/7/7/2o4 o", False),
        (SPECTRA, "rO5/7/7/7/7/7/y6 x", "5Gb/7/7/7/7/7/6r x", True),
        (SPECTRA, "rO5/7/7/7/7/7/y6 x", "ro5/7/7/7/7/7/y6 o", True),
        (SPECTRA, f"r2OOO1/{FULL_RANKS} x", f"1O2bGy/{FULL_RANKS} x", True),
        (SPECTRA, f"r2OOO1/{FULL_RANKS} x", f"1O1b1OO/{FULL_RANKS} x", False),
        (SPECTRA, "rO5/7/7/7/7/7/y6 x", "rO5/7/7/7/7/7/r6 x", False),
    ],
)
def test_the_canonical_key_ignores_symmetries_only(game, first, second, is_equal):
    keys = {get_canonical_key(game, game.parse_position(text)) for text in (first, second)}
    assert (len(keys) == 1) == is_equal


@pytest.mark.parametrize("game", [SPECTRA, NOUGHTS], ids=["spectra", "noughts"])
@pytest.mark.slow
def test_a_mined_puzzle_matches_exhaustive_search(game):
    drafts = islice(generate_drafts(game, seed=0, deadline=float("inf")), 300)
    puzzle = next(filter(None, (complete_draft(game, draft) for draft in drafts)))
    assert list(check_solutions(game, puzzle)) == []
    assert puzzle.line[0] in puzzle.solutions


def test_the_verifier_reports_each_kind_of_fault():
    puzzle = load_puzzles("ataxx")[15]
    assert list_faults(ATAXX, puzzle) == []
    assert "fewer than 3 moves" in " ".join(list_faults(ATAXX, puzzle._replace(within=3)))
    assert "theme holes" in " ".join(list_faults(ATAXX, puzzle._replace(theme="holes")))
    wrong = puzzle._replace(solutions=("a5b7",))
    assert "solutions must be ['g3']" in " ".join(check_solutions(ATAXX, wrong))
    opening = puzzle._replace(
        position=ATAXX.start, solutions=("f2",), line=("f2",), goal=Goal.BEST_MOVE
    )
    assert "confirmation search" in " ".join(list_faults(ATAXX, opening))


def test_a_win_in_three_is_rated_above_a_win_in_one():
    easy, hard = (estimate_rating(LOA, load_puzzles("loa")[number]) for number in (1, 108))
    assert BASE_RATING <= easy < hard


def test_tempting_moves_are_those_that_gain_as_much_as_the_solution():
    puzzle = Puzzle(ATAXX.start, ("f2",), Goal.BEST_MOVE, line=("f2",))
    assert count_tempting_moves(ATAXX, puzzle) == 5  # The other clones.
    assert count_tempting_moves(ATAXX, puzzle._replace(line=("g1e3",))) == 15


def test_selection_drops_duplicates_and_fills_the_smallest_theme_first():
    first, *others = (load_puzzles("loa")[number] for number in (1, 2, 3, 4))
    rare = others[2]._replace(theme="block")
    assert select_puzzles(LOA, [first], [first, others[0], rare, rare], 2) == [rare]
    assert len(select_puzzles(LOA, [first], [first, others[0], rare, rare], 9)) == 2

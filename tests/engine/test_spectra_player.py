from functools import cache
from itertools import islice, pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tercet.core.bitboard import iter_squares
from tercet.core.engine import conclusion
from tercet.core.rules import get_lead
from tercet.games.spectra import SPECTRA
from tercet.games.spectra.matching import Matcher
from tercet.games.spectra.rules import GRID, NEIGHBOURS
from tercet.play.match import Match
from tests.support import create_random_match
from tools.games import choose_level_move


def analyse_match(match, **limits):
    return conclusion(SPECTRA.new_engine().analyse(match.positions, **limits))


def play_line(position, line):
    for move in line:
        assert move in position.generate_moves()
        position = position.play(move)
    return position


@cache
def compute_matching_size(free):
    if not free:
        return 0
    first = next(iter_squares(free))
    rest = free ^ 1 << first
    partners = iter_squares(NEIGHBOURS[first] & rest)
    sizes = [1 + compute_matching_size(rest ^ 1 << partner) for partner in partners]
    return max([compute_matching_size(rest), *sizes])


@cache
def compute_minimax_lead(position):
    leads = [-compute_minimax_lead(position.play(move)) for move in position.generate_moves()]
    return max(leads, default=get_lead(position, position.turn))


@given(st.lists(st.integers(0, GRID.all), min_size=1, max_size=4))
def test_inessential_squares_match_brute_force(bitboards):
    matcher = Matcher()
    for free in (bitboard & GRID.all for bitboard in bitboards):
        size = compute_matching_size(free)
        expected = [s for s in iter_squares(free) if compute_matching_size(free ^ 1 << s) == size]
        assert list(iter_squares(matcher.inessential_squares[free])) == expected
        assert matcher.count_unmatched(free) == free.bit_count() - 2 * size


@pytest.mark.parametrize(
    ("ranks", "files", "margin"), [(3, 3, 1), (3, 4, -2), (3, 5, 1), (4, 4, -2)]
)
@pytest.mark.slow
def test_small_boards_have_their_exact_values(ranks, files, margin):
    rows = [f"{files}{'-' * (7 - files)}"] * ranks + ["-------"] * (7 - ranks)
    thought = analyse_match(Match(SPECTRA, "/".join(rows) + " x"), depth=ranks * files)
    assert (thought.proven, thought.value) == (True, margin)


@pytest.mark.parametrize("seed", range(12))
def test_solver_agrees_with_minimax_along_its_principal_variation(seed):
    match = create_random_match(SPECTRA, seed, 44 + seed % 2)
    position, thought = match.position, analyse_match(match)
    assert thought.value == compute_minimax_lead(position)
    assert len(thought.pv) == position.free.bit_count()
    for ply in range(1, len(thought.pv) + 1):
        descendant = play_line(position, thought.pv[:ply])
        assert compute_minimax_lead(descendant) == (-1) ** ply * thought.value


@pytest.mark.parametrize("ply_count", [0, 1, 10, 25, 36, 48])
def test_every_principal_variation_is_legal_and_reaches_a_chain_end(ply_count):
    match = create_random_match(SPECTRA, ply_count, ply_count)
    for thought in SPECTRA.new_engine().analyse(match.positions, nodes=3000):
        assert thought.pv[0] == thought.move
        final_position = play_line(match.position, thought.pv)
        assert not NEIGHBOURS[thought.pv[-1].target] & final_position.free


def test_early_values_are_stable_across_node_limits_and_plies():
    values = [analyse_match(Match(SPECTRA), nodes=nodes).value for nodes in (1300, 5000, 20_000)]
    assert max(values) - min(values) < 0.7
    assert 1 < values[0] < 3
    match, values = Match(SPECTRA), []
    for ply in range(12):
        thought = analyse_match(match, nodes=2600)
        values.append((-1) ** ply * thought.value)
        match.push(thought.move)
    assert max(abs(after - before) for before, after in pairwise(values)) < 0.9


@pytest.mark.parametrize("seed", range(3))
def test_twelve_free_squares_are_solved_within_the_top_node_limit(seed):
    assert analyse_match(create_random_match(SPECTRA, seed, 37), nodes=150_000).proven


@pytest.mark.parametrize("seed", range(5))
def test_classic_maximizes_the_two_ply_gain(seed):
    match = create_random_match(SPECTRA, seed, 30 + seed)
    position = match.position

    def compute_two_ply_lead(move):
        child = position.play(move)
        return min(get_lead(child.play(reply), position.turn) for reply in child.generate_moves())

    expected = max(map(compute_two_ply_lead, position.generate_moves()))
    assert compute_two_ply_lead(choose_level_move(match, 1, Random(seed))) == expected


def test_classic_opens_in_the_centre():
    match = Match(SPECTRA)
    assert match.position.write_move(choose_level_move(match, 1, Random(0)))[:2] == "d4"


@pytest.mark.parametrize("opponent", [0, 1, 7], ids=["random", "classic", "level 7"])
@pytest.mark.parametrize("seed", range(3))
def test_engine_never_loses_as_first_player_even_after_ten_slices(opponent, seed):
    match, random, engine = Match(SPECTRA), Random(seed), SPECTRA.new_engine()
    while not match.outcome():
        if match.position.turn:
            match.push(choose_level_move(match, opponent, random))
        else:
            match.push(conclusion(islice(engine.compete(match.positions, random), 10)).move)
    assert match.outcome().winner != 1

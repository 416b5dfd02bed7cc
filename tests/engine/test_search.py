"""Tactics and endgames, under node limits. Each test names the fault that it guards against."""

from random import Random

import pytest

from tercet.core.engine import answer, conclusion
from tercet.core.termination import Termination
from tercet.games.ataxx import ATAXX
from tercet.games.loa import LINES_OF_ACTION as LOA
from tercet.play import opponent
from tercet.play.match import Match
from tercet.play.opponent import get_engine
from tercet.search import alphabeta
from tercet.search.nnue import Network
from tercet.search.root import Search
from tests.noughts import NOUGHTS
from tests.support import create_random_match, find_best_move
from tools.games import choose_level_move, play_levels
from tools.training.configs import CONFIGS


def find_winning_moves(position, move_count):
    """The moves that win within `move_count` moves, by the checked rules alone."""

    def is_lost(after):
        if outcome := after.outcome():
            return outcome.winner == position.turn
        return all(map(is_won, map(after.play, after.generate_moves())))

    def is_won(later):
        outcome = later.outcome()
        if outcome:
            return outcome.winner == position.turn
        return move_count > 1 and find_winning_moves(later, move_count - 1)

    return {move for move in position.generate_moves() if is_lost(position.play(move))}


@pytest.mark.parametrize("level", range(1, 11))
@pytest.mark.parametrize(
    ("game", "start"),
    [(ATAXX, "7/7/7/3o3/7/1x5/x6 x"), (LOA, "o6o/8/8/3xx3/3x4/8/8/o3x2o x")],
    ids=["ataxx", "loa"],
)
def test_no_level_misses_a_win_in_one(game, start, level):
    for seed in range(5):
        match = Match(game, start)
        match.push(choose_level_move(match, level, Random(seed)))
        assert match.outcome().winner == 0


@pytest.mark.parametrize("level", range(1, 11))
@pytest.mark.parametrize(
    ("game", "start"),
    [
        (ATAXX, "ooooooo/ooooooo/ooooooo/ooooooo/oooxxxx/xxxxxxx/xxxxxx1 x"),
        (LOA, "6oo/8/8/8/8/8/x1o5/7x x"),
    ],
    ids=["ataxx", "loa"],
)
def test_no_level_ends_the_game_against_itself_when_it_need_not(game, start, level):
    for seed in range(3):
        match = Match(game, start)
        thought = conclusion(get_engine(game).choose(match.positions, level, Random(seed)))
        match.push(thought.move)
        assert not match.outcome() or thought.value < 0.02


def test_a_win_that_ends_on_the_forced_reply_takes_no_further_move():
    position = ATAXX.parse_position("1xoxoox/oooxoox/ooooxxx/oooxxxo/ooxxxx1/xxooxxx/xxooxxx o")
    move = position.parse_move("g3")
    assert find_winning_moves(position, 1) == {move}
    assert answer(get_engine(ATAXX).wins(position, move, 1))


@pytest.mark.parametrize("game", [ATAXX, LOA], ids=["ataxx", "loa"])
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_a_win_in_two_is_found_proven_and_not_delayed(game, seed):
    match = play_levels(game, (5, 3), seed)
    for position in match.positions[-5:-1]:
        wins_in_one, wins_in_two = find_winning_moves(position, 1), find_winning_moves(position, 2)
        engine = get_engine(game)
        assert {
            m for m in position.generate_moves() if answer(engine.wins(position, m, 2))
        } == wins_in_two
        if wins_in_two:
            thought = conclusion(engine.analyse([position], nodes=30_000))
            assert (thought.proven, thought.value) == (True, 1)
            assert thought.move in (wins_in_one or wins_in_two)


def test_the_side_ahead_lets_the_clock_run_out_and_the_side_behind_does_not():
    move, thought = find_best_move(Match(ATAXX, "xx4o/7/7/7/7/7/o5x x 99 80"), depth=3)
    assert (len(move), thought.proven, thought.value) == (4, True, 1)
    move, _ = find_best_move(Match(ATAXX, "xx4o/7/7/7/7/7/o5x o 99 80"), depth=3)
    assert len(move) == 2


@pytest.mark.parametrize("level", range(1, 8))
@pytest.mark.parametrize(
    "board",
    [
        "1oooxxx/ooooxxx/ooooxxx/1oooooo/ooooooo/ooooooo/ooooooo",
        "xxooo2/xxoooo1/ooooooo/ooxxooo/ooooooo/ooooooo/oooooox",
    ],
)
def test_a_side_that_has_shut_the_other_out_fills_the_board(board, level):
    match, random = Match(ATAXX, f"{board} o"), Random(0)
    while not match.outcome():
        match.push(choose_level_move(match, level, random))
    assert match.outcome().winner == 1
    assert len(match.moves) < 12


def test_a_lost_side_does_not_stall_until_the_clock_runs_out():
    match = Match(ATAXX, "xxxxxxx/xxxxxxx/xxxxxxx/xxxxxxx/ooooooo/ooooooo/oooo3 o 0 1")
    while not match.outcome():
        match.push(choose_level_move(match, 6, Random(0)))
    assert match.outcome().reason == Termination.BOARD_FULL
    assert len(match.moves) < 40


def test_compete_reuses_its_table_except_across_layouts():
    def count_nodes_to_depth_6(engine, start):
        thoughts = engine.compete(Match(ATAXX, start).positions, Random(0))
        return next(thought.nodes for thought in thoughts if thought.depth == 6)

    engine, blocked_start = ATAXX.new_engine(), "x5o/1-5/7/7/7/7/o5x x"
    expected = count_nodes_to_depth_6(engine, blocked_start)
    first = count_nodes_to_depth_6(engine, None)
    assert count_nodes_to_depth_6(engine, None) < first / 2
    assert count_nodes_to_depth_6(engine, blocked_start) == expected


def test_a_lost_first_move_does_not_prove_the_position_lost(monkeypatch):
    monkeypatch.setattr("tercet.search.root.SLICE_NODES", 1)
    thoughts = list(get_engine(NOUGHTS).analyse(Match(NOUGHTS, "3/o2/xx1 o").positions, depth=2))
    assert any(thought.value == 0 for thought in thoughts)
    assert not any(thought.proven for thought in thoughts)


def test_a_third_repetition_counts_as_a_draw():
    match = Match(LOA, None, ["b1-b3", "h2-f2", "b3-b1", "f2-h2", "b1-b3", "h2-f2", "b3-b1"])
    for depth in (1, 4):
        _, thought = find_best_move(match, depth=depth, among=[match.position.parse_move("f2-h2")])
        assert thought.value == 0.5


@pytest.mark.parametrize("game_id", CONFIGS)
def test_a_full_table_is_cleared_and_the_search_continues(game_id, monkeypatch):
    config = CONFIGS[game_id]
    adapter = config.create_adapter(Network(config.load_networks()[0]))
    monkeypatch.setattr(alphabeta, "MAX_TABLE_ENTRIES", 20)
    table = {}
    search = Search(adapter, create_random_match(config.game, 1, 10).positions, table)
    assert conclusion(search.iterate_depths(nodes=8000)).nodes >= 8000
    assert len(table) <= 20


def test_slices_are_short_and_the_node_limit_is_respected(game):
    thoughts = get_engine(game).analyse(create_random_match(game, 1, 10).positions, nodes=5000)
    node_counts = [0, *(thought.nodes for thought in thoughts)]
    assert max(map(int.__sub__, node_counts[1:], node_counts)) < 1000
    assert 5000 <= node_counts[-1] < 6000


def test_the_node_limit_grows_above_max_level_until_the_deadline(game, monkeypatch):
    ticks = iter(range(10**6))
    monkeypatch.setattr(opponent, "monotonic", lambda: next(ticks) / 10)
    assert len(list(opponent.search_reply(create_random_match(game, 1, 10), 1000, seed=1))) == 27


@pytest.mark.parametrize("side", [0, 1])
def test_level_6_beats_level_1(game, side):
    matches = [play_levels(game, (1, 6) if side else (6, 1), seed) for seed in range(3)]
    assert sum(match.outcome().get_score(side) for match in matches) >= 2

"""Principal variations, MultiPV and argument validation, for every game."""

from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tercet.coach.puzzles.library import load_puzzles
from tercet.coach.puzzles.model import Goal
from tercet.core.engine import EngineConfig, conclusion
from tercet.core.errors import TercetError
from tercet.core.multipv import analyse_lines
from tercet.core.rules import Move
from tercet.games.ataxx import ATAXX
from tercet.games.loa import LINES_OF_ACTION as LOA
from tercet.games.spectra import SPECTRA
from tercet.play.match import Match
from tercet.play.opponent import get_engine
from tests.noughts import NOUGHTS
from tests.support import create_random_match

alpha_beta_games = pytest.mark.parametrize("game", [ATAXX, LOA], ids=lambda game: game.id)
REPETITION_CYCLE = ["b1-b3", "h2-f2", "b3-b1", "f2-h2"]


def play_line(match, line):
    """A copy of `match` with `line` played through the checked interface."""
    match = match.replay(str(match.positions[0]), match.notation)
    for move in line:
        assert move in match.legal_moves()
        match.push(move)
    return match


def get_final_lines(match, line_count, **limits):
    *_, lines = analyse_lines(get_engine(match.game), match.positions, line_count, **limits)
    return lines


@alpha_beta_games
@settings(max_examples=10)
@given(st.integers(0, 10**6), st.integers(1, 60))
def test_every_pv_is_legal_and_starts_with_the_move(game, seed, plies_from_end):
    moves = create_random_match(game, seed, 200).notation
    match, engine = Match(game, None, moves[:-plies_from_end]), get_engine(game)
    for thoughts in (
        engine.analyse(match.positions, nodes=1500),
        engine.choose(match.positions, 5, Random(seed)),
        islice(engine.compete(match.positions, Random(seed)), 12),
    ):
        for move, pv in {(thought.move, thought.pv) for thought in thoughts}:
            assert pv[0] == move
            play_line(match, pv)


@alpha_beta_games
def test_pv_is_as_long_as_the_depth(game):
    history = create_random_match(game, 1, 10).positions
    assert len(conclusion(get_engine(game).analyse(history, depth=5)).pv) == 5


@alpha_beta_games
def test_pv_of_a_proven_win_ends_the_game(game):
    puzzles = load_puzzles(game.id).values()
    match = Match(game, next(p.position for p in puzzles if (p.goal, p.within) == (Goal.WIN, 2)))
    thought = conclusion(get_engine(game).analyse(match.positions, nodes=30_000))
    assert thought.proven
    assert play_line(match, thought.pv).outcome().get_score(match.position.turn) == thought.value


def test_pv_stops_at_a_draw_by_repetition():
    match = Match(LOA, None, (REPETITION_CYCLE * 2)[:-1])
    move = match.position.parse_move("f2-h2")
    assert conclusion(get_engine(LOA).analyse(match.positions, depth=4, among=[move])).pv == (move,)


def test_lines_are_distinct_sorted_and_within_the_node_limit(game):
    match = create_random_match(game, 2, 12)
    updates = list(analyse_lines(get_engine(game), match.positions, 3, nodes=9000))
    for lines in updates:
        assert len({line.move for line in lines}) == len(lines)
        assert [line.value for line in lines] == sorted(
            (line.value for line in lines), reverse=True
        )
    assert next(lines for lines in updates if len(lines) == 3)[0].nodes < 2000
    assert len(updates[-1]) == 3
    assert 8900 < updates[-1][0].nodes < 10_000


def test_lines_are_limited_to_among_and_depth(game):
    match = create_random_match(game, 2, 12)
    among = match.legal_moves()[:2]
    lines = get_final_lines(match, 5, among=among, depth=3)
    assert sorted((line.move, line.depth) for line in lines) == [(m, 3) for m in sorted(among)]


def test_unlimited_analysis_ends_when_every_line_is_proven():
    lines = get_final_lines(Match(NOUGHTS, "xx1/oo1/3 x"), 2)
    assert (lines[0].value, lines[0].proven) == (1, True)
    assert len(lines) == 2


def test_interchangeable_spectra_colours_are_one_line():
    lines = get_final_lines(Match(SPECTRA), 4, nodes=4000)
    assert len({line.move.target for line in lines}) == 4


@pytest.mark.parametrize(
    ("name", "search"),
    [
        ("nodes", lambda engine, history: engine.analyse(history, nodes=0)),
        ("depth", lambda engine, history: engine.analyse(history, depth=0)),
        ("level", lambda engine, history: engine.choose(history, 0, Random(0))),
        ("line_count", lambda engine, history: analyse_lines(engine, history, 0)),
    ],
)
def test_a_zero_limit_is_rejected(game, name, search):
    with pytest.raises(TercetError, match=f"{name} must be >= 1, got 0"):
        next(search(get_engine(game), Match(game).positions))


def test_an_illegal_move_in_among_is_rejected(game):
    with pytest.raises(TercetError, match="illegal"):
        get_engine(game).analyse(Match(game).positions, among=[Move(27, 28)])


def test_a_finished_game_is_rejected(game):
    engine, history = get_engine(game), create_random_match(game, 3, 2000).positions
    for search in (
        lambda: engine.analyse(history),
        lambda: engine.choose(history, 3, Random(0)),
        lambda: engine.compete(history, Random(0)),
    ):
        with pytest.raises(TercetError, match="the game is over"):
            next(search())


def test_a_game_drawn_by_repetition_is_rejected():
    with pytest.raises(TercetError, match="repetition"):
        get_engine(LOA).analyse(Match(LOA, None, REPETITION_CYCLE * 2).positions)


def test_under_uai_rules_the_leader_avoids_the_clock_draw_and_the_trailer_takes_it():
    engine = ATAXX.load_engine(EngineConfig(halfmove_clock_draws=True))
    leader, trailer = (
        conclusion(
            engine.analyse(Match(ATAXX, f"xxxx3/xxx4/7/7/7/7/6o {side} 99 80").positions, depth=4)
        )
        for side in "xo"
    )
    assert leader.move.origin is None
    assert (trailer.move.origin is not None, trailer.value) == (True, 0.5)


def test_an_empty_history_is_rejected(game):
    with pytest.raises(TercetError, match="at least one position"):
        game.new_engine().analyse([])

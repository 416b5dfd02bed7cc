"""The levels' traits, and the `course` player that the lower levels are measured against."""

from functools import cache
from random import Random

import pytest

from tercet.cli.arena.course_player import choose_course_move
from tercet.core.engine import conclusion
from tercet.core.errors import TercetError
from tercet.core.rules import PASS
from tercet.games import GAMES
from tercet.games.ataxx import engine as ataxx_engine
from tercet.games.loa import engine as loa_engine
from tercet.games.loa.geometry import find_winning_moves, pass_turn
from tercet.play.match import Match
from tools.games import play_levels

ENGINE_MODULES = {"ataxx": ataxx_engine, "loa": loa_engine}
LEVELS_WITH_TRAITS = [
    pytest.param(game_id, level, id=f"{game_id}-{number}")
    for game_id, module in ENGINE_MODULES.items()
    for number, level in enumerate(module.LEVELS, start=1)
    if level.trait
]


@cache
def get_sample_positions(game_id):
    matches = [play_levels(GAMES[game_id], (2, 2), seed) for seed in range(5)]
    positions = [position for match in matches for position in match.positions[4:-2][:20]]
    return [position for position in positions if PASS not in position.generate_moves()]


@pytest.mark.parametrize(("game_id", "level"), LEVELS_WITH_TRAITS)
@pytest.mark.slow
def test_a_trait_shifts_the_chosen_moves_in_its_direction(game_id, level, monkeypatch):
    module, trait = ENGINE_MODULES[game_id], level.trait
    positions, level = get_sample_positions(game_id), level._replace(nodes=200)
    monkeypatch.setattr(module, "LEVELS", [level, level._replace(trait=None)])
    engine = module.new_engine()
    biased_total, unbiased_total = (
        sum(
            trait.measure_move(position, conclusion(engine.choose([position], n, Random(i))).move)
            for i, position in enumerate(positions)
        )
        for n in (1, 2)
    )
    assert (biased_total - unbiased_total) * trait.weight > 0


@pytest.mark.parametrize("seed", range(3))
def test_course_player_fills_a_hole_that_the_opponent_can_reach(seed):
    match = Match("ataxx", "6o/6o/7/-o-----/-------/x1x4/xxx4 x")
    assert str(choose_course_move(match, Random(seed))) == "b2"


@pytest.mark.parametrize("seed", range(3))
def test_course_player_stops_a_connection(seed):
    match = Match("loa", "1o6/2o5/1o1o4/2o5/5xx1/6x1/x7/1o6 x")
    assert find_winning_moves(pass_turn(match.position))
    match.push(choose_course_move(match, Random(seed)))
    assert not find_winning_moves(match.position)


@pytest.mark.parametrize(
    ("game_id", "start"),
    [("ataxx", "7/7/7/3o3/7/1x5/x6 x"), ("loa", "o6o/8/8/3xx3/3x4/8/8/o3x2o x")],
)
def test_course_player_takes_a_win_in_one(game_id, start):
    match = Match(game_id, start)
    match.push(choose_course_move(match, Random(0)))
    assert match.outcome().winner == 0


def test_course_player_rejects_spectra():
    with pytest.raises(TercetError, match="ataxx and loa only"):
        choose_course_move(Match("spectra"), Random(0))

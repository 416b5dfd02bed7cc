"""The incremental search adapters against the checked rules and a full evaluation."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tercet.search.adapter import (
    ALL_MOVES,
    INFINITY,
    MOVE_BITS,
    MOVE_MASK,
    NEARLY_WON,
    WIN,
    decode_move,
)
from tercet.search.nnue import Network
from tests.engine.test_nnue import NETWORKS
from tests.support import create_random_match

BLOCKED_STARTS = {
    "ataxx": "x5o/1-3-1/7/3-3/7/1-3-1/o5x x",
    "loa": "1xxxxxx1/o6o/o1-4o/o3-2o/o2-3o/o4-1o/o6o/1xxxxxx1 x",
}


@pytest.fixture(scope="module", params=list(NETWORKS))
def setup(request):
    config, weights = NETWORKS[request.param]
    network = Network(weights)
    return config, network, config.create_adapter(network)


def create_position(game, seed, plies_from_end):
    start = BLOCKED_STARTS[game.id] if seed % 3 == 0 else None
    positions = create_random_match(game, seed, 10 + seed % 300, start).positions[:-1]
    return positions[max(0, len(positions) - 1 - plies_from_end)]


@given(st.integers(0, 10**6), st.integers(0, 12))
def test_moves_children_and_scores_match_a_full_computation(setup, seed, plies_from_end):
    config, network, adapter = setup
    position = create_position(config.game, seed, plies_from_end)
    node = adapter.create_node(position)
    scores = {
        scored & MOVE_MASK: scored >> MOVE_BITS
        for scored in adapter.score_moves(node, INFINITY, ALL_MOVES)
    }
    assert Counter(map(decode_move, scores)) == Counter(position.generate_moves())
    for move, score in scores.items():
        child = position.play(decode_move(move))
        assert adapter.make_move(node, move) == adapter.create_node(child)
        outcome = child.outcome()
        result = 2 * outcome.get_score(position.turn) - 1 if outcome else 0
        assert int(score / WIN) == result
        if not outcome and abs(score) != NEARLY_WON:
            accumulator = network.bias + network.accumulate_features(config.extract_features(child))
            scale = round(32 * adapter.get_eval_scale(child))
            assert score == -network.evaluate(accumulator) * scale // 32


@pytest.mark.parametrize("seed", range(20, 25))
def test_scoring_stops_at_the_cutoff(setup, seed):
    config, _, adapter = setup
    node = adapter.create_node(create_position(config.game, seed, 0))  # No move can end the game.
    moves = adapter.score_moves(node, INFINITY, 24)
    best = max(moves, key=lambda scored: scored >> MOVE_BITS)
    assert adapter.score_moves(node, best >> MOVE_BITS, 24) == moves[: moves.index(best) + 1]

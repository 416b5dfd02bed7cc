"""The packed arithmetic against plain sums, and the weights file."""

import struct
from array import array
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tercet.core.bitboard import iter_squares
from tercet.core.engine import EngineConfig, conclusion
from tercet.core.errors import TercetError
from tercet.games.ataxx import ATAXX
from tercet.games.ataxx import engine as ataxx_engine
from tercet.games.loa import LINES_OF_ACTION as LOA
from tercet.games.loa import engine as loa_engine
from tercet.play.match import Match
from tercet.search.cache import BoundedCache
from tercet.search.nnue import PLANE_SIZE, Network
from tercet.search.weights import POLICY_SIZE, SCALE, parse_weights, serialize_weights
from tools.training.configs import CONFIGS, create_weights

WEIGHTS_PATHS = {"ataxx": ataxx_engine.WEIGHTS_PATH, "loa": loa_engine.WEIGHTS_PATH}
NETWORKS = {
    f"{game_id}-{phase}": (CONFIGS[game_id], weights)
    for game_id, path in WEIGHTS_PATHS.items()
    for phase, weights in enumerate(parse_weights(path.read_bytes()))
}


def sum_rows(rows, planes):
    indices = [
        PLANE_SIZE * n + bit for n, plane in enumerate(planes) for bit in iter_squares(plane)
    ]
    return np.array([rows[index] for index in [*indices, -1]], int).sum(axis=0)


def evaluate_unpacked(weights, planes):
    units = sum_rows(weights.value_rows, planes).clip(0)
    return units[0::2].sum() - units[1::2].sum() + weights.output_bias


@given(st.integers(0, 10**6), st.integers(1, 9))
def test_packed_lanes_match_unpacked_sums(seed, pair_count):
    generator, random = np.random.default_rng(seed), Random(seed)
    values = generator.integers(-300, 301, (129, 2 * pair_count))
    weights = create_weights(values, generator.integers(-1, 2, (129, POLICY_SIZE)), seed % 99 - 50)
    network = Network(weights)
    for planes in ([0, 0], [random.getrandbits(64), random.getrandbits(64)], [2**64 - 1] * 2):
        accumulator = network.bias + network.accumulate_features(planes)
        assert network.evaluate(accumulator) == evaluate_unpacked(weights, planes)
        expected_policy = 128 + sum_rows(weights.policy_rows, planes)
        assert list(network.get_policy(accumulator)) == expected_policy.tolist()


@pytest.mark.parametrize("name", NETWORKS)
def test_shipped_weights_do_not_overflow_on_lopsided_or_crowded_boards(name):
    (config, weights), random = NETWORKS[name], Random(0)
    network, start = Network(weights), Match(config.game).position
    squares = list(iter_squares(config.game.grid.all))
    for _ in range(300):
        # Sorting a shuffled prefix makes some boards dense at one end.
        sample = random.sample(squares, random.randint(2, len(squares)))
        sample = sorted(sample) if random.random() < 0.5 else sample
        split = random.choice([1, len(sample) - 1, random.randrange(1, len(sample))])
        own, enemy = (sum(1 << s for s in part) for part in (sample[:split], sample[split:]))
        planes = config.extract_features(start._replace(own=own, enemy=enemy))
        accumulator = network.bias + network.accumulate_features(planes)
        assert network.evaluate(accumulator) == evaluate_unpacked(weights, planes)


@pytest.mark.parametrize("game_id", CONFIGS)
def test_shipped_weights_round_trip_and_fit_the_size_limit(game_id):
    data = WEIGHTS_PATHS[game_id].read_bytes()
    networks = parse_weights(data)
    assert len(data) <= 400_000
    assert parse_weights(serialize_weights(networks)) == networks
    expected_widths = [shape.unit_count for shape in CONFIGS[game_id].shapes]
    assert [len(weights.value_rows[0]) for weights in networks] == expected_widths


@pytest.mark.parametrize(("game", "plane_count"), [(ATAXX, 5), (LOA, 4)], ids=["ataxx", "loa"])
def test_format_1_weights_keep_their_evaluation(game, plane_count, tmp_path):
    # Each piece of the side to move is worth 1/32 in log-odds; format 1 counts 2048 to the unit.
    rows = [64, 0] * PLANE_SIZE + [0, 0] * ((plane_count - 1) * PLANE_SIZE + 1)
    path = tmp_path / "weights.bin"
    path.write_bytes(struct.pack("<HHh", len(rows) // 2, 2, 512) + array("h", rows).tobytes())
    match = Match(game)
    thought = conclusion(game.load_engine(EngineConfig(path)).analyse(match.positions, depth=1))
    piece_count = match.position.play(thought.move).own.bit_count()
    assert thought.value == pytest.approx(1 / (1 + np.exp(piece_count / 32 + 1 / 4)), abs=1 / SCALE)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "invalid weights file"),
        (b"not a network\n" * 50, "invalid weights file"),
        (WEIGHTS_PATHS["ataxx"].read_bytes()[:-999], "invalid weights file"),
        (WEIGHTS_PATHS["ataxx"].read_bytes()[:9] + b"junk", "invalid weights file"),
        (WEIGHTS_PATHS["loa"].read_bytes(), "another game"),
        (struct.pack("<HHh", 257, 2, 0) + bytes(4 * 257), "another game"),
    ],
    ids=["empty", "text", "truncated", "corrupt", "loa", "loa-format-1"],
)
def test_invalid_weights_are_rejected(data, cause, tmp_path):
    (tmp_path / "weights.bin").write_bytes(data)
    with pytest.raises(TercetError, match=cause):
        ATAXX.load_engine(EngineConfig(tmp_path / "weights.bin"))


def test_all_caches_share_one_size_limit(monkeypatch):
    monkeypatch.setattr("tercet.search.cache.MAX_BYTES", 1000)
    doubles, squares = BoundedCache(lambda n: 2 * n, 10), BoundedCache(lambda n: n * n, 30)
    for n in range(500):
        assert (doubles[n], squares[n]) == (2 * n, n * n)
        assert 0 < 10 * len(doubles) + 30 * len(squares) <= 1000

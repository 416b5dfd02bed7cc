"""The packed arithmetic against plain sums, and the weights file."""

import json
import struct
import zlib
from array import array
from hashlib import sha256
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tercet.core.bitboard import iter_squares
from tercet.core.engine import EngineConfig, conclusion
from tercet.core.errors import TercetError
from tercet.games.ataxx import ATAXX
from tercet.games.ataxx.adapter import ENDGAME_EMPTY_COUNT
from tercet.games.loa import LINES_OF_ACTION as LOA
from tercet.play.match import Match
from tercet.search.cache import BoundedCache
from tercet.search.nnue import PLANE_SIZE, Network
from tercet.search.root import to_win_probability
from tercet.search.weights import POLICY_SIZE, SCALE, parse_weights, serialize_weights
from tools.training.configs import CONFIGS, create_weights

WEIGHTS_PATHS = {game_id: config.weights_path for game_id, config in CONFIGS.items()}
NETWORKS = {
    f"{game_id}-{phase}": (config, weights)
    for game_id, config in CONFIGS.items()
    for phase, weights in enumerate(config.load_networks())
}


def sum_rows(rows, planes):
    indices = [
        PLANE_SIZE * n + bit for n, plane in enumerate(planes) for bit in iter_squares(plane)
    ]
    return np.array([rows[index] for index in [*indices, -1]], int).sum(axis=0)


def evaluate_unpacked(weights, planes):
    units = sum_rows(weights.value_rows, planes).clip(0)
    if weights.is_squared:
        units = (units // 256).clip(max=45) ** 2 // 8
    return (units[0::2].sum() - units[1::2].sum() + weights.output_bias) * weights.output_multiplier


@given(st.integers(0, 10**6), st.integers(1, 9), st.booleans())
def test_packed_lanes_match_unpacked_sums(seed, pair_count, is_squared):
    generator, random = np.random.default_rng(seed), Random(seed)
    limit = 600 if is_squared else 300
    values = generator.integers(-limit, limit + 1, (129, 2 * pair_count))
    policy = generator.integers(-1, 2, (129, POLICY_SIZE))
    weights = create_weights(values, policy, seed % 99 - 50, 1 + seed % 3, is_squared)
    network = Network(weights)
    for planes in ([0, 0], [random.getrandbits(64), random.getrandbits(64)], [2**64 - 1] * 2):
        accumulator = network.bias + network.accumulate_features(planes)
        assert network.evaluate(accumulator) == evaluate_unpacked(weights, planes)
        expected_policy = 128 + sum_rows(weights.policy_rows, planes)
        assert list(network.get_policy(accumulator)) == expected_policy.tolist()


@pytest.mark.parametrize("name", NETWORKS)
def test_overflow_does_not_misjudge_lopsided_or_crowded_boards(name):
    (config, weights), random = NETWORKS[name], Random(0)
    network, start = Network(weights), Match(config.game).position
    adapter = config.create_adapter(network)
    squares = list(iter_squares(config.game.grid.all))
    # The endgame network never meets a sparse board, since no move removes a piece.
    min_piece_count = len(squares) - ENDGAME_EMPTY_COUNT if name == "ataxx-1" else 2
    for _ in range(300):
        # Sorting a shuffled prefix makes some boards dense at one end.
        sample = random.sample(squares, random.randint(min_piece_count, len(squares)))
        sample = sorted(sample) if random.random() < 0.5 else sample
        split = random.choice([1, len(sample) - 1, random.randrange(1, len(sample))])
        own, enemy = (sum(1 << s for s in part) for part in (sample[:split], sample[split:]))
        position = start._replace(own=own, enemy=enemy)
        planes, scale = config.extract_features(position), adapter.get_eval_scale(position)
        score = network.evaluate(network.bias + network.accumulate_features(planes))
        expected = to_win_probability(scale * evaluate_unpacked(weights, planes))
        assert to_win_probability(scale * score) == pytest.approx(expected, abs=0.002)


@pytest.mark.parametrize("game_id", CONFIGS)
def test_shipped_weights_round_trip_and_fit_the_size_limit(game_id):
    data = WEIGHTS_PATHS[game_id].read_bytes()
    networks = parse_weights(data)
    assert len(data) <= 400_000
    assert parse_weights(serialize_weights(networks)) == networks


@pytest.mark.parametrize("game_id", CONFIGS)
def test_shipped_weights_are_the_last_that_passed_the_sequential_test(game_id):
    path = WEIGHTS_PATHS[game_id]
    runs = json.loads(path.with_suffix(".json").read_bytes())
    expected = runs[0]["parent_sha256"]
    for run in runs:
        assert run["parent_sha256"] == expected
        expected = run["sha256"] if run["is_accepted"] else expected
    assert sha256(path.read_bytes()).hexdigest() == expected


@pytest.mark.parametrize(("game", "plane_count"), [(ATAXX, 5), (LOA, 4)], ids=["ataxx", "loa"])
def test_format_1_weights_keep_their_evaluation(game, plane_count, tmp_path):
    # Each piece of the side to move is worth 1/32 in log-odds; format 1 counts 2048 to the unit.
    rows = [64, 0] * PLANE_SIZE + [0, 0] * ((plane_count - 1) * PLANE_SIZE + 1)
    path = tmp_path / "weights.bin"
    path.write_bytes(struct.pack("<HHh", len(rows) // 2, 2, 512) + array("h", rows).tobytes())
    assert_evaluates_piece_count(game, path)


@pytest.mark.parametrize(
    ("game", "plane_count", "phase_count"), [(ATAXX, 7, 2), (LOA, 14, 1)], ids=["ataxx", "loa"]
)
def test_format_2_weights_keep_their_evaluation(game, plane_count, phase_count, tmp_path):
    row_count = plane_count * PLANE_SIZE + 1
    low_bytes = bytes([32, 0] * PLANE_SIZE).ljust(2 * row_count, b"\0")
    body = struct.pack("<HHhB", row_count, 2, 256, 1) + low_bytes
    body += bytes(row_count * (2 + POLICY_SIZE))
    path = tmp_path / "weights.bin"
    path.write_bytes(b"TercetNN2" + zlib.compress(body * phase_count))
    assert_evaluates_piece_count(game, path)


def assert_evaluates_piece_count(game, weights_path):
    match, engine = Match(game), game.load_engine(EngineConfig(weights_path))
    thought = conclusion(engine.analyse(match.positions, depth=1))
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

"""The training pipeline against the engine. It needs the `training` dependencies."""

import json
import shutil

import numpy as np
import pytest

from tercet.core.bitboard import iter_squares
from tercet.core.engine import conclusion
from tercet.core.termination import Termination
from tercet.search.adapter import ALL_MOVES, encode_move
from tercet.search.nnue import Network
from tercet.search.root import Search
from tercet.search.weights import POLICY_SIZE, SCALE
from tests.engine.test_adapters import BLOCKED_STARTS
from tests.support import create_random_match
from tools.training import __main__ as command
from tools.training.compiled.batch import SYMMETRY_COUNT, create_encoder
from tools.training.compiled.primitives import MAX_MOVES, ONGOING, to_signed
from tools.training.compiled.search import create_evaluator, create_search_state
from tools.training.configs import CONFIGS
from tools.training.fit import FitOptions, compute_error, fit_network
from tools.training.manifest import hash_file
from tools.training.model import Model, NetworkShape, get_shape, reshape_network
from tools.training.samples import RULES, SelfPlayOptions, generate_samples
from tools.training.sprt import SprtResult


@pytest.fixture(scope="module", params=list(CONFIGS))
def game_id(request):
    return request.param


@pytest.fixture(scope="module")
def networks(game_id):
    return CONFIGS[game_id].load_networks()


@pytest.fixture(scope="module")
def positions(game_id):
    """Every third position of random games, and their last; half have blocked squares."""
    game, starts = CONFIGS[game_id].game, [None, BLOCKED_STARTS[game_id]]
    matches = [create_random_match(game, seed, 400, starts[seed % 2]) for seed in range(8)]
    return [position for match in matches for position in match.positions[::-3]]


@pytest.fixture(scope="module")
def samples(game_id, networks):
    return generate_samples(game_id, networks, SelfPlayOptions(3000, 200, 0), "test")


def to_board(position):
    return tuple(to_signed(position[:3]).tolist())


def to_position(game_id, board):
    game = CONFIGS[game_id].game
    own, enemy, blocked = np.array(board, np.int64).view(np.uint64).tolist()
    return game.parse_position(game.start)._replace(own=own, enemy=enemy, blocked=blocked)


def test_compiled_rules_match_the_engine(game_id, positions):
    rules, results = RULES[game_id], set()
    moves, policy = np.zeros(MAX_MOVES, np.int64), np.zeros(POLICY_SIZE, np.int16)
    for position in positions:
        board, outcome = to_board(position), position.outcome()
        if outcome and outcome.reason is Termination.HALFMOVE_CLOCK:
            continue
        expected = 2 * outcome.get_score(position.turn) - 1 if outcome else ONGOING
        assert rules.get_result(board) == expected
        results.add(expected)
        if not outcome:
            children = {encode_move(m): position.play(m) for m in position.generate_moves()}
            move_count = rules.select_moves(board, policy, ALL_MOVES, moves)
            assert sorted(moves[:move_count]) == sorted(children)
            for move, child in children.items():
                assert rules.make_move(board, move) == to_board(child)
    assert results >= {-1, ONGOING}


@pytest.mark.parametrize("is_squared", [False, True])
def test_compiled_and_jax_evaluations_match_the_engine(game_id, networks, positions, is_squared):
    config, rules = CONFIGS[game_id], RULES[game_id]
    shape = NetworkShape(32, config.plane_count, 2, is_squared)
    weights = reshape_network(networks[-1], shape, np.random.default_rng(0))
    network, state = Network(weights), create_search_state(weights)
    evaluate, model = create_evaluator(rules), Model(weights, np.arange(len(state.value.rows) - 1))
    positions = [position for position in positions if not position.outcome()]
    planes = [config.extract_features(position) for position in positions]
    scores = [network.evaluate(network.bias + network.accumulate_features(p)) for p in planes]
    for position, expected_planes, score in zip(positions, planes, scores, strict=True):
        board = to_board(position)
        assert evaluate(state, board, 0) == int(score * rules.get_eval_scale(board))
        assert state.planes.tolist() == to_signed(expected_planes).tolist()
    _, log_odds = model.compute_value(model.create_parameters(), to_signed(planes).view(np.uint8))
    assert np.array(log_odds) == pytest.approx(np.array(scores) / SCALE, abs=0.03)


def test_labels_agree_with_the_engine_search(game_id, networks, samples):
    config, values = CONFIGS[game_id], []
    adapters = [config.create_adapter(Network(weights)) for weights in networks]
    for sample in samples[::50]:
        position = to_position(game_id, sample["board"])
        assert sample["move"] in map(encode_move, position.generate_moves())
        search = Search(adapters[sample["phase"]], [position], {})
        values.append(conclusion(search.iterate_depths(nodes=500)).value)
    assert np.corrcoef(values, samples["label"][::50])[0, 1] > 0.8


def test_symmetries_transform_the_board_and_its_moves_together(game_id, samples):
    config = CONFIGS[game_id]
    encode_batch = create_encoder(RULES[game_id], config.game.grid.size)
    # Only the first quarter of a batch has policy rows.
    codes = np.tile(np.arange(30 * SYMMETRY_COUNT), 4)
    batch = encode_batch(samples, codes, config.plane_count)
    assert len(np.unique(batch.planes[:, :2][-SYMMETRY_COUNT:], axis=0)) > SYMMETRY_COUNT / 4
    for planes, legal, best in zip(batch.planes, *batch[-2:], strict=False):
        blocked = planes[2] if game_id == "ataxx" else 0
        moves = to_position(game_id, [*planes[:2], blocked]).generate_moves()
        targets = list(iter_squares(int(legal.view(np.uint64)[0])))
        assert set(targets) == {move.target for move in moves}
        assert best[0] & legal[0] == best[0] != 0


def test_fitting_reduces_the_error_of_a_new_network(game_id, networks, samples):
    shape, random = (
        NetworkShape(16, CONFIGS[game_id].plane_count, 4, True),
        np.random.default_rng(0),
    )
    initial = reshape_network(networks[0], shape, random)
    fitted = fit_network(game_id, initial, shape, samples, FitOptions(200, 128, 0.01), random, 1)
    assert compute_error(game_id, fitted, samples) < 0.7 * compute_error(game_id, initial, samples)


def test_the_policy_is_fitted_unless_it_is_kept(game_id, networks, samples):
    parent, is_unchanged = networks[0], []
    for keeps_policy in (False, True):
        options, random = FitOptions(10, 64, 0.05, keeps_policy), np.random.default_rng(0)
        fitted = fit_network(game_id, parent, get_shape(parent), samples, options, random, 1)
        is_unchanged.append(fitted.policy_rows == parent.policy_rows)
        assert fitted.value_rows != parent.value_rows
    assert is_unchanged == [False, True]


def test_a_run_resumes_and_replaces_weights_only_after_passing(tmp_path, monkeypatch):
    weights_path = shutil.copy(CONFIGS["loa"].weights_path, tmp_path / "weights.bin")
    parent_hash = hash_file(weights_path)
    arguments = "loa --rounds 1 --positions 400 --nodes 50 --steps 40 --batch 16 --test-pairs 2"
    arguments = [*arguments.split(), "--test-nodes", "50", "50"]
    arguments += ["--weights", str(weights_path), "--work", str(tmp_path)]
    command.main([*arguments, "--workers", "1"])  # Two pairs cannot decide the test.
    assert hash_file(weights_path) == parent_hash

    [shard_path], [checkpoint_path] = tmp_path.glob("*/*/*.npy"), tmp_path.glob("*/*/weights.bin")
    modified_time = shard_path.stat().st_mtime_ns
    checkpoint_path.unlink()
    monkeypatch.setattr(command, "run_sprt", lambda *_: SprtResult(True, 3.0, "accepted"))
    command.main([*arguments, "--workers", "2"])
    assert shard_path.stat().st_mtime_ns == modified_time

    rejected, accepted = json.loads((tmp_path / "weights.json").read_bytes())
    assert (rejected["is_accepted"], accepted["is_accepted"]) == (False, True)
    assert rejected["parent_sha256"] == accepted["parent_sha256"] == parent_hash
    assert rejected["sha256"] == accepted["sha256"] == hash_file(weights_path) != parent_hash


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--shape 1 64 14", "PHASE"),
        ("--shape 0 63 14", "UNITS"),
        ("--shape 0 64 15", "PLANES"),
        ("--positions 0", "positive integer"),
        ("--weights missing.bin", "missing.bin"),
        (f"--weights {__file__}", "invalid weights file"),
        (f"--weights {CONFIGS['ataxx'].weights_path}", "another game"),
    ],
)
def test_invalid_arguments_are_rejected(arguments, message, capsys):
    with pytest.raises(SystemExit):
        command.main(["loa", *arguments.split()])
    assert message in capsys.readouterr().err.splitlines()[-1]

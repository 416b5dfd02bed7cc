"""Train a game's networks by self-play, and replace its weights file if they pass a test."""

import argparse
import os
import shlex
import sys
from hashlib import sha256
from pathlib import Path

from tercet.core.errors import TercetError
from tools.training.configs import CONFIGS
from tools.training.fit import FitOptions
from tools.training.manifest import get_manifest_path, hash_file, record_run
from tools.training.model import NetworkShape, get_shape
from tools.training.rounds import Schedule, train_networks
from tools.training.samples import SelfPlayOptions, generate_openings
from tools.training.sprt import Contestant, run_sprt

_PROGRAM = "python -m tools.training"
_SHAPE_FIELDS = "PHASE", "UNITS", "PLANES"
_MAX_UNITS = 512  # The sum of more squared units could exceed 16 bits.


def _parse_count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a positive integer, got {text}")
    return int(text)


def _create_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        _PROGRAM, description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("game", choices=CONFIGS)
    for name, default, description in (
        ("--rounds", 2, "rounds of self-play and fitting"),
        ("--positions", 2_000_000, "positions to label in each round"),
        ("--nodes", 600, "the nodes after which a label's search stops deepening"),
        ("--steps", 20_000, "optimizer steps for each network in each round"),
        ("--batch", 1024, "positions in each step"),
        ("--multiplier", 1, "of the output of a network that --shape describes"),
        ("--seed", 1, "for self-play, fitting and openings"),
        ("--test-pairs", 3000, "the pairs of games after which the test is undecided"),
        ("--workers", os.cpu_count(), "threads; the result does not depend on it"),
    ):
        add(name, type=_parse_count, default=default, metavar="N", help=description)
    add("--learning-rate", type=float, default=0.002, metavar="RATE", help="at its peak")
    add("--keep-policy", action="store_true", help="keep the parent's move ordering")
    add(
        "--shape",
        type=int,
        nargs=3,
        action="append",
        metavar=_SHAPE_FIELDS,
        help="train only the phases given, with squared units; else all, in their present shapes",
    )
    add(
        "--test-nodes",
        type=_parse_count,
        nargs=2,
        default=[2000, 2000],
        metavar=("CANDIDATE", "PARENT"),
        help="nodes for each move of the test, in the ratio of the two speeds",
    )
    add("--weights", type=Path, help="the file to continue and replace; else the shipped one")
    add("--work", type=Path, default=Path(".work/training"), help="for samples and checkpoints")
    return parser


def _validate_shape(shape: list[int], phase_count: int, plane_count: int) -> None:
    ranges = range(phase_count), range(2, _MAX_UNITS + 1, 2), range(1, plane_count + 1)
    for name, value, allowed in zip(_SHAPE_FIELDS, shape, ranges, strict=True):
        if value not in allowed:
            raise TercetError(f"--shape: {name} is {value}, expected a value in {allowed}")


def main(argv: list[str]) -> None:
    parser = _create_parser()
    arguments = parser.parse_args(argv)
    game_id, worker_count = arguments.game, arguments.workers
    config = CONFIGS[game_id]
    weights_path = arguments.weights or config.weights_path
    try:
        parent = config.load_networks(weights_path)
        for shape in arguments.shape or ():
            _validate_shape(shape, len(parent), config.plane_count)
    except (OSError, TercetError) as error:
        parser.error(str(error))

    shapes = dict(enumerate(map(get_shape, parent)))
    if arguments.shape:
        shapes = {
            phase: NetworkShape(units, planes, arguments.multiplier, is_squared=True)
            for phase, units, planes in arguments.shape
        }
    selfplay_options = SelfPlayOptions(arguments.positions, arguments.nodes, min(shapes))
    fit_options = FitOptions(
        arguments.steps, arguments.batch, arguments.learning_rate, arguments.keep_policy
    )
    schedule = Schedule(shapes, selfplay_options, fit_options, arguments.seed)
    # Runs that differ in parent or schedule never share checkpoints.
    run_id = sha256(f"{hash_file(weights_path)} {schedule}".encode()).hexdigest()[:12]
    work_directory = arguments.work / f"{game_id}-{run_id}"
    candidate_path = train_networks(
        game_id, parent, schedule, arguments.rounds, work_directory, worker_count
    )

    candidate = config.load_networks(candidate_path)
    contestants = list(map(Contestant, (candidate, parent), arguments.test_nodes))
    openings = generate_openings(game_id, parent, min(shapes), arguments.test_pairs, arguments.seed)
    result = run_sprt(game_id, contestants, openings, worker_count)
    command = f"{_PROGRAM} {shlex.join(argv)}"
    record_run(weights_path, candidate_path, command, arguments.seed, result)
    verdict = "replaced" if result.is_accepted else "did not replace"
    print(f"{result.summary}\n{candidate_path} {verdict} {weights_path}")
    print(f"The run is recorded in {get_manifest_path(weights_path)}")


if __name__ == "__main__":
    main(sys.argv[1:])

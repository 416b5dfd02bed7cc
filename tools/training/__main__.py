"""Train a game's network by self-play. An interrupted run resumes from its checkpoints."""

import argparse
from pathlib import Path

from tercet.search.weights import serialize_weights
from tools.training.configs import CONFIGS
from tools.training.rounds import train_networks


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("game", choices=CONFIGS)
    parser.add_argument("--rounds", type=int, required=True, help="0 gives the initial weights")
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--work", type=Path, default=Path(".work/training"))
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    work_directory = arguments.work / arguments.game
    networks = train_networks(arguments.game, arguments.rounds, work_directory, arguments.workers)
    arguments.output.write_bytes(serialize_weights(networks))


if __name__ == "__main__":
    main()

"""The score of each level against the one below, and of some against the baseline players."""

import argparse
import os
from statistics import fmean

from tercet.cli.arena.match_runner import play_pairs
from tercet.cli.arena.players import PlayerConfig
from tercet.core.engine import MAX_LEVEL
from tercet.games import GAMES
from tools.benchmarks import print_heading, print_row

_OPENING_PLIES = 2
_SEED = 2027
_BASELINES = {1: ["random", "greedy"], 4: ["course"]}


def measure_score(game_id: str, names: tuple[str, str], game_count: int, job_count: int) -> float:
    configs = [PlayerConfig(name) for name in names]
    pairs = play_pairs(GAMES[game_id], configs, game_count // 2, _OPENING_PLIES, _SEED, job_count)
    return fmean(result.score for pair in pairs for result in pair)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.ladder", description=__doc__)
    parser.add_argument("game", choices=["ataxx", "loa"])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--levels", type=int, nargs="+", default=range(1, MAX_LEVEL + 1))
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    print_heading("Level", "Against", GAMES[arguments.game].title)
    for level in arguments.levels:
        for opponent in [f"level:{level - 1}"] * (level > 1) + _BASELINES.get(level, []):
            names = f"level:{level}", opponent
            score = measure_score(arguments.game, names, arguments.games, arguments.jobs)
            print_row(level, opponent.replace(":", " "), f"{score:.0%} of {arguments.games}")


if __name__ == "__main__":
    main()

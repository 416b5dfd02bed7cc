"""Each level's mean accuracy, and the `ladder_qualities` that fit the levels best."""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import exp
from pathlib import Path
from statistics import fmean, linear_regression
from typing import Any

from tercet.coach.accuracy import compute_accuracy, compute_quality, estimate_level, to_log_odds
from tercet.coach.review import Review
from tercet.core.engine import MAX_LEVEL
from tercet.core.rules import Side
from tercet.games import GAMES
from tercet.games.base.game import Game
from tercet.play.match import Match
from tools.benchmarks import print_heading, print_row
from tools.games import play_levels


def generate_games(
    game: Game[Any], arguments: argparse.Namespace
) -> Iterator[tuple[Sequence[int], Match[Any]]]:
    """Games between neighbouring levels, which swap sides from one seed to the next."""
    path = arguments.cache
    cache = json.loads(path.read_text()) if path and path.exists() else {}
    for level in range(1, MAX_LEVEL):
        for seed in range(arguments.seed, arguments.seed + arguments.count):
            levels, key = (level + seed % 2, level + 1 - seed % 2), f"{game.id} {level} {seed}"
            cache[key] = cache.get(key) or play_levels(game, levels, seed).notation
            if path:
                path.write_text(json.dumps(cache))
            yield levels, Match(game, None, cache[key])


def print_levels(game: Game[Any], arguments: argparse.Namespace) -> None:
    rows, points = defaultdict(list), []
    for levels, match in generate_games(game, arguments):
        annotations = list(filter(None, Review(match).verdicts()))
        for side, level in zip(Side, levels, strict=True):
            points.append((level, to_log_odds(compute_quality(game, annotations, side) or 0)))
            rows[level].append(
                (compute_accuracy(game, annotations, side), estimate_level(game, annotations, side))
            )
    print_heading(game.title, "Games", "Mean accuracy", "Mean level played like")
    for level, samples in sorted(rows.items()):
        means = (fmean(filter(None, column)) for column in zip(*samples, strict=True))
        print_row(level, len(samples), *(f"{mean:.1f}" for mean in means))
    slope, intercept = linear_regression(*zip(*points, strict=True))
    qualities = (1 / (1 + exp(-intercept - slope * level)) for level in (1, MAX_LEVEL))
    print("ladder_qualities=({:.3f}, {:.3f})".format(*qualities))


def main() -> None:
    parser = argparse.ArgumentParser(prog=f"python -m {__spec__.name}", description=__doc__)
    parser.add_argument("games", nargs="*", default=["ataxx", "loa"])
    parser.add_argument("--count", type=int, default=4, help="games for each pair of levels")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cache", type=Path, help="a JSON file that keeps the games between runs")
    arguments = parser.parse_args()
    for game_id in arguments.games:
        print_levels(GAMES[game_id], arguments)


if __name__ == "__main__":
    main()

"""Spectra's levels: against Classic, against each other, and against players who follow tilings."""

import argparse
import os
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, stdev

from tercet.cli.arena.match_runner import GamePair, play_pairs
from tercet.cli.arena.players import PlayerConfig
from tercet.cli.arena.statistics import Z_95, MatchStatistics
from tercet.core.engine import MAX_LEVEL
from tercet.games.spectra import SPECTRA
from tercet.games.spectra.opponent_model import learn_tiling
from tools.benchmarks import print_heading, print_row
from tools.tilings import (
    adapt_tiling,
    create_random_layout,
    create_regular_layouts,
    is_win,
    play_game,
    play_run,
)

_SEED = 2027
_LEVELS = range(1, MAX_LEVEL + 1)
_LAYOUTS_PER_KIND = 50
_MAX_LEVEL_DIVISOR = 5  # The top level is slow, so it plays this many times fewer games.


def count_games(level: int, game_count: int) -> int:
    return max(4, game_count // (_MAX_LEVEL_DIVISOR if level == MAX_LEVEL else 1))


def play_match(level: int, opponent: int, game_count: int, job_count: int) -> list[GamePair]:
    configs = PlayerConfig(f"level:{level}"), PlayerConfig(f"level:{opponent}")
    pair_count = count_games(level, game_count) // 2
    return list(play_pairs(SPECTRA, configs, pair_count, 0, _SEED, job_count))


def measure_ladder(levels: Sequence[int], game_count: int, job_count: int) -> None:
    print_heading("Spectra level", "Against level", "Games", "Mean margin", "Score")
    pairings = {(level, opponent) for level in levels for opponent in (1, level - 1)}
    for level, opponent in sorted(pairings):
        pairs = play_match(level, opponent, game_count, job_count)
        margins = [fmean(result.margin for result in pair) for pair in pairs]
        margin = f"{fmean(margins):+.1f} ± {Z_95 * stdev(margins) / len(pairs) ** 0.5:.1f}"
        statistics = MatchStatistics([(first.score, second.score) for first, second in pairs])
        low, high = statistics.compute_interval()
        score = f"{statistics.score:.0%} ({100 * low:.0f} to {100 * high:.0f})"
        print_row(level, opponent, 2 * len(pairs), margin, score)


def measure_fixed_tilings(pool: Executor) -> None:
    random = Random(_SEED)
    layouts = {
        "Regular": random.sample(create_regular_layouts(), _LAYOUTS_PER_KIND),
        "Random": [create_random_layout(random) for _ in range(_LAYOUTS_PER_KIND)],
    }
    print_heading("Fixed tilings", "Previous game", "Runs with ten wins", "Mean streak", "Best")
    for remembers in (True, False):
        play = partial(play_run, max_wins=MAX_LEVEL, remembers=remembers)
        for kind, sample in layouts.items():
            streaks = list(pool.map(play, sample, range(len(sample))))
            successes = f"{streaks.count(MAX_LEVEL)} of {len(streaks)}"
            memory = "Remembered" if remembers else "Withheld"
            print_row(kind, memory, successes, f"{fmean(streaks):.1f}", max(streaks))


def play_adaptive_game(level: int, seed: int) -> bool:
    """Whether the adaptive player beats `level`, which knows its previous game."""
    strategy = partial(adapt_tiling, Random(seed))
    memory = learn_tiling(play_game(strategy, 1, seed).moves)
    return is_win(play_game(strategy, level, seed, memory))


def measure_adaptive_player(pool: Executor, game_count: int) -> None:
    win_rates = [
        fmean(pool.map(partial(play_adaptive_game, level), range(count_games(level, game_count))))
        for level in _LEVELS
    ]
    print_heading("Spectra level", *_LEVELS)
    print_row("The player's wins", *(f"{rate:.0%}" for rate in win_rates))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.spectra", description=__doc__)
    parser.add_argument("table", choices=["ladder", "fixed", "adaptive"])
    parser.add_argument("--games", type=int, default=200, help="for each level")
    parser.add_argument("--levels", type=int, nargs="+", default=_LEVELS[1:], help="of the ladder")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    if arguments.table == "ladder":
        measure_ladder(arguments.levels, arguments.games, arguments.jobs)
        return
    with ProcessPoolExecutor(arguments.jobs) as pool:
        if arguments.table == "fixed":
            measure_fixed_tilings(pool)
        else:
            measure_adaptive_player(pool, arguments.games)


if __name__ == "__main__":
    main()

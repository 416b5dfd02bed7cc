"""Checks the reasons for errors and hints in new games by an independent replay."""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import Any, NamedTuple

from tercet.coach.reasons import Explanation
from tercet.coach.review import Review
from tercet.coach.wording import Names, format_explanation, format_headline
from tercet.core.engine import answer
from tercet.games import GAMES
from tercet.games.base.game import Game
from tercet.play.match import Match
from tools.benchmarks import print_heading, print_row
from tools.games import play_levels, play_sample_game
from tools.reason_checks import find_false_reasons

_HINT_INTERVAL = 3  # In plies.
_RANDOM_GAME_INTERVAL = 6  # In games. Levels seldom make a beginner's errors, but random play does.


class Sample(NamedTuple):
    match: Match[Any]  # Ends before the explained move.
    explanation: Explanation
    is_error: bool
    has_random_player: bool


def generate_samples(game: Game[Any], first_seed: int) -> Iterator[Sample]:
    # A stride of 7 varies both levels from one game to the next.
    for index, seed in enumerate(count(first_seed, 7), start=1):
        is_random = index % _RANDOM_GAME_INTERVAL == 0
        match = play_levels(game, (0, 1), seed) if is_random else play_sample_game(game, seed)
        for ply, annotation in enumerate(filter(None, Review(match).verdicts())):
            prefix = match.replay(None, match.notation[:ply])
            if annotation.is_error:
                yield Sample(prefix, annotation.explanation, True, is_random)
            elif (seed + ply) % _HINT_INTERVAL == 0:
                hint = answer(Review(prefix).find_hint())
                yield Sample(prefix, hint.explanation, False, is_random)


def print_sample(sample: Sample) -> None:
    why = format_explanation(sample.match.game, sample.explanation).why
    headline = format_headline(sample.match.game, sample.explanation, Names())
    print(f"{sample.match.position}\t{headline}\t{why}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.reasons", description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--count", type=int, default=700, help="explanations for each game")
    parser.add_argument("--seed", type=int, default=9500)
    parser.add_argument("--show", type=int, default=0, help="errors to print for each game")
    arguments = parser.parse_args()
    rows = []
    for game in map(GAMES.__getitem__, arguments.games):
        samples = list(islice(generate_samples(game, arguments.seed), arguments.count))
        errors = [sample for sample in samples if sample.is_error]
        false_samples = [s for s in samples if any(find_false_reasons(s.match, s.explanation))]
        unexplained_count = sum(not s.explanation.is_specific for s in errors)
        level_errors = [sample for sample in errors if not sample.has_random_player]
        for sample in Random(arguments.seed).sample(level_errors, arguments.show):
            print_sample(sample)
        for sample in false_samples:
            print("False:", end=" ")
            print_sample(sample)
        hint_count = len(samples) - len(errors)
        rows.append((game.title, len(errors), hint_count, len(false_samples), unexplained_count))
    print_heading("Game", "Errors", "Hints", "With a false statement", "Errors unexplained")
    for row in rows:
        print_row(*row)


if __name__ == "__main__":
    main()

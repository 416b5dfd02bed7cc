"""The puzzles by goal and theme, and how often another Ataxx engine finds their solutions."""

import argparse
from collections import Counter
from contextlib import closing
from random import Random
from statistics import median

from tercet.cli.arena.external_engine import ExternalEngine
from tercet.coach.puzzles.library import load_puzzles
from tercet.coach.puzzles.model import Goal
from tercet.games import GAMES
from tercet.play.match import Match
from tools.benchmarks import print_heading, print_row

_TIMEOUT_SECONDS = 60


def print_counts() -> None:
    print_heading("Game", "Puzzles", *(f"`{goal}`" for goal in Goal), "Ratings (median)", "Themes")
    for game in GAMES.values():
        puzzles = load_puzzles(game.id).values()
        goal_counts = Counter(puzzle.goal for puzzle in puzzles)
        theme_counts = Counter(puzzle.theme for puzzle in puzzles).most_common()
        ratings = [puzzle.rating for puzzle in puzzles]
        print_row(
            game.title,
            len(puzzles),
            *(goal_counts[goal] for goal in Goal),
            f"{min(ratings)} to {max(ratings)} ({median(ratings):.0f})",
            ", ".join(f"`{theme}` {count}" for theme, count in theme_counts),
        )


def print_agreement(command: str, nodes: int) -> None:
    puzzles = {n: p for n, p in load_puzzles("ataxx").items() if p.goal is not Goal.WIN}
    engine = ExternalEngine(command, [command], "uai", f"nodes {nodes}", _TIMEOUT_SECONDS)
    disputed_numbers = []
    with closing(engine):
        engine.perform_handshake()
        for number, puzzle in puzzles.items():
            match = Match(GAMES["ataxx"], puzzle.position)
            move = engine.choose_move(match, Random(0))
            if match.position.write_move(move) not in puzzle.solutions:
                disputed_numbers.append(number)
    agreed_count = len(puzzles) - len(disputed_numbers)
    print(f"\nAgreement: {agreed_count} of {len(puzzles)}. Disputed: {disputed_numbers}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.puzzles", description=__doc__)
    parser.add_argument("--engine", help="the path of a UAI engine")
    parser.add_argument("--nodes", type=int, default=200_000, help="its limit for each puzzle")
    arguments = parser.parse_args()
    print_counts()
    if arguments.engine:
        print_agreement(arguments.engine, arguments.nodes)


if __name__ == "__main__":
    main()

"""How often an external Ataxx engine prefers the review's recommendation to the move played."""

import argparse
import re
import shlex
import subprocess
from collections import Counter
from math import inf

from tercet.coach.grade import ERROR_GRADES
from tercet.coach.review import Review
from tercet.games.ataxx import ATAXX
from tercet.games.ataxx.rules import AtaxxPosition
from tools.benchmarks import print_heading, print_row
from tools.games import play_sample_game


def evaluate_move(command: str, nodes: int, position: AtaxxPosition, move: str) -> float:
    """The UAI engine's score for the side that plays `move`, from a search in a new process."""
    after = position.play(position.parse_move(move))
    if outcome := after.outcome():
        return {0.0: -inf, 0.5: 0.0, 1.0: inf}[outcome.get_score(position.turn)]
    with subprocess.Popen(
        shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as engine:
        assert engine.stdout
        print(f"uai\nposition fen {after}\ngo nodes {nodes}", file=engine.stdin, flush=True)
        scores = []
        while not (line := next(engine.stdout)).startswith("bestmove"):
            scores += re.findall(r"score (?:cp )?(-?\d+)", line)
        engine.kill()
    return -int(scores[-1])


def main() -> None:
    parser = argparse.ArgumentParser(prog=f"python -m {__spec__.name}", description=__doc__)
    parser.add_argument("judge", help="the command that starts a UAI engine")
    parser.add_argument("--nodes", type=int, default=60_000)
    parser.add_argument("--count", type=int, default=36, help="the number of games")
    parser.add_argument("--seed", type=int, default=7200)
    arguments = parser.parse_args()
    flagged, confirmed = Counter[str](), Counter[str]()
    for seed in range(arguments.seed, arguments.seed + arguments.count):
        match = play_sample_game(ATAXX, seed)
        annotations = filter(None, Review(match).verdicts())
        for position, annotation in zip(match.positions, annotations, strict=False):
            if annotation.better:
                played, better = (
                    evaluate_move(arguments.judge, arguments.nodes, position, move)
                    for move in (annotation.move, annotation.better)
                )
                for row in (annotation.grade, "all"):
                    flagged[row] += 1
                    confirmed[row] += better > played
    print_heading("Grade", "Flagged", "Judge agrees", "Share")
    for name in (*ERROR_GRADES, "all"):
        share = confirmed[name] / max(1, flagged[name])
        print_row(name.capitalize(), flagged[name], confirmed[name], f"{share:.1%}")


if __name__ == "__main__":
    main()

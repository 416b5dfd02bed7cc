"""Mine puzzles from self-play, add them to seeds/GAME/puzzles.json, and verify that file."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Sequence
from multiprocessing import Pool
from pathlib import Path
from typing import Any

from tqdm import tqdm

from tercet.coach.puzzles.explanation import find_theme
from tercet.coach.puzzles.library import load_puzzles
from tercet.coach.puzzles.model import Puzzle
from tercet.codec import decode, encode
from tercet.games import GAMES
from tercet.games.base.game import Game
from tercet.seeds import SEEDS_DIRECTORY
from tools.puzzles.mining import MiningJob, run_job
from tools.puzzles.rating import estimate_rating
from tools.puzzles.selection import mark_repeats, select_puzzles
from tools.puzzles.verification import list_faults


def mine_candidates(game: Game[Any], options: argparse.Namespace) -> None:
    """Append candidates to a JSON Lines file."""
    jobs = [
        MiningJob(game.id, options.seed + index, options.seconds, options.theme_limit, options.file)
        for index in range(options.jobs)
    ]
    with Pool(options.jobs) as pool:
        pool.map(run_job, jobs)


def add_candidates(game: Game[Any], options: argparse.Namespace) -> None:
    """Append the best of the candidates in a file to the puzzles, which keep their numbers."""
    records = map(json.loads, options.file.read_text("utf-8").splitlines())
    candidates = [label_puzzle(game, decode(Puzzle, record)) for record in records]
    existing = list(load_puzzles(game.id).values())
    themed = [puzzle for puzzle in candidates if puzzle.theme]
    write_puzzles(game, existing + select_puzzles(game, existing, themed, options.count))


def update_labels(game: Game[Any], options: argparse.Namespace) -> None:
    """Recompute every theme, rating and repeat, after a change to the coach or to the levels."""
    write_puzzles(
        game,
        [
            label_puzzle(game, puzzle)._replace(rating=estimate_rating(game, puzzle))
            for puzzle in tqdm(load_puzzles(game.id).values())
        ],
    )


def verify_puzzles(game: Game[Any], options: argparse.Namespace) -> None:
    """Check every puzzle by exhaustive search, or by the confirmation search."""
    faults = [
        f"puzzle {number}: {fault}"
        for number, puzzle in tqdm(load_puzzles(game.id).items())
        for fault in list_faults(game, puzzle)
    ]
    sys.exit("\n".join(faults) or None)


def label_puzzle(game: Game[Any], puzzle: Puzzle) -> Puzzle:
    return puzzle._replace(theme=find_theme(game, puzzle) or "")


def write_puzzles(game: Game[Any], puzzles: Sequence[Puzzle]) -> None:
    lines = ",\n".join(json.dumps(encode(puzzle)) for puzzle in mark_repeats(game, puzzles))
    (SEEDS_DIRECTORY / game.id / "puzzles.json").write_text(f"[\n{lines}\n]\n", "utf-8")
    print(dict(Counter(puzzle.theme for puzzle in puzzles)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    subparsers = parser.add_subparsers(required=True)
    commands = {}
    for name, handler in {
        "mine": mine_candidates,
        "add": add_candidates,
        "label": update_labels,
        "verify": verify_puzzles,
    }.items():
        commands[name] = subparsers.add_parser(name, help=handler.__doc__)
        commands[name].add_argument("game", choices=GAMES)
        commands[name].set_defaults(handler=handler)
    mine, add = commands["mine"], commands["add"]
    mine.add_argument("file", type=Path)
    mine.add_argument("--seconds", type=float, default=600)
    mine.add_argument("--jobs", type=int, default=1, help="the number of processes")
    mine.add_argument("--seed", type=int, default=0, help="of the first job; the others count up")
    mine.add_argument("--theme-limit", type=int, default=200, help="skip larger themes")
    add.add_argument("file", type=Path)
    add.add_argument("--count", type=int, required=True, help="the total number of puzzles")
    options = parser.parse_args()
    options.handler(GAMES[options.game], options)


if __name__ == "__main__":
    main()

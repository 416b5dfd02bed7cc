"""How well the review's winning chance predicts the results of recorded games."""

import argparse
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from tercet.coach.pgn import GameRecord, read_games
from tercet.coach.review import compute_node_limit
from tercet.coach.variations import search_position
from tercet.core.engine import answer
from tercet.records.record import WIN_RESULTS
from tools.benchmarks import print_heading, print_row

_BIN_EDGES = (0.5, 0.6, 0.7, 0.8, 0.9, 1.0)
_STAGES = ("First third", "Second third", "Last third")


class Prediction(NamedTuple):
    probability: float  # Of a win by the favourite, so at least 0.5.
    is_correct: bool
    stage: int


def load_decisive_games(paths: Sequence[Path]) -> list[GameRecord]:
    """The distinct games from the standard start position that one side won."""
    records = [r for path in paths for r in read_games(path.read_text("utf-8", errors="replace"))]
    games = {
        tuple(record.match.notation): record
        for record in records
        if record.result in WIN_RESULTS
        and str(record.match.positions[0]) == record.match.game.start
    }
    return list(games.values())


def predict_result(record: GameRecord, first_ply: int, step: int) -> Iterator[Prediction]:
    match, winner = record.match, WIN_RESULTS.index(record.result)
    for ply in range(first_ply, len(match.moves), step):
        history = match.positions[: ply + 1]
        value = answer(search_position(match.game, history, compute_node_limit(match))).value
        is_correct = (value >= 0.5) == (history[-1].turn == winner)
        yield Prediction(max(value, 1 - value), is_correct, len(_STAGES) * ply // len(match.moves))


def print_predictions(name: str, predictions: Sequence[Prediction]) -> None:
    if predictions:
        probabilities, results, _ = zip(*predictions, strict=True)
        brier_score = fmean((p.probability - p.is_correct) ** 2 for p in predictions)
        shares = f"{fmean(probabilities):.0%}", f"{fmean(results):.0%}"
        print_row(name, f"{len(predictions):,}", *shares, f"{brier_score:.3f}")


def main() -> None:
    prog = "python -m tools.benchmarks.calibration"
    parser = argparse.ArgumentParser(prog=prog, description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="SGF or PGN collections")
    parser.add_argument("--step", type=int, default=7, help="plies between sampled positions")
    arguments = parser.parse_args()
    games, step = load_decisive_games(arguments.files), arguments.step
    predictions = [p for i, game in enumerate(games) for p in predict_result(game, i % step, step)]
    print(f"{len(games)} games")
    print_heading("Positions", "Count", "Predicted", "Favourite won", "Brier score")
    for low, high in pairwise(_BIN_EDGES):
        in_bin = [
            p for p in predictions if low <= p.probability < high or p.probability == high == 1
        ]
        print_predictions(f"Chance {low * 100:.0f} to {high:.0%}", in_bin)
    for stage, name in enumerate(_STAGES):
        print_predictions(name, [p for p in predictions if p.stage == stage])
    print_predictions("All", predictions)


if __name__ == "__main__":
    main()

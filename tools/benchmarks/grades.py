"""How often a search ten times as long confirms the review's blunders."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tercet.coach.grade import LOSS_THRESHOLDS, Grade
from tercet.coach.review import DOUBT_NODE_FACTOR, Review, compute_node_limit
from tercet.core.engine import answer
from tercet.games import GAMES
from tools.benchmarks import print_heading, print_row
from tools.games import play_sample_game


def confirm_blunders(game_id: str, seed: int) -> list[bool]:
    """For each blunder of one game, whether the deeper search still finds a blunder's loss."""
    match = play_sample_game(GAMES[game_id], seed)
    review, nodes = Review(match), 10 * DOUBT_NODE_FACTOR * compute_node_limit(match)
    threshold = LOSS_THRESHOLDS[match.game.score_type][Grade.BLUNDER]
    confirmations = []
    for ply, annotation in enumerate(filter(None, review.verdicts())):
        if annotation.better and annotation.grade is Grade.BLUNDER:
            better = match.positions[ply].parse_move(annotation.better)
            comparison = answer(review.compare_moves(ply, better, match.moves[ply], nodes))
            confirmations.append(comparison.loss >= threshold)
    return confirmations


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmarks.grades", description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--count", type=int, default=36, help="the number of games")
    parser.add_argument("--seed", type=int, default=3600)
    parser.add_argument("--jobs", type=int, help="default: one for each core")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.count)
    print_heading("Game", "Blunders", "Confirmed")
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for game_id in arguments.games:
            games = pool.map(partial(confirm_blunders, game_id), seeds)
            confirmations = [is_confirmed for game in games for is_confirmed in game]
            print_row(GAMES[game_id].title, len(confirmations), sum(confirmations))


if __name__ == "__main__":
    main()

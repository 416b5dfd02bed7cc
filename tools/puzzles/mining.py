"""Mining candidates from self-play into a JSON Lines file, on any number of processes."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from time import monotonic
from typing import Any, NamedTuple

from tercet.coach.puzzles.explanation import find_theme
from tercet.coach.puzzles.judge import get_even_value
from tercet.coach.puzzles.library import load_puzzles
from tercet.coach.puzzles.model import Puzzle
from tercet.codec import encode
from tercet.core.engine import Thought
from tercet.core.fen import get_cells
from tercet.core.rules import Position
from tercet.games import get_game
from tercet.games.base.game import Game
from tools.puzzles.candidates import complete_draft, draft_ending, draft_middlegame
from tools.puzzles.rating import estimate_rating
from tools.puzzles.selfplay import SelfPlayConfig, generate_positions

_ANY_COUNT = range(65)


class MiningConfig(NamedTuple):
    """Where a game's puzzles are. The ranges are numbers of empty squares."""

    selfplay: SelfPlayConfig = SelfPlayConfig(error_rates=(0.5,))
    max_within: int = 3
    ending_empty_counts: range = _ANY_COUNT
    middlegame_empty_counts: range = range(0)
    # The least advantage in the scout search for which a forced win is looked for.
    min_advantage: float = float("-inf")


CONFIGS = {
    "ataxx": MiningConfig(SelfPlayConfig(40), 4, range(2, 6), range(10, 40), min_advantage=0.2),
    "loa": MiningConfig(SelfPlayConfig(14), 3, _ANY_COUNT, _ANY_COUNT, min_advantage=0.47),
    "spectra": MiningConfig(SelfPlayConfig(38, (0.02, 0.3), 8_000), 6, range(7, 12)),
}


class MiningJob(NamedTuple):
    game_id: str
    seed: int
    seconds: float
    theme_limit: int  # A theme is skipped once the game and the file have so many puzzles of it.
    output_path: Path


def run_job(job: MiningJob) -> None:
    """Append puzzles to `job.output_path` as they are found."""
    game, deadline = get_game(job.game_id), monotonic() + job.seconds
    job.output_path.touch()
    lines = job.output_path.read_text("utf-8").splitlines()
    theme_counts = Counter[str](json.loads(line)["theme"] for line in lines)
    theme_counts.update(puzzle.theme for puzzle in load_puzzles(game.id).values())
    for draft in generate_drafts(game, job.seed, deadline):
        theme = find_theme(game, draft)
        if not theme or theme_counts[theme] >= job.theme_limit:
            continue
        if (puzzle := complete_draft(game, draft)) and (theme := find_theme(game, puzzle)):
            puzzle = puzzle._replace(theme=theme, rating=estimate_rating(game, puzzle))
            theme_counts[theme] += 1
            with job.output_path.open("a", encoding="utf-8") as output:
                output.write(json.dumps(encode(puzzle)) + "\n")


def generate_drafts(game: Game[Any], seed: int, deadline: float) -> Iterator[Puzzle]:
    config = CONFIGS.get(game.id, MiningConfig())
    for game_index in count():
        positions = generate_positions(game, config.selfplay, Random(f"{seed}/{game_index}"))
        for position, scout in positions:
            if monotonic() >= deadline:
                return
            if puzzle := _draft_puzzle(game, config, position, scout):
                yield puzzle


def _draft_puzzle(
    game: Game[Any], config: MiningConfig, position: Position, scout: Thought
) -> Puzzle | None:
    empty_count = game.grid.size**2 - len(get_cells(position.get_bitboards()))
    advantage = scout.value - get_even_value(game)
    if empty_count in config.ending_empty_counts and advantage >= config.min_advantage:
        return draft_ending(game, position, scout, config.max_within)
    if empty_count in config.middlegame_empty_counts:
        return draft_middlegame(game, position, scout)
    return None

"""The sequential probability ratio test of a candidate against its parent.

The shipped engine plays both sides under node limits, so the result does not depend on load.
"""

from collections.abc import Sequence
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from tercet.cli.arena.statistics import SPRT_BOUND, MatchStatistics
from tercet.core.engine import Engine, EngineConfig, conclusion
from tercet.core.rules import Side
from tercet.play.match import MAX_PLIES, Match
from tools.training.configs import CONFIGS

ELO_BOUNDS = 0, 20


class Contestant(NamedTuple):
    weights_path: Path
    nodes: int


class SprtResult(NamedTuple):
    is_accepted: bool
    llr: float
    summary: str


def run_sprt(
    game_id: str, contestants: Sequence[Contestant], openings: Sequence[str], worker_count: int
) -> SprtResult:
    """Test `contestants[0]` against `contestants[1]`. A test that is undecided rejects it."""
    statistics, llr = MatchStatistics(), 0.0
    # Forking would copy JAX's threads in an undefined state.
    with get_context("spawn").Pool(worker_count) as pool:
        pairs = pool.imap(partial(_play_pair, game_id, contestants), openings)
        with tqdm(pairs, desc="test", total=len(openings), unit="pair") as progress:
            for pair in progress:
                statistics.pairs.append(pair)
                llr = statistics.compute_llr(*ELO_BOUNDS)
                progress.set_postfix_str(f"LLR {llr:.2f}, {statistics}", refresh=False)
                if abs(llr) >= SPRT_BOUND:
                    break
    return SprtResult(llr >= SPRT_BOUND, round(llr, 2), str(statistics))


@cache
def _load_engine(game_id: str, weights_path: Path) -> Engine[Any]:
    load_engine = CONFIGS[game_id].game.load_engine
    assert load_engine
    return load_engine(EngineConfig(weights_path))


def _play_pair(game_id: str, contestants: Sequence[Contestant], start: str) -> tuple[float, float]:
    first, second = (_play_game(game_id, contestants, start, side) for side in Side)
    return first, second


def _play_game(game_id: str, contestants: Sequence[Contestant], start: str, side: Side) -> float:
    """The score of `contestants[0]`, which plays `side`. A proof ends the game."""
    match: Match[Any] = Match(game_id, start)
    while not match.outcome() and len(match.moves) < MAX_PLIES:
        weights_path, nodes = contestants[match.position.turn ^ side]
        engine = _load_engine(game_id, weights_path)
        thought = conclusion(engine.analyse(match.positions, nodes=nodes))
        if thought.proven:
            return thought.value if match.position.turn == side else 1 - thought.value
        match.push(thought.move)
    outcome = match.outcome()
    return outcome.get_score(side) if outcome else 0.5

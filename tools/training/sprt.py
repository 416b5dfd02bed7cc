"""The sequential probability ratio test of a candidate against its parent.

The compiled search plays both sides under node limits, so the result does not depend on load.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple

from tqdm import tqdm

from tercet.cli.arena.statistics import SPRT_BOUND, MatchStatistics
from tercet.core.rules import Side
from tercet.play.match import MAX_PLIES, Match
from tercet.search.adapter import MOVE_MASK, PROVEN, decode_move
from tercet.search.weights import Weights
from tools.training.compiled.primitives import to_signed
from tools.training.compiled.search import create_search, create_search_state
from tools.training.samples import RULES

ELO_BOUNDS = 0, 20


class Contestant(NamedTuple):
    networks: Sequence[Weights]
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
    pool = ThreadPoolExecutor(worker_count)
    try:
        pairs = pool.map(partial(_play_pair, game_id, contestants), openings)
        with tqdm(pairs, desc="test", total=len(openings), unit="pair") as progress:
            for pair in progress:
                statistics.pairs.append(pair)
                llr = statistics.compute_llr(*ELO_BOUNDS)
                progress.set_postfix_str(f"LLR {llr:.2f}, {statistics.score:.1%}", refresh=False)
                if abs(llr) >= SPRT_BOUND:
                    break
    finally:
        pool.shutdown(cancel_futures=True)
    return SprtResult(llr >= SPRT_BOUND, round(llr, 2), str(statistics))


def _play_pair(game_id: str, contestants: Sequence[Contestant], start: str) -> tuple[float, float]:
    first, second = (_play_game(game_id, contestants, start, side) for side in Side)
    return first, second


def _play_game(game_id: str, contestants: Sequence[Contestant], start: str, side: Side) -> float:
    """The score of `contestants[0]`, which plays `side`, under the engine's rules."""
    rules, search = RULES[game_id], create_search(RULES[game_id])
    states = [list(map(create_search_state, contestant.networks)) for contestant in contestants]
    match: Match[Any] = Match(game_id, start)
    while not match.outcome() and len(match.moves) < MAX_PLIES:
        own, enemy, blocked = to_signed(match.position[:3]).tolist()
        board, index = (own, enemy, blocked), match.position.turn ^ side
        state = states[index][rules.get_phase(board)]
        score, _ = search(state, board, contestants[index].nodes)
        if score <= -PROVEN:  # The side to move resigns.
            return float(index)
        match.push(decode_move(int(state.moves[0, 0]) & MOVE_MASK))
    outcome = match.outcome()
    return outcome.get_score(side) if outcome else 0.5

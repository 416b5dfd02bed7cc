"""Game pairs under Tercet's rules: each opening is played once from each side."""

import signal
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, wait
from functools import cache
from multiprocessing import active_children
from random import Random
from random import seed as seed_global_random
from threading import Thread
from time import perf_counter
from typing import NamedTuple, TypeAlias

from tercet.cli.arena.players import Player, PlayerConfig, abort_worker, create_player
from tercet.core.engine import conclusion
from tercet.core.errors import TercetError
from tercet.core.rules import PASS, P, Position, Side, get_lead
from tercet.games.base.game import Game, ScoreType
from tercet.play.match import MAX_PLIES, Match
from tercet.play.opponent import get_engine

_INTERRUPT_POLL_SECONDS = 0.2
_MAX_OPENING_ATTEMPTS = 50
_BALANCE_NODES = 500
_MAX_IMBALANCE = 0.2  # The distance of an opening's win probability from 0.5.


class GameResult(NamedTuple):
    """One game. `score` and `margin` are those of the first of the two players."""

    score: float
    margin: int
    moves: list[str]
    seconds: tuple[list[float], list[float]]  # Each player's time for each move.


GamePair: TypeAlias = tuple[GameResult, GameResult]  # Indexed by the first player's side.


def generate_openings(game: Game[P], ply_count: int, random: Random) -> Iterator[list[str]]:
    """Yield random openings, which are distinct and balanced as long as such ones are found."""
    seen = set()
    while True:
        for _ in range(_MAX_OPENING_ATTEMPTS):
            match = Match(game)
            while len(match.moves) < ply_count and not match.outcome():
                match.push(random.choice(match.legal_moves()))
            if match.position not in seen and not match.outcome() and _is_balanced(match):
                break
        seen.add(match.position)
        yield match.notation


def _is_balanced(match: Match[P]) -> bool:
    if match.game.score_type is not ScoreType.WIN_PROBABILITY:
        return True
    thought = conclusion(get_engine(match.game).analyse(match.positions, nodes=_BALANCE_NODES))
    return abs(thought.value - 0.5) < _MAX_IMBALANCE


def play_pairs(
    game: Game[P],
    configs: Sequence[PlayerConfig],
    pair_count: int,
    ply_count: int,
    seed: int,
    job_count: int,
) -> Generator[GamePair, None, None]:
    """Yield pairs in order. An error, or closing the generator, ends all workers and engines."""
    openings = generate_openings(game, ply_count, Random(seed))
    other_processes = set(active_children())
    worker_count = min(job_count, pair_count)
    with ProcessPoolExecutor(worker_count, initializer=_install_signal_handlers) as pool:
        try:
            futures = [
                pool.submit(_play_pair, game.id, tuple(configs), next(openings), f"{seed} {index}")
                for index in range(pair_count)
            ]
            for future in futures:
                # On Windows, Ctrl-C does not interrupt a wait that has no timeout.
                while wait([future], _INTERRUPT_POLL_SECONDS).not_done:
                    pass
                yield future.result()
        except BrokenExecutor:
            raise TercetError("a player terminated its worker process") from None
        except BaseException:
            for worker in set(active_children()) - other_processes:
                worker.terminate()
            raise


def _install_signal_handlers() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent process handles Ctrl-C.
    # In a thread, since the interrupted code may hold the lock that `abort_worker` needs.
    signal.signal(signal.SIGTERM, lambda *_: Thread(target=abort_worker).start())


@cache
def _get_players(configs: tuple[PlayerConfig, ...]) -> list[Player]:
    return list(map(create_player, configs))


def _play_pair(
    game_id: str, configs: tuple[PlayerConfig, ...], opening: list[str], seed: str
) -> GamePair:
    players, random = _get_players(configs), Random(seed)
    seed_global_random(f"bot {seed}")  # Makes a bot that uses the `random` module reproducible.
    first, second = (
        _play_game(Match(game_id, None, opening), players, side, random) for side in Side
    )
    return first, second


def _play_game(
    match: Match[Position], players: list[Player], side: Side, random: Random
) -> GameResult:
    """Play to the end, with `players[0]` on `side`."""
    seconds: tuple[list[float], list[float]] = [], []
    while (moves := match.legal_moves()) and len(match.moves) < MAX_PLIES:
        if moves == [PASS]:
            match.push(PASS)
            continue
        player_index, start_time = match.position.turn ^ side, perf_counter()
        match.push(players[player_index](match, random))
        seconds[player_index].append(perf_counter() - start_time)
    outcome = match.outcome()
    score = outcome.get_score(side) if outcome else 0.5
    return GameResult(score, get_lead(match.position, side), match.notation, seconds)

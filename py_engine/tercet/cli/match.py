"""`tercet match`: play two players against each other, and report the score."""

import os
import signal
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from statistics import fmean, median

from tqdm import tqdm

from tercet.cli.arena.match_runner import GamePair, play_pairs
from tercet.cli.arena.players import DEFAULT_TIMEOUT_SECONDS, PlayerConfig
from tercet.cli.arena.statistics import SPRT_BOUND, MatchStatistics
from tercet.coach.pgn import GameRecord, write_pgn
from tercet.core.errors import TercetError
from tercet.core.rules import Position
from tercet.games import GAMES
from tercet.games.base.game import Game
from tercet.play.match import Match
from tercet.records.tags import PLAYER_TAGS

_MAX_TIMEOUT_SECONDS = 86_400


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", choices=GAMES)
    add(
        "players",
        nargs=2,
        metavar="PLAYER",
        help="level:N, random, greedy, course, BOT.py or a command",
    )
    add("--games", type=int, default=100, help="played in pairs (default: %(default)s)")
    add("--go", nargs="+", default=["movetime 100"], metavar="LIMIT", help="for both, or for each")
    add("--protocol", nargs="+", choices=["uai", "ugi"], help="default: uai for Ataxx, else ugi")
    add("--plies", type=int, default=4, help="random opening moves (default: %(default)s)")
    add("--seed", type=int, default=1, help="for openings and players (default: %(default)s)")
    add("--jobs", type=int, default=os.cpu_count(), help="concurrent games (default: CPU count)")
    add("--sprt", nargs=2, type=float, metavar="ELO", help="stop once one of two gains is accepted")
    add("--pgn", type=Path, metavar="FILE", help="save the games")
    add(
        "--timeout",
        type=float,
        default=DEFAULT_TIMEOUT_SECONDS,
        metavar="SECONDS",
        help="for each response of a bot or a command (default: %(default)s)",
    )


def run_command(arguments: Namespace) -> None:
    _validate_arguments(arguments)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Clean up as for Ctrl-C.
    game, names = GAMES[arguments.game], arguments.players
    protocols = arguments.protocol or ["uai" if game.id == "ataxx" else "ugi"]
    configs = [
        PlayerConfig(names[index], arguments.go[index], protocols[index], arguments.timeout)
        for index in (0, -1)
    ]
    pair_count = (arguments.games + 1) // 2
    results = play_pairs(game, configs, pair_count, arguments.plies, arguments.seed, arguments.jobs)

    statistics, llr = MatchStatistics(), 0.0
    pairs: list[GamePair] = []
    progress_bar = tqdm(total=2 * pair_count, unit="game", leave=False)
    with closing(results), progress_bar:
        for pair in results:
            if arguments.pgn:
                _save_pair(arguments.pgn, game, names, pair, len(pairs))
            pairs.append(pair)
            statistics.pairs.append((pair[0].score, pair[1].score))
            progress_bar.set_postfix_str(f"score {statistics.score:.1%}", refresh=False)
            progress_bar.update(2)
            llr = statistics.compute_llr(*sorted(arguments.sprt)) if arguments.sprt else 0
            if abs(llr) >= SPRT_BOUND:
                break

    print(f"{names[0]} against {names[1]}\n{statistics}")
    _print_details(game, pairs)
    if arguments.sprt:
        accepted = f"favours {max(arguments.sprt) if llr > 0 else min(arguments.sprt):+g} Elo"
        decision = accepted if abs(llr) >= SPRT_BOUND else "undecided"
        print(f"Sequential test: {decision} (log ratio {llr:+.2f})")


def _validate_arguments(arguments: Namespace) -> None:
    for name, minimum in {"games": 1, "jobs": 1, "plies": 0}.items():
        if (value := getattr(arguments, name)) < minimum:
            raise TercetError(f"--{name} must be >= {minimum}, got {value}")
    if not 0 < arguments.timeout <= _MAX_TIMEOUT_SECONDS:
        raise TercetError(
            f"--timeout must be > 0 and <= {_MAX_TIMEOUT_SECONDS}, got {arguments.timeout:g}"
        )
    if arguments.pgn:
        arguments.pgn.open("a").close()  # Fail before the first game, without truncating the file.


def _save_pair(
    path: Path, game: Game[Position], names: Sequence[str], pair: GamePair, pair_index: int
) -> None:
    """Write each pair as it ends, so that an interrupted match keeps its games."""
    with path.open("a" if pair_index else "w", encoding="utf-8", errors="replace") as file:
        for side, result in enumerate(pair):
            tags = dict(zip(PLAYER_TAGS, names[::-1] if side else names, strict=True))
            tags["Round"] = str(2 * pair_index + side + 1)
            print(write_pgn(GameRecord(Match(game, None, result.moves), tags)), file=file)


def _print_details(game: Game[Position], pairs: Sequence[GamePair]) -> None:
    for side, side_name in enumerate(game.sides):
        score = fmean(pair[side].score for pair in pairs)
        margin = fmean(pair[side].margin for pair in pairs)
        print(f"As {side_name}: score {score:.1%}, mean margin {margin:+.2f}")
    results = [result for pair in pairs for result in pair]
    first_ms, second_ms = (
        1000 * median([seconds for result in results for seconds in result.seconds[index]] or [0])
        for index in (0, 1)
    )
    length = fmean(len(result.moves) for result in results)
    print(f"Median move {first_ms:.0f} ms : {second_ms:.0f} ms; {length:.0f} moves a game")

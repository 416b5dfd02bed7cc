"""The players of a match: a level, a baseline, a Python bot or an external engine."""

import os
import re
from collections.abc import Callable
from functools import partial
from multiprocessing.util import Finalize
from pathlib import Path
from random import Random
from shutil import which
from threading import Lock
from typing import Any, NamedTuple, NoReturn, TypeAlias

from tercet.cli.arena.bot import Bot
from tercet.cli.arena.course_player import choose_course_move
from tercet.cli.arena.external_engine import ExternalEngine, split_command
from tercet.core.engine import conclusion
from tercet.core.errors import TercetError, quote
from tercet.core.rules import Move
from tercet.play.match import Match
from tercet.play.opponent import get_engine

Player: TypeAlias = Callable[[Match[Any], Random], Move]

DEFAULT_TIMEOUT_SECONDS = 120

_engines: list[ExternalEngine] = []
_engines_lock = Lock()


class PlayerConfig(NamedTuple):
    name: str  # `level:N`, `random`, `greedy`, `course`, the path of a bot, or a command.
    limit: str = ""  # The arguments of `go`, for a command.
    protocol: str = ""
    timeout: float = DEFAULT_TIMEOUT_SECONDS  # For each response of a bot or a command.


def create_player(config: PlayerConfig) -> Player:
    """An external engine runs until this process exits."""
    name = config.name
    if name == "random":
        return lambda match, random: random.choice(match.legal_moves())
    if name == "greedy":
        return _choose_greedy_move
    if name == "course":
        return choose_course_move
    if name.startswith("level:"):
        if not re.fullmatch(r"level:[1-9][0-9]?", name):
            raise TercetError(f"a level must be from level:1 to level:99, got {quote(name)}")
        return partial(_choose_level_move, int(name.removeprefix("level:")))
    if _is_bot_path(name):
        return Bot(Path(name), config.timeout).choose_move
    command = split_command(name)
    with _engines_lock:
        engine = ExternalEngine(name, command, config.protocol, config.limit, config.timeout)
        _engines.append(engine)
    Finalize(None, engine.close, exitpriority=0)  # Worker processes do not run `atexit`.
    engine.perform_handshake()
    return engine.choose_move


def abort_worker() -> NoReturn:
    """Kill every external engine, including one that is just starting, and exit at once."""
    with _engines_lock:
        for engine in _engines:
            engine.kill()
        os._exit(1)  # An executor would catch `SystemExit`, and start its next task.


def _is_bot_path(name: str) -> bool:
    """`python engine.py` is a command, and so is an executable script without `choose_move`."""
    if not name.endswith(".py"):
        return False
    if os.path.isfile(name):  # noqa: PTH113 (`Path.is_file` raises for a very long command)
        is_executable = os.name == "posix" and os.access(name, os.X_OK)
        return not is_executable or b"choose_move" in Path(name).read_bytes()
    command = split_command(name)
    if len(command) == 1 and not which(command[0]):
        raise TercetError(f"no such bot file: {name}")
    return False


def _choose_level_move(level: int, match: Match[Any], random: Random) -> Move:
    return conclusion(get_engine(match.game).choose(match.positions, level, random)).move


def _choose_greedy_move(match: Match[Any], random: Random) -> Move:
    """Search one ply: win if possible, and otherwise maximize `score_greedy_move`."""
    position = match.position

    def score_move(move: Move) -> tuple[float, float, float]:
        outcome = position.play(move).outcome()
        result = outcome.get_score(position.turn) if outcome else 0.5
        return result, match.game.score_greedy_move(position, move), random.random()

    return max(match.legal_moves(), key=score_move)

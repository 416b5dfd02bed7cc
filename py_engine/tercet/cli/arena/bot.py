"""A Python file that defines `choose_move(match)` as a player."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import module_from_spec, spec_from_file_location
from itertools import count
from pathlib import Path
from random import Random
from traceback import extract_tb
from typing import NoReturn

from tercet.core.errors import TercetError
from tercet.core.rules import Move, Position
from tercet.play.match import Match

_module_numbers = count()


class _BotTimeout(BaseException):
    """Not an `Exception`, so that a bot's own handlers do not catch it."""


class Bot:
    def __init__(self, path: Path, timeout: float) -> None:
        self._path = path
        self._timeout = timeout
        spec = spec_from_file_location(f"tercet_bot_{next(_module_numbers)}", path.resolve())
        assert spec
        assert spec.loader
        self._module = sys.modules[spec.name] = module_from_spec(spec)
        sys.path.append(str(path.resolve().parent))  # The bot may import its sibling modules.
        with self._report_errors("while loading"):
            spec.loader.exec_module(self._module)
        if not callable(getattr(self._module, "choose_move", None)):
            raise TercetError(f"{path} must define choose_move(match)")

    def choose_move(self, match: Match[Position], random: Random) -> Move:
        with self._report_errors(f"in {match.position}"):
            move = self._module.choose_move(match.copy())
        try:
            return match.validate_move(move)
        except TercetError as error:
            message = f"{self._path} returned an invalid move in {match.position}: {error}"
            raise TercetError(message) from None

    @contextmanager
    def _report_errors(self, context: str) -> Iterator[None]:
        """Run the bot's code with a timeout, and convert its failures to `TercetError`."""
        try:
            _set_alarm(self._timeout)
            yield
        except _BotTimeout:
            message = f"{self._path} timed out after {self._timeout:g} s {context}"
            raise TercetError(message) from None
        except BaseException as error:  # Includes a call of `sys.exit`.
            frames = extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == self._module.__file__]
            location = f"{self._path}:{lines[-1]}" if lines else self._path
            message = f"{location} raised {type(error).__name__} {context}: {error}"
            raise TercetError(message) from None
        finally:
            _set_alarm(0)


def _set_alarm(seconds: float) -> None:
    if sys.platform != "win32":
        signal.signal(signal.SIGALRM, _raise_timeout)
        signal.setitimer(signal.ITIMER_REAL, seconds)


def _raise_timeout(*_: object) -> NoReturn:
    raise _BotTimeout

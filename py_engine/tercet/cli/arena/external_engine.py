"""A UAI or UGI program as a player."""

import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from threading import Timer
from time import monotonic

from tercet.core.errors import TercetError, quote
from tercet.core.rules import Move, Position
from tercet.play.match import Match

_QUIT_TIMEOUT_SECONDS = 2


def split_command(text: str) -> list[str]:
    """The words of `text`, as in a shell. On Windows a backslash is part of a path."""
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape = ""
    try:
        command = list(lexer)
    except ValueError as error:
        raise TercetError(f"cannot parse the player {quote(text)}: {error}") from None
    if not command or not command[0]:
        raise TercetError("a player must not be empty")
    return command


class ExternalEngine:
    def __init__(
        self, name: str, command: Sequence[str], protocol: str, limit: str, timeout: float
    ) -> None:
        self._name = name
        self._protocol = protocol
        self._limit = limit
        self._timeout = timeout
        self._match: Match[Position] | None = None
        # A new session makes the engine and its descendants one process group, for `kill`.
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
        )

    def perform_handshake(self) -> None:
        self._send_request(self._protocol, f"{self._protocol}ok")
        self._send_request("isready", "readyok")

    def choose_move(self, match: Match[Position], random: Random) -> Move:
        if match is not self._match:
            self._match = match
            self._send_request(f"{self._protocol}newgame\nisready", "readyok")
        position = str(match.position)
        if match.moves and self._protocol == "ugi":  # An Ataxx position needs no history.
            position = f"{match.positions[0]} moves {' '.join(match.notation)}"
        text = self._send_request(f"position fen {position}\ngo {self._limit}", "bestmove")
        try:
            return match.validate_move(text)
        except TercetError as error:
            message = f"{self._name} played {quote(text)} in {match.position}: {error}"
            raise TercetError(message) from None

    def close(self) -> None:
        with suppress(subprocess.TimeoutExpired, OSError, ValueError):
            self._process.communicate("quit\n", timeout=_QUIT_TIMEOUT_SECONDS)
        self.kill()

    def kill(self) -> None:
        if sys.platform == "win32":
            self._process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):  # The group has already exited.
                os.killpg(self._process.pid, signal.SIGKILL)

    def _send_request(self, request: str, keyword: str) -> str:
        """Send `request`, and return the word after `keyword` in the response."""
        assert self._process.stdin
        assert self._process.stdout
        deadline = monotonic() + self._timeout
        watchdog = Timer(self._timeout, self.kill)
        watchdog.start()
        try:
            with suppress(BrokenPipeError):
                print(request, file=self._process.stdin, flush=True)
            for line in self._process.stdout:
                first_word, second_word, *_ = [*line.split(), "", ""]
                if first_word == keyword:
                    return second_word
        finally:
            watchdog.cancel()
        cause = f"timed out after {self._timeout:g} s" if monotonic() >= deadline else "exited"
        raise TercetError(f"{self._name} {cause} before sending {keyword}")

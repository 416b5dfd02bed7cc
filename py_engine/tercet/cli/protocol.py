"""UGI and UAI without any I/O, so that CPython and Pyodide can both drive a session."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import randrange
from time import monotonic
from typing import NamedTuple, TypeAlias

from tercet.cli.go_command import GoCommand, parse_go_command, parse_integer
from tercet.cli.go_search import format_info, get_default_seconds, start_search
from tercet.core.engine import MAX_LEVEL, EngineConfig, Task, Thought
from tercet.core.errors import TercetError, quote
from tercet.core.perft import perft
from tercet.core.rules import Position
from tercet.games import get_game
from tercet.games.base.game import Game
from tercet.play.match import Match
from tercet.play.opponent import get_engine

_MOVE_OVERHEAD_SECONDS = 0.001
_INFO_INTERVAL_SECONDS = 0.5
_QUIT_GRACE_SECONDS = 1.0  # Lets a piped script that ends in `quit` finish a short search.
_MAX_PERFT_DEPTH = 12
_PERFT_SLICE_DEPTH = 2

Output: TypeAlias = Iterator[str | None]  # None ends a slice.


class _Option(NamedTuple):
    name: str
    minimum: int  # Also the default.
    maximum: int


_OPTIONS = {
    "level": _Option("Level", 0, MAX_LEVEL),
    "seed": _Option("Seed", 0, 999_999_999),
    "multipv": _Option("MultiPV", 1, 256),
}


class Session:
    """Pass input lines to `receive`, and call `step` for output while `busy`, until `finished`."""

    def __init__(self, game_id: str, weights: str | None = None) -> None:
        game = get_game(game_id)
        if weights and game.load_engine is None:
            raise TercetError(f"{game.title} has no weights to replace")
        weights_path = Path(weights) if weights else None
        self.finished = False
        self._games = {
            "uai": _configure_game(game, EngineConfig(weights_path, halfmove_clock_draws=True)),
            "ugi": _configure_game(game, EngineConfig(weights_path)),
        }
        self._match = Match(game)
        self._options: dict[str, int] = {}
        self._queue: deque[list[str]] = deque()
        self._output: Output | None = None  # Of the command in progress.
        self._awaits_input = False
        self._select_protocol("uai")

    @property
    def busy(self) -> bool:
        return bool(self._output or self._queue) and not self._awaits_input

    def receive(self, line: str) -> None:
        if words := line.lstrip("\ufeff").split():
            self._queue.append(words)
            self._awaits_input = False

    def step(self) -> list[str]:
        """Run one slice of the current command, and return the lines to print."""
        lines: list[str] = []
        while self._output and ["isready"] in self._queue:
            self._queue.remove(["isready"])
            lines.append("readyok")
        self._output = self._output or self._dispatch_command(*self._queue.popleft())
        try:
            for line in self._output:
                if line is None:
                    return lines
                lines.append(line)
        except TercetError as error:
            lines.append(f"info string {error}")
        self._output = None
        return lines

    def _dispatch_command(self, command: str, *words: str) -> Output:
        match command:
            case "ugi" | "uai":
                self._select_protocol(command)
                yield "id name Tercet"
                yield "id author The Tercet maintainers"
                for name, minimum, maximum in _OPTIONS.values():
                    bounds = f"default {minimum} min {minimum} max {maximum}"
                    yield f"option name {name} type spin {bounds}"
                yield f"{command}ok"
            case "isready":
                yield "readyok"
            case "uginewgame" | "uainewgame":
                self._match = Match(self._match.game)
            case "position":
                self._set_position(words)
            case "setoption":
                self._set_option(words)
            case "query":
                query = " ".join(words)
                if (response := self._handle_query(query)) is None:
                    expected = "expected p1turn, gameover or result"
                    yield f"info string unknown query {quote(query)}; {expected}"
                yield f"response {response or 'unknown'}"  # The referee waits for one.
            case "go":
                yield from self._handle_go(parse_go_command(words))
            case "d":
                yield from str(self._match).splitlines()
                yield f"Fen: {self._match.position}"
            case "quit":
                self.finished = True
            case "stop" | "ponderhit":
                pass
            case _:
                raise TercetError(f"unknown command {quote(command)}")

    def _select_protocol(self, protocol: str) -> None:
        self._match.game = self._games[protocol]
        get_engine(self._match.game)  # Load the weights now, not on the first search's clock.

    def _set_position(self, words: tuple[str, ...]) -> None:
        moves_index = words.index("moves") if "moves" in words else len(words)
        match words[:moves_index]:
            case ["startpos"]:
                start = None
            case ["fen", *fields]:
                start = " ".join(fields)
            case _:
                raise TercetError("usage: position startpos|fen POSITION [moves ...]")
        self._match = self._match.replay(start, words[moves_index + 1 :])

    def _set_option(self, words: Sequence[str]) -> None:
        match [word.lower() for word in words]:
            case ["name", key, "value", text] if key in _OPTIONS:
                name, minimum, maximum = _OPTIONS[key]
                if not minimum <= (value := parse_integer(name, text)) <= maximum:
                    raise TercetError(f"{name} must be from {minimum} to {maximum}, got {value}")
                self._options[key] = value
            case _:
                names = "|".join(option.name for option in _OPTIONS.values())
                raise TercetError(f"unknown option; usage: setoption name {names} value N")

    def _handle_query(self, query: str) -> str | None:
        outcome = self._match.outcome()
        match query:
            case "p1turn":
                return str(not self._match.position.turn).lower()
            case "gameover":
                return str(outcome is not None).lower()
            case "result" if outcome:
                return "draw" if outcome.winner is None else f"p{outcome.winner + 1}win"
            case "result":
                return "none"
        return None

    def _handle_go(self, command: GoCommand) -> Output:
        for warning in command.warnings:
            yield f"info string {warning}"
        if "perft" in command.keywords:
            if "perft" in command.values:
                yield from self._run_perft(command.values["perft"])
        elif self._match.outcome():
            yield "info string the game is over"
            yield "bestmove 0000"
        else:
            yield from self._run_search(command)

    def _run_search(self, command: GoCommand) -> Output:
        start_time = info_time = monotonic()
        position, level = self._match.position, self._options.get("level", 0)
        among = []
        for text in command.search_moves:
            try:
                among.append(position.parse_move(text))
            except TercetError as error:
                yield f"info string searchmoves ignores {quote(text)}: {error}"
        seed = self._options.get("seed") or randrange(1 << 30)
        line_count = self._options.get("multipv", 1)
        search = start_search(self._match, command, among, level, seed, line_count)
        seconds = command.allocate_seconds(position.turn, get_default_seconds(level))

        lines, clock_start = next(search), start_time
        while True:
            commands = self._get_interrupts()
            if "ponder" in command.keywords and "ponderhit" in commands:
                command.keywords.remove("ponder")
                clock_start = monotonic()
            if command.keywords & {"ponder", "infinite"}:  # `bestmove` must wait for a command.
                if commands & {"stop", "quit", "go"}:
                    break
            elif (
                "stop" in commands
                or monotonic() >= clock_start + seconds - _MOVE_OVERHEAD_SECONDS
                or ("quit" in commands and monotonic() >= start_time + _QUIT_GRACE_SECONDS)
            ):
                break

            if next_lines := next(search, None):
                lines = next_lines
            elif command.keywords & {"ponder", "infinite"}:
                self._awaits_input = True
            else:
                break
            if self._awaits_input or monotonic() >= info_time + _INFO_INTERVAL_SECONDS:
                info_time = monotonic()
                yield from self._format_lines(lines, start_time)
            yield None
        yield from self._format_lines(lines, start_time)
        yield f"bestmove {position.write_move(lines[0].move)}"

    def _format_lines(self, lines: Sequence[Thought], start_time: float) -> Output:
        for rank, thought in enumerate(lines, 1):
            multipv = rank if "multipv" in self._options else None
            yield format_info(self._match, thought, monotonic() - start_time, multipv)

    def _get_interrupts(self) -> set[str]:
        """Return the queued commands up to the next `go`. Later ones belong to that search."""
        commands = set()
        for command, *_ in self._queue:
            commands.add(command)
            if command == "go":
                break
        return commands

    def _run_perft(self, depth: int) -> Output:
        if not 0 <= depth <= _MAX_PERFT_DEPTH:
            raise TercetError(f"perft depth must be from 0 to {_MAX_PERFT_DEPTH}, got {depth}")
        position, total = self._match.position, int(depth == 0)
        for move in self._match.legal_moves() if depth else []:
            count = yield from self._count_leaves(position.play(move), depth - 1)
            total += count
            yield f"{position.write_move(move)}: {count}"
        yield f"Nodes searched: {total}"

    def _count_leaves(self, position: Position, depth: int) -> Task[int]:
        yield
        if "stop" in self._get_interrupts():
            raise TercetError("perft stopped")
        if depth <= _PERFT_SLICE_DEPTH:
            return perft(position, depth)
        total = 0
        for move in position.generate_moves():
            total += yield from self._count_leaves(position.play(move), depth - 1)
        return total


def _configure_game(game: Game[Position], config: EngineConfig) -> Game[Position]:
    if game.load_engine is None:
        return game
    return replace(game, new_engine=partial(game.load_engine, config))

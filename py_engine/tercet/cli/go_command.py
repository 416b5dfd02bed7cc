"""The arguments of the protocol's `go` command, and its time management."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf

from tercet.core.errors import TercetError, quote
from tercet.core.rules import Side

# The UGI and UAI names of each side's clock and increment.
_CLOCKS = (("p1time", "btime"), ("p2time", "wtime"))
_INCREMENTS = (("p1inc", "binc"), ("p2inc", "winc"))
_SEARCH_LIMITS = ("depth", "nodes", "mate")
_INTEGER_KEYWORDS = {"movetime", "movestogo", "perft"}.union(_SEARCH_LIMITS, *_CLOCKS, *_INCREMENTS)
_KEYWORDS = {"infinite", "ponder", "searchmoves", *_INTEGER_KEYWORDS}
_DEFAULT_MOVES_TO_GO = 30


@dataclass
class GoCommand:
    keywords: set[str] = field(default_factory=set)
    values: dict[str, int] = field(default_factory=dict)
    search_moves: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def depth(self) -> int | None:
        mate_depth = 2 * self.values["mate"] if "mate" in self.values else None
        return self.values.get("depth", mate_depth)

    def allocate_seconds(self, turn: Side, default: float) -> float:
        """Return the time limit for `turn`, or `default` if nothing else bounds the search."""
        values = self.values
        if "infinite" in self.keywords:
            return inf
        if "movetime" in values:
            return values["movetime"] / 1000
        for clock, increment in zip(_CLOCKS[turn], _INCREMENTS[turn], strict=True):
            if clock in values:
                share = values[clock] / (values.get("movestogo") or _DEFAULT_MOVES_TO_GO)
                return min(share + values.get(increment, 0) / 2, values[clock] / 2) / 1000
        return inf if values.keys() & {"depth", "nodes"} else default


def parse_go_command(words: Sequence[str]) -> GoCommand:
    """Never fails, since every `go` must get a move: an invalid limit becomes a warning."""
    arguments: dict[str, list[str]] = {}
    current: list[str] = []
    for word in words:
        if word in _KEYWORDS:
            current = arguments[word] = []
        else:
            current.append(word)

    command = GoCommand(set(arguments), search_moves=arguments.get("searchmoves", []))
    for name in filter(_INTEGER_KEYWORDS.__contains__, arguments):
        try:
            value = parse_integer(name, next(iter(arguments[name]), ""))
        except TercetError as error:
            command.warnings.append(str(error))
            continue
        if name in _SEARCH_LIMITS and value < 1:
            command.warnings.append(f"{name} must be >= 1, got {value}; using 1")
            value = 1
        command.values[name] = value
    return command


def parse_integer(name: str, text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,15}", text):
        raise TercetError(f"{name} must be an integer, got {quote(text)}")
    return int(text)

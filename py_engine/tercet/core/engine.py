"""The engine interface, and the helpers that drive its generators."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

from tercet.core.errors import TercetError
from tercet.core.rules import Move, Position

T = TypeVar("T")
P_contra = TypeVar("P_contra", bound=Position, contravariant=True)

Task: TypeAlias = Generator[None, None, T]  # A computation that yields to pause, and returns a T.

MAX_LEVEL = 10
_NODE_GROWTH_PER_LEVEL = 0.2  # Above MAX_LEVEL, as a fraction of that level's node limit.


class Thought(NamedTuple):
    """The current result of a search. `move` is always legal."""

    move: Move
    value: float  # For the side to move, in the game's `ScoreType`.
    depth: int
    nodes: int
    proven: bool = False  # `value` is exact, not an estimate.
    pv: tuple[Move, ...] = ()  # The principal variation, which starts with `move`.


class EngineConfig(NamedTuple):
    """The settings in which an engine can differ from the game's default one."""

    weights_path: Path | None = None  # Replaces the built-in evaluation.
    halfmove_clock_draws: bool = False  # The UAI rule. Ignored by games without such a clock.


class Engine(Protocol[P_contra]):
    """Searches in slices of a few milliseconds, measured in nodes, and yields after each.

    An engine reads no clock: at its deadline the caller stops iterating and plays the last
    thought. `history` holds every position of an unfinished game, the current one last.
    Arguments that `validate_search` rejects raise `TercetError` before any search.
    """

    def choose(self, history: Sequence[P_contra], level: int, random: Random) -> Iterator[Thought]:
        """Play at `level`, from 1 up. The node limit keeps growing above `MAX_LEVEL`.

        The same arguments give the same move, independently of earlier searches.
        """

    def compete(self, history: Sequence[P_contra], random: Random) -> Iterator[Thought]:
        """Play at full strength until stopped, reusing the results of earlier searches."""

    def analyse(
        self,
        history: Sequence[P_contra],
        *,
        nodes: int | None = None,
        depth: int | None = None,
        among: Sequence[Move] | None = None,
    ) -> Iterator[Thought]:
        """Find the best move, or the best of `among`, until a limit or a proof is reached."""

    def wins(self, position: P_contra, move: Move, within: int) -> Task[bool]:
        """Whether `move` forces a win in `within` moves, itself included. Nothing is pruned."""

    def generate_distinct_moves(self, position: P_contra) -> list[Move]:
        """The legal moves, with one representative of each set of interchangeable moves."""


def validate_search(
    history: Sequence[Position], among: Sequence[Move] | None = None, **limits: int | None
) -> None:
    """Raise `TercetError` for a finished game, an illegal move in `among` or a limit below 1."""
    for name, value in limits.items():
        if value is not None and value < 1:
            raise TercetError(f"{name} must be >= 1, got {value}")
    if not history:
        raise TercetError("history must hold at least one position")
    position = history[-1]
    if position.outcome():
        raise TercetError(f"cannot search {position}: the game is over")
    if among and (illegal_moves := set(among).difference(position.generate_moves())):
        raise TercetError(f"among has a move that is illegal in {position}: {illegal_moves.pop()}")


def scale_node_limit(nodes: int, level: int) -> int:
    """`nodes`, increased for each level above `MAX_LEVEL`."""
    return round(nodes * (1 + _NODE_GROWTH_PER_LEVEL * max(0, level - MAX_LEVEL)))


def conclusion(thoughts: Iterable[Thought]) -> Thought:
    """Run a search to completion and return its last thought."""
    return deque(thoughts, maxlen=1).pop()


def await_final_result(thoughts: Iterable[Thought]) -> Task[Thought]:
    """Run a search to completion inside another task, pausing after each slice."""
    for thought in thoughts:
        latest = thought
        yield
    return latest


def answer(task: Generator[object, None, T]) -> T:
    """Run `task` to completion and return its result."""
    while True:
        try:
            next(task)
        except StopIteration as stop:
            result: T = stop.value
            return result

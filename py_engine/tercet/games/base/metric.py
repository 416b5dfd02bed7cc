"""A number that describes a move. The course states its goals and claims in these."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from tercet.core.rules import Move, P
from tercet.plurals import format_count


class Measurement(NamedTuple):
    value: int
    description: str  # A sentence that tells the player the value.
    reply: Move | None = None  # The opponent's move that demonstrates it.


Metric: TypeAlias = Callable[[P, Move], Measurement]


def format_quantity(count: int, singular: str, plural: str = "") -> str:
    """A measured count in a sentence: `no pieces`, `1 piece` or `2 pieces`."""
    return format_count(count, singular, plural, zero="no")

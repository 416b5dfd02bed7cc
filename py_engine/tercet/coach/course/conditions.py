"""Conditions on a move, parsed from text such as `captures >= 3`, `from a4` or `prevents a4-d4`."""

import operator
import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from tercet.coach.course.metrics import describe_reply, get_metrics
from tercet.core.bitboard import format_square
from tercet.core.errors import TercetError, quote
from tercet.core.rules import Move, P, Position
from tercet.games.base.game import Game
from tercet.games.base.metric import Metric


class Refutation(NamedTuple):
    """Why a move is wrong, and the reply that shows it on the board."""

    reason: str
    reply: Move | None = None


class Condition:
    """`check` returns None when the condition holds."""

    def __init__(self, text: str, check: Callable[[Position, Move], Refutation | None]) -> None:
        self.text, self.check = text, check


_COMPARISON = re.compile(r"(\w+) (<=|==|>=) (-?\d+)")
_OPERATORS = {"<=": operator.le, "==": operator.eq, ">=": operator.ge}


def parse_condition(game: Game[P], text: str) -> Condition:
    keyword, _, arguments = text.partition(" ")
    if arguments and keyword in _LIST_CONDITIONS:
        return Condition(text, partial(_LIST_CONDITIONS[keyword], arguments.split()))
    comparison = _COMPARISON.fullmatch(text)
    if not comparison:
        raise TercetError(
            f"condition {quote(text)} must be METRIC <=|==|>= INTEGER, "
            f"or one of {', '.join(_LIST_CONDITIONS)} with arguments"
        )
    name, symbol, bound = comparison.groups()
    metrics = get_metrics(game)
    if name not in metrics:
        raise TercetError(f"unknown metric {quote(name)}; expected one of {', '.join(metrics)}")
    return Condition(text, partial(_check_metric, metrics[name], _OPERATORS[symbol], int(bound)))


def find_violation(
    conditions: Iterable[Condition], position: Position, move: Move
) -> Refutation | None:
    """The refutation from the first of `conditions` that `move` fails."""
    return next(filter(None, (condition.check(position, move) for condition in conditions)), None)


def _check_metric(
    metric: Metric[Position],
    compare: Callable[[int, int], bool],
    bound: int,
    position: Position,
    move: Move,
) -> Refutation | None:
    value, description, reply = metric(position, move)
    return None if compare(value, bound) else Refutation(description, reply)


def _check_origin(squares: list[str], position: Position, move: Move) -> Refutation | None:
    if move.origin is not None and format_square(move.origin) in squares:
        return None
    return Refutation(f"Move the piece on {_format_alternatives(squares)}.")


def _check_target(squares: list[str], position: Position, move: Move) -> Refutation | None:
    target = format_square(move.target)
    if target in squares:
        return None
    return Refutation(f"That lands on {target}, not on {_format_alternatives(squares)}.")


def _check_prevention(replies: list[str], position: Position, move: Move) -> Refutation | None:
    after = position.play(move)
    for reply in after.generate_moves():
        if after.write_move(reply) in replies:
            return Refutation(f"That does not stop it. {describe_reply(reply)}.", reply)
    return None


def _format_alternatives(squares: list[str]) -> str:
    return " or ".join(filter(None, [", ".join(squares[:-1]), squares[-1]]))


_LIST_CONDITIONS = {"from": _check_origin, "to": _check_target, "prevents": _check_prevention}

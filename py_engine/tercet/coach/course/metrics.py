"""The metrics that every game has. `Game.metrics` adds the game's own."""

from functools import partial
from typing import cast

from tercet.core.bitboard import STRIDE, Square, format_square
from tercet.core.rules import PASS, Move, P, Position
from tercet.games.base.game import Game
from tercet.games.base.metric import Measurement, Metric, format_quantity
from tercet.play.effects import get_captures, get_changes


def get_metrics(game: Game[P]) -> dict[str, Metric[Position]]:
    metrics: dict[str, Metric[Position]] = {
        "captures": _count_captures,
        "reply_captures": _count_reply_captures,
        "reply_wins": _count_winning_replies,
        "reply_moves": _count_replies,
        "distance": _measure_distance,
        "ring": partial(_measure_ring, game.grid.size),
    }
    for name in game.parse_position(game.start).get_counts():
        metrics[name] = partial(_get_own_count, name)
        metrics[f"enemy_{name}"] = partial(_get_enemy_count, name)
    return metrics | cast(dict[str, Metric[Position]], dict(game.metrics))


def describe_reply(reply: Move) -> str:
    if reply == PASS:
        return "Your opponent passes"
    if reply.origin is None:
        return f"Your opponent answers on {format_square(reply.target)}"
    return f"Your opponent moves {format_square(reply.origin)} to {format_square(reply.target)}"


def _get_capture_count(position: Position, move: Move) -> int:
    return len(get_captures(position, move, get_changes(position, position.play(move))))


def _count_captures(position: Position, move: Move) -> Measurement:
    count = _get_capture_count(position, move)
    return Measurement(count, f"That takes {format_quantity(count, 'piece')}.")


def _count_reply_captures(position: Position, move: Move) -> Measurement:
    after = position.play(move)
    reply = max(after.generate_moves(), key=partial(_get_capture_count, after), default=PASS)
    count = 0 if reply == PASS else _get_capture_count(after, reply)
    if not count:
        return Measurement(0, "Your opponent can take nothing.")
    return Measurement(count, f"{describe_reply(reply)} and takes {count}.", reply)


def _is_won_by_opponent(start: Position, end: Position) -> bool:
    outcome = end.outcome()
    return outcome is not None and outcome.winner == start.turn.other


def _count_winning_replies(position: Position, move: Move) -> Measurement:
    """A move that loses at once counts as one winning reply."""
    after = position.play(move)
    if _is_won_by_opponent(position, after):
        return Measurement(1, "That ends the game, and you lose.")
    wins = [r for r in after.generate_moves() if _is_won_by_opponent(position, after.play(r))]
    if not wins:
        return Measurement(0, "Your opponent cannot win next move.")
    return Measurement(len(wins), f"{describe_reply(wins[0])} and wins.", wins[0])


def _count_replies(position: Position, move: Move) -> Measurement:
    replies = [reply for reply in position.play(move).generate_moves() if reply != PASS]
    description = f"Your opponent still has {format_quantity(len(replies), 'move')}."
    return Measurement(len(replies), description, next(iter(replies), None))


def _get_king_distance(first: Square, second: Square) -> int:
    return max(abs(first // STRIDE - second // STRIDE), abs(first % STRIDE - second % STRIDE))


def _measure_distance(position: Position, move: Move) -> Measurement:
    distance = 0 if move.origin is None else _get_king_distance(move.origin, move.target)
    return Measurement(distance, f"That move goes {format_quantity(distance, 'square')}.")


def _measure_ring(size: int, position: Position, move: Move) -> Measurement:
    """The number of squares between the target and the nearest edge."""
    rank, file = divmod(move.target, STRIDE)
    ring = min(rank, file, size - 1 - rank, size - 1 - file)
    location = f"only {format_quantity(ring, 'step')} from the edge" if ring else "on the edge"
    return Measurement(ring, f"That lands on {format_square(move.target)}, {location}.")


def _get_own_count(name: str, position: Position, move: Move) -> Measurement:
    count = position.play(move).get_counts()[name][position.turn]
    return Measurement(count, f"That leaves you with {count} {name}.")


def _get_enemy_count(name: str, position: Position, move: Move) -> Measurement:
    count = position.play(move).get_counts()[name][position.turn.other]
    return Measurement(count, f"That leaves your opponent with {count} {name}.")

"""Results, values and dates, in words."""

from collections.abc import Sequence
from datetime import date

from tercet.app.text.moves import YOU
from tercet.core.rules import Outcome, Position
from tercet.core.termination import Termination
from tercet.games.base.game import ScoreType
from tercet.games.base.presentation import describe_termination
from tercet.play.match import Match
from tercet.plurals import format_count

_DECIDED_BY_COUNT = {
    Termination.NO_PIECES,
    Termination.BOARD_FULL,
    Termination.NO_MOVES,
    Termination.HALFMOVE_CLOCK,
}


def describe_result(match: Match[Position], outcome: Outcome, names: Sequence[str]) -> str:
    if outcome.reason is Termination.RESIGNATION and outcome.winner is not None:
        return f"{names[outcome.winner.other]} resigned. {_describe_win(names[outcome.winner])}."
    counts = next(iter(match.position.get_counts().values()))
    is_tied = counts[0] == counts[1]
    is_counted = outcome.reason in _DECIDED_BY_COUNT and is_tied == (outcome.winner is None)
    score = f" {max(counts)}\u2013{min(counts)}" if is_counted else ""
    reason = describe_termination(outcome.reason)
    if outcome.winner is None:
        return f"Draw{score}: {reason}."
    return f"{_describe_win(names[outcome.winner])}{score}: {reason}."


def _describe_win(winner: str) -> str:
    return f"{winner} {'win' if winner == YOU else 'wins'}"


def describe_streak(streak: int) -> str:
    return f"{format_count(streak, 'win')} in a row"


def format_value(value: float, score_type: ScoreType) -> str:
    return f"{value:+z.1f}" if score_type is ScoreType.MARGIN else f"{value:.0%}"


def format_day(day: date) -> str:
    return f"{day.day} {day:%B}"

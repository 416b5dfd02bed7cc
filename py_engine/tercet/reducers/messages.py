"""Sentences about turns, moves and results, as players read them."""

from collections.abc import Sequence
from typing import Any

from tercet.api.board_view import serialize_move
from tercet.api.view_schema import Status, StatusKind, StatusParts
from tercet.core.rules import PASS, Outcome, Side
from tercet.core.termination import Termination
from tercet.games.base.game import Game
from tercet.games.base.presentation import describe_termination
from tercet.play.characters import get_character
from tercet.play.match import Match

YOU = "You"
COMPUTER = "Computer"

_DECIDED_BY_COUNT = {
    Termination.NO_PIECES,
    Termination.BOARD_FULL,
    Termination.NO_MOVES,
    Termination.HALFMOVE_CLOCK,
}


def format_count(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def format_move(notation: str) -> str:
    return "pass" if notation == "0000" else notation


def get_side_names(
    game: Game[Any], player_side: Side | None, level: int | None = None
) -> Sequence[str]:
    """The computer is named after its character if its `level` is known."""
    if player_side is None:
        return game.sides
    opponent = COMPUTER if level is None else get_character(level).name
    return [YOU if side == player_side else opponent for side in Side]


def describe_last_move(match: Match[Any], names: Sequence[str]) -> str:
    if not match.moves:
        return "No move has been made."
    position, move = match.positions[-2], match.moves[-1]
    if move == PASS:
        return f"{names[position.turn]} had no move and passed."
    info = serialize_move(match.game, position, move)
    captures = f", taking {', '.join(info['captures'])}" if info["captures"] else ""
    return f"{names[position.turn]}: {info['description']}{captures}."


def describe_result(match: Match[Any], outcome: Outcome, names: Sequence[str]) -> str:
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


def build_result_status(match: Match[Any], outcome: Outcome, names: Sequence[str]) -> Status:
    is_setback = YOU in names and (outcome.winner is None or names[outcome.winner] != YOU)
    kind = StatusKind.BAD if is_setback else StatusKind.GOOD
    return Status(text=describe_result(match, outcome, names), kind=kind)


def build_turn_status(match: Match[Any], names: Sequence[str], note: str = "") -> Status:
    """The only status that contains "Your turn", which outside scripts wait for."""
    turn = match.position.turn
    prompt = "Your turn" if names[turn] == YOU else f"Your turn, {names[turn]}"
    sentences = []
    if match.moves[-1:] == [PASS]:
        sentences.append(f"{names[turn.other]} passed.")
    if match.occurrences + 1 == match.game.repetition_limit:
        sentences.append("This position once more is a draw.")
    detail = " ".join([*sentences, note]).strip()
    return Status(
        text=f"{prompt}. {detail}" if detail else prompt,
        kind=StatusKind.TURN,
        parts=StatusParts(prompt=prompt, detail=detail),
    )


def build_busy_status(text: str) -> Status:
    return Status(text=text, kind=StatusKind.BUSY)

"""The status line."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NotRequired, TypedDict

from tercet.app.text.moves import YOU
from tercet.app.text.results import describe_result
from tercet.core.rules import PASS, Outcome, Position
from tercet.play.match import Match


class StatusKind(StrEnum):
    NEUTRAL = "neutral"
    TURN = "turn"
    BUSY = "busy"
    GOOD = "good"
    BAD = "bad"


class StatusParts(TypedDict):
    prompt: str
    detail: str


class Status(TypedDict):
    text: str
    kind: StatusKind
    parts: NotRequired[StatusParts]  # The same text, split so that its prompt can be emphasized.


def build_result_status(match: Match[Position], outcome: Outcome, names: Sequence[str]) -> Status:
    is_setback = YOU in names and (outcome.winner is None or names[outcome.winner] != YOU)
    kind = StatusKind.BAD if is_setback else StatusKind.GOOD
    return Status(text=describe_result(match, outcome, names), kind=kind)


def build_turn_status(match: Match[Position], names: Sequence[str], note: str = "") -> Status:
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

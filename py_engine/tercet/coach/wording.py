"""Formatting reasons as sentences.

A template can use each of the reason's `numbers` by name, and these fields:

    us, our, them, their   the mover and the opponent: "Red" and "Red's", or "you" and "your"
    square, squares        the first of the reason's squares; all of them, indexable
    reply, last            the second move of the reason's variation; its last move
    sequel, between        the moves after the first; the same without the last

`{taken:piece/pieces}` gives "3 pieces", and `{squares:piece/pieces}` "pieces on a1 and b2".
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tercet.coach.phrases import DEFAULT_FINISH, FINISHES, get_phrase
from tercet.coach.reasons import Explanation
from tercet.core.rules import Side
from tercet.games.base.game import Game
from tercet.games.base.presentation import describe_termination
from tercet.games.base.reason import Branch, Reason

_PASS_NOTATION = "0000"


class Wording(NamedTuple):
    why: str  # One or two complete sentences.
    fault: str | None  # For an error, the prefix of `why` on the move played, with no full stop.
    tip: str | None  # A sentence on what to look for next time.


class _Count(int):
    def __format__(self, nouns: str) -> str:
        if not nouns:
            return str(int(self) or "none")
        return f"{int(self) or 'no'} {_select_noun(nouns, self)}"


class _Enumeration(tuple[str, ...]):
    def __format__(self, nouns: str) -> str:
        text = " and ".join(filter(None, [", ".join(self[:-1]), *self[-1:]]))
        return f"{_select_noun(nouns, len(self))} on {text}" if nouns else text


def _select_noun(nouns: str, count: int) -> str:
    singular, plural = nouns.split("/")
    return singular if count == 1 else plural


def format_explanation(
    game: Game[Any], explanation: Explanation, player: Side | None = None
) -> Wording:
    """Word `explanation`, addressing the side `player` as "you"."""
    side, reasons = explanation
    fault, merit = (
        _format_clause(game, [reason for reason in reasons if reason.line is line], side, player)
        for line in (Branch.PLAYED, Branch.BEST)
    )
    tip = next(filter(None, (get_phrase(game, reason).topic.tip for reason in reasons)), None)
    if not fault:
        return Wording(f"{merit}.", None, tip)
    is_simple = not any(mark in fault for mark in ",:.")
    return Wording(f"{fault}{', while' if is_simple else '. Instead,'} {merit}.", fault, tip)


def _format_clause(
    game: Game[Any], reasons: Sequence[Reason], side: Side, player: Side | None
) -> str:
    """The move, followed by the predicate of each of `reasons`."""
    if not reasons:
        return ""
    predicates = [
        get_phrase(game, reason).template.format_map(_create_fields(game, reason, side, player))
        for reason in reasons
    ]
    move = reasons[0].moves[0]
    return f"{'Passing' if move == _PASS_NOTATION else move} {'. It '.join(predicates)}"


def _create_fields(
    game: Game[Any], reason: Reason, side: Side, player: Side | None
) -> dict[str, object]:
    us, them = ("you" if each == player else game.sides[each] for each in (side, side.other))
    our, their = ("your" if name == "you" else f"{name}'s" for name in (us, them))
    moves = ["a pass" if move == _PASS_NOTATION else move for move in reason.moves]
    sequel = _Enumeration(moves[1:])
    fields: dict[str, object] = {
        "us": us,
        "our": our,
        "them": them,
        "their": their,
        "square": "".join(reason.squares[:1]),
        "squares": _Enumeration(reason.squares),
        "reply": "".join(moves[1:2]),
        "last": moves[-1],
        "sequel": sequel,
        "between": _Enumeration(moves[1:-1]),
        "continuation": f": follow the line with {sequel}" if sequel else "",
    }
    if reason.termination:
        finish = FINISHES.get(reason.termination, DEFAULT_FINISH)
        fields["termination"] = describe_termination(reason.termination)
        fields["winning_finish"] = finish.format(loser=them)
        fields["losing_finish"] = finish.format(loser=us)
    return fields | {name: _Count(number) for name, number in reason.numbers.items()}

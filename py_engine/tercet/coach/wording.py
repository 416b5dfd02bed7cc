"""Formatting reasons as sentences.

A template can use each of the reason's `numbers` by name, and these fields:

    us, our, them, their   the mover and the opponent: "Red" and "Red's", or "you" and "your"
    square, squares        the first of the reason's squares; all of them, indexable
    reply, last            the second move of the reason's variation; its last move
    sequel, between        the moves after the first; the same without the last
    pieces, ply            the squares that the reason counts; its number of moves

`{taken:piece/pieces}` gives "three pieces", `{lead:piece/pieces}` "three pieces down",
`{squares:piece/pieces}` "pieces on a1 and b2", and `{pieces:piece/pieces}` the noun alone. A
headline leaves out the text in <angle brackets>, and has the better move's fields as `better_NAME`.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tercet.coach.phrases import DEFAULT_FINISH, FINISHES, get_phrase
from tercet.coach.reasons import Explanation
from tercet.core.rules import P, Side
from tercet.games.base.game import Game
from tercet.games.base.presentation import describe_termination
from tercet.games.base.reason import Branch, Reason
from tercet.plurals import inflect_noun

YOU, OPPONENT = "you", "your opponent"
_PASS_NOTATION = "0000"
_NUMBER_WORDS = "no one two three four five six seven eight nine ten eleven twelve"
_DETAIL = re.compile("<.*?>")
_SENTENCE_START = re.compile(r"(?:^|\. )[a-z]")


class Names(NamedTuple):
    """What a sentence calls the side that made the move, and the other side."""

    mover: str = YOU
    opponent: str = OPPONENT


class Wording(NamedTuple):
    why: str  # One or two complete sentences.
    fault: str | None  # For an error, the prefix of `why` on the move played, with no full stop.
    tip: str | None  # A sentence on what to look for next time.


class _Count(int):
    def __format__(self, nouns: str) -> str:
        word = dict(enumerate(_NUMBER_WORDS.split())).get(self, str(int(self)))
        return f"{word} {inflect_noun(self, *nouns.split('/'))}" if nouns else word


class _Lead(int):
    def __format__(self, nouns: str) -> str:
        return f"{_Count(abs(self)):{nouns}} {'up' if self > 0 else 'down'}" if self else "level"


class _Noun(int):
    def __format__(self, nouns: str) -> str:
        return inflect_noun(self, *nouns.split("/"))


class _Enumeration(tuple[str, ...]):
    def __format__(self, nouns: str) -> str:
        text = " and ".join(filter(None, [", ".join(self[:-1]), *self[-1:]]))
        return f"{_Noun(len(self)):{nouns}} on {text}" if nouns else text


def format_headline(game: Game[P], explanation: Explanation, names: Names) -> str:
    """At most 16 words and no notation, on the fault if there is one, or else on the merit."""
    fault, merit = explanation.fault, explanation.merit
    reason = fault or merit
    assert reason is not None
    if not (template := get_phrase(game, reason).headline):
        return f"This move {format_predicate(game, reason, names)}."
    fields = _create_fields(merit, names) if fault and merit else {}
    fields = {f"better_{name}": value for name, value in fields.items()}
    text = template.format_map(fields | _create_fields(reason, names))
    return _SENTENCE_START.sub(lambda start: start[0].upper(), text)


def format_predicate(game: Game[P], reason: Reason, names: Names) -> str:
    """What the move does, without notation."""
    template = _DETAIL.sub("", get_phrase(game, reason).template)
    return template.format_map(_create_fields(reason, names))


def format_explanation(
    game: Game[P], explanation: Explanation, player: Side | None = None
) -> Wording:
    """Word `explanation`, addressing the side `player` as "you"."""
    side, reasons = explanation
    names = Names(*(YOU if each == player else game.sides[each] for each in (side, side.other)))
    fault, merit = (
        _format_clause(game, [reason for reason in reasons if reason.line is line], names)
        for line in (Branch.PLAYED, Branch.BEST)
    )
    tip = next(filter(None, (get_phrase(game, reason).topic.tip for reason in reasons)), None)
    if not fault:
        return Wording(f"{merit}.", None, tip)
    is_simple = not any(mark in fault for mark in ",:.")
    return Wording(f"{fault}{', while' if is_simple else '. Instead,'} {merit}.", fault, tip)


def _format_clause(game: Game[P], reasons: Sequence[Reason], names: Names) -> str:
    """The move, followed by the predicate of each of `reasons`."""
    if not reasons:
        return ""
    predicates = [
        re.sub("[<>]", "", get_phrase(game, reason).template).format_map(
            _create_fields(reason, names)
        )
        for reason in reasons
    ]
    move = reasons[0].moves[0]
    return f"{'Passing' if move == _PASS_NOTATION else move} {'. It '.join(predicates)}"


def _create_fields(reason: Reason, names: Names) -> dict[str, object]:
    us, them = names
    our, their = ("your" if name == YOU else f"{name}\u2019s" for name in names)
    moves = ["a pass" if move == _PASS_NOTATION else move for move in reason.moves]
    sequel = _Enumeration(moves[1:])
    fields: dict[str, object] = {
        "us": us,
        "our": our,
        "them": them,
        "their": their,
        "square": "".join(reason.squares[:1]),
        "squares": _Enumeration(reason.squares),
        "pieces": _Noun(len(reason.pieces)),
        "ply": _Count(reason.ply),
        "reply": "".join(moves[1:2]),
        "last": moves[-1],
        "sequel": sequel,
        "between": _Enumeration(moves[1:-1]),
        "continuation": f": follow the line with {sequel}" if sequel else "",
        "win": "a forced win",
    }
    if reason.termination:
        finish = FINISHES.get(reason.termination, DEFAULT_FINISH)
        fields["termination"] = describe_termination(reason.termination)
        fields["winning_finish"] = finish.format(loser=them, winners=our)
        fields["losing_finish"] = finish.format(loser=us, winners=their)
        move_count = _Count((reason.ply + 1) // 2)
        fields["win"] = f"a win in {move_count:move/moves}"
    for name, number in reason.numbers.items():
        fields[name] = _Lead(number) if name == "lead" else _Count(number)
    return fields

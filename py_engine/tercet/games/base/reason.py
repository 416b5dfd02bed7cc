"""Structured reasons for moves, and the interface through which a game supplies its own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, NamedTuple, Self, TypeAlias

from tercet.core.bitboard import Bitboard, Square, format_square, iter_squares
from tercet.core.json_reader import Json, JsonReader
from tercet.core.rules import Move, Outcome, P, Side
from tercet.core.termination import Termination


class Branch(StrEnum):
    """Which of two compared variations a reason describes."""

    PLAYED = "played"
    BEST = "best"


class Reason(NamedTuple):
    """One checkable statement about the position that follows `moves`."""

    kind: str  # The key of its `Phrase`.
    moves: tuple[str, ...]  # The explained move, then each reply that the statement depends on.
    squares: tuple[str, ...]  # The squares that the sentence names.
    pieces: tuple[str, ...]  # The squares of the pieces that the sentence counts.
    chain: tuple[str, ...]  # Squares to connect, in order.
    numbers: Mapping[str, int]
    termination: Termination | None = None  # Set if `moves` ends the game.
    line: Branch = Branch.BEST
    theme: str | None = None

    @property
    def ply(self) -> int:
        """The number of moves of `line` after which the statement holds."""
        return len(self.moves)

    def to_json(self) -> Json:
        return {
            "kind": self.kind,
            "theme": self.theme,
            "line": self.line.value,
            "ply": self.ply,
            "moves": list(self.moves),
            "squares": list(self.squares),
            "pieces": list(self.pieces),
            "chain": list(self.chain),
            "numbers": dict(self.numbers),
            "termination": self.termination.value if self.termination else None,
        }

    @classmethod
    def from_json(cls, reader: JsonReader) -> Self:
        numbers, termination = reader.get_object("numbers"), reader.get_optional("termination", str)
        return cls(
            kind=reader.get("kind", str),
            moves=tuple(reader.get_list("moves", str)),
            squares=tuple(reader.get_list("squares", str)),
            pieces=tuple(reader.get_list("pieces", str)),
            chain=tuple(reader.get_list("chain", str)),
            numbers={name: numbers.get(name, int) for name in numbers.members},
            termination=Termination(termination) if termination else None,
            line=Branch(reader.get("line", str)),
            theme=reader.get_optional("theme", str),
        )


class Variation(Generic[P]):
    """A move to explain and its continuation. `positions[n]` follows the first `n` moves.

    `forced_winner` wins against any defence once the first move is made. `is_longest` states that
    no defence lasts longer than `moves`. `outcome` overrides the last position's, for repetition.
    """

    def __init__(
        self,
        position: P,
        moves: Sequence[Move],
        forced_winner: Side | None = None,
        *,
        is_longest: bool = False,
        outcome: Outcome | None = None,
    ) -> None:
        self.moves = tuple(moves)
        self.side = position.turn
        self.positions = [position]
        for move in moves:
            self.positions.append(self.positions[-1].play(move))
        self.notation = tuple(
            before.write_move(move) for before, move in zip(self.positions, moves, strict=False)
        )
        self.outcome = outcome or self.positions[-1].outcome()
        self.forced_winner = forced_winner
        self.is_longest = is_longest

    def create_reason(
        self,
        kind: str,
        ply: int = 1,
        squares: Iterable[Square] = (),
        pieces: Bitboard = 0,
        chain: Iterable[Square] = (),
        **numbers: int,
    ) -> Reason:
        return Reason(
            kind,
            self.notation[:ply],
            tuple(map(format_square, squares)),
            tuple(map(format_square, iter_squares(pieces))),
            tuple(map(format_square, chain)),
            numbers,
            self.outcome.reason if self.outcome and ply == len(self.moves) else None,
        )


class Topic(NamedTuple):
    """The lesson that a kind of reason teaches."""

    theme: str | None  # The id of a course chapter, or of a puzzle theme that one teaches.
    tip: str | None  # What to look for next time.


class Phrase(NamedTuple):
    """The wording of one kind of reason. `tercet.coach.wording` lists the template fields."""

    template: str  # A predicate whose subject is the move: "takes {taken:piece/pieces}".
    topic: Topic = Topic(None, None)


# A fault of the move played and, if one corresponds to it, the merit of the better move.
Contrast: TypeAlias = tuple[Reason, Reason | None]


@dataclass(frozen=True, kw_only=True)
class Explainer(Generic[P]):
    """A game's own ideas. With the defaults, a game gets the generic reasons only."""

    phrases: Mapping[str, Phrase] = field(default_factory=dict)
    # The topics of the generic forced results, by "wins" or "loses" and the termination.
    result_topics: Mapping[tuple[str, Termination], Topic] = field(default_factory=dict)
    # What the first move of a variation achieves, most important first.
    find_merits: Callable[[Variation[P]], Iterable[Reason]] = lambda _: ()
    # Where the first variation does worse than the second, most important first.
    find_contrasts: Callable[[Variation[P], Variation[P]], Iterable[Contrast]] = lambda *_: ()
    # How the second variation's first move prevents the reply in the first variation.
    find_defence: Callable[[Variation[P], Variation[P]], Reason | None] = lambda *_: None
    # The plies to which variations are extended: each in turn, until an error is explained.
    variation_lengths: tuple[int, ...] = (4,)
    # The nodes for the first pass of a review, over all its positions.
    review_nodes: int = 130_000
    # The multiplier of the node limit for the searches of one position.
    get_node_factor: Callable[[P], int] = lambda _: 1

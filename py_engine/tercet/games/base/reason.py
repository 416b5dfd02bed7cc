"""Structured reasons for moves, and the interface through which a game supplies its own."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Generic, NamedTuple, TypeAlias

from tercet.codec import Signed
from tercet.core.bitboard import Bitboard, Square, format_square, iter_squares
from tercet.core.rules import Move, Outcome, P, Side, get_lead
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
    chain: tuple[str, ...]  # The sides play on these in turn. The last is the favoured side's.
    numbers: Mapping[str, Signed]
    termination: Termination | None = None  # Set if `moves` ends the game.
    line: Branch = Branch.BEST
    theme: str | None = None

    @property
    def ply(self) -> int:
        """The number of moves of `line` after which the statement holds."""
        return len(self.moves)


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

    def substitute_reply(self, other: "Variation[P]") -> "Variation[P]":
        """This variation's first move, followed by the reply in `other` if that is legal."""
        replies = set(other.moves[1:2]).intersection(self.positions[1].generate_moves())
        return Variation(self.positions[0], [self.moves[0], *replies])

    def get_lead(self, ply: int) -> int:
        """The mover's lead after `ply` moves, or at the end of a shorter variation."""
        return get_lead(self.positions[min(ply, len(self.moves))], self.side)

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
    """The lesson that a kind of reason teaches. A review's moments differ in their topics."""

    theme: str | None  # The id of a course chapter, or of a puzzle theme that one teaches.
    tip: str | None  # What to look for next time.
    habit: str | None = None  # Completes "You fell behind by …".


_NO_TOPIC = Topic(None, None)


class Scene(Enum):
    """The position on which a fault is shown."""

    AFTER = auto()  # After the move, with its punishment.
    CLUE = auto()  # Before the move, with the pieces that the better move concerns.
    SOLUTION = auto()  # Before the move, with the better move, which a beginner would not find.


class Phrase(NamedTuple):
    """The wording of one kind of reason. `tercet.coach.wording` lists the template fields."""

    template: str  # A predicate whose subject is the move: "takes {taken:piece/pieces}".
    topic: Topic = _NO_TOPIC
    headline: str = ""  # Sentences without notation. The default is derived from `template`.
    scene: Scene = Scene.AFTER
    is_notable: bool = False  # A merit that deserves praise in a game's story.
    caption: str = ""  # Explains the markers, under a review's headline.
    area: Bitboard = 0  # A rectangle that `headline` refers to, to be outlined.
    has_arrow: bool = False  # `headline` refers to an arrow between the reason's two squares.


# A fault of the move played, and the merit of the better move in the same respect.
Contrast: TypeAlias = tuple[Reason, Reason]


def is_clearly_smaller(small: int, large: int) -> bool:
    return small < large and (small <= large - 2 or 2 * small <= large)


def contrast_avoided(
    played: Variation[P], best: Variation[P], *detectors: Callable[[Variation[P]], Reason | None]
) -> Iterator[Contrast]:
    """The faults of `played` that `best` has neither with its own reply nor with the same one."""
    for detect in detectors:
        fault = detect(played)
        if fault and not (detect(best) or detect(best.substitute_reply(played))):
            yield fault, best.create_reason("avoids_reply" if fault.ply > 1 else "avoids_fault")


def contrast_results(played: Variation[P], best: Variation[P]) -> Iterator[Contrast]:
    """The final leads, if both variations reach the end of the game."""
    if played.outcome and best.outcome:
        fault, merit = (
            line.create_reason(kind, len(line.moves), lead=line.get_lead(len(line.moves)))
            for line, kind in ((played, "ends_worse"), (best, "ends_better"))
        )
        if fault.numbers["lead"] < merit.numbers["lead"]:
            yield fault, merit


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
    # The plies to which variations are extended.
    variation_lengths: tuple[int, ...] = (4,)
    # The nodes for each position in the first pass of a review.
    review_nodes: int = 1_500
    # Whether a loss counts only if a contrast explains it, because a person cannot see the others.
    requires_contrast: bool = False
    # The mean quality of the first and last levels' moves, from `tools.benchmarks.accuracy`.
    ladder_qualities: tuple[float, float] | None = None
    # The idea to practise after a game that shows no habit.
    general_topic: Topic = _NO_TOPIC
    # The multiplier of the node limit for the searches of one position.
    get_node_factor: Callable[[P], int] = lambda _: 1

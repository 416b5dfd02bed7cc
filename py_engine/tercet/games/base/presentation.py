"""The wording and the decorations that a game contributes to its board."""

from collections.abc import Mapping, Sequence
from typing import Generic, Literal, NamedTuple, TypeAlias

from tercet.core.bitboard import Bitboard, Square, format_square
from tercet.core.rules import Move, P, Side
from tercet.core.termination import Termination

MoveKind: TypeAlias = Literal["capture", "placement", "relocation", "pass"]


class Decorations(NamedTuple):
    """Facts about a position that the renderer shows but cannot derive, as it knows no rules."""

    links: Sequence[tuple[Square, Square]] = ()  # Pairs of pieces that are drawn joined.
    exposed: Bitboard = 0  # Pieces that are emphasized because the next move can capture them.
    enclosed: Bitboard = 0  # Pieces that are dimmed because they no longer affect play.


class Tips(NamedTuple):
    """The opponent's lines in a first game. They address the first side."""

    opening: str = ""
    selection: str = ""  # What the marks around a selected piece mean.
    # By mover and kind, most important first. `{count}` is the number of captures, with its noun.
    moves: Mapping[tuple[Side, MoveKind], str] = {}
    capture_noun: tuple[str, str] = ("piece", "pieces")
    advice: Sequence[str] = ("",)


class Refusals(NamedTuple):
    """Why a tap makes no move, by the square's content. `{side}` names the side to move."""

    empty: str = "Pick a {side} piece first, then the square that it goes to."
    own_piece: str = "That square is taken. Pick an empty one."
    other_piece: str = own_piece


class Presentation(Generic[P]):
    """Generic defaults. A game overrides those that its players would word differently."""

    # One line for each level up to `MAX_LEVEL`, true of how it plays.
    level_descriptions: Sequence[str] = ()
    goal = ""  # A few words for the stats bar.
    tips = Tips()
    refusals = Refusals()
    # A key of `get_counts` to lead the stats bar, where the lower count is the better one.
    minimized_count: str | None = None

    def name_piece(self, symbol: str, sides: Sequence[str], owners: Sequence[str]) -> str:
        """`sides` are the game's side names, and `owners` their possessives, such as "yours"."""
        return dict(zip("xo", sides, strict=True)).get(symbol, symbol).lower()

    def describe_move(self, move: Move) -> str:
        target = format_square(move.target)
        if move.origin is None:
            return f"place on {target}"
        return f"{format_square(move.origin)} to {target}"

    def get_decorations(self, position: P) -> Decorations:
        return Decorations()

    def explain_unreachable(self, position: P, source: Square) -> Sequence[tuple[Bitboard, str]]:
        """Why the piece on `source` cannot move to sets of squares. The first match applies."""
        return ()


_TERMINATION_TEXTS = {
    Termination.NO_PIECES: "no pieces left",
    Termination.BOARD_FULL: "board full",
    Termination.NO_MOVES: "neither side can move",
    Termination.HALFMOVE_CLOCK: "100 moves without a clone",
    Termination.CONNECTED: "all in one group",
    Termination.CONNECTED_BY_CAPTURE: "connected by the other side's capture",
    Termination.STALEMATE: "stalemate: no legal move",
    Termination.REPETITION: "stalemate: the same position three times",
    Termination.RESIGNATION: "resigned",
    Termination.GOAL_REACHED: "goal reached",
}


def describe_termination(termination: Termination) -> str:
    return _TERMINATION_TEXTS[termination]

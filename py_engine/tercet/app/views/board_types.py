"""The board's view model. Squares are names such as "d4"."""

from enum import StrEnum
from typing import NotRequired, TypedDict

from tercet.app.runtime.messages import MoveInfo
from tercet.core.rules import Side


class MarkerTone(StrEnum):
    GOOD = "good"
    BAD = "bad"
    FOCUS = "focus"
    NOTE = "note"


class MarkerKind(StrEnum):
    MOVE = "move"  # An arrow from the first square to the last, or a translucent `symbol`.
    SHAPE = "shape"  # The player's own arrow between two squares, or ring on one.
    ERROR = "error"  # A cross on the target of a move that the coach criticises.
    SQUARES = "squares"
    NAMED_SQUARES = "named_squares"  # Each square is tagged with its name.
    PATH = "path"  # A line through the squares, in order.
    TURNS = "turns"  # The squares are numbered, in the colours of alternating sides.
    AREA = "area"  # One outline around the rectangle that two corner squares span.


class Marker(TypedDict):
    kind: MarkerKind
    tone: MarkerTone
    squares: list[str]
    symbol: str  # The piece that a MOVE marker places, or empty.
    first_side: NotRequired[Side]  # Of a TURNS marker.
    labels: dict[str, str]  # Suffixes for the accessible names of squares.


class SlideInfo(TypedDict):
    """One direction in which a sliding piece might move."""

    distance: int
    end: str  # The target, the obstacle, or the last square before the edge.
    is_legal: bool
    label: str


class UnreachableInfo(TypedDict):
    squares: list[str]
    reason: str


class SourceInfo(TypedDict):
    """What the board shows and says while a piece is selected."""

    announcement: str
    slides: list[SlideInfo]
    unreachable: list[UnreachableInfo]  # The first entry that lists a square applies.


class BoardView(TypedDict):
    cells: dict[str, str]  # The symbol on each occupied square.
    piece_names: dict[str, str]  # By symbol. The empty string names an empty square.
    moves: list[MoveInfo]  # Empty unless the board is interactive.
    sources: dict[str, SourceInfo]  # The selectable pieces.
    refusals: dict[str, str]  # By symbol: why a tap on it makes no move.
    last_move: MoveInfo | None
    markers: list[Marker]
    show_previews: bool
    is_flipped: bool  # Turned half round, with a1 at the top right.
    links: list[list[str]]  # This and the next two: see `Decorations`.
    exposed: list[str]
    enclosed: list[str]

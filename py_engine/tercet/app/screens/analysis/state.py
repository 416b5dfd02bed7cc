"""What one tab is looking at on the analysis board, and how other screens open a game there."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tercet.app.documents.analyses import Analyses, Analysis, AnalysisDraft
from tercet.app.documents.document import TabState
from tercet.app.documents.storage import Storage
from tercet.app.runtime.routes import HOME_HREF, Href, Screen, format_href
from tercet.app.screens.exercise.attempt import Attempt
from tercet.core.bitboard import Square
from tercet.core.rules import Side
from tercet.records.tree import NodeId, ShapeColour


class EngineLine(NamedTuple):
    moves: list[str]
    value: float  # For the side to move.
    is_proven: bool


@dataclass
class EngineLines:
    node_id: NodeId
    lines: list[EngineLine] = field(default_factory=list)
    node_count: int = 0
    is_finished: bool = False


@dataclass
class EditedPosition:
    cells: dict[str, str]  # The symbol on each occupied square, by name.
    turn: Side
    brush: str


@dataclass
class Retry:
    node_id: NodeId  # Of the error.
    attempt: Attempt = field(default_factory=Attempt)


class Edit(NamedTuple):
    """A step of Undo or Redo: it replaces a slice of the analysis's JSON, and moves the cursor."""

    start: int
    stop: int
    text: str
    cursor: NodeId


@dataclass
class AnalysisState:
    revision: str | None = None  # None opens the latest analysis, and the empty string the draft.
    cursor: NodeId | None = None  # Until a position is chosen, the review may choose one.
    back_href: Href = HOME_HREF
    is_from_review: bool = (
        False  # Back then leads to the guided review, and from there to `back_href`.
    )
    link: dict[str, str] | None = None  # The parameters of the link that it was opened from.
    line_end: NodeId | None = None  # Stepping forward follows the path to this node.
    explained_node: NodeId | None = None  # The error whose lines the player is stepping through.
    engine: EngineLines | None = None
    retry: Retry | None = None
    editor: EditedPosition | None = None
    undo_edits: list[Edit] = field(default_factory=list)  # These two apply to `revision` alone.
    redo_edits: list[Edit] = field(default_factory=list)
    has_just_deleted: bool = False
    is_flipped: bool = False
    is_drawing: bool = False
    shape_colour: ShapeColour = ShapeColour.GREEN
    shape_origin: Square | None = None  # The first end of a shape, until the second is picked.


def find_open_analysis(storage: Storage, game_id: str, state: AnalysisState) -> Analysis:
    """Updates `state` if another tab has edited or deleted the analysis."""
    item = Analyses(storage, game_id).find_item(state.revision)
    if state.revision and state.revision != (item and item.revision):
        state.revision = item.revision if item else ""
        state.undo_edits, state.redo_edits, state.has_just_deleted = [], [], False
        state.engine = state.retry = None
    return item or AnalysisDraft(storage, game_id).read()


def reset_state(
    storage: Storage, game_id: str, item: Analysis, cursor: NodeId | None
) -> AnalysisState:
    """The state that shows `item`, which becomes the tab's draft unless it is saved."""
    AnalysisDraft(storage, game_id).write(Analysis() if item.revision else item)
    return AnalysisState(item.revision, cursor)


def open_analysis(
    storage: Storage, game_id: str, item: Analysis, back_href: Href, cursor: NodeId | None = None
) -> Href:
    """Put `item` on this tab's analysis board, and return the board's address.

    It passes through storage, since an address would stay in the browser's history. Work on the
    analysis that it replaces is saved already. Opening the same game again returns to it as it is.
    """
    document = TabState(storage, Screen.ANALYSIS, game_id, AnalysisState)
    state = document.read()
    current = find_open_analysis(storage, game_id, state)
    if item.level and not item.revision and item.has_game_of(current):
        state = replace(state, link=None, retry=None, editor=None)
        state.cursor = state.cursor if cursor is None else cursor
    else:
        state = reset_state(storage, game_id, item, cursor)
    document.write(replace(state, back_href=back_href, is_from_review=False))
    return format_href(Screen.ANALYSIS, game_id)

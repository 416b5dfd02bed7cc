"""The player's arrows and marks, which belong to the move at the cursor."""

from tercet.app.screens.analysis.actions import (
    ClearShapes,
    DrawingAction,
    NextColour,
    PickSquare,
    ToggleDrawing,
    ToggleShape,
)
from tercet.app.screens.analysis.editor import create_pseudo_move
from tercet.app.screens.analysis.workspace import Workspace
from tercet.app.views.board import create_squares_marker
from tercet.app.views.board_types import BoardView, Marker, MarkerKind, MarkerTone
from tercet.core.bitboard import Square, format_square, iter_squares, parse_square
from tercet.core.errors import TercetError, quote
from tercet.records.tree import Shape, ShapeColour

_TONES = {
    ShapeColour.GREEN: MarkerTone.GOOD,
    ShapeColour.RED: MarkerTone.BAD,
    ShapeColour.YELLOW: MarkerTone.FOCUS,
    ShapeColour.BLUE: MarkerTone.NOTE,
}


def update_drawing(workspace: Workspace, action: DrawingAction) -> None:
    state, cursor = workspace.state, workspace.analysis.cursor
    match action:
        case ToggleDrawing():
            state.is_drawing, state.shape_origin = not state.is_drawing, None
        case NextColour():
            colours = list(ShapeColour)
            state.shape_colour = colours[(colours.index(state.shape_colour) + 1) % len(colours)]
        case PickSquare(name) if state.shape_origin is not None:
            _toggle_shape(workspace, state.shape_origin, _parse_square(workspace, name))
        case PickSquare(name):
            workspace.move_cursor(cursor)  # A pending review must not move the cursor from here.
            state.shape_origin = _parse_square(workspace, name)
            workspace.context.events.announce_text(f"From {name}.")
        case ToggleShape(origin, target):
            _toggle_shape(workspace, *(_parse_square(workspace, name) for name in (origin, target)))
        case ClearShapes():
            workspace.analysis.tree[cursor].shapes = []
            workspace.save_edit(cursor, is_own_work=False)


def add_drawing(workspace: Workspace, board: BoardView) -> None:
    """While the player draws, each square is the target of a pseudo-move that changes nothing."""
    state = workspace.state
    board["markers"] += map(
        _create_marker, workspace.analysis.tree[workspace.analysis.cursor].shapes
    )
    if state.is_drawing:
        squares = map(format_square, iter_squares(workspace.game.grid.all))
        board["moves"], board["sources"] = [create_pseudo_move(name, {}) for name in squares], {}
    if (origin := state.shape_origin) is not None:
        tone = _TONES[state.shape_colour]
        board["markers"].append(create_squares_marker([origin], tone, show_names=True))


def _toggle_shape(workspace: Workspace, origin: Square, target: Square) -> None:
    """Drawing a shape again removes it, or recolours it if the colour differs."""
    shape = Shape(origin, target, workspace.state.shape_colour)
    node = workspace.analysis.tree[workspace.analysis.cursor]
    is_added = shape not in node.shapes
    node.shapes = [other for other in node.shapes if other[:2] != shape[:2]] + [shape] * is_added
    workspace.save_edit(workspace.analysis.cursor)
    verb = "Drew" if is_added else "Removed"
    workspace.context.events.announce_text(f"{verb} a {_describe_shape(shape)}.")


def _parse_square(workspace: Workspace, name: str) -> Square:
    if name not in map(format_square, iter_squares(workspace.game.grid.all)):
        raise TercetError(f"{quote(name)} is not a square of this board")
    return parse_square(name)


def _describe_shape(shape: Shape) -> str:
    origin, target = map(format_square, shape[:2])
    kind = f"mark on {target}" if origin == target else f"arrow from {origin} to {target}"
    return f"{shape.colour.name.lower()} {kind}"


def _create_marker(shape: Shape) -> Marker:
    marker = create_squares_marker(dict.fromkeys(shape[:2]), _TONES[shape.colour])
    labels = dict.fromkeys(marker["squares"], _describe_shape(shape))
    return {**marker, "kind": MarkerKind.SHAPE, "labels": labels}

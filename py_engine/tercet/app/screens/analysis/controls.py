"""The buttons of the analysis screen."""

from tercet.app.runtime.actions import FlipBoard, Step
from tercet.app.runtime.messages import ButtonStyle, Control
from tercet.app.runtime.routes import Screen, format_href
from tercet.app.screens.analysis import actions
from tercet.app.screens.analysis.editor import ClearBoard, ResetBoard
from tercet.app.screens.analysis.workspace import Workspace
from tercet.app.screens.exercise.exercise import TryAgain
from tercet.app.views.controls import (
    create_button,
    create_dialog_button,
    create_link,
    create_toggle,
)
from tercet.play.match_cache import must_pass
from tercet.records.tree import ROOT


def build_controls(workspace: Workspace) -> list[Control]:
    analysis = workspace.analysis
    if editor := workspace.editor:
        is_valid = editor.find_problem() is None
        return [
            create_button("Cancel", "close", actions.CloseLayer()),
            create_button("Clear", "trash", ClearBoard()),
            create_button("Reset", "retry", ResetBoard()),
            create_button("Analyse", "graph", actions.ApplyEditor(), is_enabled=is_valid),
        ]
    if exercise := workspace.exercise:
        return [
            create_button("Try again", "retry", TryAgain(), is_enabled=exercise.has_refutation),
            create_button("Done" if exercise.is_solved else "Show me", "eye", actions.CloseLayer()),
            create_button("Next mistake", "bolt", actions.StartRetry(is_next_error=True)),
            _create_play_button(workspace, ButtonStyle.TOOL),
        ]
    if workspace.state.is_drawing:
        colour = workspace.state.shape_colour.name.capitalize()
        has_shapes = bool(analysis.tree[analysis.cursor].shapes)
        return [
            create_button(f"{colour} pen", "edit", actions.NextColour()),
            create_button("Clear", "erase", actions.ClearShapes(), is_enabled=has_shapes),
            create_button("Done", "check", actions.ToggleDrawing()),
        ]
    if analysis.is_reviewed:
        has_errors, has_card = bool(analysis.find_next_error()), bool(workspace.find_error_card())
        middle = [
            create_button("Mistakes", "bolt", actions.NextError(), is_enabled=has_errors),
            create_button("Retry", "retry", actions.StartRetry(), is_enabled=has_card),
        ]
    else:
        has_moves = analysis.game_end != ROOT
        middle = [
            create_button("Review", "graph", actions.StartReview(), is_enabled=has_moves),
            create_button("Edit", "edit", actions.OpenEditor()),
        ]
    has_next = workspace.find_next_node() is not None or must_pass(workspace.match)
    has_engine = workspace.state.engine is not None
    return [
        create_button("Previous", "back", Step(False), is_enabled=analysis.cursor != ROOT),
        create_button("Next", "next", Step(True), is_enabled=has_next),
        *middle,
        create_toggle("Engine", "engine", actions.ToggleEngine(), is_pressed=has_engine),
        create_dialog_button("More", "more", "tools"),
    ]


def build_shortcuts(workspace: Workspace) -> list[Control]:
    """For the variation at the cursor. After a deletion, Undo replaces the bin."""
    style, is_in_variation = ButtonStyle.QUIET, workspace.analysis.is_in_variation
    back = [create_button("Back to game", None, actions.LeaveVariation(), style)]
    if workspace.state.has_just_deleted:
        undo = create_button("Undo delete", "undo", actions.StepEdit(False), style)
        return [*back * is_in_variation, undo]
    delete = create_button("Delete variation", "trash", actions.DeleteMoves(), style)
    return [*back, delete] * is_in_variation


def build_tools(workspace: Workspace) -> list[Control]:
    state, style = workspace.state, ButtonStyle.DEFAULT
    can_undo, can_redo = bool(state.undo_edits), bool(state.redo_edits)
    tools = [
        create_link("Guided review", "star", format_href(Screen.REVIEW, workspace.game.id), style),
        _create_play_button(workspace, style),
        create_dialog_button("Share", "share", "share", style),
        create_dialog_button("Comment", "comment", "comment", style),
        create_button("Flip board", "flip", FlipBoard(), style),
        create_button("Draw", "arrow", actions.ToggleDrawing(), style),
        create_button("Undo", "undo", actions.StepEdit(False), style, is_enabled=can_undo),
        create_button("Redo", "redo", actions.StepEdit(True), style, is_enabled=can_redo),
    ]
    if workspace.analysis.is_in_variation:
        tools.append(create_button("Make main line", "promote", actions.PromoteLine(), style))
    elif workspace.analysis.find_deletable_node():
        action = actions.DeleteMoves(is_variation_only=False)
        tools.append(create_button("Delete from here", "trash", action, style))
    return [
        *tools,
        create_button("Edit position", "edit", actions.OpenEditor(), style),
        create_dialog_button("Open a game", "open", "import", style),
        create_button("New analysis", "plus", actions.NewAnalysis(), style),
    ]


def _create_play_button(workspace: Workspace, style: ButtonStyle) -> Control:
    is_enabled = not workspace.match.outcome()
    return create_dialog_button("Play from here", "play", "setup", style, is_enabled=is_enabled)

"""The actions that move the cursor or edit the tree."""

from tercet.app.runtime.actions import PlayMove, SelectNode, Step
from tercet.app.screens.analysis.actions import (
    MAX_COMMENT_LENGTH,
    DeleteMoves,
    GoToPly,
    LeaveVariation,
    NextError,
    PlayLine,
    PromoteLine,
    SetComment,
    StartReview,
    StepEdit,
    SwitchVariation,
    TreeAction,
)
from tercet.app.screens.analysis.view import describe_cursor
from tercet.app.screens.analysis.workspace import Workspace
from tercet.app.text.moves import describe_last_move
from tercet.app.views.game import animate_last_move
from tercet.core.errors import TercetError
from tercet.core.rules import PASS
from tercet.play.match_cache import must_pass
from tercet.records.tree import ROOT, NodeId


def update_tree(workspace: Workspace, action: TreeAction | PlayMove | SelectNode | Step) -> None:
    analysis, state, events = workspace.analysis, workspace.state, workspace.context.events
    tree, cursor = analysis.tree, analysis.cursor
    match action:
        case SelectNode(node):
            go_to(workspace, node if node in tree.nodes else cursor)
        case GoToPly(ply):
            go_to(workspace, [ROOT, *analysis.get_game_nodes()[:ply]][-1])
        case Step(is_forward=False):
            go_to(workspace, tree[cursor].parent, is_step=True)
        case Step():
            _step_forward(workspace)
        case SwitchVariation(is_forward):
            siblings = tree[tree[cursor].parent].children if cursor != ROOT else [ROOT]
            index = siblings.index(cursor) + (1 if is_forward else -1)
            go_to(workspace, siblings[index % len(siblings)])
        case LeaveVariation():  # To the error that is being explained, or to where it began.
            go_to(workspace, state.explained_node or analysis.find_branch_point(cursor))
        case NextError():
            go_to(workspace, analysis.find_next_error() or cursor)
        case PlayMove(move, ply):
            if ply == tree[cursor].ply:
                state.line_end = analysis.add_line(cursor, [move])
                workspace.save_edit(state.line_end)
                events.announce_text(describe_last_move(workspace.match, workspace.names))
        case PlayLine(parent, moves, index):
            if parent in tree.nodes and index < len(moves):
                card, line_end = workspace.find_error_card(), analysis.add_line(parent, moves)
                workspace.save_edit(cursor, is_own_work=False)
                state.line_end, state.explained_node = line_end, card.node_id if card else None
                go_to(workspace, tree.get_path(line_end)[tree[parent].ply + index], is_step=True)
        case DeleteMoves(is_variation_only):
            # A repeated tap or key must not go on to the parent variation.
            is_allowed = analysis.is_in_variation and not state.has_just_deleted
            if (is_allowed or not is_variation_only) and (
                node_id := analysis.find_deletable_node()
            ):
                analysis.delete_subtree(node_id)
                workspace.save_edit(analysis.cursor, is_own_work=False)
                state.has_just_deleted = True
                events.announce_text("Deleted. Undo brings it back.")
        case PromoteLine():
            analysis.promote_line()
            workspace.save_edit(cursor)
            events.announce_text("This line is now the main line.")
        case SetComment():
            _set_comment(workspace, action)
        case StepEdit(is_forward):
            workspace.step_edit(is_forward=is_forward)
            events.announce_text(describe_cursor(workspace))
        case StartReview():
            analysis.is_reviewed = bool(analysis.record.match.moves)
            analysis.load_annotations()
            workspace.save_edit(cursor, is_own_work=False)


def go_to(workspace: Workspace, node_id: NodeId, *, is_step: bool = False) -> None:
    """Only a step keeps the line and the explanation that the player has chosen."""
    state, events = workspace.state, workspace.context.events
    previous = None if state.retry else workspace.analysis.cursor
    state.retry = None
    if not is_step:
        state.line_end = state.explained_node = None
    workspace.move_cursor(node_id)
    if node_id != ROOT and workspace.analysis.tree[node_id].parent == previous:
        animate_last_move(events, workspace.match, workspace.names)
    events.announce_text(describe_cursor(workspace))


def _step_forward(workspace: Workspace) -> None:
    node_id, cursor = workspace.find_next_node(), workspace.analysis.cursor
    if node_id is None and must_pass(workspace.match):
        node_id = workspace.analysis.add_line(cursor, [str(PASS)])
        workspace.save_edit(cursor, is_own_work=False)
    if node_id is not None:
        go_to(workspace, node_id, is_step=True)


def _set_comment(workspace: Workspace, action: SetComment) -> None:
    if len(text := action.text.strip()) > MAX_COMMENT_LENGTH:
        raise TercetError(f"a comment has at most {MAX_COMMENT_LENGTH:,} characters")
    if text != action.previous_text:
        node_id = workspace.analysis.add_line(ROOT, action.line)
        node = workspace.analysis.tree[node_id]
        # What another tab has written meanwhile stays.
        is_replaced = node.comment in (action.previous_text, text)
        node.comment = text if is_replaced else f"{node.comment}\n{text}".strip()
        workspace.save_edit(node_id)

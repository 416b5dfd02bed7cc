"""The move list, with or without variations."""

from collections.abc import Sequence
from typing import TypedDict

from tercet.app.text.moves import format_move
from tercet.coach.annotated_record import GRADE_NAGS
from tercet.coach.annotation import MoveAnnotation
from tercet.coach.grade import Grade
from tercet.core.numbering import get_move_number
from tercet.core.rules import Position
from tercet.play.match import Match
from tercet.records.record import GameRecord
from tercet.records.tree import NAG_SYMBOLS, NodeId, Step

# Only this many moves on each side of the cursor are listed, so a long game renders no slower.
WINDOW_RADIUS = 100


class MoveListItem(TypedDict):
    node: NodeId
    number: str  # Empty for the second side's move, unless it begins a row.
    text: str
    glyph: str
    grade: Grade | None
    has_comment: bool


class MoveListRow(TypedDict):
    """One numbered pair of the game's moves, or an unbroken part of a variation."""

    depth: int  # Of nested variations; 0 is the game.
    moves: list[MoveListItem]


class MoveListView(TypedDict):
    rows: list[MoveListRow]
    cursor: NodeId


def build_match_list(
    match: Match[Position], ply: int, annotations: Sequence[MoveAnnotation] = ()
) -> MoveListView:
    """The list of a game without variations, whose node ids are its plies."""
    return build_move_list(GameRecord(match), ply, annotations)


def build_move_list(
    record: GameRecord, cursor: NodeId, annotations: Sequence[MoveAnnotation]
) -> MoveListView:
    entries: list[tuple[NodeId, int, bool]] = []  # The node, its depth, and if it begins a part.
    depth, is_first, cursor_index = 0, True, 0
    for step, node_id in record.tree.traverse(record.sync_tree()):
        if step is Step.MOVE:
            cursor_index = len(entries) if node_id == cursor else cursor_index
            entries.append((node_id, depth, is_first))
            is_first = False
        elif step is not Step.REPEATED_MOVE:
            depth, is_first = depth + (1 if step is Step.BEGIN_VARIATION else -1), True

    window = entries[max(0, cursor_index - WINDOW_RADIUS) : cursor_index + WINDOW_RADIUS + 1]
    rows: list[MoveListRow] = []
    for node_id, depth, is_first in window:
        is_first = is_first or not rows
        item = _build_item(record, node_id, () if depth else annotations, is_first=is_first)
        if is_first or (item["number"] and not depth):
            rows.append(MoveListRow(depth=depth, moves=[]))
        rows[-1]["moves"].append(item)
    # At a cut, the outermost move stands for the rest: selecting it moves the window.
    for end in (0, -1):
        if window and window[end] != entries[end]:
            rows[end]["moves"][end].update({"text": "…", "glyph": ""})
    return MoveListView(rows=rows, cursor=cursor)


def _build_item(
    record: GameRecord, node_id: NodeId, annotations: Sequence[MoveAnnotation], *, is_first: bool
) -> MoveListItem:
    node = record.tree[node_id]
    number, side = get_move_number(record.match.positions[0], node.ply - 1)
    grade = next(
        (each.grade for each in annotations[node.ply - 1 : node.ply] if each.is_error), None
    )
    nags = [GRADE_NAGS[grade]] if grade else node.nags
    return MoveListItem(
        node=node_id,
        number=f"{number}…" * is_first if side else f"{number}.",
        text=format_move(node.move),
        glyph=next((NAG_SYMBOLS[nag] for nag in nags if nag in NAG_SYMBOLS), ""),
        grade=grade,
        has_comment=bool(node.comment or node.leading_comment),
    )

"""Undo and Redo, as differences between the JSON texts of two versions of an analysis."""

from tercet.app.documents.analyses import Analysis
from tercet.app.screens.analysis.state import Edit
from tercet.codec import decode, format_json, parse_json
from tercet.records.tree import NodeId
from tercet.sequences import count_shared_prefix

_MAX_EDITS = 200
_MAX_LENGTH = 200_000  # Of their texts together, since each request carries them.


def push_edit(stack: list[Edit], source: Analysis, target: Analysis, cursor: NodeId) -> None:
    """Add the edit that turns `source` into `target`. The oldest edits give way."""
    old, new = format_json(source), format_json(target)
    start = count_shared_prefix(old, new)
    suffix_length = count_shared_prefix(old[start:][::-1], new[start:][::-1])
    stack.append(
        Edit(start, len(old) - suffix_length, new[start : len(new) - suffix_length], cursor)
    )
    while len(stack) > _MAX_EDITS or sum(len(edit.text) for edit in stack[:-1]) > _MAX_LENGTH:
        del stack[0]


def apply_edit(edit: Edit, source: Analysis) -> Analysis:
    text = format_json(source)
    return decode(Analysis, parse_json(text[: edit.start] + edit.text + text[edit.stop :]))

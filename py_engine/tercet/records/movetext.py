"""Writes the movetext section of PGN."""

import re
import textwrap

from tercet.core.numbering import get_move_number
from tercet.records.record import GameRecord
from tercet.records.tree import ROOT, Step

_MAX_LINE_LENGTH = 79


def format_movetext(record: GameRecord) -> str:
    tree, start = record.tree, record.match.positions[0]
    parts = _format_comment(tree[ROOT].comment)
    follows_move = False  # The second side's move is numbered unless it directly follows a move.
    for step, node_id in tree.traverse(record.sync_tree()):
        node = tree[node_id]
        if step in (Step.BEGIN_VARIATION, Step.END_VARIATION):
            parts.append("(" if step is Step.BEGIN_VARIATION else ")")
            follows_move = False
            continue
        number, side = get_move_number(start, node.ply - 1)
        if not (side and follows_move):
            parts.append(f"{number}{'...' if side else '.'}")
        parts.append(node.move)
        if step is Step.MOVE:
            parts += [f"${nag}" for nag in node.nags] + _format_comment(node.comment)
        follows_move = parts[-1] == node.move
    text = " ".join([*parts, record.result])
    return textwrap.fill(text, _MAX_LINE_LENGTH, break_long_words=False, break_on_hyphens=False)


def strip_commands(comment: str) -> str:
    """`comment` without the commands that other programs embed, such as `[%clk 0:04:59]`."""
    return re.sub(r"\[%[^][]*+\]\s*", "", comment).strip()


def _format_comment(comment: str) -> list[str]:
    # PGN has no escape for a closing brace.
    text = " ".join(comment.replace("}", ")").split())
    return [f"{{{text}}}"] if text else []

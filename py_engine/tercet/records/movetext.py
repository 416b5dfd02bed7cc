"""Writes the movetext section of PGN."""

import re

from tercet.core.numbering import get_move_number
from tercet.records.comments import format_comments
from tercet.records.record import GameRecord
from tercet.records.tree import ROOT, Step

_MAX_LINE_LENGTH = 79
# A line may break only at a single space, and not before PGN's escape character.
_BREAKABLE_SPACE = re.compile(r"(?<=\S) (?=[^\s%])")


def format_movetext(record: GameRecord) -> str:
    tree, start = record.tree, record.match.positions[0]
    words = _split_comments(*format_comments(tree[ROOT]))
    follows_move = False  # The second side's move is numbered unless it directly follows a move.
    for step, node_id in tree.traverse(record.sync_tree()):
        node = tree[node_id]
        if step in (Step.BEGIN_VARIATION, Step.END_VARIATION):
            words.append("(" if step is Step.BEGIN_VARIATION else ")")
            follows_move = False
            continue
        if step is Step.MOVE and node.leading_comment:
            words += _split_comments(node.leading_comment)
            follows_move = False
        number, side = get_move_number(start, node.ply - 1)
        if not (side and follows_move):
            words.append(f"{number}{'...' if side else '.'}")
        words.append(node.move)
        if step is Step.MOVE:
            words += [f"${nag}" for nag in node.nags] + _split_comments(*format_comments(node))
        follows_move = words[-1] == node.move
    return _wrap_words([*words, record.result])


def _split_comments(*comments: str) -> list[str]:
    """The delimited `comments`, in the pieces between which a line may break."""
    words = []
    for comment in comments:
        lines = comment.strip().splitlines()
        if "}" in comment:  # It cannot be escaped, but a rest-of-line comment may contain it.
            words.append("".join(f"; {line}".rstrip() + "\n" for line in lines))
        else:  # The indent distinguishes the author's line breaks from those of `_wrap_words`.
            text = "\n".join(f" {line}".rstrip() for line in lines).lstrip()
            words += _BREAKABLE_SPACE.split(f"{{{text}}}")
    return words


def _wrap_words(words: list[str]) -> str:
    """Unlike `textwrap`, this keeps the line breaks and spaces inside a word."""
    lines = [""]
    for word in words:
        first, *others = word.split("\n")
        if lines[-1] and len(lines[-1]) + 1 + len(first) > _MAX_LINE_LENGTH:
            lines.append("")
        lines[-1] += f" {first}" if lines[-1] else first
        lines += others
    return "\n".join(lines)

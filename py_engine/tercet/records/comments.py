"""PGN comments: their text, and the commands embedded in it, such as `[%cal Gb1b3]`."""

import re
from collections.abc import Iterable

from tercet.core.bitboard import Grid, format_square, parse_square
from tercet.records.patterns import SQUARE
from tercet.records.tree import Node, Shape, ShapeColour

_COACH_COMMAND = "[%by Tercet]"
_COMMAND = re.compile(r"\[%(\w++)([^][]*+)\]\s*+")
_SHAPE = re.compile(rf"([GRYB])({SQUARE})({SQUARE})?")


def add_comments(
    node: Node, comments: Iterable[str], grid: Grid, *, is_leading: bool = False
) -> None:
    """Append the text, shapes and other commands of `comments` to those of `node`."""
    texts = [node.leading_comment if is_leading else node.comment]
    for comment in comments:
        text = _COMMAND.sub("", comment).strip()
        commands = {" ".join(found[0].split()): found for found in _COMMAND.finditer(comment)}
        if commands.pop(_COACH_COMMAND, None):
            node.coach_comment = text
        else:
            texts.append(text)
        for command, found in commands.items():
            if found[1] in ("cal", "csl") and (shapes := _parse_shapes(found[2], grid)):
                node.shapes += shapes
            else:
                node.commands.append(command)
    node.shapes = list(dict.fromkeys(node.shapes))
    if is_leading:
        node.leading_comment = " ".join(filter(None, texts))
    else:
        node.comment = " ".join(filter(None, texts))


def _parse_shapes(text: str, grid: Grid) -> list[Shape]:
    """The shapes in a comma-separated list, or none if one is malformed or outside `grid`."""
    shapes = []
    for item in text.split(","):
        if not (found := _SHAPE.fullmatch(item.strip())):
            return []
        origin, target = parse_square(found[2]), parse_square(found[3] or found[2])
        if (1 << origin | 1 << target) & ~grid.all:
            return []
        shapes.append(Shape(origin, target, ShapeColour(found[1])))
    return shapes


def format_comments(node: Node) -> list[str]:
    """The content of each comment that follows the move of `node`. The coach's is separate."""
    lists: dict[str, list[str]] = {"csl": [], "cal": []}
    for origin, target, colour in node.shapes:
        squares = map(format_square, dict.fromkeys((origin, target)))
        lists["csl" if origin == target else "cal"].append(colour + "".join(squares))
    shapes = [f"[%{name} {','.join(items)}]" for name, items in lists.items() if items]
    own_comment = " ".join(filter(None, [node.comment, *shapes, *node.commands]))
    coach_comment = node.coach_comment and f"{node.coach_comment} {_COACH_COMMAND}"
    return list(filter(None, [own_comment, coach_comment]))

"""A game tree as a flat list, in which every node keeps its id."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from tercet.codec import SPARSE
from tercet.core.errors import TercetError
from tercet.records.tree import ROOT, GameTree, NodeId, Shape


class StoredNode(NamedTuple):
    id: NodeId
    parent: NodeId
    move: str
    comment: Annotated[str, SPARSE] = ""
    nags: Annotated[tuple[int, ...], SPARSE] = ()
    shapes: Annotated[tuple[Shape, ...], SPARSE] = ()
    commands: Annotated[tuple[str, ...], SPARSE] = ()
    leading_comment: Annotated[str, SPARSE] = ""


def flatten_tree(tree: GameTree) -> tuple[StoredNode, ...]:
    """The nodes in pre-order, with siblings in their order."""
    items, stack = [], [ROOT]
    while stack:
        node = tree[node_id := stack.pop()]
        lists = tuple(node.nags), tuple(node.shapes), tuple(node.commands)
        items.append(
            StoredNode(node_id, node.parent, node.move, node.comment, *lists, node.leading_comment)
        )
        stack += reversed(node.children)
    return tuple(items)


def build_tree(items: Iterable[StoredNode]) -> GameTree:
    tree = GameTree()
    for item in items:
        if item.id != ROOT:
            if item.parent not in tree.nodes or item.id in tree.nodes:
                raise TercetError(f"node {item.id} is repeated, or precedes its parent")
            tree.insert_node(item.id, item.parent, item.move)
        node = tree[item.id]
        node.comment, node.leading_comment = item.comment, item.leading_comment
        node.nags, node.shapes, node.commands = [*item.nags], [*item.shapes], [*item.commands]
    return tree

"""A game tree as flat JSON, in which every node keeps its id."""

from tercet.core.errors import TercetError
from tercet.core.json_reader import Json, JsonReader
from tercet.records.tree import ROOT, GameTree


def serialize_tree(tree: GameTree) -> list[Json]:
    """The nodes in pre-order, with siblings in their order."""
    items, stack = [], [ROOT]
    while stack:
        node = tree[node_id := stack.pop()]
        item: Json = {"id": node_id, "parent": node.parent, "move": node.move}
        if node.comment or node.nags:
            item |= {"comment": node.comment, "nags": node.nags}
        items.append(item)
        stack += reversed(node.children)
    return items


def parse_tree(items: list[Json]) -> GameTree:
    tree = GameTree()
    for reader in map(JsonReader, items):
        node_id, parent = reader.get("id", int), reader.get("parent", int)
        if node_id != ROOT:
            if parent not in tree.nodes or node_id in tree.nodes:
                raise TercetError(f"node {node_id} is repeated, or precedes its parent {parent}")
            tree.insert_node(node_id, parent, reader.get("move", str))
        if "comment" in reader.members:
            tree[node_id].comment = reader.get("comment", str)
            tree[node_id].nags = reader.get_list("nags", int)
    return tree

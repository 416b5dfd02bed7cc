"""A game with variations and annotations.

Nodes are stored in a flat table and refer to each other by id, so no operation recurses, however
long the game or deep the nesting. The tree holds move notation and does not check it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

from tercet.core.bitboard import Square
from tercet.core.errors import TercetError

NodeId: TypeAlias = int

ROOT: NodeId = 0
MAX_NODES = 20_000
SIZE_ERROR = f"a game has at most {MAX_NODES:,} moves, variations included"
# PGN's numeric annotation glyphs (NAGs) for move quality, and their traditional symbols.
NAG_SYMBOLS = {1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!"}


class ShapeColour(StrEnum):
    """The values are PGN's letters."""

    GREEN = "G"
    RED = "R"
    YELLOW = "Y"
    BLUE = "B"


class Shape(NamedTuple):
    """An arrow that the player drew or, if `origin` equals `target`, a mark on that square."""

    origin: Square
    target: Square
    colour: ShapeColour = ShapeColour.GREEN


@dataclass(slots=True)
class Node:
    """The position after `move`. The root has no move, and is its own parent."""

    parent: NodeId = ROOT
    move: str = ""
    ply: int = 0  # The number of moves from the root.
    children: list[NodeId] = field(default_factory=list)  # The first continues this node's line.
    comment: str = ""  # Text only: `comments.add_comments` separates the other parts.
    nags: list[int] = field(default_factory=list)
    shapes: list[Shape] = field(default_factory=list)
    commands: list[str] = field(default_factory=list)  # Other programs', such as `[%clk 0:04:59]`.
    leading_comment: str = ""  # Precedes `move`, at the start of a variation.
    coach_comment: str = ""  # For export only, since the page reviews an imported game again.


class Step(Enum):
    """The events of `GameTree.traverse`."""

    MOVE = auto()
    REPEATED_MOVE = auto()  # The game's last move again, to introduce the moves beyond it.
    BEGIN_VARIATION = auto()
    END_VARIATION = auto()


class GameTree:
    def __init__(self) -> None:
        self.nodes = {ROOT: Node()}
        self._next_id = ROOT + 1

    def __getitem__(self, node_id: NodeId) -> Node:
        return self.nodes[node_id]

    def find_child(self, parent: NodeId, move: str) -> NodeId | None:
        return next((child for child in self[parent].children if self[child].move == move), None)

    def add_move(self, parent: NodeId, move: str) -> NodeId:
        """The child of `parent` for `move`, which is appended unless it exists."""
        if (child := self.find_child(parent, move)) is not None:
            return child
        return self.insert_node(self._next_id, parent, move)

    def insert_node(self, node_id: NodeId, parent: NodeId, move: str) -> NodeId:
        """Append a child with the unused id `node_id` to `parent`."""
        if len(self.nodes) > MAX_NODES:
            raise TercetError(SIZE_ERROR)
        self._next_id = max(self._next_id, node_id + 1)
        self.nodes[node_id] = Node(parent, move, self[parent].ply + 1)
        self[parent].children.append(node_id)
        return node_id

    def add_line(self, parent: NodeId, moves: Iterable[str]) -> NodeId:
        """Add consecutive `moves` after `parent`, and return the last node."""
        for move in moves:
            parent = self.add_move(parent, move)
        return parent

    def delete_subtree(self, node_id: NodeId) -> None:
        self[self[node_id].parent].children.remove(node_id)
        pending = [node_id]
        while pending:
            pending += self.nodes.pop(pending.pop()).children

    def promote_line(self, node_id: NodeId) -> None:
        """Make the path to `node_id` part of the main line."""
        for ancestor in self.get_path(node_id):
            siblings = self[self[ancestor].parent].children
            siblings.insert(0, siblings.pop(siblings.index(ancestor)))

    def get_path(self, node_id: NodeId) -> list[NodeId]:
        """The nodes from the first move to `node_id`, inclusive."""
        path = []
        while node_id != ROOT:
            path.append(node_id)
            node_id = self[node_id].parent
        return path[::-1]

    def get_moves(self, node_id: NodeId) -> list[str]:
        """The moves that lead to `node_id`."""
        return [self[ancestor].move for ancestor in self.get_path(node_id)]

    def find_line_end(self, node_id: NodeId = ROOT) -> NodeId:
        """The leaf that is reached from `node_id` by following first children."""
        while children := self[node_id].children:
            node_id = children[0]
        return node_id

    def get_main_line(self) -> list[NodeId]:
        return self.get_path(self.find_line_end())

    def traverse(self, game_end: NodeId | None = None) -> Iterator[tuple[Step, NodeId]]:
        """The moves in PGN order: each move, then its alternatives, then its continuation.

        Moves beyond the main-line node `game_end` are reported as a variation.
        """
        stack = self._expand_node(ROOT, game_end)[::-1]
        while stack:
            step, node_id = stack.pop()
            if step is None:
                stack += reversed(self._expand_node(node_id, game_end))
            else:
                yield step, node_id

    def _expand_node(
        self, node_id: NodeId, game_end: NodeId | None
    ) -> list[tuple[Step | None, NodeId]]:
        """The steps for the children of `node_id`. `None` marks a node that is yet to expand."""
        if not self[node_id].children:
            return []
        first, *alternatives = self[node_id].children
        steps: list[tuple[Step | None, NodeId]] = [(Step.MOVE, first)]
        for child in alternatives:
            steps += [(Step.BEGIN_VARIATION, child), (Step.MOVE, child), (None, child)]
            steps.append((Step.END_VARIATION, child))
        steps.append((None, first))
        if node_id != game_end:
            return steps
        repeated = [] if node_id == ROOT else [(Step.REPEATED_MOVE, node_id)]
        return [(Step.BEGIN_VARIATION, first), *repeated, *steps, (Step.END_VARIATION, first)]

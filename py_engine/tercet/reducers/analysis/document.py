"""The game under analysis: its tree, its review and the cursor."""

from typing import Any, Self

from tercet.coach.annotation import MoveAnnotation
from tercet.coach.summary import find_turning_point
from tercet.coach.wording import format_explanation
from tercet.core.errors import TercetError
from tercet.core.json_reader import Json, JsonReader
from tercet.core.rules import Side
from tercet.games.base.game import Game
from tercet.play.match import Match
from tercet.records.record import NO_RESULT, RESULTS, GameRecord
from tercet.records.serialization import parse_tree, serialize_tree
from tercet.records.tree import ROOT, GameTree, NodeId
from tercet.reducers.match_reducer import get_start_fen, load_match, read_side


class AnalysisDocument:
    """`record.match` is the game. While it is not reviewed, it follows the tree's main line."""

    def __init__(self, record: GameRecord) -> None:
        self.record = record
        self.game = record.match.game
        self.tree = record.tree
        self.game_end = record.sync_tree()
        self.is_reviewed = bool(record.match.moves)
        self.annotations: list[MoveAnnotation] = []  # Of the game's first moves.
        self.cursor = self.game_end if record.cursor is None else record.cursor
        # Until the player or a link chooses a position, the cursor may go to the turning point.
        self.is_cursor_chosen = record.cursor is not None or not self.is_reviewed
        self.player_side: Side | None = None
        self.level: int | None = None  # Set if the game was played on this page.
        self.back_href = "#/"
        self._follow_main_line()

    @classmethod
    def from_json(cls, game: Game[Any], reader: JsonReader) -> Self:
        """Only `moves` is required, so other screens can hand over a game as a list of moves."""
        match = load_match(game, reader.get_optional("start", str), reader.get_list("moves", str))
        tags, comments = (
            JsonReader(reader.get_optional(name, dict) or {}) for name in ("tags", "comments")
        )
        result = reader.get_optional("result", str)
        has_tree = "tree" in reader.members
        document = cls(
            GameRecord(
                match,
                {name: tags.get(name, str) for name in tags.members},
                result if result in RESULTS else NO_RESULT,
                parse_tree(reader.get_list("tree", dict)) if has_tree else GameTree(),
                reader.get_list("notes", str) if "notes" in reader.members else [],
            )
        )
        nodes = [ROOT, *document.get_game_nodes()]
        for ply, node_id in enumerate(nodes if comments.members else ()):
            document.tree[node_id].comment = comments.get_optional(str(ply), str) or ""
        if (ply_count := reader.get_optional("ply", int)) is not None:
            document.move_cursor(nodes[min(ply_count, len(nodes) - 1)])
        if has_tree:
            document.move_cursor(reader.get("cursor", int))
            document.is_cursor_chosen = reader.get("is_cursor_chosen", bool)
            document.is_reviewed = reader.get("is_reviewed", bool)
        document.player_side = read_side(reader, "human")
        document.level = reader.get_optional("level", int)
        if (back_href := reader.get_optional("back", str) or "").startswith("#/"):
            document.back_href = back_href
        for item in reader.get_optional("annotations", list) or ():
            document.annotations.append(MoveAnnotation.from_json(item))
        document._drop_outdated_annotations()
        return document

    def to_json(self) -> Json:
        return {
            "start": get_start_fen(self.record.match),
            "moves": self.record.match.notation,
            "result": self.record.stated_result,
            "tags": self.record.tags,
            "notes": self.record.notes,
            "tree": serialize_tree(self.tree),
            "cursor": self.cursor,
            "is_cursor_chosen": self.is_cursor_chosen,
            "is_reviewed": self.is_reviewed,
            "annotations": [annotation.to_json() for annotation in self.annotations],
            "human": self.player_side,
            "level": self.level,
            "back": self.back_href,
        }

    def is_same_game(self, other: "AnalysisDocument") -> bool:
        own, theirs = self.record, other.record
        return (own.match.positions, own.result) == (theirs.match.positions, theirs.result)

    def get_game_nodes(self) -> list[NodeId]:
        return self.tree.get_path(self.game_end)

    def get_match(self, node_id: NodeId) -> Match[Any]:
        match = self.record.match
        return match.replay(get_start_fen(match), self.tree.get_moves(node_id))

    def find_branch_point(self, node_id: NodeId) -> NodeId:
        """The last node of the game on the path to `node_id`: `node_id` itself if it is one."""
        game_nodes = {ROOT, *self.get_game_nodes()}
        while node_id not in game_nodes:
            node_id = self.tree[node_id].parent
        return node_id

    def get_annotation(self, node_id: NodeId) -> MoveAnnotation | None:
        ply = self.tree[node_id].ply
        is_graded = 0 < ply <= len(self.annotations) and self.get_game_nodes()[ply - 1] == node_id
        return self.annotations[ply - 1] if is_graded else None

    def get_error(self, node_id: NodeId) -> MoveAnnotation | None:
        annotation = self.get_annotation(node_id)
        return annotation if annotation and annotation.is_error else None

    @property
    def is_review_pending(self) -> bool:
        return self.is_reviewed and len(self.annotations) < len(self.record.match.moves)

    @property
    def has_own_moves(self) -> bool:
        """Whether the tree has moves other than those of a reviewed game."""
        return len(self.tree.nodes) - 1 > self.is_reviewed * len(self.record.match.moves)

    def find_turning_node(self) -> NodeId | None:
        if self.is_review_pending:
            return None
        index = find_turning_point(self.annotations, self.game.score_type, self.record.result)
        return None if index is None else self.get_game_nodes()[index]

    def find_next_error(self) -> NodeId | None:
        """The player's next error, or anyone's if the player made none. The search wraps around."""
        errors = {ply: item for ply, item in enumerate(self.annotations, 1) if item.is_error}
        plies = [ply for ply in errors if errors[ply].side == self.player_side] or list(errors)
        if not plies:
            return None
        # A variation that replaces a move counts as that move.
        branch_point = self.find_branch_point(self.cursor)
        current_ply = self.tree[branch_point].ply + (branch_point != self.cursor)
        return self.get_game_nodes()[next((n for n in plies if n > current_ply), plies[0]) - 1]

    def move_cursor(self, node_id: NodeId) -> None:
        if node_id not in self.tree.nodes:
            raise TercetError(f"the game has no node {node_id}")
        self.cursor, self.is_cursor_chosen = node_id, True

    def add_line(self, parent: NodeId, moves: list[str]) -> NodeId:
        """Check `moves`, add them after `parent`, and return the last node."""
        match = self.record.match
        line = match.replay(get_start_fen(match), self.tree.get_moves(parent) + moves)
        line_end = self.tree.add_line(parent, line.notation[self.tree[parent].ply :])
        self._follow_main_line()
        return line_end

    def find_deletable_node(self) -> NodeId | None:
        """The first move of the cursor's variation. In an unreviewed game, the cursor's move."""
        branch_point = self.find_branch_point(self.cursor)
        if branch_point == self.cursor:
            return None if self.is_reviewed or self.cursor == ROOT else self.cursor
        node_id = self.cursor
        while (parent := self.tree[node_id].parent) != branch_point:
            if self.tree[parent].children[0] != node_id:
                break
            node_id = parent
        return node_id

    def delete_subtree(self, node_id: NodeId) -> None:
        self.move_cursor(self.tree[node_id].parent)
        self.tree.delete_subtree(node_id)
        self._follow_main_line()

    def promote_line(self) -> None:
        """Make the line through the cursor the game."""
        self._set_game_end(self.tree.find_line_end(self.cursor))

    def drop_unreadable_annotations(self) -> None:
        """Grade the game again if another release stored reasons that this one cannot word."""
        try:
            for annotation in self.annotations:
                format_explanation(self.game, annotation.explanation)
        except LookupError:
            self.annotations = []

    def _follow_main_line(self) -> None:
        if not self.is_reviewed:
            self._set_game_end(self.tree.find_line_end())

    def _set_game_end(self, node_id: NodeId) -> None:
        if node_id != self.game_end:
            self.record.match = self.get_match(node_id)
            self.record.stated_result, self.record.notes = NO_RESULT, []
            self.game_end = self.record.sync_tree()
            self._drop_outdated_annotations()

    def _drop_outdated_annotations(self) -> None:
        pairs = zip(self.annotations, self.record.match.notation, strict=False)
        matches = [annotation.move == move for annotation, move in pairs]
        del self.annotations[[*matches, False].index(False) :]

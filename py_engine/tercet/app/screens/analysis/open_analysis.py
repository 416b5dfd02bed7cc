"""An analysis while one action works on it: its tree, its review and the cursor."""

from dataclasses import replace

from tercet.app.documents.analyses import Analysis
from tercet.app.documents.grades import Grades
from tercet.coach.annotation import MoveAnnotation
from tercet.coach.summary import find_turning_point
from tercet.core.rules import Position
from tercet.play.match import Match
from tercet.play.match_cache import get_start_fen
from tercet.records.record import NO_RESULT
from tercet.records.tree import ROOT, NodeId


class OpenAnalysis:
    """`record.match` is the game. While it is not reviewed, it follows the tree's main line."""

    def __init__(self, item: Analysis, grades: Grades) -> None:
        self._grades = grades
        self.record = item.to_record(grades.game_id)
        self.game, self.tree = self.record.match.game, self.record.tree
        self.game_end = self.cursor = item.game_end
        self.is_reviewed = item.is_reviewed
        self.player_side, self.level = item.player_side, item.level
        self.load_annotations()

    def load_annotations(self) -> None:
        self.annotations = self._grades.get_annotations(self.record.match) * self.is_reviewed

    def to_item(self) -> Analysis:
        """Its content, without the revision, date and name of a saved item."""
        item = Analysis.from_record(self.record, self.player_side, self.level)
        return replace(item, is_reviewed=self.is_reviewed)

    def get_game_nodes(self) -> list[NodeId]:
        return self.tree.get_path(self.game_end)

    def get_match(self, node_id: NodeId) -> Match[Position]:
        match = self.record.match
        return match.replay(get_start_fen(match), self.tree.get_moves(node_id))

    def find_branch_point(self, node_id: NodeId) -> NodeId:
        """The last node of the game on the path to `node_id`: `node_id` itself if it is one."""
        game_nodes = {ROOT, *self.get_game_nodes()}
        while node_id not in game_nodes:
            node_id = self.tree[node_id].parent
        return node_id

    @property
    def is_in_variation(self) -> bool:
        return self.find_branch_point(self.cursor) != self.cursor

    def get_annotation(self, node_id: NodeId | None) -> MoveAnnotation | None:
        pairs = zip(self.get_game_nodes(), self.annotations, strict=False)
        return next((annotation for each, annotation in pairs if each == node_id), None)

    def get_error(self, node_id: NodeId | None) -> MoveAnnotation | None:
        """The annotation of an error or of a moment."""
        annotation = self.get_annotation(node_id)
        return annotation if annotation and annotation.better else None

    @property
    def is_review_pending(self) -> bool:
        return self.is_reviewed and len(self.annotations) < len(self.record.match.moves)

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
        current_ply = self.tree[self.find_branch_point(self.cursor)].ply + self.is_in_variation
        return self.get_game_nodes()[next((n for n in plies if n > current_ply), plies[0]) - 1]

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
        self.cursor = self.tree[node_id].parent
        self.tree.delete_subtree(node_id)
        self._follow_main_line()

    def promote_line(self) -> None:
        """Make the line through the cursor the game."""
        self._set_game_end(self.tree.find_line_end(self.cursor))

    def _follow_main_line(self) -> None:
        if not self.is_reviewed:
            self._set_game_end(self.tree.find_line_end())

    def _set_game_end(self, node_id: NodeId) -> None:
        if node_id != self.game_end:
            self.record.match = self.get_match(node_id)
            self.record.stated_result, self.record.notes = NO_RESULT, []
            self.game_end = self.record.sync_tree()
            self.load_annotations()

"""The analysis screen's whole state: the document, and the layers that are open on it."""

from dataclasses import dataclass
from typing import Any, Self

from tercet.coach.annotation import MoveAnnotation
from tercet.core.json_reader import Json, JsonReader
from tercet.games.base.game import Game
from tercet.play.match import Match
from tercet.records.tree import NodeId
from tercet.reducers.analysis.coach_view import ErrorCard
from tercet.reducers.analysis.document import AnalysisDocument
from tercet.reducers.analysis.editor import PositionEditor
from tercet.reducers.analysis.engine_lines import EngineLines
from tercet.reducers.analysis.retry import Retry


@dataclass
class AnalysisState:
    document: AnalysisDocument
    link: Json | None = None  # The URL parameters that `document` was last opened with.
    line_end: NodeId | None = None  # Stepping forward follows the path to this node.
    explained_node: NodeId | None = None  # The error whose lines the player is stepping through.
    engine: EngineLines | None = None
    retry: Retry | None = None
    editor: PositionEditor | None = None

    @classmethod
    def from_json(cls, game: Game[Any], reader: JsonReader) -> Self:
        engine, retry, editor = (
            reader.get_optional(name, dict) for name in ("engine", "retry", "editor")
        )
        return cls(
            AnalysisDocument.from_json(game, reader),
            reader.get_optional("link", dict),
            reader.get_optional("line_end", int),
            reader.get_optional("explained_node", int),
            EngineLines.from_json(JsonReader(engine)) if engine else None,
            Retry.from_json(JsonReader(retry)) if retry else None,
            PositionEditor.from_json(game, JsonReader(editor)) if editor else None,
        )

    def to_json(self) -> Json:
        return {
            **self.document.to_json(),
            "link": self.link,
            "line_end": self.line_end,
            "explained_node": self.explained_node,
            "engine": self.engine and self.engine.to_json(),
            "retry": self.retry and self.retry.to_json(),
            "editor": self.editor and self.editor.to_json(),
        }

    @property
    def is_browsing(self) -> bool:
        return not (self.retry or self.editor)

    def synchronize_state(self) -> None:
        """Drop whatever no longer applies at the cursor."""
        document, nodes = self.document, self.document.tree.nodes
        if not (document.is_cursor_chosen or document.is_review_pending):
            document.move_cursor(document.find_turning_node() or document.cursor)
        if self.line_end not in nodes:
            self.line_end = None
        if not self._create_card(self.explained_node):
            self.explained_node = None
        if self.retry and not self._find_error(self.retry.node_id):
            self.retry = None
        if self.engine and self.engine.node_id != document.cursor:
            self.engine = EngineLines(document.cursor)

    def get_board_match(self) -> Match[Any]:
        if not self.retry:
            return self.document.get_match(self.document.cursor)
        match = self.document.get_match(self.document.tree[self.retry.node_id].parent)
        if self.retry.attempt:
            match.play(self.retry.attempt)
        return match

    def find_error_card(self) -> ErrorCard | None:
        return self._create_card(self.explained_node or self.document.cursor)

    def find_next_node(self) -> NodeId | None:
        tree = self.document.tree
        children = tree[self.document.cursor].children
        path = tree.get_path(self.line_end) if self.line_end else []
        return next((child for child in children if child in path), next(iter(children), None))

    def _find_error(self, node_id: NodeId) -> MoveAnnotation | None:
        return self.document.get_error(node_id) if node_id in self.document.tree.nodes else None

    def _create_card(self, node_id: NodeId | None) -> ErrorCard | None:
        if node_id and (error := self._find_error(node_id)):
            card = ErrorCard(self.document, node_id, error)
            return card if card.branch else None
        return None

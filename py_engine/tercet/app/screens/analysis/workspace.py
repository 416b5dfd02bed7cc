"""The analysis board's model: the open analysis, the layers on it, and saving its edits."""

from dataclasses import replace

from tercet.app.documents.analyses import Analyses, Analysis, AnalysisDraft
from tercet.app.documents.grades import Grades
from tercet.app.runtime.reducer import Context
from tercet.app.screens.analysis.coach_view import ErrorCard
from tercet.app.screens.analysis.editor import PositionEditor
from tercet.app.screens.analysis.edits import apply_edit, push_edit
from tercet.app.screens.analysis.open_analysis import OpenAnalysis
from tercet.app.screens.analysis.state import AnalysisState, EngineLines, find_open_analysis
from tercet.app.screens.exercise.exercise import Exercise
from tercet.app.screens.exercise.judge import CoachJudge
from tercet.app.text.moves import get_side_names
from tercet.records.tree import NodeId


class Workspace:
    """Updates `state` in place. `match` ends at the position on the board."""

    def __init__(self, context: Context, state: AnalysisState) -> None:
        self.context, self.state, self.game = context, state, context.game
        self.grades = Grades(context.storage, self.game.id)
        self._item = find_open_analysis(context.storage, self.game.id, state)
        self.analysis = analysis = OpenAnalysis(self._item, self.grades)
        self.names = get_side_names(self.game, analysis.player_side, analysis.level)
        self.synchronize_layers()
        self._start_cursor = analysis.cursor

    @property
    def is_browsing(self) -> bool:
        return not (self.exercise or self.editor)

    def synchronize_layers(self) -> None:
        """Follow the state's cursor, and drop whatever no longer applies there."""
        state, analysis, nodes = self.state, self.analysis, self.analysis.tree.nodes
        if state.cursor is None or state.cursor not in nodes:
            analysis.cursor = analysis.find_turning_node() or analysis.game_end
            state.cursor = None
        else:
            analysis.cursor = state.cursor
        if state.line_end not in nodes:
            state.line_end = None
        if not self._create_card(state.explained_node):
            state.explained_node = None
        if state.engine and state.engine.node_id != analysis.cursor:
            state.engine = EngineLines(analysis.cursor)
        self.editor = PositionEditor(self.game, state.editor) if state.editor else None
        self.exercise = self._create_exercise()
        self.match = self.exercise.match if self.exercise else analysis.get_match(analysis.cursor)

    def move_cursor(self, node_id: NodeId) -> None:
        self.state.cursor, self.state.has_just_deleted = node_id, False
        self.state.revision, self.state.shape_origin = self._item.revision, None
        self.synchronize_layers()

    def find_error_card(self) -> ErrorCard | None:
        return self._create_card(self.state.explained_node or self.analysis.cursor)

    def find_next_node(self) -> NodeId | None:
        tree = self.analysis.tree
        children = tree[self.analysis.cursor].children
        path = tree.get_path(self.state.line_end) if self.state.line_end else []
        return next((child for child in children if child in path), next(iter(children), None))

    def save_edit(self, cursor: NodeId, *, is_own_work: bool = True) -> None:
        """Store the changes to `analysis` as one step of Undo, and go to `cursor`.

        The first edit that is the player's own work moves a draft to My games.
        """
        before, after = self._get_content(), self.analysis.to_item()
        if after != before:
            push_edit(self.state.undo_edits, after, before, self._start_cursor)
            self.state.redo_edits.clear()
            self.store_content(after, is_own_work=is_own_work)
        self.move_cursor(cursor)

    def step_edit(self, *, is_forward: bool) -> None:
        stacks = [self.state.undo_edits, self.state.redo_edits]
        source, target = stacks[::-1] if is_forward else stacks
        if source:
            edit, before = source.pop(), self._get_content()
            after = apply_edit(edit, before)
            push_edit(target, after, before, self.analysis.cursor)
            self.store_content(after, is_own_work=False)
            self.analysis = OpenAnalysis(after, self.grades)
            self.move_cursor(edit.cursor)

    def store_content(self, content: Analysis, *, is_own_work: bool) -> None:
        item = replace(content, revision=self._item.revision, name=self._item.name)
        if is_own_work or item.revision:
            item = Analyses(self.context.storage, self.game.id).save_item(item)
        draft = Analysis() if item.revision else item
        AnalysisDraft(self.context.storage, self.game.id).write(draft)
        self._item, self.state.revision = item, item.revision

    def _get_content(self) -> Analysis:
        return replace(self._item, revision="", timestamp=0, date="", name="")

    def _create_card(self, node_id: NodeId | None) -> ErrorCard | None:
        if node_id and (error := self.analysis.get_error(node_id)):
            card = ErrorCard(self.analysis, node_id, error)
            return card if card.branch else None
        return None

    def _create_exercise(self) -> Exercise | None:
        retry, analysis = self.state.retry, self.analysis
        if not (retry and (error := analysis.get_error(retry.node_id)) and error.better):
            self.state.retry = None
            return None
        ply = analysis.tree[retry.node_id].ply - 1
        judge = CoachJudge(analysis.record.match, ply, error.better, analysis.level)
        return Exercise(self.context, judge, retry.attempt, analysis.level)

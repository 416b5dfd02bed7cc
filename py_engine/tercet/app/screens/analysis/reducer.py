"""The analysis screen's reducer: opening games, and the review, retry, engine and editor."""

from dataclasses import replace

from tercet.app.documents.analyses import Analysis
from tercet.app.documents.practice import PracticeGame, PracticeGames
from tercet.app.runtime.actions import Annotate, FlipBoard, PlayMove, SelectNode, Step
from tercet.app.runtime.events import Sound
from tercet.app.runtime.messages import NextAction
from tercet.app.runtime.reducer import Context, Reducer, Update, schedule_action
from tercet.app.runtime.routes import Screen, format_href
from tercet.app.screens.analysis.actions import (
    AnalysisAction,
    ApplyEditor,
    CloseLayer,
    DrawingAction,
    NewAnalysis,
    OpenEditor,
    PlayFromHere,
    SearchLines,
    StartRetry,
    ToggleEngine,
    TreeAction,
)
from tercet.app.screens.analysis.coach_view import create_card
from tercet.app.screens.analysis.drawing import update_drawing
from tercet.app.screens.analysis.editor import EditorAction, copy_position
from tercet.app.screens.analysis.engine_lines import search_lines
from tercet.app.screens.analysis.state import AnalysisState, EngineLines, Retry, reset_state
from tercet.app.screens.analysis.tree_update import go_to, update_tree
from tercet.app.screens.analysis.view import AnalysisView, build_analysis_view, describe_cursor
from tercet.app.screens.analysis.workspace import Workspace
from tercet.app.screens.exercise.exercise import ExerciseAction
from tercet.app.views.status import Status, StatusKind
from tercet.coach.annotated_record import add_annotations
from tercet.core.engine import Task
from tercet.core.errors import TercetError
from tercet.play.match import Match
from tercet.play.match_cache import get_start_fen
from tercet.records.builder import build_record_task
from tercet.records.links import parse_query
from tercet.records.record import GameRecord
from tercet.records.tree import NodeId

_FIRST_LINES_NODES = 4000  # What the engine lines get before an unfinished review continues.


class AnalysisReducer(Reducer[AnalysisState, AnalysisAction, AnalysisView]):
    state_type = AnalysisState
    action_type = AnalysisAction

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.game = context.game
        self.workspace = Workspace(context, self.state)
        self.open_error = ""  # Why the game that was to be opened is not shown.

    def load_draft(self, item: Analysis, cursor: NodeId | None = None) -> None:
        self.state = reset_state(self.storage, self.game.id, item, cursor)
        self.workspace = Workspace(self.context, self.state)

    def open_screen(self) -> Update:
        query, self.state.engine = self.context.query, None
        if not query.keys() & {"start", "moves"}:
            self.state.link = None
        elif query != self.state.link:  # Otherwise it is a reload.
            try:
                record = yield from build_record_task(parse_query(self.game.id, query))
            except TercetError as error:
                self.open_error = str(error)
            else:
                self.load_draft(Analysis.from_record(record), record.cursor)
                self.state.link = query

    def update(self, action: AnalysisAction) -> Update:
        workspace, state = self.workspace, self.state
        match action:
            case Annotate():
                yield from self.annotate_batch()
            case ToggleEngine():
                state.engine = None if state.engine else EngineLines(workspace.analysis.cursor)
                workspace.move_cursor(workspace.analysis.cursor)
            case FlipBoard():
                state.is_flipped = not state.is_flipped
            case SearchLines():
                if state.engine and not workspace.match.outcome():
                    limit = _FIRST_LINES_NODES if workspace.analysis.is_review_pending else None
                    yield from search_lines(state.engine, workspace.match, limit)
            case NewAnalysis():
                self.start_analysis(Analysis())
            case PlayFromHere():
                self.start_practice(action)
            case StartRetry(is_next_error):
                card = workspace.find_error_card()
                node_id = workspace.analysis.find_next_error() if is_next_error else None
                if node_id := node_id or (card.node_id if card else None):
                    state.retry = Retry(node_id)
                    workspace.move_cursor(node_id)
            case OpenEditor():
                state.editor = copy_position(workspace.match.position)
                workspace.synchronize_layers()
            case ApplyEditor():
                if workspace.editor and not workspace.editor.find_problem():
                    start = get_start_fen(Match(self.game, workspace.editor.fen))
                    self.start_analysis(Analysis(start=start))
            case CloseLayer():
                state.editor = None
                go_to(workspace, workspace.analysis.cursor)
            case _ if isinstance(action, DrawingAction):
                if workspace.is_browsing:
                    update_drawing(workspace, action)
            case _:
                yield from self.update_layer(action)

    def update_layer(self, action: TreeAction | ExerciseAction | EditorAction) -> Task[None]:
        """The editor or the retry takes the moves while it is open."""
        workspace = self.workspace
        if editor := workspace.editor:
            if isinstance(action, EditorAction):
                editor.update(action)
            elif isinstance(action, PlayMove):
                editor.paint_square(action.move)
                self.events.announce_text(editor.describe_square(action.move))
        elif isinstance(action, TreeAction | SelectNode | Step):
            update_tree(workspace, action)
        elif isinstance(action, EditorAction):
            raise TercetError("the position editor is not open")
        elif (exercise := workspace.exercise) and (retry := self.state.retry):
            yield from exercise.update(action)
            workspace.match = exercise.match
            if exercise.was_solved:
                self.events.play_sound(Sound.WIN)
                parent = workspace.analysis.tree[retry.node_id].parent
                workspace.save_edit(workspace.analysis.add_line(parent, retry.attempt.moves))
        elif isinstance(action, PlayMove):
            update_tree(workspace, action)

    def annotate_batch(self) -> Task[None]:
        analysis = self.workspace.analysis
        if analysis.is_review_pending:
            yield from self.workspace.grades.annotate_batch(analysis.record.match)
            analysis.load_annotations()
            self.workspace.synchronize_layers()
            if not analysis.is_review_pending:
                self.events.announce_text(f"Review finished. {describe_cursor(self.workspace)}")

    def start_analysis(self, item: Analysis) -> None:
        self.load_draft(item)
        if item.start:  # A position that the player has set up is work of their own.
            self.workspace.store_content(item, is_own_work=True)
        if self.context.query:  # A reload would open the link again.
            self.events.navigate_to(format_href(Screen.ANALYSIS, self.game.id))

    def start_practice(self, action: PlayFromHere) -> None:
        analysis, retry = self.workspace.analysis, self.state.retry
        moves = analysis.tree.get_moves(analysis.cursor)
        if retry:
            moves = analysis.tree.get_moves(retry.node_id)[:-1] + self.workspace.match.notation
        item = PracticeGame(start=get_start_fen(analysis.record.match), moves=tuple(moves))
        item = replace(item, player_side=action.side, level=action.level, first_ply=len(moves))
        PracticeGames(self.storage, self.game.id).open_game(item)
        self.events.navigate_to(format_href(Screen.PRACTICE, self.game.id))

    def build_shared_record(self) -> GameRecord:
        analysis = self.workspace.analysis
        add_annotations(analysis.record, analysis.annotations)
        analysis.record.cursor = analysis.cursor
        return analysis.record

    def get_next_action(self) -> NextAction | None:
        workspace, engine = self.workspace, self.state.engine
        if workspace.editor or self.open_error:
            return None
        if workspace.exercise and (next_action := workspace.exercise.get_next_action()):
            return next_action
        if workspace.exercise or workspace.match.outcome() or (engine and engine.is_finished):
            engine = None
        if workspace.analysis.is_review_pending and not (engine and not engine.lines):
            return schedule_action(Annotate())
        return schedule_action(SearchLines(), requires_visibility=True) if engine else None

    def build_view(self) -> AnalysisView:
        view = build_analysis_view(self.workspace)
        if self.open_error:
            view["status"] = Status(text="This game cannot be opened.", kind=StatusKind.BAD)
            view["coach"] = create_card(f"{self.open_error[:1].upper()}{self.open_error[1:]}.")
        return view

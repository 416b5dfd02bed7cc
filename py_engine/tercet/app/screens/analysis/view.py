"""Assembles the analysis screen's view model."""

from tercet.app.runtime.messages import Control
from tercet.app.runtime.routes import Href, Screen, format_href
from tercet.app.screens.analysis.actions import MAX_COMMENT_LENGTH, SetComment
from tercet.app.screens.analysis.coach_view import CoachView, create_card
from tercet.app.screens.analysis.controls import build_controls, build_shortcuts, build_tools
from tercet.app.screens.analysis.drawing import add_drawing
from tercet.app.screens.analysis.editor import EditorView
from tercet.app.screens.analysis.engine_lines import EngineView, build_engine_view
from tercet.app.screens.analysis.explorer import ExplorerView, build_explorer_view
from tercet.app.screens.analysis.summary_view import SummaryView, build_summary
from tercet.app.screens.analysis.workspace import Workspace
from tercet.app.screens.exercise import view as exercise_view
from tercet.app.text.moves import YOU, format_move, format_possessive
from tercet.app.views.board import build_board_view, create_move_marker
from tercet.app.views.board_types import Marker, MarkerTone
from tercet.app.views.game import GameView, build_game_view, build_scoreboard
from tercet.app.views.moves import build_move_list
from tercet.app.views.opponents import PracticeOptions, PracticeSetup, build_practice_setup
from tercet.app.views.status import Status, StatusKind, build_result_status
from tercet.coach.grade import Grade
from tercet.core.numbering import get_move_number
from tercet.core.rules import PASS
from tercet.play.match_cache import must_pass
from tercet.records.record import NO_RESULT, WIN_RESULTS
from tercet.records.tags import describe_game
from tercet.records.tree import ROOT

_DEFAULT_LEVEL = 3  # For playing on in a game that was not played on this page.
_GRADE_REMARKS = {Grade.BEST: "the best move", Grade.GOOD: "a good move"}


class AnalysisView(GameView):
    subtitle: str
    back_href: Href
    summary: SummaryView | None
    coach: CoachView | None
    engine: EngineView | None
    explorer: ExplorerView | None
    editor: EditorView | None
    is_drawing: bool
    comment_action: SetComment  # Its `text` is the comment on the move at the cursor.
    max_comment_length: int
    notes: list[str]
    shortcuts: list[Control]  # For the variation at the cursor.
    tools: list[Control]  # A narrow screen has them in a dialog.
    play_setup: PracticeSetup


def build_analysis_view(workspace: Workspace) -> AnalysisView:
    analysis, editor, match = workspace.analysis, workspace.editor, workspace.match
    is_browsing, names = workspace.is_browsing, workspace.names
    view = _build_board(workspace)
    view["board"]["is_flipped"] = workspace.state.is_flipped
    view["controls"] = build_controls(workspace)
    if not editor:
        view["move_list"] = build_move_list(analysis.record, analysis.cursor, analysis.annotations)
    engine = workspace.state.engine if is_browsing and not match.outcome() else None
    mover = format_possessive(names[match.position.turn])
    is_drawing = is_browsing and workspace.state.is_drawing
    comment = analysis.tree[analysis.cursor].comment if is_browsing else ""
    summary_match = analysis.get_match(analysis.cursor) if workspace.exercise else match
    review_href = format_href(Screen.REVIEW, analysis.game.id)
    return {
        **view,
        "subtitle": "Editor" if editor else "Analysis",
        "back_href": review_href if workspace.state.is_from_review else workspace.state.back_href,
        "summary": None if editor else build_summary(analysis, summary_match, names),
        "coach": _build_coach_view(workspace),
        "engine": build_engine_view(engine, match, mover) if engine else None,
        "explorer": build_explorer_view(workspace) if is_browsing and not is_drawing else None,
        "is_drawing": is_drawing,
        "editor": editor.build_view() if editor else None,
        "comment_action": SetComment(analysis.tree.get_moves(analysis.cursor), comment, comment),
        "max_comment_length": MAX_COMMENT_LENGTH,
        "notes": _build_notes(workspace) if is_browsing else [],
        "shortcuts": build_shortcuts(workspace) if is_browsing else [],
        "tools": build_tools(workspace) if is_browsing else [],
        "play_setup": _build_play_setup(workspace),
    }


def describe_cursor(workspace: Workspace) -> str:
    text, card = _build_status(workspace)["text"], _build_coach_view(workspace)
    return f"{text} {card['heading']} {card['text']}" if card else text


def _build_board(workspace: Workspace) -> GameView:
    analysis, match, status = workspace.analysis, workspace.match, _build_status(workspace)
    if workspace.exercise:
        view = exercise_view.build_board_view(workspace.exercise, status, show_previews=False)
        return {**view, "scoreboard": build_scoreboard(match, analysis.player_side, analysis.level)}
    view = build_game_view(match, analysis.player_side, status, level=analysis.level)
    view["optimistic_status"] = status
    if workspace.editor:
        view["board"] = workspace.editor.build_board_view()
    else:
        view["board"] = build_board_view(
            match,
            analysis.player_side,
            is_interactive=not must_pass(match),
            markers=_build_markers(workspace),
        )
        add_drawing(workspace, view["board"])
    return view


def _build_coach_view(workspace: Workspace) -> CoachView | None:
    """During a retry, nothing here reveals the better move."""
    if (retry := workspace.state.retry) and (error := workspace.analysis.get_error(retry.node_id)):
        comment = retry.attempt.comment
        text = comment.text if comment else f"The game went on with {error.move}."
        return {**create_card(text), "tip": error.tip or ""}
    card = None if workspace.editor else workspace.find_error_card()
    return card.build_view() if card else None


def _build_status(workspace: Workspace) -> Status:
    analysis, match, names = workspace.analysis, workspace.match, workspace.names
    if workspace.editor:
        return workspace.editor.build_status()
    if workspace.exercise:
        return exercise_view.build_status(workspace.exercise, "Find a better move.")
    if workspace.state.is_drawing:
        text = "Tap two squares for an arrow, or one twice to mark it."
        return Status(text=text, kind=StatusKind.NEUTRAL)
    if outcome := match.outcome():
        return build_result_status(match, outcome, names)
    sentences, result = [_describe_position(workspace)], analysis.record.result
    if analysis.cursor == analysis.game_end and result != NO_RESULT:
        is_decisive = result in WIN_RESULTS
        sentences.append(f"{names[WIN_RESULTS.index(result)]} won." if is_decisive else "Drawn.")
    elif must_pass(match):
        sentences.append(f"{names[match.position.turn]} must pass: press Next.")
    return Status(text=" ".join(sentences), kind=StatusKind.NEUTRAL)


def _describe_position(workspace: Workspace) -> str:
    match, names = workspace.match, workspace.names
    if not match.moves:
        name = names[match.position.turn]
        return f"The start. {'You move first' if name == YOU else f'{name} to move'}."
    number, side = get_move_number(match.positions[0], len(match.moves) - 1)
    if workspace.analysis.is_in_variation:
        return f"What if: {format_move(match.notation[-1])} by {names[side]}, on move {number}."
    predicate = "passed" if match.moves[-1] == PASS else f"played {match.notation[-1]}"
    annotation = workspace.analysis.get_annotation(workspace.analysis.cursor)
    remark = _GRADE_REMARKS.get(annotation.grade) if annotation else None
    return f"Move {number}: {names[side]} {predicate}{f', {remark}' if remark else ''}."


def _build_notes(workspace: Workspace) -> list[str]:
    record, cursor = workspace.analysis.record, workspace.analysis.cursor
    title = describe_game(record.tags) if cursor == ROOT else ""
    return list(filter(None, [title, *record.notes, record.tree[cursor].leading_comment]))


def _build_markers(workspace: Workspace) -> list[Marker]:
    match, engine = workspace.match, workspace.state.engine
    card = workspace.find_error_card()
    markers = card.build_markers(match) if card else []
    if engine and engine.lines and not card:
        move = match.position.parse_move(engine.lines[0].moves[0])
        return [create_move_marker(match.game, match.position, move, MarkerTone.FOCUS)]
    error = workspace.analysis.get_error(workspace.find_next_node())
    if error and error.better and (not card or error.side == workspace.analysis.player_side):
        move = match.position.parse_move(error.better)
        markers.append(create_move_marker(match.game, match.position, move, MarkerTone.GOOD))
    return markers


def _build_play_setup(workspace: Workspace) -> PracticeSetup:
    """The defaults are those of the reviewed game, if it was played on this page."""
    analysis, side = workspace.analysis, workspace.analysis.player_side
    if side is None and analysis.level is None:
        side = workspace.exercise.side if workspace.exercise else workspace.match.position.turn
    defaults = PracticeOptions(side=side, level=analysis.level or _DEFAULT_LEVEL, start=None)
    return {**build_practice_setup(analysis.game, defaults), "layouts": []}

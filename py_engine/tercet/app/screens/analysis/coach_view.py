"""The coach's card for a move, and the marks on the board that go with it."""

from typing import TypedDict

from tercet.app.runtime.routes import Href, Screen, format_href
from tercet.app.screens.analysis.engine_lines import LineView, build_line_view
from tercet.app.screens.analysis.open_analysis import OpenAnalysis
from tercet.app.text.moves import get_opponent_name
from tercet.app.views.board_types import Marker, MarkerKind
from tercet.app.views.reasons import create_fault_markers, create_reason_markers
from tercet.coach.annotation import MoveAnnotation
from tercet.coach.grade import Grade
from tercet.coach.moments import get_scene
from tercet.coach.reasons import Explanation
from tercet.coach.wording import Names, format_headline
from tercet.core.rules import Position
from tercet.games.base.reason import Branch, Scene
from tercet.play.match import Match
from tercet.records.tree import ROOT, NodeId


class CoachView(TypedDict):
    heading: str
    grade: Grade | None
    text: str
    lines: list[LineView]
    tip: str
    chapter_href: Href | None


class ErrorCard:
    """The error at `node_id`. `branch` is the one of its lines that the cursor is on, if any."""

    def __init__(self, analysis: OpenAnalysis, node_id: NodeId, error: MoveAnnotation) -> None:
        tree = analysis.tree
        self.node_id = node_id
        self._analysis = analysis
        self._error = error
        self._parent = tree[node_id].parent
        self._lines = {Branch.PLAYED: (error.move, *error.refutation), Branch.BEST: error.line}
        is_descendant = self._parent in (ROOT, *tree.get_path(analysis.cursor))
        moves = tuple(tree.get_moves(analysis.cursor)[tree[self._parent].ply :])
        self._depth = len(moves)
        branches = (key for key, line in self._lines.items() if line[: len(moves)] == moves)
        self.branch = next(branches, None) if is_descendant and moves else None

    def build_view(self) -> CoachView:
        analysis, error = self._analysis, self._error
        names = Names(opponent=get_opponent_name(analysis.level, analysis.player_side))
        if analysis.player_side == error.side.other:
            names = Names(names.opponent, names.mover)
        label = error.grade.capitalize() if error.is_error else "A small slip"
        is_turning_point = self.node_id == analysis.find_turning_node()
        game_id, theme = analysis.game.id, error.explanation.theme
        text = format_headline(analysis.game, error.explanation, names)
        if get_scene(analysis.game, error.explanation) is Scene.SOLUTION:
            text += " Step back to see it."
        return CoachView(
            heading="Turning point." if is_turning_point else f"{label}.",
            grade=error.grade if error.is_error else None,
            text=text,
            lines=[self._build_line(branch) for branch in Branch],
            tip=error.tip or "",
            chapter_href=format_href(Screen.LEARN, game_id, chapter=theme) if theme else None,
        )

    def _build_line(self, branch: Branch) -> LineView:
        return build_line_view(
            "What if" if branch is Branch.PLAYED else "Better",
            self._analysis.get_match(self._parent),
            self._parent,
            self._lines[branch],
            self._depth - 1 if branch is self.branch else None,
        )

    def build_markers(self, match: Match[Position]) -> list[Marker]:
        """`match` ends at the cursor."""
        game, error = match.game, self._error
        if self._analysis.cursor != self.node_id:
            return _create_branch_markers(
                error.explanation, self.branch or Branch.PLAYED, self._depth
            )
        markers = create_fault_markers(game, match.positions[-2], error)
        if get_scene(game, error.explanation) is Scene.AFTER:
            return markers
        return [marker for marker in markers if marker["kind"] is not MarkerKind.MOVE]


def create_card(text: str) -> CoachView:
    return CoachView(heading="", grade=None, text=text, lines=[], tip="", chapter_href=None)


def _create_branch_markers(explanation: Explanation, branch: Branch, depth: int) -> list[Marker]:
    """What the reasons on `branch` refer to, `depth` moves into its line, until they are past."""
    is_current = any(item.line is branch and item.ply >= depth for item in explanation.reasons)
    return create_reason_markers(explanation, branch) if is_current else []

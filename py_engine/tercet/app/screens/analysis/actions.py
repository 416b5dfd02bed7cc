"""The actions of the analysis screen."""

from typing import TypeAlias

from tercet.app.runtime.actions import Action, Annotate, FlipBoard
from tercet.app.screens.analysis.editor import EditorAction
from tercet.app.screens.exercise.exercise import ExerciseAction
from tercet.core.rules import Side

MAX_COMMENT_LENGTH = 10_000


class GoToPly(Action):
    ply: int | None  # Of the game. None is its end.


class SwitchVariation(Action):
    is_forward: bool


class LeaveVariation(Action): ...


class NextError(Action): ...


class PlayLine(Action):
    """Add a whole line of the coach or the engine to the tree, and go to one of its moves."""

    parent: int
    moves: list[str]
    index: int  # Of the move to stop at.


class DeleteMoves(Action):
    is_variation_only: bool = True


class PromoteLine(Action): ...


class SetComment(Action):
    """It names its move by `line`, since another tab may change the tree while the player types."""

    line: list[str]
    previous_text: str
    text: str


class StepEdit(Action):
    """Undo or Redo."""

    is_forward: bool


class StartReview(Action): ...


class NewAnalysis(Action): ...


class PlayFromHere(Action):
    side: Side | None
    level: int


class ToggleEngine(Action): ...


class SearchLines(Action): ...


class StartRetry(Action):
    is_next_error: bool = False


class OpenEditor(Action): ...


class ApplyEditor(Action): ...


class CloseLayer(Action):
    """Leave the retry or the editor."""


class ToggleDrawing(Action): ...


class NextColour(Action): ...


class PickSquare(Action):
    """One end of an arrow. The same square twice makes a mark."""

    square: str


class ToggleShape(Action):
    origin: str
    target: str


class ClearShapes(Action): ...


DrawingAction: TypeAlias = ToggleDrawing | NextColour | PickSquare | ToggleShape | ClearShapes
TreeAction: TypeAlias = (
    GoToPly | SwitchVariation | LeaveVariation | NextError | PlayLine
    | DeleteMoves | PromoteLine | SetComment | StepEdit | StartReview
)  # fmt: skip
AnalysisAction: TypeAlias = (
    TreeAction | ExerciseAction | EditorAction | Annotate | NewAnalysis | PlayFromHere
    | ToggleEngine | SearchLines | StartRetry | OpenEditor | ApplyEditor | CloseLayer | FlipBoard
    | DrawingAction
)  # fmt: skip

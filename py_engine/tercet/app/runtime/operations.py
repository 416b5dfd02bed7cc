"""The operation table. Handlers and reducers are named by import path and loaded on first use."""

from typing import NamedTuple

from tercet.app.runtime import messages
from tercet.app.runtime.routes import Screen

_SCREENS = "tercet.app.screens"


class Operation(NamedTuple):
    handler: str  # Its return annotation is the type of the response.
    request_type: type


OPERATIONS = {
    "dispatch": Operation("tercet.app.runtime.dispatch:dispatch_action", messages.DispatchRequest),
    "get_leaderboard": Operation(f"{_SCREENS}.settings:get_leaderboard", messages.GameRequest),
    "restore_backup": Operation(f"{_SCREENS}.settings:restore_file", messages.RestoreRequest),
    "export_history": Operation(f"{_SCREENS}.sharing:export_history", messages.GameRequest),
    "export_game": Operation(f"{_SCREENS}.sharing:export_game", messages.ScreenRequest),
    "import_game": Operation(f"{_SCREENS}.sharing:import_game", messages.ImportRequest),
}

REDUCERS = {
    Screen.HOME: f"{_SCREENS}.home:HomeReducer",
    Screen.RUN: f"{_SCREENS}.run:RunReducer",
    Screen.PRACTICE: f"{_SCREENS}.practice:PracticeReducer",
    Screen.FRIEND: f"{_SCREENS}.friend:FriendReducer",
    Screen.ANALYSIS: f"{_SCREENS}.analysis.reducer:AnalysisReducer",
    Screen.REVIEW: f"{_SCREENS}.review.reducer:ReviewReducer",
    Screen.LEARN: f"{_SCREENS}.exercise.lesson:LessonReducer",
    Screen.COURSE: f"{_SCREENS}.course:CourseReducer",
    Screen.HISTORY: f"{_SCREENS}.history:HistoryReducer",
    Screen.DRILLS: f"{_SCREENS}.exercise.drills:DrillsReducer",
    Screen.PUZZLES: f"{_SCREENS}.exercise.puzzle:PuzzleReducer",
    Screen.THEMES: f"{_SCREENS}.themes:ThemesReducer",
}

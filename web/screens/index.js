// Screen components by the name of their reducer. The first of each table is its default.

import { AnalysisScreen } from "./analysis/analysis.jsx";
import { CourseScreen } from "./course.jsx";
import { FriendScreen } from "./friend.jsx";
import { HistoryScreen } from "./history.jsx";
import { HomeScreen } from "./home.jsx";
import { DrillsScreen, LessonScreen, ReviewScreen } from "./lesson.jsx";
import { PracticeScreen } from "./practice.jsx";
import { PuzzleScreen } from "./puzzle.jsx";
import { ThemesScreen } from "./puzzle-themes.jsx";
import { RunScreen } from "./run.jsx";

export const GLOBAL_SCREENS = {
  home: HomeScreen,
  history: HistoryScreen,
};

export const GAME_SCREENS = {
  run: RunScreen,
  practice: PracticeScreen,
  friend: FriendScreen,
  analysis: AnalysisScreen,
  coach: ReviewScreen,
  learn: LessonScreen,
  course: CourseScreen,
  blunders: DrillsScreen,
  puzzles: PuzzleScreen,
  themes: ThemesScreen,
};

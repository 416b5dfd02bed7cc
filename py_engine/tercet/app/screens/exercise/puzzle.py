"""The puzzle trainer. The address selects a puzzle (`n`), a date (`day`) or a theme (`theme`)."""

from dataclasses import dataclass, field
from datetime import date
from typing import TypeAlias, TypedDict

from tercet.app.documents.analyses import Analysis
from tercet.app.documents.puzzles import PuzzleProgress, rank_result
from tercet.app.runtime.actions import Action, OpenReview
from tercet.app.runtime.messages import ButtonStyle, Control, NextAction
from tercet.app.runtime.reducer import Context, Reducer, Update
from tercet.app.runtime.routes import Href, Screen, format_href
from tercet.app.screens.analysis.state import open_analysis
from tercet.app.screens.exercise.attempt import Attempt, HintStage, Phase
from tercet.app.screens.exercise.exercise import Exercise, ExerciseAction, TryAgain
from tercet.app.screens.exercise.puzzle_judge import PuzzleJudge
from tercet.app.screens.exercise.view import build_board_view, build_status, create_hint_button
from tercet.app.screens.themes import ThemeCard, build_theme_cards
from tercet.app.screens.today import TodayView, build_today_view
from tercet.app.text.puzzles import describe_goal, describe_task
from tercet.app.text.results import format_day
from tercet.app.views.controls import create_button, create_link
from tercet.app.views.game import GameView, build_statistics
from tercet.app.views.moves import build_match_list
from tercet.app.views.status import StatusKind
from tercet.coach.puzzles.judge import count_remaining_moves
from tercet.coach.puzzles.library import load_themes
from tercet.coach.puzzles.training import Result
from tercet.codec import Signed
from tercet.core.errors import TercetError, quote
from tercet.core.rules import Position
from tercet.games import GAMES
from tercet.play.match import Match
from tercet.play.match_cache import load_match
from tercet.plurals import format_count
from tercet.records.record import GameRecord

_RECENT_COUNT = 20  # A skipped puzzle returns only after this many others.
_LISTED_ATTEMPT_COUNT = 8
_SOLVED_TEXTS = {
    Result.CLEAN: "Solved at the first try",
    Result.HINTED: "Solved with a hint",
    Result.MISSED: "Solved",
    Result.SHOWN: "Shown",
}
_ATTEMPT_TEXTS = _SOLVED_TEXTS | {Result.MISSED: "Missed"}
_HINT_RESULTS = dict(
    zip(HintStage, [Result.CLEAN, *[Result.HINTED] * 2, Result.SHOWN], strict=True)
)


class NextPuzzle(Action): ...


PuzzleAction: TypeAlias = ExerciseAction | NextPuzzle | OpenReview


@dataclass
class OpenPuzzle:
    number: int
    day: date | None = None  # Set if it was opened as the puzzle of the day.
    is_on_time: bool = True  # It was opened on that day, and so counts for it.
    result: Result = Result.CLEAN  # So far.
    rating_change: Signed = 0
    query: dict[str, str] = field(default_factory=dict)  # Of the address that last showed it.
    attempt: Attempt = field(default_factory=Attempt)


@dataclass
class PuzzleState:
    rated: OpenPuzzle | None = None
    daily: OpenPuzzle | None = None
    recent: list[int] = field(default_factory=list)  # Oldest first.


class PuzzleFeedback(TypedDict):
    """A hint, a refutation, or the explanation of the solution."""

    kind: StatusKind
    title: str
    text: str
    chapter_href: Href | None


class RecentAttempt(TypedDict):
    result: Result
    label: str
    href: Href


class PuzzleView(GameView):
    name: str  # "Puzzle 37", or the date of a puzzle of the day.
    goal: str
    caption: str  # The player's side and the puzzle's rating.
    is_solved: bool  # Now, or on an earlier visit.
    task: str  # What counts as a solution.
    recent_attempts: list[RecentAttempt]  # Oldest first.
    feedback: PuzzleFeedback | None
    themes: list[ThemeCard]


class PuzzleReducer(Reducer[PuzzleState, PuzzleAction, PuzzleView]):
    state_type = PuzzleState
    action_type = PuzzleAction

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.game, self.today = context.game, self.storage.environment.date
        self.progress = PuzzleProgress(self.storage, context.scores, self.game.id)
        if not self.progress.puzzles:
            raise TercetError(f"{self.game.title} has no puzzles")
        self.themes, self.is_daily = load_themes(self.game.id), "day" in context.query
        self.day = _parse_day(context.query["day"], self.today) if self.is_daily else None
        self.theme_id = theme if (theme := context.query.get("theme")) in self.themes else None
        if current := self.state.daily if self.is_daily else self.state.rated:
            self.load_puzzle(current)
        else:
            self.start_puzzle(self.find_requested_number())

    def load_puzzle(self, current: OpenPuzzle) -> None:
        if current.number not in self.progress.puzzles:
            raise TercetError(f"number must name a puzzle, got {current.number}")
        self.current, self.puzzle = current, self.progress.puzzles[current.number]
        judge = PuzzleJudge(self.puzzle, self.themes[self.puzzle.theme])
        self.exercise = Exercise(self.context, judge, current.attempt)

    def start_puzzle(self, number: int | None = None) -> None:
        """By default, the puzzle that suits the rating. The daily puzzle has a slot of its own."""
        state = self.state
        number = number or self.progress.choose_next(self.theme_id, state.recent)
        self.load_puzzle(OpenPuzzle(number, self.day, self.day == self.today))
        state.recent = [*(n for n in state.recent if n != number), number][-_RECENT_COUNT:]
        if self.is_daily:
            state.daily = self.current
        else:
            state.rated = self.current

    def find_requested_number(self) -> int | None:
        if self.day:
            return self.progress.get_daily_number(self.day)
        return next(
            (n for n in self.progress.puzzles if str(n) == self.context.query.get("n")), None
        )

    def open_screen(self) -> Update:
        query, current, number = self.context.query, self.current, self.find_requested_number()
        if self.is_daily:  # Its address has its date, so the open puzzle outlasts midnight.
            is_requested = current.day == self.day
        elif self.exercise.is_solved:  # It stays for Back and for a reload, until it is due.
            is_due = current.number in self.progress.due_numbers
            is_requested = query == current.query and not is_due
        else:
            is_in_theme = self.theme_id in (None, self.puzzle.theme)
            is_requested = number == current.number if number else is_in_theme
        if not is_requested:
            self.start_puzzle(number)
        if query.get("n") and not number:
            limits = f"They are numbered from 1 to {len(self.progress.puzzles)}."
            self.events.show_notice(f"There is no puzzle {quote(query['n'])}. {limits}")
        self.exercise.present_hint()
        yield from ()

    def update(self, action: PuzzleAction) -> Update:
        query = self.context.query
        match action:
            case NextPuzzle():
                if not self.is_daily:
                    self.start_puzzle()
                elif self.state.rated and self.state.rated.attempt.phase is Phase.SOLVED:
                    self.state.rated = None
                if query.keys() & {"n", "day"}:
                    self.events.navigate_to(format_href(Screen.PUZZLES, self.game.id))
            case OpenReview():
                analysis = Analysis.from_record(GameRecord(self.load_line()))
                href = open_analysis(self.storage, self.game.id, analysis, self.context.href)
                self.events.navigate_to(href)
            case _:
                yield from self.exercise.update(action)
                self.record_progress()

    def record_progress(self) -> None:
        """Hints and misses are stored at once, so that skipping the puzzle does not erase them."""
        current, exercise, progress = self.current, self.exercise, self.progress
        result = _HINT_RESULTS[current.attempt.hint_stage]
        result = max(result, Result.MISSED if exercise.was_missed else result, key=rank_result)
        if result is Result.CLEAN and not exercise.was_solved:
            return
        standing = progress.get_standing(current.number, current.day)
        current.result = max(current.result, result, standing, key=rank_result)
        progress.record_try(current.number, current.result)
        if result is not Result.HINTED:
            current.rating_change += progress.record_attempt(current.number, current.result)
        if exercise.was_solved:
            day = current.day if current.is_on_time or current.day == self.today else None
            progress.record_solution(current.number, day, current.result)
            if current.result is not Result.SHOWN:
                self.events.show_celebration("Solved")
            self.context.offer_keep()

    def write_changes(self) -> None:
        self.current.query = self.context.query
        super().write_changes()

    def get_next_action(self) -> NextAction | None:
        return self.exercise.get_next_action()

    def load_line(self) -> Match[Position]:
        """The moves so far, or the whole solution once it is found."""
        attempt = self.current.attempt
        moves = attempt.moves if self.exercise.is_solved else attempt.moves[: attempt.ply]
        return load_match(self.game, self.puzzle.position, moves)

    def build_view(self) -> PuzzleView:
        current, puzzle, progress = self.current, self.puzzle, self.progress
        ply = current.attempt.ply
        note = f"Right: {format_count(count_remaining_moves(puzzle, ply), 'move')} left."
        status = build_status(self.exercise, note if ply else "", _SOLVED_TEXTS[current.result])
        is_shown = current.result is Result.SHOWN
        if is_shown and self.exercise.is_solved:
            status["kind"] = StatusKind.NEUTRAL
        view = build_board_view(self.exercise, status, show_previews=True)
        view["controls"] = self.build_controls()
        change = f" ({current.rating_change:+})" if current.rating_change and not is_shown else ""
        view["statistics"] = build_statistics({"Your rating": f"{progress.rating}{change}"})
        view["move_list"] = build_match_list(self.load_line(), ply)
        return {
            **view,
            "name": format_day(current.day) if current.day else f"Puzzle {current.number}",
            "goal": describe_goal(puzzle),
            "caption": f"as {self.game.sides[self.exercise.side]} · rated {puzzle.rating}",
            "is_solved": progress.is_solved(current.number),
            "task": describe_task(puzzle),
            "recent_attempts": self.build_recent_attempts(),
            "feedback": self.build_feedback(),
            "themes": build_theme_cards(self.game, progress),
        }

    def build_feedback(self) -> PuzzleFeedback | None:
        kind, href, title = StatusKind.NEUTRAL, None, "Hint"
        text = self.exercise.describe_hint()
        if comment := self.current.attempt.comment:
            kind, title, text = StatusKind.BAD, comment.title, comment.text
        if self.exercise.is_solved:
            kind = StatusKind.GOOD
            href = format_href(Screen.LEARN, self.game.id, chapter=self.puzzle.theme)
        return (
            PuzzleFeedback(kind=kind, title=title, text=text, chapter_href=href) if text else None
        )

    def build_recent_attempts(self) -> list[RecentAttempt]:
        return [
            RecentAttempt(
                result=result,
                label=f"Puzzle {number}: {_ATTEMPT_TEXTS[result]}",
                href=format_href(Screen.PUZZLES, self.game.id, n=number),
            )
            for number, result in [*self.progress.attempts.items()][-_LISTED_ATTEMPT_COUNT:]
        ]

    def build_controls(self) -> list[Control]:
        themes = create_link("Themes", "grid", format_href(Screen.THEMES, self.game.id))
        if self.exercise.is_solved:
            analyse = create_button("Analyse", "graph", OpenReview())
            today = build_today_view(self.context) if self.is_daily else None
            share = today["share"] if today else None
            return [share or themes, analyse, self.create_next_control(today)]
        hint = create_hint_button(self.exercise, ButtonStyle.TOOL)
        if self.exercise.has_refutation:
            return [themes, hint, create_button("Try again", None, TryAgain(), ButtonStyle.PRIMARY)]
        return [themes, hint, create_button("Skip", "next", NextPuzzle())]

    def create_next_control(self, today: TodayView | None) -> Control:
        """A puzzle of the day leads to the next game's, until all of today's are solved."""
        for game_id, card in today["cards"].items() if today else ():
            if not card["is_solved"]:
                label = f"Next: {GAMES[game_id].title}"
                return create_link(label, None, card["href"], ButtonStyle.PRIMARY)
        return create_button("Next puzzle", None, NextPuzzle(), ButtonStyle.PRIMARY)


def _parse_day(text: str, today: date) -> date:
    """A friend's link may be old, or come from a time zone that is a day ahead."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return today
    return day if (day - today).days <= 1 else today

"""The Today card of the home screen."""

from typing import TypedDict

from tercet.app.documents.puzzles import PuzzleProgress
from tercet.app.documents.storage import Storage
from tercet.app.runtime.routes import Href, Screen, format_href
from tercet.app.text.puzzles import describe_goal
from tercet.app.text.results import format_day
from tercet.app.views.board import serialize_cells
from tercet.coach.puzzles.daily import count_streak, get_daily_number
from tercet.coach.puzzles.training import Result
from tercet.games import GAMES
from tercet.plurals import format_count

_SHARED_RESULTS = {
    Result.CLEAN: "🟩 {title}: first try",
    Result.HINTED: "🟨 {title}: with a hint",
    Result.MISSED: "🟧 {title}: got there in the end",
    None: "⬜ {title}: not yet",
}


class DailyCard(TypedDict):
    href: Href
    cells: dict[str, str]
    goal: str
    is_solved: bool


class TodayView(TypedDict):
    caption: str  # The date, and the run of days.
    cards: dict[str, DailyCard]  # By game id.
    share_text: str | None  # None until one of the puzzles is solved.


def build_today_view(storage: Storage) -> TodayView:
    today = storage.environment.date
    cards: dict[str, DailyCard] = {}
    result_lines: list[str] = []
    solved_days: set[str] = set()
    for game in GAMES.values():
        progress = PuzzleProgress(storage, game.id)
        if not progress.puzzles:
            continue
        puzzle = progress.puzzles[get_daily_number(today, len(progress.puzzles))]
        result = progress.daily_results.get(str(today))
        solved_days.update(progress.daily_results)
        result_lines.append(_SHARED_RESULTS[result].format(title=game.title))
        cards[game.id] = DailyCard(
            href=format_href(Screen.PUZZLES, game.id, day=str(today)),
            cells=serialize_cells(game.parse_position(puzzle.position)),
            goal=describe_goal(puzzle),
            is_solved=result is not None,
        )
    streak = count_streak(solved_days, today)
    streak_text = [f"{format_count(streak, 'day')} running"] if streak else []
    share_lines = [f"Tercet puzzles, {format_day(today)} {today.year}", *result_lines, *streak_text]
    return TodayView(
        caption=" · ".join([format_day(today), *streak_text]),
        cards=cards,
        share_text="\n".join(share_lines) if str(today) in solved_days else None,
    )

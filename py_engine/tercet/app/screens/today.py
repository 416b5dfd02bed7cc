"""The Today card of the home screen."""

from typing import TypedDict

from tercet.app.documents.puzzles import PuzzleProgress
from tercet.app.runtime.messages import ButtonStyle, Control
from tercet.app.runtime.reducer import Context
from tercet.app.runtime.routes import Href, Screen, format_href
from tercet.app.text.puzzles import describe_goal
from tercet.app.text.results import format_day
from tercet.app.views.board import serialize_cells
from tercet.app.views.controls import create_share_button
from tercet.coach.puzzles.training import Result
from tercet.games import GAMES
from tercet.plurals import format_count

_SHARED_RESULTS = {
    Result.CLEAN: "🟩 {title}: first try",
    Result.HINTED: "🟨 {title}: with a hint",
    Result.MISSED: "🟧 {title}: got there in the end",
    Result.SHOWN: "🟦 {title}: shown",
    None: "⬜ {title}: not yet",
}
_CARD_LABELS = {Result.SHOWN: "Shown"}


class DailyCard(TypedDict):
    href: Href
    cells: dict[str, str]
    label: str  # Its goal, or how it went.
    is_solved: bool


class TodayView(TypedDict):
    caption: str  # The date, and the run of days.
    cards: dict[str, DailyCard]  # By game id.
    share: Control | None  # None until one of the puzzles is solved.


def build_today_view(context: Context) -> TodayView:
    today = context.storage.environment.date
    cards: dict[str, DailyCard] = {}
    result_lines: list[str] = []
    for game in GAMES.values():
        progress = PuzzleProgress(context.storage, context.scores, game.id)
        if not progress.puzzles:
            continue
        puzzle = progress.puzzles[progress.get_daily_number(today)]
        result = progress.daily_results.get(str(today))
        result_lines.append(_SHARED_RESULTS[result].format(title=game.title))
        cards[game.id] = DailyCard(
            href=format_href(Screen.PUZZLES, game.id, day=str(today)),
            cells=serialize_cells(game.parse_position(puzzle.position)),
            label=_CARD_LABELS.get(result, "✓ Solved") if result else describe_goal(puzzle),
            is_solved=result is not None,
        )
    streak = context.scores.day_run.count_days(today)
    streak_text = [f"{format_count(streak, 'day')} running"] if streak else []
    share_lines = [f"Tercet puzzles, {format_day(today)} {today.year}", *result_lines, *streak_text]
    # The link has the date, so that a friend who opens it tomorrow gets the same puzzle.
    href = next((card["href"] for card in cards.values() if card["is_solved"]), None)
    share_text = "\n".join(share_lines)
    return TodayView(
        caption=" · ".join([format_day(today), *streak_text]),
        cards=cards,
        share=create_share_button("Share", share_text, href, ButtonStyle.TOOL) if href else None,
    )

"""How long the page keeps a player waiting for Python."""

import re
from statistics import median
from time import perf_counter

from playwright.sync_api import expect

from tercet.coach.puzzles.library import load_puzzles
from tercet.games import GAMES
from tercet.play.match import Match
from tools.app_page import AppPage
from tools.benchmarks.inputs import get_long_game, get_typical_game
from tools.benchmarks.phone import compare_pages, play_moves, record_latencies

_REVIEW_TIMEOUT_MS = 120_000
_PUZZLE_NUMBERS = (1, 108, 250, 400)


def measure_replies(tab: AppPage) -> dict[str, str]:
    rows = {}
    for game in GAMES.values():
        moves = get_typical_game(game.id)[:4]
        tab.resume_game(game.id, moves, "practice", ply=4, human=0, level=10)
        with record_latencies(tab) as latencies:
            play_moves(tab, game.id, "practice")
        rows[f"Level 10 reply, {game.title}"] = f"{median(latencies['automatic_move']):.0f} ms"
    reply_times, cancel_times = [], []
    for game in GAMES.values():
        *moves, next_move = get_typical_game(game.id)[:21]
        tab.resume_game(game.id, moves, "practice", ply=20, human=0, level=99)
        with record_latencies(tab) as latencies:
            for wait_ms in (400, 3200):
                tab.play_move(Match(game, None, moves), next_move)
                tab.page.wait_for_timeout(wait_ms)
                tab.click_controls("Undo")
        reply_times += latencies["automatic_move"]
        cancel_times += latencies["cancels"]
    return rows | {
        "Longest reply, at level 99": _format_maximum(reply_times),
        "Cancelling a search, worst": _format_maximum(cancel_times),
    }


def measure_reviews(tab: AppPage) -> dict[str, str]:
    rows = {}
    typical_games = [(game, get_typical_game(game.id)) for game in GAMES.values()]
    for game, moves in [*typical_games, (GAMES["loa"], get_long_game()[:100])]:
        tab.visit().page.reload()
        tab.wait_for_engine()
        start_time = perf_counter()
        tab.visit(f"{game.id}/review?moves={'_'.join(moves)}")
        finished = tab.page.locator("#announcer", has_text="Review finished")
        finished.wait_for(timeout=_REVIEW_TIMEOUT_MS)
        rows[f"Review, {game.title}, {len(moves)} moves"] = f"{perf_counter() - start_time:.1f} s"
    return rows


def measure_hints_and_puzzles(tab: AppPage) -> dict[str, str]:
    hint_times, judging_times, opening_times = [], [], []
    for game in GAMES.values():
        tab.resume_game(game.id, get_typical_game(game.id)[:20], "practice", ply=20, human=None)
        with record_latencies(tab) as latencies:
            tab.click_controls("Hint")
            tab.expect_status("This move")
            for number in _PUZZLE_NUMBERS:
                puzzle = load_puzzles(game.id)[number]
                tab.visit(f"{game.id}/puzzles?n={number}").expect_text(f"Puzzle {number}")
                tab.play_move(Match(game, puzzle.position), puzzle.line[0])
                tab.expect_status(re.compile("Your turn|Solved"))
        hint_times += latencies["search_hint"]
        judging_times += latencies["judge"]
        opening_times += latencies["open"]
    return {
        "A hint, worst": _format_maximum(hint_times),
        "Opening a puzzle, worst": _format_maximum(opening_times),
        "Judging a puzzle's move, worst": _format_maximum(judging_times),
    }


def measure_long_game(tab: AppPage) -> dict[str, str]:
    rows = {}
    for moves in (get_typical_game("loa"), get_long_game()):
        tab.visit().page.reload()
        with record_latencies(tab) as latencies:
            tab.click_controls("Open a game")
            tab.page.get_by_role("textbox").fill(" ".join(moves))
            tab.click_controls("Open", *["Previous"] * 5, "More", "Share")
            expect(tab.page.get_by_label("PGN")).not_to_be_empty()
        times = (median(latencies[name]) for name in ("import_game", "step_back", "export_game"))
        name = f"Reading, stepping through and writing {len(moves):,} moves"
        rows[name] = ", ".join(f"{time:.0f}" for time in times) + " ms"
    return rows


def _format_maximum(times: list[float]) -> str:
    return f"{max(times, default=0):.0f} ms"


if __name__ == "__main__":
    compare_pages([measure_replies, measure_reviews, measure_hints_and_puzzles, measure_long_game])

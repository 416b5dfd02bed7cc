"""How soon the engine lines show in the page, and how the time to read a text grows."""

from collections.abc import Callable
from contextlib import suppress
from statistics import median
from time import process_time

from tercet.coach.pgn import GameRecord, read_game, read_games, write_pgn
from tercet.core.errors import TercetError
from tercet.games import GAMES
from tercet.play.match import Match
from tercet.records.reader import MAX_TEXT_LENGTH
from tools.app_page import AppPage
from tools.benchmarks import print_heading, print_row
from tools.benchmarks.inputs import get_typical_game
from tools.benchmarks.phone import compare_pages

_REVIEW_TIMEOUT_MS = 180_000
_PLIES = (0, 8, 16, 24, 32)
_TIME_FIRST_LINES_SCRIPT = """(button) => new Promise((resolve) => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".engine-card .line")) return;
    observer.disconnect();
    resolve(performance.now() - start);
  }).observe(document.body, { childList: true, subtree: true });
  button.click();
})"""


def measure_first_lines(tab: AppPage) -> dict[str, str]:
    rows = {}
    for game in GAMES.values():
        moves, times = get_typical_game(game.id), []
        tab.visit(f"{game.id}/analysis?moves={'_'.join(moves)}&ply=1")
        tab.page.get_by_text(f"Reviewed {len(moves)} of").wait_for(timeout=_REVIEW_TIMEOUT_MS)
        for ply in _PLIES:
            tab.page.get_by_role("slider").fill(str(ply))
            tab.expect_status(f"Move {ply // 2}:" if ply else "The start")
            times.append(tab.get_control("Engine").evaluate(_TIME_FIRST_LINES_SCRIPT))
            tab.click_controls("Engine")
        rows[f"First engine lines, {game.title}"] = f"{median(times):.0f}, {max(times):.0f} ms"
    return rows


def print_reading_times() -> None:
    pgn = write_pgn(GameRecord(Match(GAMES["loa"], None, get_typical_game("loa")))) + "\n"
    cases: dict[str, tuple[str, Callable[[str], object]]] = {
        "PGN games, opening the first": (pgn, lambda text: read_game(text, index=1)),
        "PGN games, replaying all": (pgn, read_games),
        "`f2 (g2)` repeated, refused": ("f2 (g2) ", read_games),
        "`(` repeated, refused": ("(", read_games),
    }
    print_heading("Text", "100 kB", "1 MB")
    for name, (unit, read) in cases.items():
        cells = []
        for length in (MAX_TEXT_LENGTH // 10, MAX_TEXT_LENGTH):
            start = process_time()
            with suppress(TercetError):
                read(unit * (length // len(unit)))
            cells.append(f"{process_time() - start:.2f} s")
        print_row(name, *cells)


if __name__ == "__main__":
    print_reading_times()
    compare_pages([measure_first_lines])

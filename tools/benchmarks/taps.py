"""How soon a page with a throttled CPU draws each kind of tap."""

from tercet.games import GAMES
from tools.app_page import AppPage
from tools.benchmarks import compute_percentile
from tools.benchmarks.inputs import get_long_game, get_typical_game
from tools.benchmarks.phone import compare_pages, play_moves, record_latencies
from tools.games import play_levels

_THROTTLING = 4
_ANIMATION_MS = 450


def measure_board_taps(tab: AppPage) -> dict[str, str]:
    times = []
    for game_id in GAMES:
        tab.resume_game(game_id, get_typical_game(game_id)[:10])
        with record_latencies(tab, _THROTTLING) as latencies:
            play_moves(tab, game_id, "run")
        times += latencies["taps"]
    return {"On the board": _format_times(times)}


def measure_tool_taps(tab: AppPage) -> dict[str, str]:
    """The buttons under the board, in practice and then in the analysis of the same game."""
    times = []
    for game in GAMES.values():
        moves = play_levels(game, (1, 4)).notation[:40]
        tab.resume_game(game.id, moves, "practice", ply=len(moves) - 4, human=None, level=1)
        with record_latencies(tab, _THROTTLING) as latencies:
            for name in ("Undo", "Threats", "Hint", "Redo", "Undo", "Redo"):
                tab.click_controls(name)
                tab.expect_status("This move" if name == "Hint" else "Your turn")
            for name in ("Review", "Analysis", "Previous", "Next", "Engine", "Engine"):
                tab.page.wait_for_timeout(_ANIMATION_MS)
                tab.click_controls(name)
        times += latencies["taps"]
    return {"On a tool": _format_times(times)}


def measure_navigation_taps(tab: AppPage) -> dict[str, str]:
    """Screens and dialogs, most of them for the first time."""
    with record_latencies(tab.visit(), _THROTTLING) as latencies:
        for game_id in GAMES:
            card = tab.screen.locator(f".game-card[data-game={game_id}]")
            tab.press(card.get_by_text("Play", exact=True))
            _open_dialogs(tab, "How to play", "Hall of Fame", "Settings")
            for screen, names in (("Practice", ("New", "Share")), ("Puzzles", ())):
                tab.press(card.get_by_role("button", name="More"))
                tab.click_controls(screen)
                _open_dialogs(tab, *names)
    return {"Changing the screen, or a dialog": _format_times(latencies["taps"])}


def _open_dialogs(tab: AppPage, *names: str) -> None:
    """Opens and closes each, and then goes home."""
    tab.expect_status("Your turn")
    for name in names:
        tab.click_controls(name, "Close")
    tab.click_controls("Home")


def measure_long_game_taps(tab: AppPage) -> dict[str, str]:
    tab.resume_game("loa", get_long_game(), "practice", ply=1000, human=None, level=1)
    with record_latencies(tab, _THROTTLING) as latencies:
        for _ in range(4):
            tab.click_controls("Undo", "Redo", "Share", "Close", "Review", "Back")
    return {"In a game of 1,000 moves": _format_times(latencies["taps"])}


def _format_times(times: list[float]) -> str:
    median, tail = (compute_percentile(times, fraction) for fraction in (0.5, 0.95))
    return f"{median:.0f}, {tail:.0f} ms ({len(times)} taps)"


if __name__ == "__main__":
    compare_pages(
        [measure_board_taps, measure_tool_taps, measure_navigation_taps, measure_long_game_taps]
    )

"""Visits every screen and dialog. As a program, it saves a screenshot of each."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import ViewportSize, sync_playwright

from tercet.games import GAMES
from tercet.play.match import Match
from tercet.site.builder import build_site_files
from tools.app_page import AppPage
from tools.browsers import launch_chromium
from tools.games import play_levels
from tools.host import Host

# A phone, one with the browser's bars showing, and a small one.
_PHONE_SIZES = [(360, 640), (375, 553), (320, 568)]
# Then a phone on its side, a desktop at 200% zoom, a tablet and a desktop.
VIEWPORTS = [
    ViewportSize(width=width, height=height)
    for width, height in [*_PHONE_SIZES, (844, 390), (720, 450), (768, 1024), (1440, 900)]
]
# DejaVu Sans is the widest of the common system fonts.
WIDE_FONT_SCRIPT = """addEventListener("DOMContentLoaded", () => {
  document.documentElement.style.fontFamily = "DejaVu Sans, sans-serif";
});"""


def visit_screens(tab: AppPage, game_id: str) -> Iterator[str]:
    """Opens each screen of one game in turn, and yields its name."""
    moves = play_levels(GAMES[game_id], (1, 4)).notation
    ply = len(moves) // 4 * 2  # About halfway, with the first player to move.
    tab.visit().page.evaluate("localStorage.setItem('tercet:keep', 'false')")
    tab.write_state(
        f"practice/{game_id}", moves=moves[:ply], ply=ply, human=0, level=3, threats=True
    )
    tab.resume_game(game_id, moves[:ply])
    tab.wait_for_engine()
    tab.expect_status("Your turn")
    tab.screen.locator("[role=gridcell].active").first.focus()
    if not GAMES[game_id].palette:
        tab.page.keyboard.press("Enter")
    yield "run"
    for name in ("How to play", "Settings", "Resign"):
        yield from _visit_dialog(tab, name)
    tab.click_controls("Resign", "Resign")
    tab.page.get_by_text("going over the game").wait_for(state="detached")
    yield "run over"
    tab.page.get_by_role("button", name="Hall of Fame").first.click()
    tab.expect_text("Best streak on this device")
    yield "hall of fame"
    tab.visit(f"{game_id}/practice").expect_status("Your turn")
    tab.click_controls("Hint")
    tab.expect_status("This move")
    yield "practice"
    for name in ("New", "Share"):
        yield from _visit_dialog(tab, name)
    tab.visit(f"{game_id}/friend?moves={'_'.join(moves[:2])}")
    tab.play_move(Match(game_id, None, moves[:2]), moves[2])
    tab.expect_status("Send your move")
    yield "friend"
    tab.visit(f"{game_id}/review?moves={'_'.join(moves)}").expect_text("Turning point.")
    yield "review"
    tab.visit(f"{game_id}/coach").expect_text("Accuracy")
    yield "story"
    tab.click_controls("Next")
    tab.expect_text("Moment 1")
    yield "moment"
    tab.visit(f"{game_id}/analysis").expect_text("Turning point.")
    tab.click_controls("Engine")
    tab.page.locator(".engine-card .line").first.wait_for()
    yield "engine lines"
    tab.click_controls("Engine", "Retry")
    tab.expect_status("Find a better move")
    yield "retry"
    tab.click_controls("Show me")
    yield from _visit_dialog(tab, "More")
    tab.click_controls("More", "Edit position")
    tab.expect_status("Choose a piece")
    yield "editor"
    tab.visit(f"{game_id}/learn").expect_status("Your turn")
    yield "lesson"
    tab.visit(f"{game_id}/course").expect_text("The rules")
    yield "course"
    tab.visit("history").expect_text("Lost to")
    yield "my games"
    tab.visit(f"{game_id}/puzzles?n=60").expect_text("Win in")
    yield "puzzle"
    tab.click_controls("Hint")
    tab.get_control("Hint").wait_for(state="detached")
    yield "puzzle hint"
    tab.click_controls("Themes")
    tab.expect_text("Mixed puzzles")
    yield "themes"
    tab.visit().expect_text("Continue")
    yield "home"
    yield from _visit_dialog(tab, "Open a game")
    tab.click_controls("Settings", "Licences")
    tab.page.get_by_text("Software in Tercet").click()
    yield "licences"


def _visit_dialog(tab: AppPage, name: str) -> Iterator[str]:
    tab.click_controls(name)
    tab.page.locator("dialog").wait_for()
    yield name.lower()
    tab.click_controls("Close")
    tab.page.locator("dialog").wait_for(state="detached")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tour", description=__doc__)
    parser.add_argument("output_directory", type=Path)
    parser.add_argument("--game", choices=GAMES, action="append", help="default: every game")
    parser.add_argument("--vision", default="none", help="such as deuteranopia or tritanopia")
    parser.add_argument("--wide-font", action="store_true", help="use DejaVu Sans")
    arguments = parser.parse_args()
    with (
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
        Host(build_site_files()) as host,
    ):
        for game_id in arguments.game or GAMES:
            page = browser.new_page(reduced_motion="reduce")
            page.add_init_script(WIDE_FONT_SCRIPT if arguments.wide_font else "")
            devtools = page.context.new_cdp_session(page)
            devtools.send("Emulation.setEmulatedVisionDeficiency", {"type": arguments.vision})
            for name in visit_screens(AppPage(page, host.url), game_id):
                for viewport in VIEWPORTS:
                    page.set_viewport_size(viewport)
                    for theme in ("dark", "light"):
                        page.emulate_media(color_scheme=theme)
                        stem = f"{viewport['width']}-{theme}-{game_id}-{name.replace(' ', '-')}"
                        page.screenshot(path=arguments.output_directory / f"{stem}.png")
            page.close()


if __name__ == "__main__":
    main()

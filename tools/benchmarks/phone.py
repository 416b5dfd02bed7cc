"""A phone-sized tab, driven by touch, in which probe.js records latencies."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TypeAlias

from playwright.sync_api import Browser, Locator, ViewportSize, expect, sync_playwright

from tercet.games import GAMES
from tercet.play.match import Match
from tercet.site.builder import SINGLE_FILE, build_site_files
from tools.app_page import TURN_OR_RESULT, AppPage, get_centre
from tools.benchmarks import print_heading, print_row
from tools.browsers import launch_chromium
from tools.games import choose_level_move
from tools.host import Host

Latencies: TypeAlias = dict[str, list[float]]

_PROBE_PATH = Path(__file__).with_name("probe.js")
_TAP_PAUSE_MS = 150
_MOVE_COUNT = 6


def compare_pages(benchmarks: Sequence[Callable[[AppPage], dict[str, str]]]) -> None:
    """Print the rows of each benchmark, measured on the site and on the single file."""
    site = build_site_files()
    with (
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
        Host(site) as host,
        TemporaryDirectory() as directory,
    ):
        (single_file := Path(directory, SINGLE_FILE)).write_bytes(site[SINGLE_FILE])
        print_heading("", "Site", "Single file")
        for benchmark in benchmarks:
            columns = []
            for url in (host.url, single_file.as_uri()):
                with open_phone(browser, url) as tab:
                    columns.append(benchmark(tab))
            for name in columns[0]:
                print_row(name, *(column[name] for column in columns))


@contextmanager
def open_phone(browser: Browser, url: str) -> Iterator[AppPage]:
    viewport = ViewportSize(width=360, height=640)
    with browser.new_page(viewport=viewport, device_scale_factor=2, has_touch=True) as page:
        page.add_init_script(path=_PROBE_PATH)
        tab = AppPage(page, url)
        tab.press = _tap_element
        yield tab


def _tap_element(target: Locator) -> None:
    """A raw tap. Playwright's own runs checks in the page, which would be measured."""
    target.first.scroll_into_view_if_needed()
    point = get_centre(target)
    target.page.wait_for_timeout(_TAP_PAUSE_MS)
    target.page.touchscreen.tap(*point)
    target.page.wait_for_timeout(_TAP_PAUSE_MS)


@contextmanager
def record_latencies(tab: AppPage, throttling: int = 1) -> Iterator[Latencies]:
    """The latencies during the block, by kind. They are filled in when the block ends."""
    tab.wait_for_engine()
    # Playwright injects its scripts on first use, which is a long task.
    expect(tab.page.locator("body")).to_be_visible()
    tab.page.locator("body").bounding_box()
    tab.page.wait_for_timeout(700)
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttling})
    tab.page.evaluate("for (const list of Object.values(probe)) list.length = 0")
    latencies: Latencies = defaultdict(list)
    yield latencies
    latencies |= tab.page.evaluate("probe")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def play_moves(tab: AppPage, game_id: str, screen: str) -> None:
    """Waits out each animation, during which Playwright's polling would be measured."""
    for _ in range(_MOVE_COUNT):
        tab.expect_status(TURN_OR_RESULT)
        tab.page.wait_for_timeout(500)
        match = Match(GAMES[game_id], None, tab.screen.locator(".moves .move").all_inner_texts())
        if match.outcome():
            return
        tab.play_move(match, match.position.write_move(choose_level_move(match, 6, Random(0))))
        tab.page.wait_for_timeout(600)

"""First and return visits against the stock Pyodide recipe, or with --slow, at 1.6 Mbit/s."""

import json
from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Playwright, sync_playwright

from tercet.app.runtime.routes import Screen
from tercet.codec import format_json
from tercet.games import GAMES
from tercet.play.match import Match
from tercet.site.archives import Files
from tercet.site.builder import SINGLE_FILE, build_site_files
from tercet.site.content import build_open_request
from tercet.site.python import WHEEL_NAME
from tercet.site.runtime import ensure_runtime_directory, find_pinned_wheel
from tools.app_page import AppPage
from tools.benchmarks import print_heading, print_row
from tools.browsers import find_chromium, launch_chromium
from tools.host import Host, compress_gzip

_SLOW_BYTES_PER_SECOND = 1_600_000 / 8
_BROWSER_START_MS = 1000  # A new browser process is busy for this long.
_STOCK_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => performance.mark("engine-ready");
</script>"""
_STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("%s", location).href);
const micropip = pyodide.pyimport("micropip");
await micropip.install.callKwargs(new URL("%s", location).href, { deps: false });
postMessage([...pyodide.pyimport("tercet.bridge").handle_request(%s)]);
"""
# Resolves to the wall-clock time, in seconds, at which it is the player's turn again.
_WAIT_FOR_TURN_SCRIPT = """() => new Promise((resolve) => new MutationObserver(() => {
  const status = document.querySelector("[role=status]").textContent;
  if (status.includes("Your turn")) resolve(Date.now() / 1000);
}).observe(document.body, { subtree: true, childList: true, characterData: true }))"""

_WAIT_FOR_SNAPSHOT_SCRIPT = """async () => {
  while (!(await caches.match("snapshot"))) await new Promise((done) => setTimeout(done, 100));
}"""
# Sets `turnTime` to the time at which a status line first offers a move.
_RECORD_TURN_SCRIPT = """window.turnTime = new Promise((resolve) => new MutationObserver(() => {
  const status = document.querySelector("[role=status]")?.textContent;
  if (status?.includes("Your turn")) resolve(performance.now());
}).observe(document, { subtree: true, childList: true, characterData: true }))"""


def build_stock_files(site: Files) -> Files:
    """Pyodide and micropip as published, with our wheel and the request that home sends."""
    micropip = find_pinned_wheel("micropip")
    pyodide_paths = (ensure_runtime_directory() / "node_modules" / "pyodide").glob("*.*")
    files = {path.name: path.read_bytes() for path in [micropip, *pyodide_paths]}
    [files[WHEEL_NAME]] = [data for name, data in site.items() if name.endswith(WHEEL_NAME)]
    request = {"op": "dispatch", **asdict(build_open_request(Screen.HOME, None))}
    worker = _STOCK_WORKER % (micropip.name, WHEEL_NAME, json.dumps(format_json(request)))
    return files | {"index.html": _STOCK_PAGE.encode(), "worker.js": worker.encode()}


def time_first_visit(browser: Browser, url: str, path: str) -> float:
    with browser.new_page() as page:
        return AppPage(page, url).visit(path).wait_for_engine()


def compare_with_stock(browser: Browser, site: Files, round_count: int) -> None:
    with Host(build_stock_files(site)) as stock, Host(site) as host, TemporaryDirectory() as name:
        (single_file := Path(name, SINGLE_FILE)).write_bytes(site[SINGLE_FILE])
        visits = {
            "Stock recipe": (stock.url, ""),
            "Site, home": (host.url, ""),
            "Site, Ataxx": (host.url, "ataxx"),
            "Single file, home": (single_file.as_uri(), ""),
        }
        # An untimed visit counts the bytes, offline cache included, and has each file compressed.
        time_first_visit(browser, stock.url, "")
        with browser.new_page() as page:
            AppPage(page, host.url).visit().page.evaluate("navigator.serviceWorker.ready")
        stock_size, site_size = (sum(size for _, size in h.responses) for h in (stock, host))
        rounds = [
            [time_first_visit(browser, *visit) for visit in visits.values()]
            for _ in range(round_count)
        ]
    sizes = [stock_size, site_size, site_size, len(site[SINGLE_FILE])]
    times = [median(column) for column in zip(*rounds, strict=True)]
    print_heading("First visit", "Engine ready", "Against stock", "Bytes")
    for label, time, size in zip(visits, times, sizes, strict=True):
        print_row(label, f"{time:.0f} ms", f"{time / times[0]:.2f}", f"{size / 1e6:.2f} MB")


def time_return_visit(playwright: Playwright, profile: Path, url: str, path: str) -> float:
    """Milliseconds to an open puzzle, or without `path` to the engine's first response."""
    executable = find_chromium(playwright)
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=executable
    ) as context:
        page = context.pages[0]
        page.wait_for_timeout(_BROWSER_START_MS)
        page.add_init_script(_RECORD_TURN_SCRIPT)
        engine_time = AppPage(page, url).visit(path).wait_for_engine()
        if not path:
            return engine_time
        turn_time = float(page.evaluate("turnTime"))
        page.evaluate(_WAIT_FOR_SNAPSHOT_SCRIPT)
        return max(engine_time, turn_time)


def compare_return_visits(playwright: Playwright, site: Files, round_count: int) -> None:
    with Host(build_stock_files(site)) as stock, Host(site) as host, TemporaryDirectory() as name:
        visits = {"Stock recipe": (Path(name, "stock"), stock.url, "")} | {
            f"{game.title} puzzle": (Path(name, "site"), host.url, f"{game.id}/puzzles")
            for game in GAMES.values()
        }
        _, *rounds = [  # The first round fills the profiles.
            [time_return_visit(playwright, *visit) for visit in visits.values()]
            for _ in range(1 + round_count)
        ]
    times = [median(column) for column in zip(*rounds, strict=True)]
    print_heading("Return visit", "Ready", "Against stock")
    for label, time in zip(visits, times, strict=True):
        print_row(label, f"{time:.0f} ms", f"{time / times[0]:.2f}")


def time_slow_visit(browser: Browser, site: Files) -> None:
    for data in site.values():
        compress_gzip(data)
    with Host(site) as host, browser.new_page() as page:
        host.bytes_per_second = _SLOW_BYTES_PER_SECOND
        tab = AppPage(page, host.url).visit("ataxx")
        tab.expect_status("Your turn")
        board_time, start_time = page.evaluate("[Date.now() / 1000, performance.timeOrigin / 1000]")
        tab.play_move(Match(GAMES["ataxx"]), "f2")
        reply_time = page.evaluate(_WAIT_FOR_TURN_SCRIPT)
        times = host.completion_times
        last_byte_time = max(times[name] for name in list(times) if name.startswith("engine/"))
    print_heading("At 1.6 Mbit/s", "Seconds")
    print_row("Until the first move can be made", f"{board_time - start_time:.1f}")
    print_row("Until the engine's last byte", f"{last_byte_time - start_time:.1f}")
    print_row("From the last byte to the computer's reply", f"{reply_time - last_byte_time:.2f}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--slow", action="store_true", help="time one visit at 1.6 Mbit/s")
    parser.add_argument("--returning", action="store_true", help="time return visits")
    parser.add_argument("--rounds", type=int, default=5, help="visits of each kind")
    arguments = parser.parse_args()
    site = build_site_files()
    with sync_playwright() as playwright:
        if arguments.returning:
            compare_return_visits(playwright, site, arguments.rounds)
            return
        with launch_chromium(playwright) as browser:
            if arguments.slow:
                time_slow_visit(browser, site)
            else:
                compare_with_stock(browser, site, arguments.rounds)


if __name__ == "__main__":
    main()

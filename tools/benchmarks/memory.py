"""The page's memory over 100 games in one tab, with a visit to the home screen between games."""

from playwright.sync_api import Page, sync_playwright

from tercet.games import GAMES
from tercet.site.builder import build_site_files
from tools.app_page import AppPage
from tools.benchmarks import print_heading, print_row
from tools.browsers import launch_chromium
from tools.host import Host

_GAME_COUNT, _REPORT_INTERVAL = 100, 50
_NO_DELAYS_SCRIPT = "{ const wait = setTimeout; window.setTimeout = (task) => wait(task); }"
# A practice game at random, played from inside the page for speed.
_PLAY_GAME_SCRIPT = """async (screen) => {
  const status = screen.querySelector("[role=status]");
  const clickRandom = (selector) => {
    const cells = screen.querySelectorAll(selector);
    cells[Math.floor(Math.random() * cells.length)]?.click();
  };
  while (!/^(\\w+ wins?|Draw)/.test(status.textContent)) {
    if (status.textContent.includes("Your turn")) clickRandom('.active[aria-label*=" to "]');
    if (status.textContent.includes("Your turn")) clickRandom("[role=gridcell].active");
    await new Promise((resolve) => setTimeout(resolve));
  }
}"""


def measure_memory(page: Page) -> list[str]:
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    python = page.workers[0].evaluate("memory.buffer.byteLength")
    devtools.detach()
    sizes = [f"{size / 1e6:.1f} MB" for size in (heap, python)]
    return [*sizes, counters["nodes"], counters["jsEventListeners"]]


def main() -> None:
    site = build_site_files()
    with (
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
        Host(site) as host,
    ):
        page = browser.new_page(reduced_motion="reduce", viewport={"width": 360, "height": 640})
        page.add_init_script(_NO_DELAYS_SCRIPT)
        page.add_init_script(_EXPOSE_MEMORY_SCRIPT)
        tab = AppPage(page, host.url).visit()
        tab.wait_for_engine()
        print_heading("Games", "Page's heap", "Python's memory", "Elements", "Listeners")
        for number in range(1, _GAME_COUNT + 1):
            tab.visit(f"{list(GAMES)[number % len(GAMES)]}/practice").click_controls("New")
            page.get_by_role("radio", name="Panda", exact=True).check()
            tab.click_controls("Start")
            tab.expect_status("Your turn")
            tab.screen.evaluate(_PLAY_GAME_SCRIPT)
            tab.visit().expect_text("Open a game")
            if number % _REPORT_INTERVAL == 0:
                print_row(number, *measure_memory(page))


# Exposes the worker's WebAssembly memory as a global.
_EXPOSE_MEMORY_SCRIPT = """{
  const spy = `{
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (module, imports) => {
      const instance = await instantiate(module, imports);
      self.memory ??= instance.exports?.memory ?? imports?.env?.memory;
      return instance;
    };
  }`;
  const createObjectURL = URL.createObjectURL;
  URL.createObjectURL = (blob) => createObjectURL(new Blob([spy, blob], { type: blob.type }));
}"""

if __name__ == "__main__":
    main()

"""The page object that tests and benchmarks drive."""

import json
import re
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from playwright.sync_api import Locator, Page, expect

from tercet.app.documents.collection import ID_LENGTH
from tercet.app.views.board import serialize_move
from tercet.games import GAMES
from tercet.play.match import Match
from tools.games import choose_level_move

# Shortens the delays that let a player follow the game.
FAST_TIMERS_SCRIPT = (
    "{ const wait = setTimeout; window.setTimeout = (task, ms) => wait(task, ms / 20); }"
)
_WAIT_FOR_ENGINE_SCRIPT = """() => new Promise((resolve) => {
  new PerformanceObserver((marks) => resolve(marks.getEntriesByName("engine-ready")[0].startTime))
    .observe({ type: "mark", buffered: true });
})"""
# Written on pagehide, so that a pending response cannot overwrite it.
_WRITE_ON_PAGEHIDE_SCRIPT = (
    "pair => addEventListener('pagehide', () => sessionStorage.setItem(...pair))"
)
TURN_OR_RESULT = re.compile(r"Your turn|^(\w+ wins?|Draw|You resigned)\b")

expect.set_options(timeout=30_000)


def get_centre(target: Locator) -> tuple[float, float]:
    box = target.first.bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class AppPage:
    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.url = url
        self.screen = page.locator("main")
        self.status = page.get_by_role("status")
        self.press: Callable[[Locator], object] = Locator.click

    def visit(self, address: str = "") -> "AppPage":
        self.page.goto(f"{self.url}#/{address}")
        return self

    def wait_for_engine(self) -> float:
        """Wait for the engine. Gives the milliseconds since the page was asked for."""
        return float(self.page.evaluate(_WAIT_FOR_ENGINE_SCRIPT))

    def get_cell(self, square: str) -> Locator:
        return self.screen.locator(f'[role=gridcell][aria-label^="{square},"]')

    def get_control(self, name: str) -> Locator:
        """A button or a link, in the topmost dialog if there is one."""
        scope = self.page.locator("dialog:last-of-type, body:not(:has(dialog))")
        button, link = (scope.get_by_role(r, name=name, exact=True) for r in ("button", "link"))
        return button.or_(link)

    def click_controls(self, *names: str) -> None:
        for name in names:
            self.press(self.get_control(name))

    def expect_status(self, text: str | re.Pattern[str]) -> None:
        expect(self.status).to_contain_text(text)

    def expect_text(self, text: str | re.Pattern[str]) -> None:
        expect(self.page.locator("#app")).to_contain_text(text)

    def play_move(self, match: Match[Any], text: str) -> None:
        """Make a move in the position that `match` has reached, which the board must show."""
        move = serialize_move(match.game, match.position, match.position.parse_move(text))
        self.expect_status("Your turn")
        if move["colour"]:
            self.click_controls(match.game.palette[move["colour"]])
        for square in [*move["sources"][:1], move["target"] or ""]:
            self.press(self.get_cell(square))

    def read_state(self, name: str, prefix: str = "games") -> Any:
        text = self.page.evaluate("key => sessionStorage.getItem(key)", f"tercet:{prefix}/{name}")
        return json.loads(text or "null")

    def read_open_item(self, name: str) -> Any:
        """The saved practice game or analysis that the screen `name` shows, or else its draft."""
        state = self.read_state(name, "tab") or {}
        if not state.get("revision"):
            return state.get("draft")
        return self.read_state(f"{name}/{state['revision'][:ID_LENGTH]}")[0]

    def write_state(self, name: str, **saved: object) -> None:
        """Put a game in the tab's storage for the next reload, in the format of release 2.0."""
        if self.page.url == "about:blank":
            self.visit()
        self.page.evaluate(_WRITE_ON_PAGEHIDE_SCRIPT, [f"tercet:games/{name}", json.dumps(saved)])

    def resume_game(
        self, game_id: str, moves: Sequence[str], screen: str = "", **more: object
    ) -> None:
        self.write_state(f"{screen or 'run'}/{game_id}", moves=moves, **more)
        self.page.evaluate("to => history.replaceState(null, '', to)", f"#/{game_id}/{screen}")
        self.page.reload()

    def get_run_match(self, game_id: str) -> Match[Any]:
        state = self.read_state(f"run/{game_id}")  # None until the first move.
        return Match(GAMES[game_id], None, state["moves"] if state else [])

    def play_out(self, game_id: str, level: int) -> bool:
        """Play the run's game to its end as a level would. True if it is won."""
        random = Random(0)
        self.expect_status("Your turn")
        while True:
            match = self.get_run_match(game_id)
            self.play_move(
                match, match.position.write_move(choose_level_move(match, level, random))
            )
            self.expect_status(TURN_OR_RESULT)
            saved = self.read_state(f"run/{game_id}")
            if not saved or saved["ticket"]["counted"]:
                return not (saved and saved["ticket"]["entry"])

"""A run, a review and a puzzle for any browser, through URLs, roles and square labels alone."""

import json
import re
import time
from abc import ABC, abstractmethod
from urllib.parse import urlencode

from tercet.app.views.board import build_board_view, serialize_move
from tercet.games import GAMES
from tercet.play.match import Match
from tercet.seeds import read_seed
from tests.support import get_lost_game

_TIMEOUT_SECONDS = 60
_POLL_SECONDS = 0.1
_TURN_COUNT = 2
_SOLVED = re.compile("Solved|You win")
_RECORD_ERRORS_SCRIPT = """(window.errors = [], ["error", "unhandledrejection"].forEach((type) =>
  addEventListener(type, (event) => errors.push(String(event.message ?? event.reason)))))"""
_READ_LABELS_SCRIPT = """[...document.querySelectorAll("[role=gridcell]")]
  .map((cell) => cell.getAttribute("aria-label"))"""


def wait_until(condition, describe_failure):
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, describe_failure()
        time.sleep(_POLL_SECONDS)
    return result


class Driver(ABC):
    """What the scenarios need from Playwright or from WebDriver."""

    @abstractmethod
    def load(self, url): ...

    @abstractmethod
    def evaluate(self, expression): ...

    @abstractmethod
    def click(self, xpath): ...

    def wait_until(self, condition):
        return wait_until(condition, self.read_text)

    def open_app(self, url):
        self.load(url)
        self.evaluate(_RECORD_ERRORS_SCRIPT)
        self.wait_until(
            lambda: self.evaluate("performance.getEntriesByName('engine-ready').length")
        )

    def navigate(self, path):
        self.evaluate(f"location.hash = {json.dumps(f'#/{path}')}")

    def read_text(self):
        return self.evaluate("document.body.innerText")

    def read_status(self):
        return self.evaluate("document.querySelector('[role=status]')?.textContent ?? ''")

    def find_shown_match(self, matches):
        """The first of `matches` whose position the board shows, or None."""
        labels = (label.split(", ") for label in self.evaluate(_READ_LABELS_SCRIPT))
        shown = {square: content for square, content, *_ in labels if content != "empty"}
        return next((match for match in matches if _get_contents(match) == shown), None)

    def wait_for_match(self, matches):
        return self.wait_until(lambda: self.find_shown_match(matches))

    def play_move(self, match, text):
        move = serialize_move(match.game, match.position, match.position.parse_move(text))
        if move["colour"]:
            name = match.game.palette[move["colour"]]
            self.click(f"//button[@aria-label='{name}' or normalize-space()='{name}']")
        for square in [*move["sources"][:1], move["target"]]:
            self.click(f"//*[@role='gridcell' and starts-with(@aria-label, '{square},')]")


def check_scenarios(driver, mode, host, single_file):
    """`mode` is "hosted", "offline" or "from disk"."""
    host.cache_control = "no-store"  # Offline, only the service worker can supply a file.
    url = single_file if mode == "from disk" else host.url
    driver.open_app(url)
    if mode == "offline":
        driver.wait_until(lambda: driver.evaluate("!!navigator.serviceWorker.controller"))
        host.stop()
        driver.open_app(f"{url}?again")
    for game in GAMES.values():
        _play_run(driver, game)
    _review_game(driver, GAMES["ataxx"])
    _solve_puzzle(driver, GAMES["loa"])
    assert driver.evaluate("errors") == []


def _play_run(driver, game):
    driver.navigate(game.id)
    match = driver.wait_for_match([Match(game)])
    for _ in range(_TURN_COUNT):
        driver.wait_until(lambda: "Your turn" in driver.read_status())
        move = _list_moves(match)[0]
        driver.play_move(match, move)
        match = driver.wait_for_match(_list_successors(_extend_match(match, move)))


def _review_game(driver, game):
    query = urlencode({"start": game.start, "moves": "_".join(get_lost_game(game)[:8])})
    driver.navigate(f"{game.id}/review?{query}")
    # The accuracy, a percentage, appears once every move has been graded.
    driver.wait_until(lambda: re.search(r"\d%", driver.read_text()))


def _solve_puzzle(driver, game):
    puzzles = json.loads(read_seed(game.id, "puzzles.json"))
    solutions = {Match(game, puzzle["position"]): puzzle["solutions"] for puzzle in puzzles}
    driver.navigate(f"{game.id}/puzzles?n=1")
    match = driver.wait_for_match(solutions)
    driver.play_move(match, solutions[match][0])
    # A right move ends the puzzle or gets a reply; a wrong one is taken back.
    replies = _list_successors(_extend_match(match, solutions[match][0]))
    driver.wait_until(
        lambda: driver.find_shown_match(replies) or _SOLVED.search(driver.read_status())
    )


def _get_contents(match):
    view = build_board_view(match, None, is_interactive=False)
    names = view["piece_names"]
    return {square: names[symbol].split(", ")[0] for square, symbol in view["cells"].items()}


def _list_moves(match):
    return [match.position.write_move(move) for move in match.legal_moves()]


def _extend_match(match, move):
    extended = match.copy()
    extended.play(move)
    return extended


def _list_successors(match):
    return [_extend_match(match, move) for move in _list_moves(match)]

"""Steps that many page tests share."""

import json
import re

from playwright.sync_api import expect

from tercet.games import GAMES
from tercet.play.match import Match
from tools.games import get_won_game

ATAXX, LOA, SPECTRA = GAMES.values()
NEXT_FRAME_SCRIPT = "new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))"
# Counts the requests that Python has yet to answer, other than searches that may never end.
REQUEST_SPY_SCRIPT = """window.pendingIds = new Set();
window.Worker = class extends Worker {
  constructor(...rest) {
    super(...rest);
    this.addEventListener("message", ({ data: { id, text = "" } }) => {
      if (/^{"(result|error)"/.test(text)) pendingIds.delete(id);
    });
  }
  postMessage(message, ...rest) {
    if (message.text && !message.text.includes('"search_lines"')) pendingIds.add(message.id);
    if (message.type === "cancel") pendingIds.delete(message.id);
    super.postMessage(message, ...rest);
  }
};"""
SEED_SCRIPT = """(history) => {
  localStorage.setItem("tercet:keep", "true");
  localStorage.setItem("tercet:games/played", history);
}"""
WAIT_FOR_CONTROLLER_SCRIPT = """() => new Promise((resolve) => {
  navigator.serviceWorker.addEventListener("controllerchange", () => resolve());
  if (navigator.serviceWorker.controller) resolve();
})"""
# Returns what overflows its box or the viewport's width, and text that is smaller than 12 px.
_FIND_OVERFLOWS_SCRIPT = """() => {
  const boxes = document.querySelectorAll(
    `html, .board, .side-score, .balance, .statistics, [role=status], .panel .button, .card,
     dialog, dialog .content, dialog label`);
  const overflowing = [...boxes].filter((box) => {
    const { left, right } = box.getBoundingClientRect();
    return box.scrollWidth > box.clientWidth + 1 || left < -1 || right > innerWidth + 1;
  });
  const tooSmall = [...document.querySelectorAll("#app *")].filter((element) => {
    const fontSize = parseFloat(getComputedStyle(element).fontSize); // 0 hides a label.
    return element.checkVisibility() && fontSize > 0 && fontSize < 12;
  });
  return [...overflowing, ...tooSmall].map((element) => element.outerHTML.slice(0, 80));
}"""


def read_local_storage(tab):
    return tab.page.evaluate("({ ...localStorage })")


def read_scores(tab, game=ATAXX):
    return json.loads(read_local_storage(tab)["tercet:scores"])["games"][game.id]


def set_scores(tab, text):
    tab.visit().page.evaluate("text => localStorage.setItem('tercet:scores', text)", text)


def open_before_win(tab, game=ATAXX):
    tab.resume_game(game.id, get_won_game(game)[:-1])
    tab.expect_text("Level")
    tab.expect_status("Your turn")


def play_winning_move(tab, game=ATAXX):
    tab.play_move(Match(game, None, get_won_game(game)[:-1]), get_won_game(game)[-1])


def win_game(tab, game=ATAXX):
    open_before_win(tab, game)
    play_winning_move(tab, game)
    tab.expect_text("Review last game")


def expect_standing(tab, streak, best):
    """The ladder shows these, and the opponent that follows from `streak`."""
    expect(tab.screen.locator(".ladder header")).to_contain_text(
        re.compile(rf"^{f'{streak} wins? in a row' if streak else 'A new run'} Best {best}\b")
    )
    expect(tab.screen.locator(".opponent-title")).to_contain_text(f"Level {streak + 1}")


def play_first_move(tab, game=ATAXX):
    tab.play_move(Match(game), get_won_game(game)[0])


def play_first_turn(tab, game=ATAXX):
    """Open a run, make the first move and get the reply."""
    play_first_move(tab.visit(game.id), game)
    expect_move_count(tab, 2)
    tab.expect_status("Your turn")


def expect_move_count(tab, count):
    expect(tab.screen.locator(".moves .move")).to_have_count(count)


def resign_game(tab):
    tab.click_controls("Resign", "Resign")
    tab.expect_status("You resigned")


def find_overflows(tab):
    return tab.page.evaluate(_FIND_OVERFLOWS_SCRIPT)


def expect_label(tab, square, name):
    expect(tab.get_cell(square)).to_have_attribute("aria-label", f"{square}, {name}")


def get_pixel(tab, square, x_fraction=0.5):
    """The canvas's pixel under a square's element, once the next frame has been drawn."""
    return tab.get_cell(square).evaluate(
        """async (cell, fraction) => {
          await new Promise(requestAnimationFrame);
          const canvas = cell.closest(".board").querySelector("canvas");
          const [canvasBox, cellBox] = [canvas, cell].map((e) => e.getBoundingClientRect());
          const scale = canvas.width / canvasBox.width;
          const x = (cellBox.left + fraction * cellBox.width - canvasBox.left) * scale;
          const y = (cellBox.top + cellBox.height / 2 - canvasBox.top) * scale;
          return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data].slice(0, 3);
        }""",
        x_fraction,
    )


def use_keyboard(tab):
    """Drive `tab` with Tab, the arrows and Enter alone."""
    keys = tab.page.keyboard

    def get_focused_label():
        return tab.page.evaluate("document.activeElement.closest('[role=gridcell]')?.ariaLabel")

    def press_tab_until(is_focused):
        for _ in range(40):
            if is_focused():
                return
            keys.press("Tab")
        raise AssertionError("the target was not focused after 40 presses of Tab")

    def activate_by_keyboard(target):
        if target.get_attribute("role") == "gridcell":
            press_tab_until(get_focused_label)
            source, destination = get_focused_label(), target.get_attribute("aria-label")
            for axis, (backward, forward) in enumerate([("Left", "Right"), ("Down", "Up")]):
                steps = ord(destination[axis]) - ord(source[axis])
                for _ in range(abs(steps)):
                    keys.press(f"Arrow{forward if steps > 0 else backward}")
        else:
            press_tab_until(lambda: target.evaluate("target => target === document.activeElement"))
        keys.press("Enter")

    tab.press = activate_by_keyboard
    return tab


def wait_until_idle(tab):
    tab.wait_for_engine()
    while tab.page.evaluate(
        f"{NEXT_FRAME_SCRIPT}.then(() => {NEXT_FRAME_SCRIPT}).then(() => pendingIds.size)"
    ):
        pass


def seed_history(tab, games):
    tab.visit().page.evaluate(SEED_SCRIPT, json.dumps(games, separators=(",", ":")))
    tab.page.reload()


def install_site(tab):
    tab.visit().page.evaluate(WAIT_FOR_CONTROLLER_SCRIPT)
    return tab

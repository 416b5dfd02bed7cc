"""The focus moves only when its element goes away, and is always visible and never on the body."""

import pytest
from playwright.sync_api import expect

from tests.app.analysis_support import BLUNDER_LINK
from tests.page.steps import (
    ATAXX,
    REQUEST_SPY_SCRIPT,
    open_before_win,
    play_first_turn,
    play_winning_move,
    resign_game,
    seed_history,
    wait_until_idle,
    win_game,
)
from tests.support import create_history_entry

CONTROLS = "main :is(a[href], button:enabled):not([tabindex='-1'], [aria-disabled=true]):visible"
# Returns what is wrong with the focus, or nothing.
CHECK_FOCUS_SCRIPT = """() => {
  const element = document.activeElement;
  const hasRing = element.matches(":focus-visible") && getComputedStyle(element).outlineStyle;
  const isShown = element !== document.body && element.checkVisibility();
  return isShown && hasRing && hasRing !== "none" ? "" : element.outerHTML.slice(0, 80);
}"""
# The tab's storage is put back before each control, so that each meets the same screen.
RESET_SCRIPT = """([hash, session, local]) => {
  for (const [storage, items] of [[sessionStorage, session], [localStorage, local]]) {
    storage.clear();
    Object.assign(storage, items);
  }
  history.replaceState(null, "", `${hash}${hash.includes("?") ? "&" : "?"}${Math.random()}`);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


def open_finished_run(tab):
    win_game(tab)
    resign_game(tab)


def open_saved_work(tab):
    seed_history(tab, [create_history_entry(1)])
    tab.visit("loa/analysis").click_controls("Edit")
    tab.get_cell("b1").click()
    tab.click_controls("Analyse")
    tab.visit("history").expect_text("1 moment")


def open_drill(tab):
    open_saved_work(tab)
    tab.visit("loa/blunders")


def open_guided_review(tab):
    tab.visit(BLUNDER_LINK).expect_text("Reviewed 1 of 1")
    tab.visit("loa/coach").expect_text("Accuracy")
    tab.click_controls("Next")


def open_analysis_layer(tab, *control_names):
    tab.visit(BLUNDER_LINK).expect_text("Reviewed 1 of 1")
    tab.visit("loa/analysis").click_controls(*control_names)


SCREENS = {
    "guided review": open_guided_review,
    "home": lambda tab: tab.visit(),
    "run": lambda tab: tab.visit("spectra"),
    "finished run": open_finished_run,
    "practice": lambda tab: tab.resume_game("ataxx", ["f2", "b2"], "practice", human=0, level=1),
    "friend": lambda tab: tab.visit("ataxx/friend?moves=f2"),
    "review": open_analysis_layer,
    "retry": lambda tab: open_analysis_layer(tab, "Retry"),
    "editor": lambda tab: open_analysis_layer(tab, "More", "Edit position"),
    "lesson": lambda tab: tab.visit("ataxx/learn"),
    "course": lambda tab: tab.visit("ataxx/course"),
    "puzzle": lambda tab: tab.visit("ataxx/puzzles?n=1"),
    "themes": lambda tab: tab.visit("ataxx/themes"),
    "my games": open_saved_work,
    "drill": open_drill,
}


@pytest.mark.parametrize("screen", SCREENS)
def test_focus_is_visible_after_each_control(open_tab, screen):
    tab = open_tab(script=REQUEST_SPY_SCRIPT)
    SCREENS[screen](tab)
    wait_until_idle(tab)
    start = tab.page.evaluate("[location.hash, { ...sessionStorage }, { ...localStorage }]")
    controls, faults, index = tab.page.locator(CONTROLS), {}, 0
    while True:
        tab.page.evaluate(RESET_SCRIPT, start)
        wait_until_idle(tab)
        if index >= controls.count():
            break
        name = controls.nth(index).text_content()
        for key in ("Enter", "Escape"):  # The second closes any dialog that the first has opened.
            controls.nth(index).press(key) if key == "Enter" else tab.page.keyboard.press(key)
            wait_until_idle(tab)
            faults[name, key] = tab.page.evaluate(CHECK_FOCUS_SCRIPT)
        index += 1
    assert index >= 4
    assert {key: fault for key, fault in faults.items() if fault} == {}


def test_new_screen_focuses_its_board_or_else_its_heading(tab):
    focused = tab.page.locator(":focus")
    tab.visit().page.get_by_role("link", name=ATAXX.title).first.press("Enter")
    expect(focused).to_have_role("gridcell")
    resign_game(tab)
    tab.get_control("New run").press("Enter")
    expect(focused).to_have_role("gridcell")
    tab.get_control("Home").press("Enter")
    expect(focused).to_have_role("heading")


def test_hint_keeps_the_focus_as_its_label_changes(tab):
    tab.visit("ataxx/puzzles?n=1").expect_status("Your turn")
    tab.get_control("Hint").focus()
    for label in ("Next hint", "Show move", "Show move"):
        tab.page.keyboard.press("Enter")
        expect(tab.get_control(label)).to_be_focused()


def test_next_game_leaves_the_focus_on_its_button(open_tab):
    tab = open_tab(fast_timers=False)
    open_before_win(tab)
    play_winning_move(tab)
    tab.get_control("Review").focus()
    expect(tab.get_control("Review last game")).to_be_focused()


def test_answering_the_keep_question_leaves_a_focus(tab):
    play_first_turn(tab)
    resign_game(tab)
    tab.get_control("Keep").press("Enter")
    expect(tab.get_control("New run")).to_be_focused()

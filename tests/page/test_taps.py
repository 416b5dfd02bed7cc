"""A tap does what it was aimed at, and nothing to whatever then appears under the finger."""

import pytest
from playwright.sync_api import expect

from tests.page.steps import expect_move_count
from tools.app_page import get_centre


def click_twice(tab, control, between):
    """A double click so slow that the page has changed before its second half."""
    expect(control).to_be_visible()
    mouse = tab.page.mouse
    mouse.click(*get_centre(control))
    between()
    mouse.down(click_count=2)
    mouse.up(click_count=2)


def expect_no_move(tab):
    tab.wait_for_engine()
    expect(tab.page.locator("[role=gridcell][aria-label$=empty]")).to_have_count(49)


def expect_no_dialog(tab):
    expect(tab.page.locator("dialog")).to_have_count(0)


@pytest.mark.parametrize("device", ["touchscreen", "mouse"])
def test_a_tap_beside_a_dialog_closes_it_and_makes_no_move(open_tab, device):
    tab = open_tab(has_touch=True).visit("spectra")
    tab.expect_status("Your turn")
    point = get_centre(tab.get_cell("d7"))
    tab.click_controls("Resign")
    expect(tab.get_control("Cancel")).to_be_focused()
    (tab.page.mouse.click if device == "mouse" else tab.page.touchscreen.tap)(*point)
    expect_no_dialog(tab)
    expect_no_move(tab)


def test_a_selection_that_is_dragged_out_of_a_dialog_leaves_it_open(tab):
    tab.visit().click_controls("Open a game")
    box = tab.page.get_by_role("textbox")
    box.fill("1. b1-b3")
    box.drag_to(tab.page.locator("body"), target_position={"x": 2, "y": 2}, force=True)
    tab.click_controls("Open")
    tab.expect_text("Lines of Action Analysis")


def test_a_double_or_triple_click_on_cancel_makes_no_move(tab):
    tab.visit("spectra").click_controls("Resign")
    click_twice(tab, tab.get_control("Cancel"), lambda: expect_no_dialog(tab))
    expect(tab.screen.locator("[role=gridcell]:hover")).to_have_count(1)
    tab.page.mouse.down(click_count=3)
    tab.page.mouse.up(click_count=3)
    expect_no_move(tab)


def test_a_double_click_leaves_its_dialog_open(tab):
    tab.visit("ataxx").expect_status("Your turn")
    click_twice(tab, tab.get_control("Resign"), expect(tab.get_control("Cancel")).to_be_focused)
    tab.click_controls("Cancel")
    expect_no_dialog(tab)


def test_a_double_click_on_a_button_that_stays_counts_twice(tab):
    tab.resume_game("ataxx", ["f2", "f6", "e3"], "practice", ply=3, human=None, level=1)
    expect_move_count(tab, 3)
    tab.get_control("Undo").dblclick()
    expect(tab.screen.locator(".move[aria-current]")).to_have_text("f2")


def test_a_double_click_on_skip_skips_two_puzzles(tab):
    tab.visit("ataxx/puzzles").expect_status("Your turn")
    heading = tab.page.locator("h1")
    names = [heading.inner_text()]

    def expect_new_puzzle():
        expect(heading).not_to_have_text(names[-1], use_inner_text=True)
        names.append(heading.inner_text())

    click_twice(tab, tab.get_control("Skip"), expect_new_puzzle)
    expect_new_puzzle()


def test_no_style_follows_a_finger(tab):
    """It would stick after the tap, and painting it would hold up the tap's own frame."""
    selectors = tab.visit().page.evaluate("""() => {
      const within = ({ cssRules = [] }) => [...cssRules]
        .filter((rule) => !/hover: ?hover/.test(rule.conditionText))
        .flatMap((rule) => [rule.selectorText ?? "", ...within(rule)]);
      return [...document.styleSheets].flatMap(within);
    }""")
    assert ".card-link" in selectors
    assert [each for each in selectors if ":hover" in each or ":active" in each] == []

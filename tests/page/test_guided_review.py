"""The guided review on a small phone, by touch and by keyboard."""

import pytest
from playwright.sync_api import Locator, expect

from tercet.games.loa import LINES_OF_ACTION
from tercet.play.match import Match
from tests.page.steps import seed_history
from tests.support import create_history_entry


def press_enter(locator):
    locator.focus()
    locator.page.keyboard.press("Enter")


@pytest.mark.parametrize("press", [Locator.tap, press_enter], ids=["touch", "keyboard"])
def test_a_moment_is_shown_retried_and_followed_to_its_lesson(open_tab, press):
    tab, entry = (
        open_tab(viewport={"width": 375, "height": 553}, has_touch=True),
        create_history_entry(1),
    )
    seed_history(tab, [entry])
    tab.press = press
    tab.click_controls("My games")
    press(tab.screen.get_by_role("button", name="Lost to Rabbit"))
    tab.expect_text("You fell behind on move 1")
    tab.click_controls("Next", "Show me", "Try again")
    tab.play_move(Match(LINES_OF_ACTION, entry["start"]), "g7-e5")
    tab.expect_status("That\u2019s it.")
    assert tab.page.evaluate("document.activeElement !== document.body")
    tab.click_controls("Next")
    expect(tab.get_control("Lesson")).to_be_in_viewport(ratio=1)

"""Each part of the coach, hosted and from the single file."""

from playwright.sync_api import expect

from tests.page.steps import (
    ATAXX,
    expect_move_count,
    play_first_move,
    read_local_storage,
)


def set_up_practice(tab, *choices):
    tab.click_controls("New")
    for choice in choices:
        tab.page.get_by_role("radio", name=choice, exact=True).check()
    tab.click_controls("Start")


def test_a_link_to_the_screen_beneath_closes_its_dialog(tab):
    tab.visit("ataxx/learn").click_controls("How to play")
    tab.page.locator('dialog [href="#/ataxx/learn"]').click()
    expect(tab.page.locator("dialog")).to_have_count(0)


def test_practice(either_tab):
    game = ATAXX
    tab = either_tab.visit(f"{game.id}/practice")
    play_first_move(tab, game)
    expect_move_count(tab, 2)
    tab.click_controls("Hint")
    tab.expect_status("Your turn. This move")
    tab.click_controls("Threats")
    expect(tab.get_control("Threats")).to_have_attribute("aria-pressed", "true")
    tab.click_controls("Undo")
    expect(tab.screen.locator(".moves [aria-current]")).to_have_count(0)
    tab.click_controls("Redo")
    expect(tab.screen.locator(".moves [aria-current]")).to_have_count(1)

    set_up_practice(tab, game.sides[1], "Panda")
    expect_move_count(tab, 1)
    tab.expect_text("Level 5")
    set_up_practice(tab, "Two players")
    play_first_move(tab, game)
    tab.expect_status(f"Your turn, {game.sides[1]}")
    assert read_local_storage(tab) == {}

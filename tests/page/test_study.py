"""Flipping, drawing and shortcuts on the analysis board. Their logic is tested in tests/app."""

from playwright.sync_api import Locator, expect

from tools.app_page import get_centre


def drag_between(tab, origin, target, button="left"):
    mouse = tab.page.mouse
    mouse.move(*get_centre(tab.get_cell(origin)))
    mouse.down(button=button)
    mouse.move(*get_centre(tab.get_cell(target)), steps=3)
    mouse.up(button=button)


def expect_in_label(tab, square, text):
    expect(tab.get_cell(square).and_(tab.page.get_by_label(text))).to_have_count(1)


def test_flipped_board_takes_drags_arrow_keys_and_shapes(tab):
    tab.visit("loa/analysis").expect_text("Boardspace")
    tab.page.keyboard.press("f")
    expect(tab.screen.locator(".flipped")).to_be_visible()
    assert get_centre(tab.get_cell("a1")) > get_centre(tab.get_cell("h8"))
    drag_between(tab, "d1", "b3")
    tab.expect_status("Black played d1")
    drag_between(tab, "h7", "f7", "right")
    expect_in_label(tab, "h7", "green arrow from h7 to f7")
    tab.expect_status("Black played d1")
    tab.page.keyboard.press("d")
    tab.expect_status("Tap two squares")
    drag_between(tab, "a2", "c2")
    expect_in_label(tab, "a2", "green arrow from a2 to c2")
    tab.get_cell("d4").focus()
    tab.page.keyboard.press("Enter")
    expect(tab.page.locator("#announcer")).to_contain_text("From d4")
    tab.page.keyboard.press("ArrowUp")
    tab.page.keyboard.press("Enter")
    expect_in_label(tab, "d4", "green arrow from d4 to d3")


def test_taps_draw_a_mark_and_a_symbol_typed_with_alt_is_a_shortcut(open_tab):
    tab = open_tab(has_touch=True).visit("ataxx/analysis")
    tab.press = Locator.tap
    book_moves = tab.page.get_by_role("region", name="Openings").get_by_role("button")
    book_moves.first.tap()
    tab.expect_status("f2")
    tab.click_controls("Previous")
    tab.expect_status("The start")
    book_moves.nth(1).tap()
    tab.expect_status("f1")
    tab.page.keyboard.press("Control+Alt+[")
    tab.expect_status("f2")
    tab.click_controls("More", "Draw")
    tab.expect_status("Tap two squares")
    for _ in range(2):
        tab.get_cell("d4").tap()
    expect_in_label(tab, "d4", "green mark on d4")

"""Nothing of one screen may show, sound or act on the next."""

from playwright.sync_api import expect

from tercet.play.match import Match
from tests.page.steps import (
    ATAXX,
    NEXT_FRAME_SCRIPT,
    SPECTRA,
    expect_label,
    expect_move_count,
    get_pixel,
    play_first_move,
)


def test_a_board_keeps_nothing_from_its_last_screen(tab):
    tab.visit("ataxx").expect_status("Your turn")
    plain = [get_pixel(tab, square, 0.1) for square in ("g1", "f2", "b6")]
    tab.visit("ataxx/practice").expect_status("Your turn")
    tab.click_controls("Hint")
    tab.expect_status("Your turn. ")
    tab.get_cell("g1").click()
    expect_label(tab, "f2", "empty, clone to f2")
    tab.visit("ataxx").expect_status("Your turn")
    expect_label(tab, "f2", "empty")
    assert [get_pixel(tab, square, 0.1) for square in ("g1", "f2", "b6")] == plain
    play_first_move(tab)
    expect_move_count(tab, 2)
    assert tab.read_open_item("practice/ataxx") is None


def test_the_chosen_colour_is_the_one_that_the_palette_shows(tab):
    tab.visit(f"{SPECTRA.id}/practice").click_controls("Blue")
    tab.visit(SPECTRA.id).expect_status("Your turn")
    expect(tab.get_control("Red")).to_have_attribute("aria-pressed", "true")
    tab.get_cell("d4").click()
    expect_label(tab, "d4", "red")


def test_a_win_is_not_celebrated_on_the_next_screen(open_tab):
    tab = open_tab(fast_timers=False)
    start = "7/7/7/7/7/7/x1o4 x"
    tab.resume_game("ataxx", [], "practice", start=start, ply=0, human=0, level=1)
    tab.play_move(Match(ATAXX, start), "b1")
    tab.expect_text("Well played")
    tab.visit("ataxx").expect_status("Your turn")
    assert tab.screen.locator(".celebration").count() == 0


def test_a_banner_leaves_the_final_board_visible_and_ends_with_the_next_turn(open_tab):
    tab = open_tab(fast_timers=False, reduced_motion="reduce")
    start = "7/7/7/7/7/7/x1o4 x"
    tab.resume_game("ataxx", [], "practice", start=start, ply=0, human=0, level=1)
    board = tab.screen.locator(".board").bounding_box()
    tab.play_move(Match(ATAXX, start), "b1")
    banner = tab.screen.locator(".banner").bounding_box()
    assert banner["y"] + banner["height"] <= board["y"]
    tab.click_controls("Play again")
    tab.expect_status("Your turn")
    assert tab.screen.locator(".banner").count() == 0


def test_a_dialog_that_is_asked_for_twice_in_a_frame_opens_once(tab):
    tab.visit().get_control("Settings").evaluate("button => { button.click(); button.click(); }")
    expect(tab.get_control("Close")).to_be_focused()
    expect(tab.page.locator("dialog")).to_have_count(1)


def test_a_dialog_does_not_open_over_the_next_screen(tab):
    tab.visit("ataxx").get_control("Resign").evaluate(
        "button => { button.click(); location.hash = '#/loa'; }"
    )
    tab.expect_text("Lines of Action")
    tab.page.evaluate(NEXT_FRAME_SCRIPT)
    assert tab.page.locator("dialog").count() == 0


def test_a_dialog_puts_the_focus_where_it_is_needed(tab):
    tab.visit("ataxx").click_controls("Resign")
    expect(tab.get_control("Cancel")).to_be_focused()
    tab.click_controls("Cancel")
    expect(tab.get_control("Resign")).to_be_focused()
    tab.click_controls("Home", "Open a game")
    expect(tab.page.get_by_role("textbox")).to_be_focused()


def test_error_leaves_with_its_screen(tab):
    tab.visit("loa/puzzles?n=9999").expect_text("There is no puzzle")
    tab.click_controls("Home")
    expect(tab.page.locator(".notice")).to_have_count(0)

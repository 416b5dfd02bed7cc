"""The analysis screen and its dialogs in a browser. Their logic is tested in tests/app."""

import re

import pytest
from playwright.sync_api import expect

from tercet.games import GAMES
from tercet.play.match import Match
from tests.app.analysis_support import BLUNDER_LINK
from tests.page.steps import LOA, expect_label, use_keyboard

BLUNDER_START = "6oo/8/8/8/8/8/x1o5/1x5x x"
DELAY_EXPORT_SCRIPT = """window.Worker = class extends Worker {
  postMessage(message, ...rest) {
    if (message.text?.includes("export_game")) window.sendExport = () => super.postMessage(message);
    else super.postMessage(message, ...rest);
  }
};"""


def open_text(tab, text):
    tab.visit().click_controls("Open a game")
    tab.page.get_by_role("textbox").fill(text)
    tab.click_controls("Open")


def expect_moves(tab, moves):
    expect(tab.screen.locator(".moves .move")).to_have_text(moves)


def test_a_review_is_explored_retried_and_played_on_by_keyboard(open_tab):
    tab = use_keyboard(open_tab(from_disk=True)).visit(BLUNDER_LINK)
    tab.expect_text("Reviewed 1 of 1")
    chip = tab.page.get_by_role("group", name="Better").get_by_role("button").first
    better = chip.inner_text()
    tab.press(chip)
    tab.expect_status(f"What if: {better} by Black")
    tab.page.keyboard.press("]")
    tab.expect_status("White wins")
    tab.click_controls("Retry")
    tab.play_move(Match(LOA, BLUNDER_START), better)
    tab.expect_status("That\u2019s it")
    tab.click_controls("Play from here", "Start")
    expect(tab.page).to_have_url(re.compile("#/loa/practice$"))
    assert tab.read_open_item("practice/loa")["moves"].startswith(better)


def test_a_position_is_set_up_and_analysed_by_touch(open_tab):
    tab = open_tab(has_touch=True)
    tab.press = lambda target: target.tap()
    tab.visit("spectra/analysis").click_controls("Edit")
    for name, square in [("Blocked", "a1"), ("Red", "d4")]:
        tab.press(tab.page.get_by_role("radio", name=name, exact=True))
        tab.press(tab.get_cell(square))
        expect_label(tab, square, name.lower())
    tab.click_controls("Analyse", "Engine")
    chip = tab.page.locator(".engine-card .line").nth(2).get_by_role("button").first
    tab.press(chip)
    tab.expect_status("Move 1: First played")
    start = tab.read_open_item("analysis/spectra")["start"]
    assert Match(GAMES["spectra"], start).position.get_bitboards()["-"] == 1


def test_the_arrow_keys_step_after_a_move_with_the_mouse(tab):
    tab.visit("ataxx/analysis").expect_status("The start")
    for square in ("g1", "f2"):
        tab.get_cell(square).click()
    tab.expect_status("Red played f2")
    tab.page.keyboard.press("ArrowLeft")
    tab.expect_status("The start")


def test_closing_a_dialog_leaves_the_board_in_view(tab):
    tab.visit(BLUNDER_LINK).expect_text("Reviewed 1 of 1")
    tab.click_controls("More", "Close")
    expect(tab.get_control("More")).to_be_focused()
    assert tab.page.evaluate("scrollY") == 0


def test_search_pauses_when_tab_is_hidden(tab):
    set_hidden = """(value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    lines = tab.page.locator(".engine-card .line")
    tab.visit("ataxx/analysis").expect_status("The start")
    tab.page.evaluate(set_hidden, True)
    tab.click_controls("Engine")
    tab.expect_text("thinking")
    tab.page.wait_for_timeout(1000)
    expect(lines).to_have_count(0)
    tab.page.evaluate(set_hidden, False)
    expect(lines).to_have_count(3)


def test_game_round_trips_through_pgn_and_link(tab):
    open_text(tab, "My game\r\n1.F2 {<b>bold</b>} b2, e2 (g2) 1\u20130")
    tab.expect_text("Reviewed 3 of 3")
    tab.page.get_by_role("slider").fill("1")
    expect(tab.screen.locator("blockquote")).to_have_text("<b>bold</b>")
    tab.click_controls("More", "Share")
    expect(tab.page.get_by_label("PGN")).to_have_value(re.compile('Event "My game"'))
    link = tab.page.get_by_label("Link").input_value()
    with tab.page.expect_download() as download:
        tab.click_controls("Download")

    tab.click_controls("Close", "More", "New analysis")
    expect_moves(tab, [])
    tab.click_controls("More", "Open a game")
    tab.page.locator("input[type=file]").set_input_files(download.value.path())
    expect(tab.screen.locator(".variation .move", has_text="g2").first).to_be_attached()
    tab.visit().page.goto(link)
    tab.expect_status("Move 1: Red played f2")


def test_sharing_is_disabled_until_the_game_has_been_exported(open_tab):
    tab = open_tab(script=DELAY_EXPORT_SCRIPT).visit(BLUNDER_LINK)
    tab.expect_text("Reviewed 1 of 1")
    tab.click_controls("More", "Share")
    names = ("Copy link", "Copy position", "Copy PGN", "Download")
    for name in names:
        expect(tab.get_control(name)).to_be_disabled()
    tab.page.evaluate("sendExport()")
    for name in names:
        expect(tab.get_control(name)).to_be_enabled()


def test_pasted_text_survives_errors_and_offers_a_choice(tab):
    link = f"{tab.url}#/ataxx/review?moves=f2_f2"
    open_text(tab, link)
    tab.expect_text("Move 1 (Blue): f2 is not empty")
    tab.click_controls("Close", "Open a game")
    expect(tab.page.get_by_role("textbox")).to_have_value(link)
    tab.page.get_by_role("textbox").fill("1. f2 b2 1-0\n1. b1-b3 0-1")
    tab.click_controls("Open")
    tab.page.get_by_role("button", name="2. b1-b3").click()
    expect_moves(tab, ["b1-b3"])


@pytest.mark.parametrize("exit_path", ["backdrop", "Escape", "reload", "navigation"])
def test_comment_draft_survives_any_way_out_of_its_dialog(tab, exit_path):
    tab.visit("ataxx/analysis?moves=f2").click_controls("More", "Comment")
    tab.page.get_by_role("textbox").fill("Half a thought")
    if exit_path == "backdrop":
        tab.page.mouse.click(2, 2)
    elif exit_path == "Escape":
        tab.page.keyboard.press("Escape")
    elif exit_path == "reload":
        tab.page.reload()
    else:
        tab.visit("history").expect_text("1 move, 1 comment")
        tab.visit("ataxx/analysis")
    expect(tab.screen.locator("blockquote")).to_have_text("Half a thought")


def test_double_tap_on_the_bin_deletes_one_variation(tab):
    open_text(tab, "1. f2 b2 (1... a2 2. g2 (2. f1)) 2. e2")
    tab.screen.locator(".move", has_text="f1").click()
    tab.get_control("Delete variation").dblclick(delay=150)
    expect_moves(tab, ["f2", "b2", "a2", "g2", "e2"])
    tab.click_controls("Undo delete")
    expect_moves(tab, ["f2", "b2", "a2", "g2", "f1", "e2"])


def test_analysis_is_named_deleted_and_reopened_in_my_games(tab):
    tab.visit("ataxx/analysis").expect_status("The start")
    for square in ("g1", "f2"):
        tab.get_cell(square).click()
    tab.visit("history").click_controls("Rename")
    tab.page.get_by_role("textbox").fill("<i>Corner</i>")
    tab.click_controls("Save")
    tab.expect_text("<i>Corner</i>")
    tab.click_controls("Delete")
    expect(tab.get_control("Undo")).to_be_focused()
    tab.click_controls("Undo")
    tab.page.get_by_role("button", name="<i>Corner</i> 1 move").click()
    tab.expect_status("Red played f2")

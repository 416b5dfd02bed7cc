"""Games by link between two browser profiles, and the ways in which a link leaves the page."""

from itertools import cycle

import pytest
from playwright.sync_api import Locator, expect

from tercet.games import GAMES
from tercet.play.match import Match
from tests.page.steps import ATAXX, expect_label, install_site, play_first_move, use_keyboard
from tools.games import get_won_game

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
# It fails as the real one does without user activation, or with the error named by `shareError`.
SHARE_SHEET_SCRIPT = """navigator.share = async (data) => {
  const name = navigator.userActivation.isActive ? window.shareError : "NotAllowedError";
  if (name) throw new DOMException("", name);
  window.sharedUrl = data.url;
};"""


def send_move(tab):
    """Returns the link, from the share sheet or else from the clipboard."""
    tab.click_controls("Send move")
    expect(tab.get_control("Send again")).to_be_visible()
    return tab.page.evaluate("window.sharedUrl ?? navigator.clipboard.readText()")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_whole_game_by_links_between_touch_and_offline_keyboard(open_tab, game):
    phone = open_tab(script=SHARE_SHEET_SCRIPT, has_touch=True)
    phone.press = Locator.tap
    laptop = use_keyboard(install_site(open_tab(**CLIPBOARD)))
    laptop.page.context.set_offline(True)
    laptop.page.reload()
    moves, match = get_won_game(game), Match(game)
    phone.visit(f"{game.id}/friend")
    for move, (sender, receiver) in zip(moves, cycle([(phone, laptop), (laptop, phone)])):
        sender.play_move(match, move)
        match.play(move)
        receiver.page.goto(send_move(sender))
    phone.expect_status("You win")
    laptop.expect_status("Friend wins")
    for tab in (phone, laptop):
        expect(tab.screen.locator(".result-sheet .key-moment")).to_be_visible()
        tab.click_controls("Rematch")
    phone.expect_status("Invite your friend")
    laptop.expect_status("Your turn")


def test_cancelled_share_sheet_leaves_the_move_unsent(open_tab):
    tab = open_tab(script=f"{SHARE_SHEET_SCRIPT} shareError = 'AbortError';")
    play_first_move(tab.visit("ataxx/friend"))
    tab.click_controls("Send move", "Take back")
    tab.expect_status("Your turn")


def test_link_is_shown_if_it_can_be_neither_shared_nor_copied(open_tab):
    tab = open_tab(script="delete Navigator.prototype.clipboard")
    play_first_move(tab.visit("ataxx/friend"))
    tab.click_controls("Send move")
    tab.expect_text(f"{tab.url}#/ataxx/friend?check=")


def test_link_from_the_single_file_works_through_open_a_game(open_tab):
    sender = open_tab(from_disk=True, **CLIPBOARD).visit("ataxx/friend")
    sender.play_move(Match(ATAXX), "f2")
    text = send_move(sender)
    sender.expect_text("will not open for a friend")
    assert text.startswith("tercet.html#/ataxx/friend?")
    receiver = open_tab().visit()
    receiver.click_controls("Open a game")
    receiver.page.get_by_role("textbox").fill(text)
    receiver.click_controls("Open")
    receiver.expect_status("Your turn")
    expect_label(receiver, "f2", "red")

"""Several tabs on one device: kept progress is shared, and erased data stays erased."""

import pytest
from playwright.sync_api import expect

from tercet.play.match import Match
from tests.page.steps import (
    ATAXX,
    LOA,
    SPECTRA,
    expect_move_count,
    open_before_win,
    play_first_turn,
    play_winning_move,
    read_local_storage,
    read_scores,
    resign_game,
    win_game,
)


def play_any_move(tab, game=ATAXX):
    match = Match(game, None, tab.screen.locator(".moves .move").all_text_contents())
    tab.play_move(match, match.position.write_move(match.legal_moves()[0]))
    expect_move_count(tab, len(match.moves) + 2)


def freeze_tab(tab):
    """Returns a function that resumes it. Chromium does not freeze a visible page on request."""
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("Debugger.enable")
    # Debugger.pause would wait for the page's next statement, which may be the event under test.
    devtools.send("Runtime.evaluate", {"expression": "setTimeout(() => { debugger; })"})
    return lambda: devtools.send("Debugger.disable")


def test_second_tab_offers_a_restart_and_the_first_is_then_told(either_tab, open_tab):
    play_first_turn(either_tab)
    second = open_tab(sibling=either_tab)
    second.url = either_tab.url
    second.visit("ataxx").expect_status("This game is under way in another tab")
    expect(second.get_control("Restart here")).to_be_in_viewport(ratio=1)
    play_any_move(either_tab)
    second.click_controls("Restart here")
    play_any_move(second)
    either_tab.expect_text("this copy of it is out of date")
    assert read_scores(second)["run"]["restarts"] == 1


def test_a_tab_frozen_during_a_commit_does_not_block_another(tab, open_tab):
    tab.visit().page.evaluate(
        """() => new Promise((onGranted) => {
          navigator.locks.request("tercet:documents", () => new Promise(() => onGranted()));
        })"""
    )
    play_first_turn(open_tab(sibling=tab))
    assert read_scores(tab)["run"]["restarts"] == 0


def test_two_tabs_show_one_kept_game_and_a_move_counts_once(tab, open_tab):
    tab.visit().page.evaluate("localStorage.setItem('tercet:keep', 'true')")
    tab.visit("spectra").page.reload()
    tab.wait_for_engine()
    other = open_tab(sibling=tab)
    play_first_turn(other, SPECTRA)
    expect_move_count(tab, 2)
    resume_tab = freeze_tab(other)
    play_any_move(tab, SPECTRA)
    resume_tab()
    expect_move_count(other, 4)
    play_any_move(other, SPECTRA)
    expect_move_count(tab, 6)
    assert read_scores(tab, SPECTRA)["run"]["restarts"] == 0


def test_a_tab_follows_the_keep_setting_of_another_and_loses_nothing(tab, open_tab):
    key = "tercet:games/run/ataxx"
    play_first_turn(tab)
    other = open_tab(sibling=tab).visit()
    other.click_controls("Settings")
    other.page.get_by_label("Keep my games").check()
    tab.page.wait_for_function("key => localStorage[key] && !sessionStorage[key]", arg=key)
    other.page.get_by_label("Keep my games").uncheck()
    tab.page.wait_for_function("key => sessionStorage[key] && !localStorage[key]", arg=key)
    play_any_move(tab)
    expect_move_count(tab, 4)


def test_a_finished_run_can_be_saved_while_another_tab_plays_the_next(tab, open_tab):
    win_game(tab)
    resign_game(tab)
    play_first_turn(open_tab(sibling=tab))
    tab.page.get_by_label("Your name").fill("Ada")
    tab.click_controls("Save")
    tab.expect_text("Saved in place 1")


def test_two_tabs_keep_each_others_scores(tab, open_tab):
    other = open_tab(sibling=tab)
    open_before_win(tab)
    open_before_win(other, LOA)
    play_winning_move(tab)
    play_winning_move(other, LOA)
    for winner in (tab, other):
        expect_move_count(winner, 0)
    assert read_scores(tab)["best"] == read_scores(tab, LOA)["best"] == 1


@pytest.mark.parametrize("absence", ["frozen", "on another site"])
def test_erased_data_stays_erased_when_a_tab_returns(tab, open_tab, absence):
    win_game(tab)
    other = open_tab(sibling=tab).visit()
    other.click_controls("Settings")
    other.page.get_by_label("Dark").check()
    expect(tab.page.locator("html")).to_have_css("color-scheme", "dark")
    if absence == "frozen":
        resume_tab = freeze_tab(tab)
    else:
        tab.page.goto("about:blank")

    other.click_controls("Forget everything")
    with other.page.expect_event("load"):
        other.click_controls("Forget")
    play_first_turn(other, LOA)
    if absence == "frozen":
        resume_tab()
    else:
        tab.page.go_back(wait_until="commit")
    expect(tab.page.get_by_role("heading", name="Tercet")).to_be_visible()
    tab.wait_for_engine()
    assert tab.read_state("played") is None
    assert list(read_local_storage(tab)) == ["tercet:scores"]
    assert "ataxx" not in read_local_storage(tab)["tercet:scores"]

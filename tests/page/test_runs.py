import re

import pytest
from playwright.sync_api import Locator, expect

from tercet.games.base.presentation import describe_termination
from tercet.play.match import Match
from tests.page.steps import (
    ATAXX,
    LOA,
    SPECTRA,
    expect_label,
    expect_move_count,
    expect_standing,
    get_pixel,
    open_before_win,
    play_first_move,
    play_first_turn,
    play_winning_move,
    read_scores,
    resign_game,
    use_keyboard,
    win_game,
)
from tools.games import get_won_game

# The page seeds its opponent at random, and level 7 does not beat level 1 with every seed.
FIXED_SEED_SCRIPT = "Math.random = () => 0.5"


# The run by keyboard plays the third game.
@pytest.mark.parametrize("game", [ATAXX, SPECTRA], ids=["ataxx", "spectra"])
def test_a_whole_run_by_taps(open_tab, game):
    tab = open_tab(has_touch=True, reduced_motion="no-preference", script=FIXED_SEED_SCRIPT).visit()
    tab.press = Locator.tap
    tab.page.get_by_role("heading", name=game.title).tap()
    assert tab.play_out(game.id, level=7)
    expect_standing(tab, 1, 1)

    streak = 1
    while tab.play_out(game.id, level=0):
        streak += 1
    tab.page.get_by_label("Your name").fill("Tester")
    tab.click_controls("Save")
    tab.expect_text("Saved in place 1")
    tab.page.reload()
    tab.click_controls("New run")
    expect_standing(tab, 0, streak)
    tab.click_controls("Hall of Fame")
    expect(tab.page.locator(".leaderboard li")).to_have_text(
        [re.compile(rf"Tester {streak} [\d-]+")]
    )


def test_a_whole_run_by_keyboard(open_tab):
    tab = use_keyboard(open_tab(script=FIXED_SEED_SCRIPT).visit("loa"))
    assert tab.play_out("loa", level=7)
    tab.expect_text("1 win in a row")
    resign_game(tab)
    tab.click_controls("Save")
    tab.expect_text("Saved in place 1")


def test_the_winning_move_and_the_result_stay_visible_before_the_next_game(open_tab, game):
    tab = open_tab(fast_timers=False)
    tab.page.clock.install()
    open_before_win(tab, game)
    tab.page.clock.pause_at(tab.page.evaluate("Date.now() / 1000 + 1"))
    play_winning_move(tab, game)
    counts = Match(game, None, get_won_game(game)).position.get_counts()
    score = "" if game is LOA else " {}\u2013{}".format(*next(iter(counts.values())))
    reason = describe_termination(Match(game, None, get_won_game(game)).outcome().reason)
    tab.expect_status(f"You win{score}: {reason}.")
    assert read_scores(tab, game)["best"] == 1
    tab.page.clock.run_for(1500)
    tab.expect_text("New best: 1 win in a row")
    tab.expect_text("You beat Chick!")
    tab.expect_status("You win")
    tab.page.clock.run_for(1600)
    tab.expect_status("Your turn")


def test_the_reply_is_delayed_and_stays_highlighted(open_tab):
    tab = open_tab(fast_timers=False, reduced_motion="reduce")
    tab.visit("ataxx").wait_for_engine()
    unmarked_pixels = {square: get_pixel(tab, square, 0.07) for square in ("f2", "d4")}
    tab.page.clock.install()
    tab.page.clock.pause_at(tab.page.evaluate("Date.now() / 1000 + 1"))
    tab.play_move(Match(ATAXX), "f2")
    expect_move_count(tab, 1)
    tab.page.clock.run_for(340)
    tab.expect_status("Chick is thinking")
    tab.page.clock.resume()
    expect_move_count(tab, 2)
    reply = tab.get_run_match("ataxx").notation[1][-2:]
    assert sum(get_pixel(tab, reply, 0.07)) > sum(unmarked_pixels["d4"]) + 40
    assert get_pixel(tab, "f2", 0.07) == unmarked_pixels["f2"]


def test_ataxx_shows_green_dots_and_blue_rings(tab):
    tab.visit("ataxx").get_cell("g1").click()
    expect_label(tab, "f2", "empty, clone to f2")
    expect_label(tab, "e3", "empty, jump from g1 to e3")
    dot, ring, inside = get_pixel(tab, "f2"), get_pixel(tab, "e3", 0.67), get_pixel(tab, "e3")
    assert max(dot) == dot[1] > 200
    assert max(ring) == ring[2] > 200 > max(inside)


def test_lines_of_action_shows_groups_lines_and_the_repetition(tab):
    tab.resume_game("loa", ["b1-b3", "h2-f2", "b3-b1", "f2-h2"])
    tab.expect_status("This position once more is a draw")
    tab.expect_text("You 2 groups")
    tab.expect_text("12\u201312 pieces")
    tab.get_cell("c1").click()
    expect_label(tab, "a3", "white, c1 to a3, 2 on the line")
    expect_label(tab, "h1", "empty, 6 on the line, too near the edge")
    tab.get_cell("c2").click()
    reason = "2 pieces are on this column, so it moves exactly 2 squares."
    expect(tab.screen.get_by_text(reason)).to_be_visible()


def test_spectra_shows_the_colour_the_owner_and_the_free_squares(tab):
    tab.resume_game("spectra", ["d4r", "d5y"])
    tab.play_move(Match(SPECTRA, None, ["d4r", "d5y"]), "d6b")
    expect(tab.get_control("Blue")).to_have_attribute("aria-pressed", "true")
    expect(tab.get_control("Red")).to_have_attribute("aria-pressed", "false")
    expect_label(tab, "d4", "orange, computer's")
    expect_label(tab, "d5", "green, yours")
    tab.expect_text("45 free")


def test_dragging_with_a_finger_moves_the_piece_and_not_the_page(open_tab):
    tab = open_tab(has_touch=True, is_mobile=True, viewport={"width": 360, "height": 420})
    tab.visit("ataxx")
    devtools = tab.page.context.new_cdp_session(tab.page)
    scroll_y = tab.page.evaluate("scrollY")
    for kind, square in [("Start", "a7"), ("Move", "a6"), ("Move", "a5"), ("End", None)]:
        box = square and tab.get_cell(square).bounding_box()
        points = [{"x": box["x"] + 10, "y": box["y"] + 10}] if box else []
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect_move_count(tab, 2)
    assert tab.get_run_match("ataxx").notation[0] == "a7a5"
    assert tab.page.evaluate("scrollY") == scroll_y


def test_rapid_taps_make_one_move(tab):
    tab.visit("spectra").wait_for_engine()
    tab.page.get_by_role("gridcell").evaluate_all("cells => cells.forEach((cell) => cell.click())")
    expect_move_count(tab, 2)
    assert tab.get_run_match("spectra").notation[0] == "a7r"


def test_resigning_asks_first(tab):
    win_game(tab)
    tab.click_controls("Resign", "Cancel")
    play_first_move(tab)
    expect_move_count(tab, 2)
    assert read_scores(tab)["run"]["streak"] == 1
    resign_game(tab)
    assert (read_scores(tab)["run"]["streak"], read_scores(tab)["best"]) == (0, 1)


@pytest.mark.parametrize("navigation", ["reload", "back", "another game"])
def test_leaving_loses_nothing(tab, navigation):
    play_first_turn(tab.visit())
    moves = tab.get_run_match("ataxx").notation
    if navigation == "reload":
        tab.page.reload()
    elif navigation == "back":
        tab.page.go_back()
        tab.expect_text("Continue")
        tab.page.go_forward()
    else:
        play_first_turn(tab, LOA)
        tab.visit("ataxx")
    tab.expect_status("Your turn")
    expect(tab.screen.locator(".moves .move")).to_have_text(moves)


def test_how_to_play_comes_from_the_rule_sheet(tab):
    tab.visit("loa").click_controls("How to play")
    tab.expect_text("last piece but one loses")
    tab.expect_text("Tactics")


def test_the_squares_are_labelled_before_the_status_returns_the_turn(tab):
    tab.visit("ataxx").expect_status("Your turn")
    tab.wait_for_engine()
    tab.status.evaluate("""(status) => new MutationObserver(() => {
      if (!status.textContent.includes("Your turn")) return;
      window.blueSquares = document.querySelectorAll("main [aria-label$=blue]");
      window.blueSquares = [...blueSquares].map((cell) => cell.dataset.square);
    }).observe(status, { childList: true, characterData: true, subtree: true })""")
    play_first_move(tab)
    expect_move_count(tab, 2)
    reply = tab.read_state("run/ataxx")["moves"][1]
    assert reply[-2:] in tab.page.evaluate("blueSquares")

"""One whole path through Today, the trainer and the list of themes."""

import re

from playwright.sync_api import expect

from tercet.coach.puzzles.library import load_puzzles
from tercet.games import GAMES
from tercet.play.match import Match


def solve_open_puzzle(tab, game):
    state = tab.read_state(f"puzzles/{game.id}", "tab")
    puzzle = load_puzzles(game.id)[(state["daily"] or state["rated"])["number"]]
    for ply in range(0, 2 * puzzle.within if puzzle.goal == "win" else 1, 2):
        if puzzle.line[ply] != "0000":
            tab.expect_status("Your turn")
            tab.play_move(Match(game, puzzle.position, puzzle.line[:ply]), puzzle.line[ply])
    tab.expect_status("Solved")


def test_a_puzzle_is_refuted_hinted_and_solved(either_tab):
    game, puzzle = GAMES["spectra"], load_puzzles("spectra")[1]
    tab = either_tab.visit("spectra/puzzles?n=1")
    tab.expect_status("Your turn")
    tab.play_move(Match(game, puzzle.position), "e7r")
    tab.expect_text("Not this one")
    tab.click_controls("Try again", "Hint", "Next hint")
    expect(tab.get_control("Yellow")).to_have_attribute("aria-pressed", "true")
    solve_open_puzzle(tab, game)
    tab.expect_text("Puzzle 1 ✓")
    tab.click_controls("Themes")
    tab.expect_text("Solved 1 of")
    tab.page.get_by_role("link", name=re.compile("Split the board")).click()
    tab.expect_status("Your turn")


def test_the_puzzle_of_the_day_is_ticked_on_home(tab):
    tab.page.clock.set_system_time("2027-01-08T12:00")
    tab.visit().page.locator('.today a[href^="#/loa/puzzles?day=2"]').click()
    tab.expect_status("Your turn")
    solve_open_puzzle(tab, GAMES["loa"])
    tab.page.evaluate("navigator.share = async (data) => { window.shared = data; }; null")
    tab.click_controls("Home")
    tab.expect_text("✓ Solved")
    tab.click_controls("Share")
    shared = tab.page.wait_for_function("window.shared").json_value()
    assert "Lines of Action: first try" in shared["text"]
    assert shared["url"].endswith("#/loa/puzzles?day=2027-01-08")


def test_home_turns_over_at_midnight_and_shows_no_stale_view_while_python_starts(tab):
    tab.page.clock.install(time="2027-01-08T23:59:30")
    tab.visit().expect_text("8 January")
    tab.expect_text("New here?")
    tab.page.clock.fast_forward(60_000)
    tab.expect_text("9 January")
    tab.page.evaluate("""localStorage.setItem("tercet:scores", '{"format": 1, "games": {}}')""")
    tab.page.clock.set_system_time("2027-01-10T08:00")
    tab.page.add_init_script("window.Worker = class extends Worker { postMessage() {} }")
    tab.page.reload()
    tab.expect_text("Today\u2019s puzzles")
    assert not re.search("January|New here", tab.screen.inner_text())

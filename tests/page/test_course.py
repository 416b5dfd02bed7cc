"""One path through the course and My games, and what only a browser shows of them."""

import json

from playwright.sync_api import expect

from tercet.coach.course.model import load_course, load_rules
from tercet.coach.pgn import read_games
from tercet.games.ataxx import ATAXX
from tercet.games.loa import LINES_OF_ACTION
from tercet.play.match import Match
from tests.page.steps import seed_history
from tests.support import create_history_entry

FILL_STORAGE_SCRIPT = """() => {
  let text = "";
  for (let size = 1 << 23; size; size >>= 1) {
    try {
      localStorage.setItem("filler", text + "x".repeat(size));
      text += "x".repeat(size);
    } catch {}
  }
}"""


def read_local(tab, key):
    return json.loads(tab.page.evaluate("key => localStorage.getItem(key)", f"tercet:{key}"))


def test_first_chapter_from_the_rule_sheet_to_the_chapter_list(open_tab):
    tab = open_tab(from_disk=True).visit("ataxx")
    tab.click_controls("How to play")
    expect(tab.page.locator("dialog canvas")).to_have_count(len(load_rules(ATAXX)))
    tab.click_controls("Learn it on the board")
    first, second, *_ = load_course(ATAXX)
    for index, step in enumerate(first.steps):
        if index == 2:
            tab.page.reload()
        expect(tab.screen.get_by_role("heading", name=step.instruction)).to_be_visible()
        tab.play_move(Match(ATAXX, step.position), step.solution)
        tab.expect_text(step.explanation)
        if step is not first.steps[-1]:
            tab.get_control("Next").click(click_count=2, delay=80)
    tab.click_controls("Next chapter")
    tab.expect_text(second.steps[0].instruction)
    tab.click_controls("Chapters")
    tab.expect_text(f"1 of {len(load_course(ATAXX))} chapters done")


def test_my_games_grades_exports_and_offers_a_blunder(tab):
    entry = create_history_entry(1)
    seed_history(tab, [entry])
    tab.click_controls("My games")
    tab.expect_text("1 moment to put right")
    with tab.page.expect_download() as download:
        tab.click_controls("Export PGN")
    [record] = read_games(download.value.path().read_text())
    assert record.match.notation == entry["moves"].split()
    tab.click_controls("Solve them")
    tab.play_move(Match(LINES_OF_ACTION, entry["start"]), "g7-e5")
    tab.click_controls("Back to My games")
    tab.screen.get_by_role("button", name="Lost to Rabbit").click()
    tab.expect_text("You fell behind on move 1")


def test_full_storage_drops_the_oldest_games_and_keeps_the_scores(tab):
    seed_history(tab, [create_history_entry(index) for index in reversed(range(20))])
    tab.page.evaluate(FILL_STORAGE_SCRIPT)
    tab.visit("ataxx").play_move(Match(ATAXX), "f2")
    tab.expect_status("Your turn")
    tab.click_controls("Resign", "Resign")
    tab.expect_status("resigned")
    tab.expect_text("the oldest finished games were dropped")
    newest, *older = read_local(tab, "games/played")
    assert newest["game"] == "ataxx"
    assert 10 < len(older) < 20
    assert [int(game["id"]) for game in older] == list(range(19, 19 - len(older), -1))
    assert not read_local(tab, "scores")["games"]["ataxx"]["run"]["playing"]

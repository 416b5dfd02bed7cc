import json
import re

import pytest
from playwright.sync_api import expect

from tercet.play.match import Match
from tests.page.steps import (
    ATAXX,
    LOA,
    expect_label,
    expect_move_count,
    expect_standing,
    play_first_move,
    play_first_turn,
    read_local_storage,
    read_scores,
    resign_game,
    set_scores,
    win_game,
)
from tests.support import FIXTURES

FORMAT_1 = FIXTURES / "scores-format-1.json"
BLOCK_STORAGE_SCRIPT = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FILL_STORAGE_SCRIPT = """() => {
  for (let size = 1 << 22, n = 0; size; n++) {
    try { localStorage.setItem(`other ${n}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def restore_backup(tab, file):
    tab.page.locator("input[type=file]").set_input_files(file)


def test_a_closed_tab_leaves_only_the_score_record(tab, open_tab):
    tab.visit("ataxx").wait_for_engine()
    assert read_local_storage(tab) == {}
    win_game(tab)
    play_first_turn(tab)
    later = open_tab(sibling=tab)
    tab.page.close()
    expect_standing(later.visit("ataxx"), 1, 1)
    expect_move_count(later, 0)
    assert list(read_local_storage(later)) == ["tercet:scores"]
    assert "moves" not in read_local_storage(later)["tercet:scores"]
    later.click_controls("Restart here")
    resign_game(later)
    later.click_controls("Save")
    later.expect_text("Saved in place 1")
    later.screen.locator("header").get_by_role("button", name="Hall of Fame").click()
    later.expect_text(re.compile(r"Anonymous 1 [\d-]+ · 1 restart"))


def test_kept_games_outlive_the_tab_until_everything_is_forgotten(tab, open_tab):
    play_first_turn(tab)
    tab.click_controls("Settings")
    tab.page.get_by_label("Keep my games").check()
    later = open_tab(sibling=tab)
    tab.page.close()
    expect_move_count(later.visit("ataxx"), 2)
    later.page.evaluate("localStorage.setItem('another project', 'stays')")
    later.click_controls("Settings")
    later.page.get_by_role("button", name="Forget everything").click()
    with later.page.expect_event("load"):
        later.click_controls("Forget")
    expect(later.screen).not_to_contain_text("Continue")
    assert read_local_storage(later) == {"another project": "stays"}


def test_a_record_of_format_1_opens_whole(tab):
    set_scores(tab, FORMAT_1.read_text())
    expect_standing(tab.visit("ataxx"), 3, 12)
    tab.click_controls("Hall of Fame")
    tab.expect_text("Red 🎲 12 2027-01-01 · 2 restarts")


def test_all_that_release_1_0_0_kept_opens_whole(tab):
    kept = json.loads((FIXTURES / "storage-1.0.0.json").read_text("utf-8"))
    tab.visit().page.evaluate("kept => Object.assign(localStorage, kept)", kept)
    tab.page.reload()
    moves = tab.screen.locator(".moves .move")
    expect(tab.page.locator("html")).to_have_css("color-scheme", "dark")

    tab.visit("ataxx").wait_for_engine()
    tab.play_move(Match(ATAXX, None, ["f1", "g6"]), "f2")
    expect_move_count(tab, 4)
    expect_standing(tab, 1, 1)
    assert read_scores(tab)["run"]["restarts"] == 0
    tab.click_controls("Review last game", "Analysis")
    expect_move_count(tab, 11)
    tab.visit("spectra/practice").expect_text("Level 5")
    expect(moves).to_have_text(["d4y"])
    tab.visit("loa/review").expect_text("Reviewed 3 of 3")
    tab.click_controls("More", "Share")
    pgn = re.compile(r"Club night.*b1-b3.*\{A quiet start.*h2-f2.*c1xa3.*1-0", re.DOTALL)
    expect(tab.page.get_by_label("PGN")).to_have_value(pgn)
    tab.visit("loa/themes").expect_text("Solved 1 of")


def test_a_link_of_release_1_0_0_opens_whole(tab):
    tab.visit("ataxx/review?start=x5o/7/7/3-3/7/7/o5x+x+0+1&moves=f2_a1c2")
    expect(tab.screen.locator(".moves .move")).to_have_text(["f2", "a1c2"])
    expect_label(tab, "d4", "blocked")


def test_play_goes_on_when_storage_throws(open_tab):
    tab = open_tab(script=BLOCK_STORAGE_SCRIPT)
    play_first_turn(tab)
    tab.expect_text("scores cannot be kept")


def test_a_full_storage_keeps_the_score_in_the_tab_until_there_is_room(tab):
    tab.visit().page.evaluate(FILL_STORAGE_SCRIPT)
    win_game(tab)
    tab.expect_text("storage is full")
    tab.page.evaluate("localStorage.removeItem('other 0')")
    tab.page.reload()
    expect_standing(tab, 1, 1)
    tab.page.wait_for_function("() => localStorage.getItem('tercet:scores')")
    assert read_scores(tab)["best"] == 1


@pytest.mark.parametrize(
    ("record", "cause"), [("}{", "are damaged"), ('{"format": 2}', "newer version")]
)
def test_a_record_that_cannot_be_read_is_never_overwritten(tab, record, cause):
    set_scores(tab, record)
    win_game(tab)
    tab.expect_text(cause)
    tab.expect_text("1 win in a row")
    assert read_local_storage(tab) == {"tercet:scores": record}


def test_a_reload_in_the_instant_of_a_move_keeps_it(open_tab):
    tab = open_tab(fast_timers=False).visit("ataxx")
    tab.get_cell("g1").click()
    with tab.page.expect_navigation():
        tab.get_cell("f2").evaluate("cell => { cell.click(); location.reload(); }")
    expect_move_count(tab, 2)
    assert tab.get_run_match("ataxx").notation[0] == "f2"


def test_a_backup_is_merged_on_another_device(either_tab, open_tab):
    win_game(either_tab)
    either_tab.click_controls("Settings")
    with either_tab.page.expect_download() as download:
        either_tab.click_controls("Back up")

    other = open_tab().visit()
    other.click_controls("Settings")
    restore_backup(other, {"name": "notes.txt", "mimeType": "text/plain", "buffer": b"milk"})
    other.expect_text("This file is not a Tercet backup")
    assert read_local_storage(other) == {}
    restore_backup(other, download.value.path())
    other.expect_text("Level 2: Frog")
    restore_backup(other, FORMAT_1)
    other.expect_text("you have another run under way here")
    assert (read_scores(other)["run"]["streak"], read_scores(other)["best"]) == (1, 12)


def test_a_backup_needs_no_engine_and_carries_progress(open_tab, host, errors):
    del host.files[next(name for name in host.files if name.endswith(".whl"))]
    tab = open_tab()
    set_scores(tab, FORMAT_1.read_text())
    tab.page.evaluate("""sessionStorage.setItem('tercet:games/solved/loa', '["fen"]')""")
    tab.visit("loa/analysis").expect_text("Part of the engine is missing")
    tab.expect_status("Paused until the engine loads")
    tab.click_controls("Settings")
    with tab.page.expect_download() as download:
        tab.click_controls("Back up")
    expected = json.loads(FORMAT_1.read_text()) | {"progress": {"games/solved/loa": ["fen"]}}
    assert json.loads(download.value.path().read_text()) == expected
    tab.page.close()  # It would go on retrying the download.
    errors.clear()


def test_a_restore_reports_deep_nesting_and_full_storage_and_names_stay_text(tab):
    tab.visit().page.evaluate(FILL_STORAGE_SCRIPT)
    tab.click_controls("Settings")
    restore_backup(tab, {"name": "a.json", "mimeType": "text/plain", "buffer": b"[" * 4000})
    tab.expect_text("This file is not a Tercet backup")
    name = "<img src=x onerror=a()>"
    backup = json.loads(FORMAT_1.read_text())
    backup["games"]["ataxx"]["hall"][0]["name"] = name
    restore_backup(
        tab, {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(backup).encode()}
    )
    tab.expect_text("Restored for this tab only")
    tab.click_controls("Close", "Hall of Fame")
    expect(tab.page.locator(".leaderboard bdi").first).to_have_text(name)


@pytest.mark.parametrize("answer", ["Keep", "New run"])
def test_keep_is_asked_once_and_leaves_with_its_result(tab, answer):
    play_first_turn(tab)
    resign_game(tab)
    tab.click_controls(answer)
    expect(tab.get_control("Keep")).to_have_count(0)
    assert ("tercet:games/played" in read_local_storage(tab)) == (answer == "Keep")
    play_first_turn(tab, LOA)
    resign_game(tab)
    expect(tab.get_control("Keep")).to_have_count(0)


@pytest.mark.parametrize("record", ["}{", "7", '{"format": 1, "games": {"ataxx": {"best": -1}}}'])
def test_backup_beside_a_damaged_record_restores_and_says_what_it_holds(tab, open_tab, record):
    set_scores(tab, record)
    play_first_move(tab.visit("ataxx/practice"))
    expect_move_count(tab, 2)
    tab.click_controls("Settings")
    with tab.page.expect_download() as download:
        tab.click_controls("Back up")
    tab.expect_text("the games and progress of this tab only")
    other = open_tab().visit()
    other.click_controls("Settings")
    restore_backup(other, download.value.path())
    other.expect_text("The backup has been merged")
    other.click_controls("Keep it on this device")
    assert read_local_storage(other)["tercet:keep"] == "true"
    expect_move_count(other.visit("ataxx/practice"), 2)

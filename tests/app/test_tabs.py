"""Tabs that were suspended, or that hold progress of their own, while another tab played."""

import pytest

from tests.app.analysis_support import list_work, play_moves, set_comment
from tests.app.support import (
    get_listed_moves,
    get_scores,
    lose_run_game,
    play_any_move,
    win_run_game,
)
from tools.headless import HeadlessTab


@pytest.mark.parametrize("path", ["ataxx", "ataxx/practice"])
@pytest.mark.parametrize("has_moved", [False, True])
def test_a_resumed_tab_shows_the_kept_game_that_another_tab_advanced(tab, path, has_moved):
    tab.device.keeps_progress = True
    tab.open(path)
    if has_moved:
        play_any_move(tab)
    other = play_any_move(HeadlessTab(tab.device).open(path))
    assert get_listed_moves(tab.dispatch("refresh")) == get_listed_moves(other)
    assert tab.get_events("notify") == []


@pytest.mark.parametrize("path", ["ataxx", ""])
def test_a_stale_session_copy_does_not_replace_the_kept_game(tab, path):
    other = HeadlessTab(tab.device)
    other.session = dict(tab.open("ataxx").play("f2").session)
    tab.device.keeps_progress = True
    play_any_move(other.open("ataxx"))
    assert get_listed_moves(tab.open(path).open("ataxx")) == get_listed_moves(other)
    assert get_scores(play_any_move(tab))["run"]["restarts"] == 0


def test_progress_is_merged_when_another_tab_starts_to_keep_it(tab):
    win_run_game(tab).play("f2").write("games/solved/loa", ["a"]).open("ataxx/practice").play("f2")
    other = HeadlessTab(tab.device).write("games/solved/loa", ["b"])
    other.open("ataxx/practice").play("b6").set_keeps_progress(True)
    assert not any(key.startswith("games/") for key in tab.open("").session)
    later = HeadlessTab(tab.device)
    assert (later.read("games/solved/loa"), len(later.read("games/played"))) == (["a", "b"], 1)
    assert get_listed_moves(later.open("ataxx"))[0] == "f2"
    first_moves = [get_listed_moves(each.open("ataxx/practice"))[0] for each in (tab, other)]
    assert (first_moves, len(list_work(later))) == (["f2", "b6"], 2)


def test_second_tab_offers_a_restart_and_takes_no_move_until_then(tab):
    moves = get_listed_moves(tab.open("ataxx").play("f2"))
    second = HeadlessTab(tab.device).open("ataxx").play("b6")
    assert "counts one restart" in second.status
    assert (second.view["ply"], second.view["board"]["moves"]) == (0, [])
    assert get_listed_moves(tab.open("ataxx")) == moves
    assert get_scores(second.click("Restart here"))["run"]["restarts"] == 1
    assert "out of date" in tab.open("ataxx").get_events("notify")[0]


def test_stale_duplicate_does_not_cost_the_original_its_game(tab):
    copy = tab.open("ataxx").play("f2").duplicate().open("")
    moves = get_listed_moves(play_any_move(tab))
    assert copy.open("ataxx").get_control("Restart here")
    assert get_listed_moves(tab.open("ataxx")) == moves
    assert get_scores(play_any_move(tab))["run"]["restarts"] == 0


def test_finished_run_can_be_saved_while_another_tab_plays_the_next(tab):
    HeadlessTab(lose_run_game(win_run_game(tab)).device).open("ataxx").play("f2")
    assert "Saved in place 1" in tab.dispatch("save_score", name="Ada").view["result"]["note"]


def test_stepping_in_one_tab_keeps_the_comment_of_another(tab):
    tab.device.keeps_progress = True
    other = play_moves(tab.open("ataxx/analysis"), "f2 b2").duplicate().click("Previous")
    set_comment(tab, "Mine")
    assert other.click("Next").view["comment_action"]["text"] == "Mine"
    assert not other.get_control("Undo")["is_enabled"]  # It would take the comment with it.


def test_comments_that_two_tabs_type_at_once_both_stay(tab):
    tab.device.keeps_progress = True
    other = tab.open("ataxx/analysis").play("f2").duplicate()
    set_comment(tab, "First")
    assert set_comment(other, "Second").view["comment_action"]["text"] == "First\nSecond"

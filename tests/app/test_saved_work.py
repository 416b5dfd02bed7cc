"""Replacing never destroys: analyses and practice games in My games, and Undo in an analysis."""

import pytest

from tercet.core.errors import TercetError
from tercet.games.ataxx import ATAXX
from tests.app.analysis_support import (
    export_game,
    format_tree,
    import_game,
    list_work,
    play_moves,
    set_comment,
)
from tests.app.support import get_listed_moves, lose_run_game
from tools.games import get_won_game
from tools.headless import HeadlessTab

pytestmark = pytest.mark.usefixtures("fast_review")

REPLACEMENTS = {
    "a link": lambda tab: tab.open("ataxx/analysis?moves=g2"),
    "a file": lambda tab: tab.open(import_game(tab, "g2 a2")["href"]),
    "a run's review": lambda tab: lose_run_game(tab).click("Review"),
    "a practice review": lambda tab: tab.open("ataxx/practice").play("g2").click("Review"),
    "a finished game": lambda tab: (
        lose_run_game(tab).open("history").send(tab.view["rows"][0]["action"])
    ),
    "New analysis": lambda tab: tab.click("New analysis"),
    "the editor": lambda tab: tab.click("Edit position").play("d4").click("Analyse"),
}


def create_analysis(tab, comment="My plan"):
    return set_comment(play_moves(tab.open("ataxx/analysis"), "f2 b2"), comment)


def open_work(tab, detail):
    [row] = [row for row in list_work(tab) if row["detail"].startswith(detail)]
    return tab.send(row["open_action"])


@pytest.mark.parametrize("replacement", REPLACEMENTS)
def test_replaced_analysis_stays_in_my_games(tab, replacement):
    REPLACEMENTS[replacement](create_analysis(tab))
    assert format_tree(tab.open("ataxx/analysis", settle=False)) != "f2 b2"
    assert "1. f2 b2 {My plan}" in export_game(open_work(tab, "2 moves, 1 comment"))["pgn"]


def test_comment_alone_is_work_and_a_game_that_is_only_viewed_is_not(tab):
    assert list_work(tab.open("ataxx/analysis?moves=f2_b2").click("Previous")) == []
    set_comment(tab.open("ataxx/analysis?moves=f2_b2_e2"), "Why?").click("New analysis")
    assert [row["detail"] for row in list_work(tab)] == ["3 moves, 1 comment · 2027-01-02"]


def test_analysis_is_named_deleted_and_brought_back(tab):
    [row] = list_work(create_analysis(tab))
    with pytest.raises(TercetError, match="at most 60 characters"):
        tab.send(row["rename_action"] | {"name": "n" * 61})
    [row] = tab.send(row["rename_action"] | {"name": " <b>Plan</b>\n A "}).view["sections"][0][
        "rows"
    ]
    [deleted] = tab.send(row["control"]["action"]).view["sections"][0]["rows"]
    assert (deleted["key"], deleted["title"]) == (row["key"], "<b>Plan</b> A")
    assert (deleted["open_action"], deleted["control"]["label"]) == (None, "Undo")
    assert "My plan" not in tab.create_backup()
    tab.send(deleted["control"]["action"])
    assert "My plan" in export_game(open_work(tab, "2 moves"))["pgn"]


def test_deleted_analysis_leaves_the_board_and_stays_deleted_after_a_restore(tab):
    backup = create_analysis(tab).create_backup()
    tab.send(list_work(tab)[0]["control"]["action"]).request("restore_backup", backup=backup)
    assert (list_work(tab), format_tree(tab.open("ataxx/analysis"))) == ([], "")


def test_restore_keeps_both_comments_on_the_same_moves(tab):
    other = HeadlessTab()
    other.request("restore_backup", backup=create_analysis(tab, "Old").create_backup())
    set_comment(other.open("ataxx/analysis"), "Theirs")
    set_comment(tab, "Ours").request("restore_backup", backup=other.create_backup())
    assert tab.open("ataxx/analysis").view["comment_action"]["text"] == "Ours"
    views = [tab.send(row["open_action"]).view for row in list_work(tab) if tab.open("history")]
    assert {view["comment_action"]["text"] for view in views} == {"Ours", "Theirs"}


def test_every_edit_is_undone_and_redone_also_after_a_reload(tab):
    edits = [
        lambda: tab.play("f2"),
        lambda: tab.play("b2"),
        lambda: set_comment(tab, "A note"),
        lambda: tab.click("Previous").play("a2"),
        lambda: tab.click("Make main line"),
        lambda: tab.dispatch("go_to_ply", ply=1).click("Delete from here"),
    ]
    tab.open("ataxx/analysis")
    texts = [export_game(tab)["pgn"], *(export_game(edit())["pgn"] for edit in edits)]
    tab.open("ataxx/analysis")
    assert [export_game(tab.click("Undo"))["pgn"] for _ in edits] == texts[-2::-1]
    assert [export_game(tab.click("Redo"))["pgn"] for _ in edits] == texts[1:]
    assert not tab.click("Undo").play("b1").get_control("Redo")["is_enabled"]


def test_delete_key_leaves_the_game_alone(tab):
    create_analysis(tab).dispatch("go_to_ply", ply=1)
    assert format_tree(tab.dispatch("delete_moves")) == "f2 b2"


def test_second_delete_leaves_the_parent_variation(tab):
    play_moves(create_analysis(tab).click("Previous"), "a2 g2").click("Previous").play("f1")
    action = tab.get_control("Delete variation")["action"]
    assert format_tree(tab.send(action).send(action)) == "f2 b2 (a2 g2)"
    assert format_tree(tab.click("Undo delete")) == "f2 b2 (a2 g2) ((f1))"


@pytest.mark.parametrize("source", ["New", "Play from here"])
def test_replaced_practice_game_stays_as_unfinished(tab, source):
    moves = get_listed_moves(tab.open("ataxx/practice").play("f2"))
    if source == "New":
        tab.dispatch("new_game", side=0, level=1, start=None)
    else:
        tab.open("ataxx/analysis").dispatch("play_from_here", side=0, level=1)
    assert get_listed_moves(tab) == []
    assert [row["title"] for row in list_work(tab)] == ["Unfinished, against Chick"]
    assert get_listed_moves(open_work(tab, "2 moves")) == moves


def test_finished_practice_game_survives_undo_and_its_replacement_once(tab):
    *moves, last_move = get_won_game(ATAXX)
    tab.write("games/practice/ataxx", {"moves": moves, "human": 0}).open("ataxx/practice")
    assert tab.play(last_move).click("Undo").open("").view["waiting"]
    tab.open("ataxx/analysis").dispatch("play_from_here", side=0, level=1)
    assert (list_work(tab), [row["title"] for row in tab.view["rows"]]) == ([], ["Beat Chick"])


def test_game_in_which_only_the_computer_has_moved_is_not_listed(tab):
    tab.open("ataxx/practice").dispatch("new_game", side=1, level=1, start=None)
    assert (tab.view["ply"], list_work(tab)) == (1, [])

"""The analysis board's opening explorer, flipping and drawing."""

import pytest

from tercet.core.errors import TercetError
from tests.app.analysis_support import (
    BLUNDER_LINK,
    export_game,
    import_game,
    list_work,
    set_comment,
)


def get_shapes(tab):
    markers = tab.view["board"]["markers"]
    return [marker["labels"][marker["squares"][0]] for marker in markers if marker["labels"]]


def pick_squares(tab, *squares):
    for square in squares:
        tab.dispatch("pick_square", square=square)
    return tab


def list_explorer_moves(tab):
    return [row["action"]["moves"][0] for row in tab.view["explorer"]["rows"]]


def test_explorer_merges_symmetric_moves_and_credits_the_archive(tab):
    explorer = tab.open("loa/analysis").view["explorer"]
    assert explorer["headings"][2:] == ["Games", "Score"]
    assert "Boardspace" in explorer["credit"]
    assert list_explorer_moves(tab)[0] == "d1-b3"
    assert explorer["rows"][0]["cells"][2:] == ["304", "63%"]
    assert "e8-g6" not in list_explorer_moves(tab)


def test_explorer_names_the_equivalent_move_that_the_game_has(tab):
    tab.open("loa/analysis").play("e8-g6").click("Previous")
    assert list_explorer_moves(tab)[0] == "e8-g6"


def test_following_the_explorer_leaves_the_book_and_saves_no_work(tab):
    assert len(tab.open("ataxx/analysis").view["explorer"]["rows"][0]["cells"]) == 2
    while explorer := tab.view["explorer"]:
        tab.send(explorer["rows"][0]["action"])
    assert tab.view["ply"] >= 4
    assert list_work(tab) == []


def test_explorer_is_hidden_in_the_editor_and_in_spectra(tab):
    assert tab.open("ataxx/analysis").click("Edit").view["explorer"] is None
    assert tab.open("spectra/analysis").view["explorer"] is None


def test_flip_survives_a_reload_and_applies_to_the_editor(tab):
    assert not tab.open("loa/analysis").view["board"]["is_flipped"]
    assert tab.click("Flip board").open("loa/analysis").click("Edit").view["board"]["is_flipped"]


def test_shapes_stay_with_their_move_and_round_trip_through_pgn(tab):
    pick_squares(tab.open("ataxx/analysis").play("f2").click("Draw"), "g7", "e5")
    pick_squares(tab.click("Green pen"), "a1", "a1").click("Done")
    expected = ["green arrow from g7 to e5", "red mark on a1"]
    assert get_shapes(tab) == expected
    assert get_shapes(tab.click("Previous")) == []
    pgn = export_game(tab)["pgn"]
    assert "[%cal Gg7e5]" in pgn
    assert "[%csl Ra1]" in pgn
    other_tab = type(tab)()
    other_tab.open(import_game(other_tab, pgn)["href"]).dispatch("go_to_ply", ply=1)
    assert sorted(get_shapes(other_tab)) == expected


def test_drawing_again_recolours_then_removes_and_clear_can_be_undone(tab):
    arrow = {"type": "toggle_shape", "origin": "a1", "target": "c3"}
    tab.open("spectra/analysis").send(arrow).click("Draw").click("Green pen")
    assert get_shapes(tab.send(arrow)) == ["red arrow from a1 to c3"]
    assert get_shapes(tab.click("Clear")) == []
    assert get_shapes(tab.click("Undo")) == ["red arrow from a1 to c3"]
    assert get_shapes(tab.send(arrow)) == []


def test_drawing_is_ignored_during_a_retry_and_rejects_other_squares(tab):
    tab.open(BLUNDER_LINK).click("Retry").dispatch("toggle_shape", origin="a1", target="a2")
    assert get_shapes(tab.click("Show me")) == []
    with pytest.raises(TercetError, match="not a square"):
        tab.open("ataxx/analysis").dispatch("toggle_shape", origin="a1", target="h8")


def test_editing_a_comment_keeps_its_clock(tab):
    tab.open(import_game(tab, '[Variant "Ataxx"]\n\n1. f2 {[%clk 0:04:58] Old} *')["href"])
    assert tab.dispatch("go_to_ply", ply=1).view["comment_action"]["text"] == "Old"
    pgn = export_game(set_comment(tab, "New"))["pgn"]
    assert ("[%clk 0:04:58]" in pgn, "New" in pgn, "Old" in pgn) == (True, True, False)

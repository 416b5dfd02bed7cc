"""The analysis board: variations, engine lines, the editor and Play from here."""

import pytest

from tercet.app.views.moves import WINDOW_RADIUS
from tercet.core.errors import TercetError
from tests.app.analysis_support import export_game, format_tree, play_line, play_moves
from tests.app.support import get_listed_moves

pytestmark = pytest.mark.usefixtures("fast_review")


def test_either_side_moves_and_variations_are_kept(tab):
    play_moves(tab.open("ataxx/analysis"), "f2 b2 e2").dispatch("go_to_ply", ply=1)
    play_moves(tab, "a2 g2").click("Previous").play("f1")
    assert format_tree(tab.open("ataxx/analysis")) == "f2 b2 (a2 g2) ((f1)) e2"
    assert (
        tab.dispatch("switch_variation", is_forward=True).view["board"]["last_move"]["move"] == "g2"
    )
    assert format_tree(tab.click("Delete variation")) == "f2 b2 e2"


def test_a_variation_can_become_the_main_line(tab):
    play_moves(tab.open("ataxx/analysis"), "f2 b2").click("Previous").play("a2")
    assert format_tree(tab.click("Make main line")) == "f2 a2 (b2)"
    assert format_tree(tab.click("Delete from here")) == "f2 b2"
    assert len(tab.click("Review").view["summary"]["points"]) == 3


def test_moves_beyond_a_resigned_game_are_a_variation(tab):
    tab.open("ataxx/analysis?moves=f2&result=1-0").play("b2")
    assert format_tree(tab) == "f2 (b2)"
    assert format_tree(tab.dispatch("delete_moves").dispatch("delete_moves")) == "f2"


def test_next_plays_a_forced_pass(tab):
    assert "Blue must pass" in tab.open("ataxx/analysis?start=4xxo/4xxx/4xxx/7/7/7/7+o").status
    assert format_tree(tab.click("Next").play("d4")) == "pass d4"


def test_a_long_game_lists_only_the_moves_near_the_cursor(tab):
    moves = "_".join(["g1e1", "a1c1", "e1g1", "c1a1"] * 24)
    tab.open(f"ataxx/review?moves={moves}", settle=False)
    for first in ("f2", "g2", "f1"):
        line = {"parent": 0, "moves": [first, "b2", *["a7c7", "g7e7", "c7a7", "e7g7"] * 24]}
        play_line(tab, line, 90, settle=False)
    texts = format_tree(tab).replace("(", "").replace(")", "").split()
    assert (texts[0], texts[-1]) == ("…", "…")
    assert len(texts) <= 2 * WINDOW_RADIUS + 1


def test_engine_lines_come_before_a_pending_review_and_can_be_played(tab, game):
    move = tab.open(f"{game.id}/analysis").view["board"]["moves"][0]["move"]
    tab.play(move).click("Review", settle=False).click("Engine", settle=False)
    assert tab.response["next_action"]["requires_visibility"]
    tab.run_next_action()
    lines = tab.view["engine"]["lines"]
    assert len({line["moves"][0] for line in lines}) == 3
    assert tab.response["next_action"]["action"]["type"] == "annotate"
    play_line(tab, lines[1], len(lines[1]["moves"]) - 1, settle=False)
    assert tab.view["ply"] == 1 + len(lines[1]["moves"])
    assert tab.view["engine"]["lines"] == []
    assert tab.click("Engine").view["engine"] is None


def test_the_engine_stops_when_its_lines_are_proven(tab):
    engine = (
        tab.open("spectra/analysis?start=-------/-------/-------/-------/-------/-------/r3---+x")
        .click("Engine")
        .view["engine"]
    )
    assert engine["progress"] == "finished"


@pytest.mark.parametrize(
    ("game_id", "pieces", "problem"),
    [
        ("ataxx", "xa1", "Blue needs at least one piece."),
        ("loa", "xa1 xc1 oh8 oh7", "White is in one group, so the game is already over."),
        ("loa", "oa8 oc8 " + " ".join(f"x{f}{r}" for f in "abcdefg" for r in "13"), "14 pieces"),
        ("spectra", "ra1 bb1", "a1 and b1 are different primaries side by side"),
    ],
)
def test_the_editor_names_what_is_impossible(tab, game_id, pieces, problem):
    tab.open(f"{game_id}/analysis").click("Edit").click("Clear")
    for piece in pieces.split():
        tab.dispatch("select_brush", symbol=piece[0]).play(piece[1:])
    assert problem in tab.status
    assert not tab.get_control("Analyse")["is_enabled"]


def test_an_edited_position_replaces_a_link(tab):
    tab.open("ataxx/analysis?moves=f2").dispatch("open_editor").play("f2").play("b6")
    tab.dispatch("select_brush", symbol="-").play("d4").dispatch("set_turn", side=1)
    assert tab.click("Analyse").route["query"] == {}
    assert export_game(tab)["position"] == "x5o/1x5/7/3-3/7/7/o5x o 0 1"
    assert format_tree(tab.open("ataxx/analysis?moves=f2")) == "f2"


def test_the_editor_rejects_an_unknown_piece_or_square(tab):
    tab.open("ataxx/analysis").click("Edit")
    with pytest.raises(TercetError, match="no piece"):
        tab.dispatch("select_brush", symbol="r")
    with pytest.raises(TercetError, match="not a square"):
        tab.play("h8")


@pytest.mark.parametrize("side", [0, None])
def test_play_from_here_defaults_to_the_reviewed_game(tab, side):
    tab.open("ataxx/practice").dispatch("new_game", side=side, level=2, start=None).play("f2")
    defaults = (
        tab.click("Review")
        .click("Analysis")
        .dispatch("go_to_ply", ply=0)
        .view["play_setup"]["defaults"]
    )
    assert (defaults["side"], defaults["level"]) == (side, 2)
    assert get_listed_moves(tab.play("g2").dispatch("play_from_here", side=1, level=5)) == ["g2"]
    assert tab.view["setup"]["defaults"] == {"side": 1, "level": 5, "start": None}


def test_play_from_here_defaults_to_the_level_of_a_run(tab):
    tab.open("ataxx").play("f2").click("Resign").click("Review").click("Analysis")
    assert tab.view["play_setup"]["defaults"]["level"] == 1

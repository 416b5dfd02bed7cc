"""Games leaving the page as links and PGN, and entering it."""

import pytest

from tercet.app.screens.sharing import CHOICES_PER_PAGE
from tercet.core.errors import TercetError
from tests.app.analysis_support import (
    BLUNDER_LINK,
    export_game,
    format_tree,
    import_game,
    set_comment,
)
from tests.app.support import win_run_game
from tools.headless import HeadlessTab

pytestmark = pytest.mark.usefixtures("fast_review")


def test_a_link_opens_at_the_senders_position_in_a_variation(tab):
    tab.open("ataxx/analysis?moves=f2_b2_e2").dispatch("go_to_ply", ply=1).play("a2").play("g2")
    receiver = HeadlessTab().open(export_game(tab)["href"])
    assert format_tree(receiver) == "f2 b2 (a2 g2) e2"
    assert receiver.view["board"]["cells"] == tab.view["board"]["cells"]


def test_a_link_leaves_out_undone_moves(tab):
    tab.open("ataxx/practice").dispatch("new_game", side=None, level=1, start=None)
    href = export_game(tab.play("f2").play("b2").click("Undo"))["href"]
    assert href == "#/ataxx/analysis?moves=f2&ply=1"


def test_practice_pgn_has_its_players_and_date(tab):
    tab.open("ataxx/practice").dispatch("new_game", side=1, level=1, start=None)
    pgn = export_game(tab)["pgn"]
    assert '[Date "2027.01.02"]' in pgn
    assert '[White "Chick (level 1)"]\n[Black "You"]' in pgn
    assert '[Black "You"]' in export_game(tab.click("Review").open("ataxx/analysis"))["pgn"]


def test_run_result_is_shared_with_a_link_that_starts_a_run(tab):
    share = win_run_game(tab).click("Resign").get_control("Share")["share"]
    assert share == {"text": "1 win in a row at Ataxx. Can you beat that?", "href": "#/ataxx"}


def test_a_link_keeps_a_resignation(tab):
    tab.open("ataxx").play("f2").click("Resign").click("Review").click("Analysis").dispatch(
        "go_to_ply", ply=None
    )
    assert HeadlessTab().open(export_game(tab)["href"]).status.endswith("Blue won.")


def test_pgn_carries_grades_comments_and_variations_both_ways(tab):
    set_comment(tab.open(BLUNDER_LINK), "<b>Oops</b>")
    better = tab.view["coach"]["lines"][1]["moves"]
    pgn = export_game(tab)["pgn"]
    assert "1. a2xc2 $4 {<b>Oops</b>} {Blunder." in pgn
    assert export_game(tab)["plain_pgn"].endswith("\n1. a2xc2 0-1\n")
    receiver = HeadlessTab()
    receiver.open(import_game(receiver, pgn)["href"], settle=False)
    assert format_tree(receiver) == f"a2xc2 ({' '.join(better)})"
    assert receiver.view["move_list"]["rows"][0]["moves"][0]["glyph"] == "??"


def test_an_import_shows_its_notes_and_hides_clock_commands(tab):
    tab.open(import_game(tab, '[Result "1-0"] f2 {[%clk 0:01:00] fast} 0-1')["href"])
    assert tab.view["comment_action"]["text"] == "fast"
    assert "both 0-1 and 1-0" in tab.view["notes"][0]


def test_several_games_are_offered_and_a_bad_one_spoils_only_itself(tab):
    text = '[White "Ann"] [Black "Bo"] f2 b2 1-0\n[Event "Bad"] d4 *\n1. g2 a2 *'
    items = import_game(tab, text)["choices"]["items"]
    assert [item["title"] for item in items] == ["1. Ann \u2013 Bo", "2. Bad", "3. g2 a2"]
    with pytest.raises(TercetError, match="no piece next to d4"):
        import_game(tab, text, index=1)
    assert format_tree(tab.open(import_game(tab, text, index=2)["href"])) == "g2 a2"


def test_a_long_list_of_positions_is_paged(tab):
    text = "x5o/7/7/7/7/7/o5x x 0 1\n" * (CHOICES_PER_PAGE + 1)
    offset = import_game(tab, text)["choices"]["next_offset"]
    choices = import_game(tab, text, offset=offset)["choices"]
    assert [item["index"] for item in choices["items"]] == [CHOICES_PER_PAGE]
    assert choices["next_offset"] is None

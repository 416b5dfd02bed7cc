"""The guided review, and the grading that prepares it during a game."""

import pytest

from tercet.games.loa import LINES_OF_ACTION as LOA
from tests.app.analysis_support import export_game
from tests.app.support import set_run_moves
from tests.support import create_history_entry
from tools.games import get_won_game

pytestmark = pytest.mark.usefixtures("fast_review")

KEY = "games/played"
WIPE_OUT = "g1e2 a2 e2f4 g7f5 a7a5 a2b4"


def open_review(tab, **fields):
    entry = create_history_entry(1, **fields)
    return tab.write(KEY, [entry]).open("history", settle=False).dispatch("open_game", id="1")


def list_stars(tab):
    markers = tab.view["board"]["markers"]
    return [marker["squares"] for marker in markers if marker["tone"] == "good"]


def test_a_loss_has_a_story_a_moment_and_an_idea_with_links(tab):
    assert open_review(tab).view["headline"].startswith("You fell behind on move 1")
    assert tab.click("Next").view["title"] == "Moment 1 of 1 · move 1"
    assert tab.view["headline"] == "You left Rabbit a winning move."
    assert (list_stars(tab), tab.view["board"]["moves"]) == ([], [])
    assert tab.click("Next").view["headline"] == "Practise this: stopping a connection."
    assert tab.get_control("Puzzles")["href"] == "#/loa/puzzles?theme=stop-connection"
    assert tab.click("Lesson").route["query"] == {"chapter": "stopping-a-connection"}


def test_show_me_plays_the_punishment_and_puts_it_back(tab):
    board = open_review(tab).click("Next").view["board"]
    assert tab.click("Show me", settle=False).view["board"]["last_move"]["move"] == "e6-e4"
    tab.run_next_action()
    assert (tab.view["board"], tab.response["next_action"]) == (board, None)


def test_try_again_gives_the_idea_then_the_piece_then_the_move(tab):
    open_review(tab).click("Next").click("Try again")
    assert "Your turn" in tab.status
    assert tab.play("a4-d4").view["board"]["last_move"]["move"] == "e6-e4"
    assert tab.click("Try again").click("Hint").view["text"].startswith("Check which move")
    assert tab.click("Next hint").view["text"].startswith("Use your piece")
    assert list_stars(tab) == []
    [(origin, target)] = list_stars(tab.click("Show move"))
    assert tab.play(origin + target).view["tone"] == "good"
    assert tab.get_control("Next")["style"] == "primary"


def test_details_open_the_board_at_the_moment_and_lead_back(tab):
    headline = open_review(tab).click("Next").status
    view = tab.click("Details").view
    assert (view["ply"], view["coach"]["text"]) == (1, headline)
    assert [line["label"] for line in view["coach"]["lines"]] == ["What if", "Better"]
    assert tab.open(view["back_href"]).status == headline
    assert tab.view["back_href"] == "#/history?game=loa"


def test_a_reviewed_game_is_exported_with_its_players(tab):
    pgn = export_game(open_review(tab).click("Analysis"))["pgn"]
    assert '[White "You"]\n[Black "Rabbit (level 3)"]' in pgn


def test_a_win_shows_the_deciding_move_and_the_closest_call(tab):
    open_review(tab, start=None, moves=" ".join(get_won_game(LOA)), result="1-0")
    titles = [step["control"]["label"].partition(" ·")[0] for step in tab.view["steps"]]
    assert titles == ["Review", "Turning point", "Closest call", "To practise"]


def test_a_game_from_a_link_is_reviewed_for_its_loser_or_for_the_other_side(tab):
    tab.open(f"ataxx/analysis?moves={WIPE_OUT.replace(' ', '_')}").click("Guided review")
    assert "fell behind" in tab.view["headline"]
    assert tab.click("Other side").view["headline"].startswith("You won")


def test_moments_that_are_no_blunders_become_drills(tab):
    open_review(tab, game="ataxx", start=None, moves=WIPE_OUT)
    assert [drill["ply"] for drill in tab.read(KEY)[0]["grading"]["blunders"]] == [0, 2, 4]


def test_an_empty_board_has_nothing_to_review(tab):
    assert tab.open("spectra/coach").view["headline"] == "You made no move in this game."


def test_grading_runs_unseen_on_the_players_turn_and_never_before_a_reply(tab):
    set_run_moves(tab, []).open("ataxx").play("f2", settle=False)
    assert tab.response["next_action"]["action"]["type"] == "automatic_move"
    tab.run_next_action()
    view, next_action = tab.view, tab.response["next_action"]
    assert (next_action["action"]["type"], next_action["requires_visibility"]) == ("annotate", True)
    tab.run_next_action()
    assert (tab.view, tab.response["next_action"]) == (view, None)
    assert [write["key"] for write in tab.response["writes"]] == ["tab/grades/ataxx"]

"""A graded game on the analysis screen: its figures, explanations and retries."""

import json
from functools import cache

import pytest

from tests.app.analysis_support import BLUNDER_LINK, format_tree, play_line
from tests.app.support import lose_run_game
from tests.support import FIXTURES
from tools.headless import HeadlessTab

pytestmark = pytest.mark.usefixtures("fast_review")


@cache
def get_reviewed_session(game):
    return lose_run_game(HeadlessTab(), game).click("Review").click("Analysis").session


def open_reviewed_game(tab, game):
    tab.session = dict(get_reviewed_session(game))
    return tab.open(f"{game.id}/analysis")


def test_a_lost_game_opens_at_its_turning_point(tab, game):
    summary = open_reviewed_game(tab, game).view["summary"]
    assert tab.view["move_list"]["cursor"] == summary["turning_node"]
    assert tab.view["coach"]["heading"] == "Turning point."
    assert tab.view["ply"] % 2 == 1  # It follows a move of the loser, who moved first.
    assert len(summary["points"]) == summary["ply_count"] + 1
    assert all(side["accuracy"].endswith("%") for side in summary["sides"])
    counts = [int(item["text"].split()[0]) for side in summary["sides"] for item in side["errors"]]
    assert sum(counts) == sum(bool(point["grade"]) for point in summary["points"])


def test_an_error_is_crossed_and_its_better_move_is_drawn_only_before_it(tab, game):
    def list_targets(key, value):
        return [item["squares"][-1] for item in tab.view["board"]["markers"] if item[key] == value]

    played, better = open_reviewed_game(tab, game).view["coach"]["lines"]
    assert list_targets("kind", "error") == [tab.view["board"]["last_move"]["target"]]
    assert list_targets("tone", "good") == []
    assert (played["label"], better["label"]) == ("What if", "Better")
    tab.click("Previous")
    [target] = list_targets("tone", "good")
    assert target in better["moves"][0]


def test_both_lines_are_stepped_through_under_their_explanation(tab, game):
    coach, ply = open_reviewed_game(tab, game).view["coach"], tab.view["ply"]
    for line_index, line in enumerate(coach["lines"]):
        play_line(tab, line, 0)
        for index, move in enumerate(line["moves"]):
            assert tab.view["board"]["last_move"]["move"] == move
            assert tab.view["coach"]["text"] == coach["text"]
            assert tab.view["coach"]["lines"][line_index]["current_index"] == index
            if index + 1 < len(line["moves"]):
                tab.click("Next")
    assert tab.dispatch("leave_variation").view["ply"] == ply


def test_a_retry_rejects_the_games_move_and_accepts_the_recommended_one(tab, game):
    played, better = (
        line["moves"][0] for line in open_reviewed_game(tab, game).view["coach"]["lines"]
    )
    assert "Your turn" in tab.click("Retry").status
    assert tab.view["coach"]["lines"] == tab.view["board"]["markers"] == []
    tab.play(played, settle=False).run_next_action()
    assert tab.view["status"]["kind"] == "bad"
    assert tab.dispatch("try_again").play(better).status == "That\u2019s it."
    assert f"({better})" in format_tree(tab.click("Done"))


def test_returning_to_a_review_keeps_its_position_and_needs_no_search(tab, game):
    open_reviewed_game(tab, game).dispatch("go_to_ply", ply=2)
    tab.open(game.id).click("Review", settle=False)
    assert tab.response["next_action"] is None
    assert tab.open(f"{game.id}/analysis", settle=False).view["ply"] == 2


def test_the_cursor_stays_once_the_player_has_moved_it(tab):
    assert tab.open(BLUNDER_LINK, settle=False).click("Previous").view["ply"] == 0
    assert tab.view["summary"]["turning_node"] is not None


def test_the_final_position_is_shown_when_the_last_move_is_an_error(tab):
    tab.open(f"{BLUNDER_LINK}&ply=1")
    assert tab.view["coach"]["grade"] == "blunder"
    assert tab.status.startswith("White wins")


def test_stepping_announces_the_selected_move(tab):
    tab.open(BLUNDER_LINK).click("Previous").click("Next")
    assert "Your own move ended the game" in tab.get_events("announce")[-1]


def test_stepping_between_consecutive_errors_announces_each_own_move(tab):
    tab.open("loa/review?start=8/1x2xxx1/4ox2/6xo/x4oo1/5o2/8/8+x&moves=a4-d4_f3-e3")
    tab.dispatch("go_to_ply", ply=1)
    for ply, expected, other in [(2, "f3", "a4"), (1, "a4", "f3")]:
        first_announcement = tab.dispatch("next_error").get_events("announce")[0][:30]
        assert tab.view["ply"] == ply
        assert expected in first_announcement
        assert other not in first_announcement


def test_a_review_without_moves_is_an_analysis_board(tab):
    assert tab.open("ataxx/review?moves=").status == "The start. Red to move."
    assert tab.view["summary"] is None


def test_a_bad_link_names_the_cause_and_keeps_the_stored_game(tab):
    tab.open("ataxx/analysis").play("g2").open("ataxx/review?moves=f2_f2")
    assert tab.view["coach"]["text"] == "Move 1 (Blue): f2 is not empty."
    assert format_tree(tab.open("ataxx/analysis")) == "g2"


def test_stored_reasons_of_an_unknown_kind_are_graded_again(tab):
    expected = tab.open(BLUNDER_LINK).view["coach"]
    grades = tab.read("tab/grades/loa")
    grades[0]["annotations"][0]["reasons"][0]["kind"] = "retired"
    assert tab.write("tab/grades/loa", grades).open("loa/analysis").view["coach"] == expected


def test_a_review_stored_by_release_1_0_opens_whole(tab):
    stored = json.loads((FIXTURES / "storage-1.0.0.json").read_text("utf-8"))
    tab.device.local["games/review/loa"] = stored["tercet:games/review/loa"]
    tab.device.keeps_progress = True
    tab.open("loa/review").open("loa/review")
    assert tab.dispatch("go_to_ply", ply=None).status.endswith("Black won.")
    assert tab.dispatch("go_to_ply", ply=1).view["comment_action"]["text"] == "A quiet start"
    assert tab.dispatch("go_to_ply", ply=0).view["notes"] == ["Club night"]

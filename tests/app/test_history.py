"""My games, and the blunders that it offers back."""

import json

import pytest

from tercet.app.documents.played import FULL_LIST_TEXT, MAX_GAMES
from tercet.coach.pgn import read_games
from tercet.games.ataxx import ATAXX
from tests.app.analysis_support import format_tree
from tests.app.support import lose_run_game, win_run_game
from tests.support import create_history_entry
from tools.games import get_won_game
from tools.headless import HeadlessTab

KEY = "games/played"


def test_run_games_are_recorded_once_with_result_and_level(tab):
    lose_run_game(win_run_game(tab)).open("ataxx")
    view = tab.open("history", settle=False).view
    assert view["rows"][0]["accuracy"]  # From the result sheet's review.
    assert [(row["title"], row["detail"]) for row in view["rows"]] == [
        ("Lost to Frog", "Level 2 · Run · 2027-01-02"),
        ("Beat Chick", "Level 1 · Run · 2027-01-02"),
    ]
    results = [(row["level"], row["wins"], row["draws"], row["losses"]) for row in view["levels"]]
    assert results == [(1, 1, 0, 0), (2, 0, 0, 1)]


def test_resigned_game_is_a_loss(tab):
    tab.open("ataxx").play("f2").click("Resign")
    assert [row["result"] for row in tab.open("history", settle=False).view["rows"]] == ["loss"]


@pytest.mark.parametrize(("side", "expected"), [(0, ["win"]), (None, [])])
def test_practice_against_the_computer_is_recorded_once_despite_undo(tab, side, expected):
    tab.open("loa/practice")
    tab.dispatch("new_game", start="o6o/8/8/3xx3/3x4/8/8/o3x2o x", side=side, level=4)
    tab.play("e1-e3").open("ataxx").play("f2").click("Resign")
    tab.open("loa/practice").click("Undo").play("e1-e3").open("history?game=loa", settle=False)
    assert [row["result"] for row in tab.view["rows"]] == expected


def test_game_begun_near_its_end_is_listed_but_is_no_result(tab):
    *moves, last_move = get_won_game(ATAXX)
    tab.open(f"ataxx/analysis?moves={'_'.join(moves)}&ply=999", settle=False)
    tab.dispatch("play_from_here", side=0, level=10).play(last_move).open("history")
    assert [row["detail"] for row in tab.view["rows"]] == [
        "Level 10 · From a position · 2027-01-02"
    ]
    assert (tab.view["statistics"], tab.view["levels"]) == ([], [])


def test_restored_history_stays_within_the_limit_and_says_so(tab):
    other = HeadlessTab().write(KEY, [create_history_entry(index) for index in range(60)])
    tab.write(KEY, [create_history_entry(index) for index in range(60, 120)])
    assert FULL_LIST_TEXT in tab.request("restore_backup", backup=other.create_backup())["message"]
    assert [int(game["id"]) for game in tab.read(KEY)] == list(range(119, 19, -1))


def test_result_is_from_the_players_side(tab):
    tab.write(KEY, [create_history_entry(1, side=1)])
    assert tab.open("history", settle=False).view["rows"][0]["result"] == "win"


def test_only_the_last_100_games_are_kept(tab):
    tab.write(KEY, [create_history_entry(index) for index in reversed(range(MAX_GAMES))])
    stored = win_run_game(tab).read(KEY)
    assert tab.get_events("notify") == [FULL_LIST_TEXT]
    assert (len(stored), stored[0]["game"], stored[-1]["id"]) == (MAX_GAMES, "ataxx", "1")


def test_games_are_graded_in_the_background_and_the_commonest_error_links_to_its_chapter(tab):
    resigned_entry = create_history_entry(1, moves="a4-d4")
    tab.write(KEY, [create_history_entry(2), resigned_entry]).open("history", settle=False)
    assert (tab.view["note"], tab.events) == ("2 games to review…", [])
    tab.run_next_action()
    assert [bool(row["accuracy"]) for row in tab.view["rows"]] == [True, False]
    tab.run_next_action()
    assert (tab.view["note"], tab.response["next_action"]) == ("", None)
    error, blunders = tab.view["advice"]
    assert error["control"]["href"].startswith("#/loa/learn?chapter=")
    assert (blunders["title"], blunders["control"]["href"]) == (
        "2 moments to put right",
        "#/loa/blunders",
    )


def test_a_missed_capture_is_not_named_after_the_chapter_on_declining_one(tab):
    grading = {"accuracy": 50, "themes": ["cut"], "blunders": [], "version": 1}
    tab.write(KEY, [create_history_entry(1, grading=grading)]).open("history")
    [advice] = tab.view["advice"]
    assert advice["title"] == "Commonest error: Break them up"
    assert advice["control"]["href"].endswith("=when-not-to-capture")


def test_finished_review_supplies_the_same_grading_as_the_background(tab):
    entry = create_history_entry(1)
    expected = tab.write(KEY, [entry]).open("history").read(KEY)
    other = HeadlessTab().write(KEY, [entry]).open("history", settle=False)
    assert other.dispatch("open_game", id="1").read(KEY) == expected


def test_game_opens_in_the_guided_review(tab):
    entry = create_history_entry(1)
    tab.write(KEY, [entry]).open("history", settle=False).dispatch(
        "open_game", id="1", settle=False
    )
    assert (tab.route["game"], tab.route["screen"]) == ("loa", "coach")
    assert format_tree(tab.click("Analysis", settle=False)) == entry["moves"]


def test_export_reads_back_oldest_first(tab):
    win_run_game(tab).open("ataxx").play("f2").click("Resign")
    exported = tab.request("export_history", game="ataxx")
    won, resigned = read_games(exported["pgn"])
    assert (won.match.game, won.match.notation, won.result) == (ATAXX, get_won_game(ATAXX), "1-0")
    assert (won.tags["White"], won.tags["Date"]) == ("You", "2027.01.02")
    assert (resigned.result, resigned.tags["Black"]) == ("0-1", "Frog (level 2)")


def test_a_missed_drill_returns_at_longer_intervals_until_it_is_solved_unaided(tab):
    tab.write(KEY, [create_history_entry(1)]).open("history").open("loa/blunders")
    assert tab.view["headline"] == "Find a better move."
    assert tab.play("a4-d4").view["tone"] == "bad"
    assert tab.click("Try again").open("loa/blunders").play("g7-e5").view["tone"] == "good"
    assert len(tab.click("Back to My games").view["advice"]) == 1
    assert tab.open("loa/blunders").status == tab.view["headline"] == "No moments to put right."
    tab.device.date = "2027-01-03"
    tab.open("loa/blunders").click("Hint").play("g7-e5")
    assert tab.read(KEY)[0]["repetitions"]["0"]["due"] == "2027-01-06"
    tab.device.date = "2027-01-06"
    tab.open("loa/blunders").play("g7-e5")
    tab.device.date = "2028-01-01"
    assert tab.open("loa/blunders").view["board"]["moves"] == []


def test_a_grading_of_release_2_is_hidden_until_it_is_on_the_present_scale(tab):
    entry = create_history_entry(1, grading={"accuracy": 89, "blunders": []}, solved=[0])
    assert tab.write(KEY, [entry]).open("history", settle=False).view["rows"][0]["accuracy"] == ""
    [stored] = tab.open("history").read(KEY)
    assert stored["grading"]["accuracy"] < 45
    assert stored["solved"] == [0]


def test_skip_cycles_through_the_blunders(tab):
    tab.write(KEY, [create_history_entry(index) for index in (3, 2, 1)]).open("history")
    tab.open("loa/blunders")
    assert [tab.click("Skip").state["id"] for _ in range(3)] == ["2", "1", "3"]


def test_merge_is_a_union_that_keeps_gradings_and_corrections(tab):
    grading = {
        "accuracy": 50,
        "themes": [],
        "blunders": [{"ply": 0, "better": "g7-e5"}],
        "version": 1,
    }
    graded = create_history_entry(2, grading=grading, solved=[0])
    current, other = (
        [create_history_entry(3), create_history_entry(2)],
        [graded, create_history_entry(1)],
    )
    tab.device.local[KEY], tab.device.keeps_progress = json.dumps(other), True
    assert tab.write(KEY, current).open("").read(KEY) == [current[0], graded, other[1]]


def test_malformed_games_do_not_hide_or_stall_the_others(tab):
    malformed = [None, create_history_entry(4, result="?"), create_history_entry(3, game="chess")]
    illegal = create_history_entry(2, moves="a1-a2")
    tab.write(KEY, [*malformed, illegal, create_history_entry(1)]).open("history")
    assert [bool(row["accuracy"]) for row in tab.view["rows"]] == [False, True]
    assert len(read_games(tab.request("export_history", game="loa")["pgn"])) == 1

import json

import pytest

from tercet.core.errors import TercetError
from tercet.games import GAMES
from tercet.play.match import Match
from tests.app.support import (
    get_listed_moves,
    get_scores,
    lose_run_game,
    play_any_move,
    set_run_moves,
    win_run_game,
)
from tools.games import get_won_game
from tools.headless import HeadlessTab

ATAXX, LOA, SPECTRA = GAMES.values()
STALE_NOTICE = "This game has gone on in another tab, so this copy of it is out of date."


@pytest.mark.slow
def test_wins_raise_streak_level_and_best_and_a_loss_ends_the_run(tab, game):
    for streak in (1, 2, 3):
        win_run_game(tab, game, settle=False)
        assert tab.read(f"games/run/{game.id}")["ticket"]["level"] == streak
        assert (get_scores(tab, game)["run"]["streak"], get_scores(tab, game)["best"]) == (
            streak,
        ) * 2
        tab.run_next_action()
    assert lose_run_game(tab, game).read(f"games/run/{game.id}")["ticket"]["entry"]["streak"] == 3
    assert (get_scores(tab, game)["run"]["streak"], get_scores(tab, game)["best"]) == (0, 3)


def test_opening_a_board_stores_nothing(tab, game):
    assert tab.open(game.id).status.startswith("Your turn")
    assert (tab.session, tab.device.local) == ({}, {})


def test_the_reply_is_delayed_and_then_animated(tab):
    tab.open("ataxx").play("f2", settle=False)
    assert "thinking" in tab.status
    assert tab.response["next_action"]["delay_ms"] >= 350
    assert tab.view["board"]["moves"] == tab.get_events("move", "move") == []
    tab.run_next_action()
    [reply] = tab.get_events("move", "move")
    assert get_listed_moves(tab) == ["f2", reply["move"]]
    assert tab.status.startswith("Your turn")


def test_a_move_from_an_outdated_view_is_ignored(tab):
    tab.open("ataxx").play("f2").dispatch("play_move", move="b6", ply=0)
    assert len(get_listed_moves(tab)) == 2


def test_a_win_is_recorded_before_it_is_shown_and_the_next_game_starts_by_itself(tab):
    win_run_game(tab, settle=False)
    assert tab.status.startswith("You win")
    assert get_scores(tab)["best"] == 1
    assert tab.response["next_action"]["delay_ms"] >= 1500
    tab.run_next_action()
    assert (tab.status, tab.view["ply"]) == ("Your turn", 0)
    assert get_listed_moves(
        tab.click("Review last game", settle=False).click("Analysis", settle=False)
    ) == get_won_game(ATAXX)


def test_only_a_longer_streak_is_a_record(tab):
    records = win_run_game(tab).get_events("celebrate", "is_record")
    lose_run_game(tab).dispatch("new_run", saves_result=False)
    for _ in range(2):
        records += win_run_game(tab).get_events("celebrate", "is_record")
    assert records == [True, False, True]


def test_a_second_occurrence_of_a_position_warns(tab):
    set_run_moves(tab, ["b1-b3", "h2-f2", "b3-b1", "f2-h2"], LOA).open("loa")
    assert tab.status.startswith("Your turn. This position once more is a draw.")


def test_spectra_records_the_most_mixes(tab):
    mixes = Match(SPECTRA, None, get_won_game(SPECTRA)).position.get_counts()["mixes"][0]
    assert get_scores(win_run_game(tab, SPECTRA), SPECTRA)["best_count"] == mixes


def test_a_duplicated_tab_cannot_count_a_win_twice(tab):
    copy = tab.open("ataxx").play("f2").duplicate()
    win_run_game(tab)
    assert win_run_game(copy).get_events("notify") == [STALE_NOTICE]
    assert get_scores(tab)["run"]["streak"] == 1


def test_a_duplicated_tab_cannot_undo_a_move(tab):
    copy = tab.open("ataxx").play("f2").duplicate()
    play_any_move(tab)
    assert copy.open("ataxx").get_events("notify") == [STALE_NOTICE]
    assert get_scores(copy.click("Restart here").play("f2"))["run"]["restarts"] == 1


def test_a_stale_tab_cannot_end_a_newer_run(tab):
    tab.open("ataxx").play("f2")
    other = HeadlessTab(tab.device)
    win_run_game(other.open("ataxx").click("Restart here").click("Resign").click("New run"))
    assert tab.click("Resign").get_events("notify") == [STALE_NOTICE]
    assert get_scores(tab)["run"]["streak"] == 1


def test_an_idle_tab_does_not_overwrite_a_kept_game(tab):
    tab.device.keeps_progress = True
    tab.open("spectra")
    HeadlessTab(tab.device).open("spectra").play("d4r")
    tab.dispatch("refresh")
    assert get_listed_moves(HeadlessTab(tab.device).open("spectra"))[0] == "d4r"
    assert get_scores(tab, SPECTRA)["run"]["restarts"] == 0


def test_an_abandoned_game_keeps_the_streak_and_counts_as_a_restart(tab):
    win_run_game(tab).play("f2")
    HeadlessTab(tab.device).open("ataxx").click("Restart here").play("f2")
    last = HeadlessTab(tab.device).open("ataxx").click("Restart here").click("Resign")
    entry = last.read("games/run/ataxx")["ticket"]["entry"]
    assert (entry["streak"], entry["restarts"]) == (1, 2)


def test_a_resignation_that_was_asked_for_in_the_previous_game_is_ignored(tab):
    action = tab.open("ataxx").get_control("Resign")["prompt"]["choices"][-1]["action"]
    assert win_run_game(tab).dispatch("resign", level=action["level"]).status == "Your turn"


def test_reopening_cannot_undo_a_loss(tab):
    status = lose_run_game(win_run_game(tab)).status
    assert tab.open("ataxx").status == status
    assert (get_scores(tab)["run"]["streak"], get_scores(tab)["best"]) == (0, 1)


def test_saving_lists_a_run_once_under_a_normalized_name(tab):
    lose_run_game(win_run_game(tab))
    with pytest.raises(TercetError, match="at most 24 characters"):
        tab.dispatch("save_score", name="n" * 25)
    for _ in range(2):
        tab.dispatch("save_score", name="  <i>a \n b</i> ")
    assert [(entry["name"], entry["streak"]) for entry in get_scores(tab)["hall"]] == [
        ("<i>a b</i>", 1)
    ]


def test_a_typed_name_survives_a_review_and_is_saved_by_a_new_run(tab):
    lose_run_game(win_run_game(tab)).dispatch("set_name", name="Ada")
    tab.click("Review", settle=False).open("ataxx").dispatch("new_run")
    assert [entry["name"] for entry in get_scores(tab)["hall"]] == ["Ada"]
    assert tab.status == "Your turn"


@pytest.mark.parametrize(("label", "names"), [("Save as", ["Anonymous"]), ("Don", [])])
def test_a_new_run_asks_before_it_drops_an_unsaved_one(tab, label, names):
    [prompt] = lose_run_game(win_run_game(tab)).dispatch("new_run").get_events("prompt", "prompt")
    [action] = [item["action"] for item in prompt["choices"] if item["label"].startswith(label)]
    assert tab.send(action).status == "Your turn"
    assert [entry["name"] for entry in get_scores(tab)["hall"]] == names


def test_unsaved_result_outlasts_its_tab(tab):
    later = HeadlessTab(lose_run_game(win_run_game(tab)).device).open("ataxx")
    assert (later.status, bool(later.view["save_form"])) == ("Your turn", True)
    assert later.dispatch("save_score", name="Ada").view["result"] is None
    assert [entry["name"] for entry in get_scores(later)["hall"]] == ["Ada"]


def test_unsaved_result_is_saved_when_another_takes_its_place(tab):
    later = HeadlessTab(lose_run_game(win_run_game(tab)).device)
    scores = get_scores(lose_run_game(win_run_game(win_run_game(later))))
    assert [(entry["name"], entry["streak"]) for entry in scores["hall"]] == [("Anonymous", 1)]
    assert scores["unsaved"]["streak"] == 2


def test_a_run_without_a_win_gets_no_entry(tab):
    tab.open("ataxx").click("Resign").dispatch("save_score", name="Ada").dispatch("new_run")
    assert (get_scores(tab)["hall"], tab.view["status"]["kind"]) == ([], "turn")


def test_a_second_new_run_keeps_the_last_game_for_review(tab):
    tab.open("ataxx").play("f2").click("Resign").dispatch("new_run").dispatch("new_run")
    assert (
        get_listed_moves(
            tab.click("Review last game", settle=False).click("Analysis", settle=False)
        )[0]
        == "f2"
    )


@pytest.mark.parametrize("screen", ["run", "practice"])
@pytest.mark.parametrize("state", [{"moves": ["zz"], "ply": 1}, {"moves": [7], "ply": 1}, 3])
def test_damaged_game_is_set_aside_for_a_new_one(tab, screen, state):
    tab.write(f"games/{screen}/ataxx", state).open(f"ataxx/{screen}")
    assert "could not be read" in tab.get_events("notify")[0]
    assert len(get_listed_moves(tab.play("f2"))) == 2
    assert json.dumps(state) in json.dumps(
        json.loads(tab.create_backup()), ensure_ascii=False
    ).replace('\\"', '"')

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tercet.app.documents.scores import decode_scores
from tercet.codec import encode
from tercet.core.errors import TercetError
from tercet.play.scores import Entry, Run, Scores
from tests.app.analysis_support import list_work
from tests.app.support import get_listed_moves, get_scores, lose_run_game, win_run_game
from tests.support import FIXTURES
from tools.headless import Device, HeadlessTab

FORMAT_1 = (FIXTURES / "scores-format-1.json").read_text().strip()

small_integers = st.integers(0, 5)


@st.composite
def records(draw):
    run = Run(draw(small_integers), "run", draw(small_integers), draw(st.booleans()))
    scores = Scores(draw(small_integers), draw(small_integers), run)
    for time in draw(st.lists(st.integers(1, 30), max_size=14)):
        scores.add_entries(Entry(f"run {time}", time % 4, time % 3, "2027-01-02", "", time))
    return {"format": 1, "games": {"ataxx": encode(scores)}}


def merge_records(first, second):
    tab = HeadlessTab(Device({"scores": json.dumps(first)})).write("scores", second)
    return tab.open("ataxx/course").read("scores")


def restore_backup(tab, text):
    return tab.request("restore_backup", backup=text)["message"]


def test_a_record_of_format_1_opens_whole():
    record = decode_scores(json.loads(FORMAT_1)).games
    assert (record["ataxx"].best_streak, record["ataxx"].run.streak) == (12, 3)
    assert record["ataxx"].leaderboard[0] == Entry("09d3c4a1be70", 12, 2, "2027-01-01", "Red 🎲")
    assert record["spectra"].best_count == 27
    assert json.dumps({"format": 1, "games": encode(record)}) == FORMAT_1


@given(records(), records())
def test_merging_is_commutative_and_idempotent(first, second):
    expected = merge_records(first, second)
    assert merge_records(second, first) == merge_records(expected, first) == expected


def test_the_leaderboard_keeps_the_top_ten_and_one_entry_per_run():
    scores = Scores()
    scores.add_entries(*(Entry(f"run {n % 12}", n % 12, 0, "2027-01-02") for n in range(24)))
    assert [entry.streak for entry in scores.leaderboard] == list(range(11, 1, -1))


@pytest.mark.parametrize("timestamps", [range(11), [0] * 11])
def test_a_later_tie_does_not_evict_an_earlier_entry(timestamps):
    scores, run_ids = Scores(), list("kjihgfedcba")
    for run_id, timestamp in zip(run_ids, timestamps, strict=True):
        scores.add_entries(Entry(run_id, 1, 0, "2027-01-02", timestamp=timestamp))
    assert [entry.run_id for entry in scores.leaderboard] == run_ids[:10]


def test_a_game_that_this_release_does_not_know_is_kept(tab):
    tab.device.local["scores"] = FORMAT_1.replace('"spectra"', '"zugzwang"')
    assert win_run_game(tab).read("scores")["games"]["zugzwang"]["best_count"] == 27


@pytest.mark.parametrize("template", ["\ufeff{}", "{}\r\n", "\n\n  {}  \n"])
def test_a_backup_as_an_editor_saves_it(tab, template):
    pretty = json.dumps(json.loads(FORMAT_1), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    restore_backup(tab, template.format(pretty))
    expected = HeadlessTab()
    restore_backup(expected, FORMAT_1)
    assert tab.device.local == expected.device.local
    assert get_scores(tab)["hall"] == json.loads(FORMAT_1)["games"]["ataxx"]["hall"]


@pytest.mark.parametrize("action", ["refresh", "resign"])
def test_streak_carries_over_to_a_device_without_a_win_and_counts_one_restart(tab, action):
    tab.open("ataxx").play("f2").dispatch(action, level=None)
    assert "goes on from 3 wins, which counts as a restart." in restore_backup(tab, FORMAT_1)
    assert "goes on from 3 wins." in restore_backup(tab, FORMAT_1)
    assert (get_scores(tab)["run"]["streak"], get_scores(tab)["run"]["restarts"]) == (3, 2)
    assert len(list_work(tab)) == (action == "refresh")  # The replaced game, if it was unfinished.


def test_run_that_was_lost_elsewhere_resumes_only_with_a_restart(tab):
    backup, moves = win_run_game(tab).play("f2").create_backup(), get_listed_moves(tab)
    other = HeadlessTab()
    restore_backup(other, backup)
    assert get_listed_moves(other.open("ataxx")) == moves
    assert get_scores(other)["run"]["restarts"] == 1


def test_a_backup_cannot_undo_a_loss_and_says_so():
    tab = HeadlessTab(Device({"scores": FORMAT_1})).open("ataxx").click("Restart here")
    message = restore_backup(tab.click("Resign"), FORMAT_1)
    assert "run of 3 wins does not go on: it has ended" in message
    assert get_scores(tab)["run"]["streak"] == 0


def test_discarded_result_does_not_come_back_with_a_backup(tab):
    backup = lose_run_game(win_run_game(tab)).create_backup()
    restore_backup(tab.dispatch("new_run", saves_result=False), backup)
    assert (tab.open("ataxx").view["save_form"], get_scores(tab)["hall"]) == (None, [])


@pytest.mark.parametrize("scores", [{"games": {"ataxx": {"best": -1}}}, {"damaged_scores": "}{"}])
def test_backup_with_damaged_scores_restores_its_progress_and_sets_them_aside(tab, scores):
    progress = {"games/solved/loa": ["a"]}
    restore_backup(tab, json.dumps({"format": 1, "games": {}, "progress": progress} | scores))
    assert tab.read("games/solved/loa") == ["a"]
    assert sum(key.startswith("games/unreadable/") for key in tab.session) == 1


def test_a_backup_does_not_replace_a_run_with_wins(tab):
    assert "another run under way" in restore_backup(win_run_game(tab), FORMAT_1)
    assert (get_scores(tab)["run"]["streak"], get_scores(tab)["best"]) == (1, 12)


def test_a_run_that_went_further_on_a_second_device_can_still_be_saved(tab):
    second = HeadlessTab()
    restore_backup(second, win_run_game(tab).device.local["scores"])
    lose_run_game(tab).dispatch("save_score", name="First")
    lose_run_game(win_run_game(second))
    restore_backup(second, tab.device.local["scores"])
    second.dispatch("save_score", name="Second")
    assert [(row["name"], row["streak"]) for row in get_scores(second)["hall"]] == [("Second", 2)]


def test_restored_progress_is_merged_and_never_replaces_a_game(tab):
    other = HeadlessTab().write("games/solved/loa", ["b"]).open("ataxx/practice").play("b6")
    backup = json.loads(other.create_backup())
    backup["progress"]["theme"] = "dark"
    tab.write("games/solved/loa", ["a"]).open("ataxx/practice").play("f2")
    restore_backup(tab, json.dumps(backup))
    assert (tab.read("games/solved/loa"), tab.read("theme")) == (["a", "b"], None)
    assert get_listed_moves(tab.open("ataxx/practice"))[0] == "f2"
    assert len(list_work(tab)) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a Tercet backup"),
        ("[1]", "not a Tercet backup"),
        ("[" * 100_000, "not a Tercet backup"),
        ('"\\' * 100_000, "not a Tercet backup"),
        (FORMAT_1[:-9], "damaged"),
        ('{"name": "other"}', "not a Tercet backup"),
        (FORMAT_1.replace('"format": 1', '"format": 2'), "newer version"),
        (FORMAT_1.replace('"best": 12', '"best": -1'), "damaged"),
        (FORMAT_1.replace('"best": 12', '"best": true'), "damaged"),
    ],
    ids=range(9),
)
def test_an_invalid_record_is_not_restored_and_never_overwritten(tab, text, cause):
    with pytest.raises(TercetError, match=cause):
        restore_backup(tab, text)
    tab.device.local["scores"] = text
    assert "are left as they are" in win_run_game(tab).get_events("notify")[0]
    assert restore_backup(tab, FORMAT_1).startswith("Restored for this tab only")
    assert (tab.device.local, get_scores(tab)["best"]) == ({"scores": text}, 12)


def test_hall_of_fame_opens_on_a_game_that_has_entries(tab):
    assert tab.request("get_leaderboard", game="spectra")["game"] == "spectra"
    restore_backup(tab, FORMAT_1)
    games = [tab.request("get_leaderboard", game=each)["game"] for each in ("loa", "spectra")]
    assert games == ["loa", "ataxx"]

"""Samples of every document that a release stores. Later releases must open them unchanged."""

import json

import pytest

from tercet.app.documents.storage import PROGRESS_PREFIX
from tercet.app.runtime.operations import REDUCERS
from tests.app.analysis_support import export_game
from tests.app.support import get_listed_moves, get_scores, play_any_move
from tests.support import FIXTURES
from tools.headless import Device, HeadlessTab

pytestmark = pytest.mark.usefixtures("fast_review")


def load_sample(release):
    texts = json.loads((FIXTURES / f"storage-{release}.json").read_text("utf-8"))
    return {key.removeprefix("tercet:"): text for key, text in texts.items()}


SAMPLE = load_sample("2.0.0")
PROGRESS = {key: json.loads(SAMPLE[key]) for key in SAMPLE if key.startswith(PROGRESS_PREFIX)}


def open_screen(tab, path):
    assert tab.open(path, settle=False).get_events("notify") == []
    return tab


def test_all_that_release_3_0_0_stores_opens_whole():
    tab = HeadlessTab(Device(load_sample("3.0.0"), keeps_progress=True, date="2027-01-03"))
    home = tab.open("").view
    assert home["today"]["caption"] == "3 January · 1 day running"
    assert [row["href"] for row in home["waiting"]] == [
        "#/loa",
        "#/loa/friend?saved=9364b087fbpfK-oC",
        "#/spectra/practice",
        "#/ataxx/puzzles?n=40",
    ]
    assert get_listed_moves(open_screen(tab, home["waiting"][1]["href"])) == ["c1-c3"]
    assert get_listed_moves(open_screen(tab, "loa")) == ["b1-b3", "h7-g6"]
    assert get_listed_moves(open_screen(tab, "spectra/practice")) == ["d4y", "d3r"]
    assert "{Solid [%cal Ga1c2]}" in export_game(open_screen(tab, "ataxx/analysis"))["pgn"]
    assert open_screen(tab, "history?game=ataxx").view["rows"][0]["title"] == "Lost to Chick"
    assert open_screen(tab, "ataxx/themes").view["rating"] == 695
    assert open_screen(tab, "loa/themes").view["solved_count"] == 1
    assert " 2 of " in open_screen(tab, "ataxx/learn").view["title"]


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_all_that_release_2_0_0_stored_opens_whole(tab, source):
    tab.device.keeps_progress = True
    if source == "storage":
        tab.device.local |= SAMPLE
    else:
        backup = json.dumps(json.loads(SAMPLE["scores"]) | {"progress": PROGRESS})
        tab.request("restore_backup", backup=backup)

    assert [
        row["name"]
        for row in tab.request("get_leaderboard", game="ataxx")["leaderboards"]["ataxx"]["rows"]
    ] == ["Ada"]
    rows = open_screen(tab, "history?game=loa").view["rows"]
    assert [row["title"] for row in rows] == ["Lost to Cat", "Lost to Chick"]
    assert rows[0]["accuracy"] == ""  # Until it is graded on the present scale.
    assert get_listed_moves(open_screen(tab, "ataxx/analysis")) == ["f2"]
    assert get_listed_moves(open_screen(tab, "ataxx")) == ["f2", "f6"]
    run = get_scores(play_any_move(tab))["run"]
    assert (run["streak"], run["restarts"], run["ply"]) == (1, source == "backup", 4)
    assert tab.click("Review last game", settle=False).view["ply"] == 11
    assert open_screen(tab, "loa").status.startswith("You resigned")
    assert get_listed_moves(open_screen(tab, "spectra/practice")) == ["d4y", "c4r"]
    assert tab.get_control("Threats")["is_pressed"]
    assert "fell behind" in tab.open("loa/practice").view["result"]["key_moment"]["summary"]

    pgn = " ".join(export_game(tab.open("loa/analysis"))["pgn"].split())
    assert all(text in pgn for text in ("Club night", "Too hasty", "( 1. g7-e5", "$4"))
    assert tab.view["board"]["last_move"]["move"] == "g7-e5"
    assert get_listed_moves(open_screen(tab, "spectra/review")) == ["d4y", "c4r"]

    assert open_screen(tab, "loa/blunders").state["attempt"]["hint_move"] == "g7-e5"
    assert open_screen(tab, "ataxx/puzzles").view["feedback"]["title"] == "Not this one"
    assert open_screen(tab, "loa/puzzles?day=2027-01-02").view["is_solved"]
    assert open_screen(tab, "loa/themes").view["solved_count"] == 1
    assert " 2 of " in open_screen(tab, "ataxx/learn").view["title"]


@pytest.mark.parametrize("text", ["}{", "7", '["zz", 7]', '{"moves": 7}', '{"link": {"a": NaN}}'])
def test_every_screen_opens_when_every_document_is_damaged(text):
    for screen in REDUCERS:
        device = Device(SAMPLE | dict.fromkeys(PROGRESS, text), keeps_progress=True)
        for prefix in [""] if screen in ("home", "history") else ["ataxx/", "loa/"]:
            assert HeadlessTab(device).open(prefix + screen, settle=False).view


@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("ataxx/learn", '"accepted_ply":0', '"accepted_ply":1'),
        ("ataxx/puzzles", '"squares":[', '"squares":["zz",'),
        ("loa/practice", '"moves":["a4-d4"', '"moves":["a1-a2"'),
        ("loa/analysis", '"link":null', '"link":{"a":NaN}'),
    ],
)
def test_a_well_typed_but_invalid_state_does_not_block_its_screen(path, old, new):
    game_id, screen = path.split("/")
    key = f"games/{screen}/{game_id}"
    assert old in SAMPLE[key]
    tab = HeadlessTab(Device(SAMPLE | {key: SAMPLE[key].replace(old, new)}, keeps_progress=True))
    json.dumps(tab.open(path, settle=False).response, allow_nan=False)
    assert play_any_move(open_screen(tab, path)).view


def test_restoring_a_backup_of_release_2_0_0_twice_adds_nothing(tab):
    backup = json.dumps(json.loads(SAMPLE["scores"]) | {"progress": PROGRESS})
    keys = []
    for _ in range(2):
        tab.request("restore_backup", backup=backup)
        keys.append({key: len(json.loads(text)) for key, text in tab.session.items()})
    assert keys[0] == keys[1]


def test_editor_of_release_2_0_0_opens_with_its_pieces(tab):
    key = "games/analysis/spectra"
    assert tab.write(key, PROGRESS[key]).open("spectra/analysis").view["board"]["cells"] == {
        "d4": "r"
    }


def test_unsaved_result_of_release_2_0_0_can_still_be_saved(tab):
    game = PROGRESS["games/run/loa"]
    ticket = game["ticket"] | {"entry": game["ticket"]["entry"] | {"streak": 2}}
    tab.write("games/run/loa", game | {"ticket": ticket, "name": "Ada"}).open("loa").click(
        "New run"
    )
    assert [
        row["name"]
        for row in tab.request("get_leaderboard", game="loa")["leaderboards"]["loa"]["rows"]
    ] == ["Ada"]


def test_defect_while_a_screen_opens_changes_nothing(tab, monkeypatch):
    session = dict(tab.open("ataxx/analysis").play("f2").session)
    with monkeypatch.context() as patch:
        patch.setattr("tercet.app.screens.analysis.view._build_notes", lambda _: {}["key"])
        with pytest.raises(AssertionError, match="KeyError"):
            tab.open("ataxx/analysis")
    assert tab.session == session

import pytest

from tercet.games import GAMES
from tests.app.support import get_listed_moves
from tools.games import get_won_game


def open_practice(tab, game_id, moves, human=None, **state):
    state = {"moves": moves, "ply": len(moves), "human": human, "level": 1, **state}
    return tab.write(f"games/practice/{game_id}", state).open(f"{game_id}/practice")


def test_undo_and_redo_skip_the_computers_move_and_are_announced(tab, game):
    open_practice(tab, game.id, get_won_game(game)[:4], human=0)
    assert not tab.get_control("Redo")["is_enabled"]
    assert tab.click("Undo").view["ply"] == 2
    assert tab.get_events("announce")[0].startswith("Back 2 moves. ")
    assert tab.click("Redo").view["ply"] == 4
    assert tab.get_events("announce")[0].startswith("Forward 2 moves. ")
    assert tab.device.local == {}


def test_the_computer_does_not_replace_an_undone_move(tab):
    open_practice(tab, "ataxx", ["f2", "b2"], human=0).dispatch("step", is_forward=False)
    assert tab.status.endswith("to move. Redo goes on.")
    assert get_listed_moves(tab) == ["f2", "b2"]


def test_a_new_move_replaces_the_undone_ones(tab):
    open_practice(tab, "ataxx", ["f2", "b2", "e2"]).dispatch("select_node", node=1).play("f6")
    assert get_listed_moves(tab) == ["f2", "f6"]
    assert tab.view["last_move_text"] == "Blue: clone to f6."


def test_counts_follow_the_selected_move(tab):
    open_practice(tab, "ataxx", ["f2", "b2", "e2", "c2"]).dispatch("select_node", node=1)
    assert [side["count"] for side in tab.view["scoreboard"]["sides"]] == [3, 2]


def test_a_new_game_takes_side_level_and_layout(tab):
    layouts = {
        item["label"]: item["value"] for item in tab.open("ataxx/practice").view["setup"]["layouts"]
    }
    tab.dispatch("new_game", side=1, level=5, start=layouts["Pivot"])
    assert (tab.view["ply"], tab.view["board"]["cells"]["d4"]) == (1, "-")
    assert tab.view["setup"]["defaults"] == {"side": 1, "level": 5, "start": layouts["Pivot"]}


def test_two_players_are_addressed_by_side(tab, game):
    open_practice(tab, game.id, get_won_game(game)[:1])
    assert tab.status == f"Your turn, {game.sides[1]}"


def test_a_hint_marks_its_move_and_selects_its_colour(tab, game):
    open_practice(tab, game.id, get_won_game(game)[:6], human=0).click("Hint")
    assert "good" in [marker["tone"] for marker in tab.view["board"]["markers"]]
    assert len(tab.get_events("select_colour", "colour")) == bool(game.palette)
    assert tab.click("Undo").view["board"]["markers"] == []


def test_a_hint_gives_its_reason_and_draws_the_chain_to_its_dead_end(tab):
    start = "-------/" * 6 + "2r3- x"
    open_practice(tab, "spectra", [], human=0, start=start).click("Hint")
    assert tab.status.endswith("This move lets you end the chain.")
    markers = {marker["kind"]: marker["squares"] for marker in tab.view["board"]["markers"]}
    assert (markers["path"], markers["move"]) == (["d1", "e1", "f1"], ["d1"])


def test_a_hint_straight_after_a_move_does_not_give_the_turn_back(tab):
    tab.open("spectra/practice").play("a1r", settle=False).dispatch("request_hint", settle=False)
    assert "thinking" in tab.status


@pytest.mark.parametrize(
    ("game_id", "start", "targets"),
    [
        ("ataxx", "7/7/7/1xx4/1x5/4o2/7 x", {"c3"}),
        ("loa", "o6o/8/8/3xx3/3x4/8/8/o3x2o o", {"e3"}),
        ("spectra", "7/7/7/7/7/7/r1y4 x", {"b1"}),
        ("ataxx", None, set()),
    ],
)
def test_threats_are_the_other_sides_wins_or_largest_captures(tab, game_id, start, targets):
    open_practice(tab, game_id, [], start=start).click("Threats")
    assert {marker["squares"][-1] for marker in tab.view["board"]["markers"]} == targets
    assert ("Nothing is threatened" in tab.status) == (not targets)


def test_a_list_that_the_second_side_begins_is_numbered_so(tab):
    open_practice(tab, "loa", ["h2-f2", "b1-b3"], start=GAMES["loa"].start[:-1] + "o")
    rows = tab.view["move_list"]["rows"]
    assert [[move["number"] for move in row["moves"]] for row in rows] == [["1…"], ["2."]]


def test_an_undone_move_is_not_shared(tab):
    open_practice(tab, "ataxx", ["f2", "b2"]).click("Undo")
    assert "b2" not in tab.request("export_game", **tab.route)["pgn"]


def test_a_forced_pass_is_made_and_announced(tab):
    open_practice(tab, "ataxx", [], human=0, start=f"ooooo2/{'ooooooo/' * 5}xoooooo x")
    assert tab.get_events("announce")[0] == "You had no move and passed."
    assert get_listed_moves(tab)[0] == "pass"

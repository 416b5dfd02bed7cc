"""Games by link, between tabs that share nothing but the links."""

import pytest

from tercet.games import GAMES
from tests.app.analysis_support import export_game, import_game
from tests.app.support import get_listed_moves, play_any_move
from tools.games import get_won_game
from tools.headless import Device, HeadlessTab

pytestmark = pytest.mark.usefixtures("fast_review")

FIRST_REPLY_STATUS = "Your turn. You play Blue. Move, then send your friend the link."
# Red's a7b7 wins at once.
LAST_MOVE_LINK = "ataxx/friend?start=x1o4/7/7/7/7/7/7+x"


def send_link(tab, label="Send move"):
    href = tab.get_control(label)["share"]["href"]
    tab.click(label)
    return href


def start_game(tab, move="f2"):
    return send_link(tab.open("ataxx/friend").play(move))


def get_labels(tab):
    return [control["label"] for control in tab.view["controls"]]


def get_waiting_games(tab):
    return tab.duplicate().open("", settle=False).view["waiting"]


def get_waiting_states(tab):
    return [game["detail"] for game in get_waiting_games(tab)]


def get_saved_rows(tab):
    return [row for section in tab.open("history").view["sections"] for row in section["rows"]]


@pytest.fixture
def friend():
    return HeadlessTab()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_whole_game_needs_no_stored_state(game):
    moves, tab = get_won_game(game), HeadlessTab().open(f"{game.id}/friend")
    while not tab.view["result"]:
        while tab.status.startswith("Your turn"):
            assert tab.response["next_action"] is None
            tab.play(moves[tab.view["ply"]])
        sender, href = tab, send_link(tab)
        tab = HeadlessTab().open(href)
        assert tab.get_events("move", "move")
    assert len(href) < 2000
    assert sender.status.startswith("You win")
    assert tab.status.startswith("Friend wins")
    for each in (sender, tab):
        assert each.view["result"]["key_moment"]["ply_count"] == len(moves)
        assert each.click("Review").route["screen"] != "friend"


def test_move_can_be_taken_back_until_it_is_sent(tab, friend):
    friend.open(start_game(tab)).play("b2").click("Take back")
    assert (friend.status, get_listed_moves(friend)) == (FIRST_REPLY_STATUS, ["f2"])
    outdated = friend.play("b2").get_control("Send move")["action"]
    friend.click("Take back").play("a2").send(outdated)
    assert get_labels(friend) == ["Take back", "Send move"]
    send_link(friend)
    assert get_listed_moves(friend.dispatch("take_back")) == ["f2", "a2"]


def test_final_move_is_not_graded_while_it_can_be_taken_back(tab):
    tab.open(LAST_MOVE_LINK).play("b7").dispatch("annotate")
    assert tab.view["result"]["key_moment"] is None
    assert tab.click("Take back").status.startswith("Your turn")
    assert tab.play("b7").click("Send move").view["result"]["key_moment"]


def test_forced_pass_needs_no_link(tab):
    tab.open("ataxx/friend?start=o--4/---4/---4/7/7/7/6x+x").play("f2")
    assert tab.status == "Your turn. Friend passed."


def test_reload_and_reopened_link_keep_an_unsent_move(tab, friend):
    href = start_game(tab)
    friend.open(href).play("b2")
    for _ in range(2):
        assert get_listed_moves(friend.open(href)) == ["f2", "b2"]
        assert friend.get_events("notify") == []
        friend.open("ataxx/friend")


def test_home_lists_each_game_once_until_it_is_over(tab, friend):
    friend.open(start_game(tab))
    assert (get_waiting_states(tab), get_waiting_states(friend)) == (["Their move"], ["Your move"])
    assert get_waiting_states(friend.play("b2")) == ["Not sent yet"]
    tab.open(send_link(friend)).open("ataxx/friend")
    (waiting,) = get_waiting_games(tab)
    assert tab.open(waiting["href"]).view["board"]["cells"] == waiting["cells"]
    assert get_listed_moves(tab) == ["f2", "b2"]
    send_link(tab.click("Resign"), "Send result")
    assert get_waiting_games(tab) == []


def test_older_link_is_reported_and_changes_nothing(tab, friend):
    first_href = start_game(tab)
    send_link(tab.open(send_link(friend.open(first_href).play("b2"))).play("e2"))
    friend.open(tab.get_control("Send again")["share"]["href"]).open(first_href)
    assert "older" in friend.get_events("notify")[0]
    assert (friend.status, get_listed_moves(friend)) == (FIRST_REPLY_STATUS, ["f2"])
    assert get_listed_moves(friend.click("Back to my game")) == ["f2", "b2", "e2"]
    friend.open(first_href).play("a2")
    assert get_waiting_states(friend) == ["Not sent yet", "Your move"]


def test_contradicting_link_is_reported_and_both_games_go_on(tab):
    href = start_game(tab)
    friends = [HeadlessTab().open(href).play(move) for move in ("b2", "a2")]
    assert tab.open(send_link(friends[0])).get_events("notify") == []
    assert "contradicts" in tab.open(send_link(friends[1])).get_events("notify")[0]
    tab.open(send_link(play_any_move(friends[1].open(send_link(tab.play("e2"))))))
    assert tab.get_events("notify") == []
    games = [get_listed_moves(tab.open(game["href"]))[:3] for game in get_waiting_games(tab)]
    assert games == [["f2", "a2", "e2"], ["f2", "b2"]]


def test_links_without_an_id_are_compared_by_their_moves(tab):
    tab.open("ataxx/friend?moves=f2_b2").open("ataxx/friend?moves=g2")
    assert tab.get_events("notify") == []
    assert "contradicts" in tab.open("ataxx/friend?moves=f2_a2").get_events("notify")[0]


def test_own_link_is_reported_and_gives_the_move(tab):
    assert "for your friend" in tab.open(start_game(tab)).get_events("notify")[0]
    assert tab.status == FIRST_REPLY_STATUS
    assert get_waiting_states(tab) == ["Their move"]


def test_resignation_that_crosses_a_move_ends_the_game_for_both(tab, friend):
    move_href = send_link(friend.open(start_game(tab)).play("b2"))
    friend.open(send_link(tab.click("Resign"), "Send result"))
    assert friend.status == "Friend resigned. You win."
    assert tab.open(move_href).status == "You resigned. Friend wins."
    assert get_waiting_games(tab) == get_waiting_games(friend) == []


def test_rematch_swaps_sides_and_is_one_game_if_both_start_it(tab, friend):
    friend.open(start_game(tab)).play("b2")
    friend.open(send_link(tab.click("Resign"), "Send result"))
    invitation = send_link(tab.click("Rematch"), "Send link")
    assert friend.click("Rematch").open(invitation).status.startswith("Your turn")
    tab.open(send_link(friend.play("g2")))
    assert [side["name"] for side in tab.view["scoreboard"]["sides"]] == ["Friend", "You"]
    assert (get_waiting_states(tab), get_waiting_states(friend)) == (["Your move"], ["Their move"])


def test_truncated_link_never_opens_as_an_earlier_position(tab, friend):
    href = send_link(friend.open(start_game(tab)).play("b2"))
    for length in range(href.index("?") + 2, len(href)):
        assert "cut short" in tab.open(href[:length]).status
        assert tab.view["board"]["cells"] == {}
    assert get_listed_moves(tab.open(f"{href}).")) == ["f2", "b2"]


def test_open_a_game_follows_a_wrapped_link(tab, friend):
    href = start_game(tab)
    text = f"Your move! tercet.html{href[:30]}\n> {href[30:]}."
    assert import_game(friend, text)["href"] == href


def test_merged_tabs_list_the_latest_state_and_deletion_can_be_undone(friend):
    device = Device()
    first_tab, second_tab = HeadlessTab(device), HeadlessTab(device)
    second_tab.open(send_link(friend.open(start_game(first_tab)).play("b2")))
    first_tab.set_keeps_progress(True)
    (row,) = get_saved_rows(second_tab)
    assert row["detail"].startswith("2 moves")
    second_tab.send(row["control"]["action"])
    assert get_waiting_games(second_tab) == []
    second_tab.send(second_tab.view["sections"][0]["rows"][0]["control"]["action"])
    (row,) = get_saved_rows(second_tab)
    assert get_listed_moves(second_tab.send(row["open_action"])) == ["f2", "b2"]


def test_backup_merges_copies_that_have_diverged(tab, friend):
    friend.open(start_game(tab))
    backup = friend.duplicate().play("a2").create_backup()
    friend.play("b2").request("restore_backup", backup=backup)
    games = [get_listed_moves(friend.open(game["href"])) for game in get_waiting_games(friend)]
    assert sorted(games) == [["f2", "a2"], ["f2", "b2"]]


def test_two_players_on_this_device_continue_their_game(tab):
    tab.open("ataxx/friend").click("Two players on this device").play("f2")
    tab.open("ataxx/friend").click("Two players on this device")
    assert tab.status == "Your turn, Blue"
    assert tab.click("Flip board").play("a2").view["board"]["is_flipped"]
    assert '[White "Red"]\n[Black "Blue"]' in export_game(tab)["pgn"]

"""The stats bar, the opponents, the ladder, the result sheet and the home cards."""

from tercet.app.views.opponents import build_ladder
from tercet.core.engine import MAX_LEVEL
from tercet.games import GAMES
from tercet.play.characters import CHARACTERS, describe_level
from tercet.play.scores import Run, Scores
from tests.app.support import set_run_moves, win_run_game
from tests.support import ROOT, create_history_entry, get_lost_game
from tools.games import get_won_game

ATAXX, LOA, SPECTRA = GAMES.values()


def get_ladder_states(ladder):
    return [step["state"] for step in ladder["steps"]]


def test_every_level_has_a_portrait_and_a_description_of_its_own(game):
    portraits = {path.stem for path in (ROOT / "web" / "portraits").glob("*.svg")}
    assert portraits == {character.id for character in CHARACTERS}
    descriptions = {describe_level(game, level) for level in range(1, MAX_LEVEL + 2)}
    assert len(descriptions - {""}) == len(CHARACTERS) + 1 == MAX_LEVEL + 1


def test_lines_of_action_leads_with_groups_and_fewer_fill_the_bar(tab):
    state = {"start": "o6o/8/8/8/8/8/o7/xx4xx x", "moves": [], "ply": 0, "human": None}
    scoreboard = tab.write("games/practice/loa", state).open("loa/practice").view["scoreboard"]
    assert [side["count"] for side in scoreboard["sides"]] == [2, 3]
    assert (scoreboard["unit"], scoreboard["detail"]) == ("groups", "4\u20133 pieces")
    assert scoreboard["balance"] == 0.6


def test_spectra_shows_the_free_squares(tab):
    scoreboard = set_run_moves(tab, ["d4r", "d5y"], SPECTRA).open("spectra").view["scoreboard"]
    assert (scoreboard["detail"], scoreboard["balance"]) == ("47 free", 0)


def test_the_ladder_explains_a_run_to_a_newcomer(tab):
    ladder = tab.open("ataxx").view["ladder"]
    assert (ladder["title"], ladder["summary"]) == ("Win to climb. One loss ends the run.", "")
    assert get_ladder_states(ladder) == ["current"] + 9 * ["ahead"]


def test_the_ladder_marks_the_streak_and_the_best():
    ladder = build_ladder(Scores(best_streak=6, run=Run(streak=2)))
    assert get_ladder_states(ladder)[:4] == ["beaten", "beaten", "current", "ahead"]
    assert [step["label"] for step in ladder["steps"] if step["is_best"]] == [
        "Level 6, Fox, your best"
    ]


def test_the_ladder_names_a_level_above_the_tenth():
    ladder = build_ladder(Scores(best_streak=12, run=Run(streak=12)))
    assert ladder["title"] == "12 wins in a row, level 13"
    assert get_ladder_states(ladder) == 10 * ["beaten"]


def test_a_win_names_the_beaten_opponent_and_the_next(tab):
    view = win_run_game(tab, settle=False).view
    assert view["victory"]["title"] == "You beat Chick!"
    assert (view["scoreboard"]["sides"][1]["name"], view["opponent"]["name"]) == ("Chick", "Frog")


def test_practice_defaults_to_the_first_unbeaten_opponent_and_keeps_it_in_a_game(tab):
    assert tab.open("ataxx/practice").view["opponent"]["level"] == 1
    assert win_run_game(tab).open("ataxx/practice").view["opponent"]["level"] == 2
    tab.play("f2")
    assert win_run_game(tab).open("ataxx/practice").view["opponent"]["level"] == 2


def test_the_result_graph_fills_and_leads_to_the_guided_review(tab):
    moves = get_lost_game(LOA)
    set_run_moves(tab, moves, LOA).open("loa", settle=False)
    assert tab.status.startswith("Chick wins")
    point_counts = []
    while tab.response["next_action"]:
        point_counts.append(len(tab.view["result"]["key_moment"]["points"]))
        tab.run_next_action()
    key_moment = tab.view["result"]["key_moment"]
    assert point_counts[:2] == [0, 7]
    assert len(key_moment["points"]) == len(moves) + 1
    assert key_moment["ply"] % 2 == 1
    assert "fell behind" in key_moment["summary"]
    assert tab.send(key_moment["action"], settle=False).view["headline"] == key_moment["summary"]


def test_a_resignation_before_any_move_has_no_graph(tab):
    assert tab.open("ataxx").click("Resign").view["result"]["key_moment"] is None


def test_a_finished_practice_game_marks_its_errors_in_the_move_list(tab):
    entry = create_history_entry(1)
    state = {"start": entry["start"], "moves": entry["moves"].split(), "ply": 2, "human": 0}
    [row] = tab.write("games/practice/loa", state).open("loa/practice").view["move_list"]["rows"]
    assert [move["grade"] for move in row["moves"]] == ["blunder", None]


def test_a_finished_practice_game_offers_the_same_game_again(tab):
    moves = get_won_game(LOA)
    state = {"moves": moves, "ply": len(moves), "human": 0, "level": 4}
    tab.write("games/practice/loa", state).open("loa/practice", settle=False)
    assert tab.view["result"]["key_moment"]["ply_count"] == len(moves)
    view = tab.click("Play again").view
    assert (view["ply"], view["result"], view["opponent"]["level"]) == (0, None, 4)


def test_home_leads_a_newcomer_to_one_game(tab):
    assert (tab.open("").view["first_game"], tab.view["waiting"]) == ("ataxx", [])
    assert tab.open("loa/practice").play("b1-b3").open("").view["first_game"] is None


def test_home_lists_a_run_before_a_practice_game(tab):
    cells = tab.open("ataxx/practice").play("f2").view["board"]["cells"]
    run, practice = tab.open("ataxx").play("b6").open("").view["waiting"]
    assert (run["href"], practice["href"], practice["cells"]) == (
        "#/ataxx",
        "#/ataxx/practice",
        cells,
    )

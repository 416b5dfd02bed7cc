"""What a newcomer is told: the goal, the opponent's tips, and why a tap makes no move."""

import pytest

from tercet.app.text.tips import choose_tip
from tercet.games import GAMES
from tercet.play.match import Match
from tests.app.support import lose_run_game, win_run_game

ATAXX, LOA, SPECTRA = GAMES.values()


def test_first_game_has_the_goal_a_tip_and_the_lesson(tab, game):
    view = tab.open(game.id).view
    assert view["scoreboard"]["goal"] == game.presentation.goal != ""
    assert tab.status == f"Your turn. {game.presentation.tips.opening}"
    assert view["has_tutor"]
    assert tab.click("Learn to play").view["title"] == "The rules · 1 of 4"


def test_tips_end_with_the_first_win(tab):
    assert (win_run_game(tab).status, tab.view["has_tutor"]) == ("Your turn", False)


@pytest.mark.parametrize(
    ("game", "moves", "expected"),
    [
        (ATAXX, "f2 b2", "That clone added a piece."),
        (ATAXX, "g1e3 b2", "A jump goes further"),
        (ATAXX, "f2 b2 b6 f6", "We are level on pieces."),
        (ATAXX, "f2 a1c1 b6 f6", "You lead on pieces, 4 to 3."),
        (ATAXX, "f2 b2 e2 b2d1", "I landed beside you, and that turned 1 piece blue."),
        (ATAXX, "f2 b2 e2 c2 d2 f6", "You turned 1 piece red"),
        (LOA, "g1-e3 h3xe3", "I took a piece"),
        (LOA, "b1-b3 a2-c2 g1-g3 h7-f7", "We are level on groups."),
        (SPECTRA, "d4r d5y", "I made 1 mix:"),
        (SPECTRA, "a1r c1r b1y g7r", "You made 2 mixes."),
        (SPECTRA, "d4r d5y a1r a2y", "No mix for you."),
    ],
)
def test_tip_describes_the_last_turn(game, moves, expected):
    assert choose_tip(Match(game, None, moves.split())).startswith(expected)


def test_fewer_groups_is_the_lead():
    match = Match(LOA, None, ["b1-b3", "a2-c2", "d1-d3", "a7-c7"])
    assert match.position.get_counts()["groups"] == (5, 4)
    assert choose_tip(match).startswith("I lead on groups, 4 to 5.")


def test_every_square_has_a_reason_to_refuse_a_tap(tab, game):
    board = tab.open(game.id).view["board"]
    assert all(board["refusals"][symbol] for symbol in board["piece_names"])
    assert set(lose_run_game(tab, game).view["board"]["refusals"].values()) == {
        "This game is over."
    }


def test_refusal_names_the_side_to_move(tab):
    tab.write("games/practice/ataxx", {"moves": ["f2"], "ply": 1, "human": None})
    refusals = tab.open("ataxx/practice").view["board"]["refusals"]
    assert refusals["x"].startswith("You are moving blue.")
    assert refusals["o"] == "That piece has no empty square within two steps."


def test_loss_leads_to_practice_against_the_same_opponent(tab):
    for _ in range(2):
        win_run_game(tab)
    lose_run_game(tab).dispatch("new_run", saves_result=False)
    view = lose_run_game(win_run_game(tab)).click("Practise with Frog").view
    assert (tab.route["screen"], view["opponent"]["name"], view["ply"]) == ("practice", "Frog", 0)
    assert tab.open("ataxx").view["save_form"]

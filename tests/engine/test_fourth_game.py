"""A line in the registry is all that shared code needs. The contract suite runs this game too."""

import pytest

from tercet.coach.pgn import GameRecord, read_game, write_pgn
from tercet.coach.review import Review
from tercet.games import GAMES
from tercet.play.match import Match
from tests.noughts import NOUGHTS
from tools.headless import HeadlessTab

CROSSES_WIN = ["b2", "b1", "a1", "c3", "a3", "a2", "c1"]


@pytest.fixture(autouse=True)
def _register_game(monkeypatch):
    monkeypatch.setitem(GAMES, NOUGHTS.id, NOUGHTS)


def test_a_run_goes_up_a_level_with_a_win_and_ends_on_a_draw():
    tab = HeadlessTab().write("games/run/noughts", {"moves": CROSSES_WIN}).open("noughts")
    drawn_game = ["b2", "a1", "c3", "a3", "a2", "c2", "b1", "b3", "c1"]
    tab.write("games/run/noughts", {"moves": drawn_game}).open("noughts")
    token = tab.read("games/run/noughts")["ticket"]
    assert (tab.status, token["level"], token["entry"]["streak"]) == ("Draw: board full.", 2, 1)


def test_a_review_finds_the_losing_move():
    annotation = [*filter(None, Review(Match(NOUGHTS, None, CROSSES_WIN)).verdicts())][1]
    assert annotation.grade == "blunder"
    assert annotation.better in {"a1", "a3", "c1", "c3"}


def test_its_games_are_written_and_read():
    record = read_game(write_pgn(GameRecord(Match(NOUGHTS, None, CROSSES_WIN))))
    assert (record.match.game, record.match.notation, record.result) == (
        NOUGHTS,
        CROSSES_WIN,
        "1-0",
    )

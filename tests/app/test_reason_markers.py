"""The markers that illustrate a fault."""

import pytest

from tercet.app.views.reasons import create_fault_markers
from tercet.coach.annotation import MoveAnnotation
from tercet.coach.grade import Grade
from tercet.coach.reasons import explain_error
from tercet.core.rules import Side
from tercet.games import GAMES
from tercet.games.base.reason import Variation
from tercet.play.match import Match


def get_markers(game_id, fen, played, best):
    game = GAMES[game_id]
    position = game.parse_position(fen or game.start)
    lines = (Variation(position, Match(game, fen, line.split()).moves) for line in (played, best))
    reasons = explain_error(game, *lines).reasons
    annotation = MoveAnnotation(
        played.split()[0], position.turn, Grade.MISTAKE, 0, 0, reasons=reasons
    )
    return {marker["kind"]: marker for marker in create_fault_markers(game, position, annotation)}


@pytest.mark.parametrize(("letter", "side"), [("x", Side.FIRST), ("o", Side.SECOND)])
def test_a_lost_chain_is_numbered_from_the_reply(letter, side):
    fen = f"3PPPP/1Pr4/PPPP3/PPPP3/PPPP3/PPPP3/PPPP3 {letter}"
    markers = get_markers("spectra", fen, "c7y", "d6y")
    assert markers["path"]["squares"] == ["c7", "b7", "a7", "a6"]
    assert markers["turns"]["labels"] == {"b7": "turn 1", "a7": "turn 2", "a6": "turn 3"}
    assert markers["turns"]["first_side"] == side.other


def test_the_opponent_enters_an_area_that_the_better_move_seals_off():
    fen = "7/PPr4/PPPPP2/PPPPP2/PPPPP2/PPPPP2/PPPPP2 x"
    turns = get_markers("spectra", fen, "d6y", "c7y")["turns"]
    assert (turns["squares"], turns["first_side"]) == (["b7", "a7"], Side.SECOND)


def test_no_cross_is_drawn_on_a_numbered_drop():
    markers = get_markers("spectra", "7/2r4/PPPPP2/PPPPP2/PPPPP2/PPPPP2/PPPPP2 x", "b6y", "c7y")
    assert "b6" in markers["turns"]["squares"]
    assert "error" not in markers


def test_the_mover_enters_an_area_that_the_move_played_seals_off():
    fen = "7/PPr4/PPPPP2/PPPPP2/PPPPP2/PPPPP2/PPPPP1P x"
    turns = get_markers("spectra", fen, "c7y", "d6y")["turns"]
    assert (turns["squares"], turns["first_side"]) == (["b7", "a7"], Side.FIRST)


def test_a_headline_about_the_centre_outlines_it():
    assert get_markers("loa", None, "b1-h1", "c1-c3")["area"]["squares"] == ["c3", "f6"]


def test_the_connection_that_a_reply_threatens_has_the_last_arrow():
    fen = "8/7o/3oxx1o/2o1ox1o/2oo3o/2oo3o/3x4/1xxxxxx1 x"
    arrow = get_markers("loa", fen, "f5-f2 c4-f4", "g1xd4 h4-e4")["move"]
    assert (arrow["squares"], arrow["tone"]) == (["d3", "g3"], "focus")

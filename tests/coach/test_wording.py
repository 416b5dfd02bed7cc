"""Whole sentences for fixed lines, so that no test here depends on an engine's evaluation."""

import pytest

from tercet.coach.reasons import explain_error, explain_good_move
from tercet.coach.wording import Names, format_explanation, format_headline
from tercet.core.rules import Side
from tercet.games import GAMES
from tercet.games.base.reason import Branch, Variation
from tercet.play.match import Match

BLOCKED_RANKS = "-------/" * 6
ATAXX_HOLE = "7/7/1xxx3/1xxx1o1/1xxx3/5o1/o6 x"
BLACK_THREATENS = "2xxxxxx/5x1o/3o3o/2o1ox1o/2o1ox1o/3ox2o/7o/8 o"
SPECTRA_REFUSAL = BLOCKED_RANKS + "r2-1-- x"


def create_variation(game, start, moves):
    match = Match(game, start, moves.split())
    return Variation(match.positions[0], match.moves)


def explain_lines(game, start, played, best):
    return explain_error(game, *(create_variation(game, start, line) for line in (played, best)))


@pytest.mark.parametrize(
    ("game_id", "start", "played", "best", "why", "headline"),
    [
        (
            "ataxx",
            ATAXX_HOLE,
            "d4e6 f4d4",
            "e3 b1",
            "d4e6 opens a hole on d4: Blue\u2019s reply f4d4 lands in it and takes five. Instead, "
            "e3 lets Blue take at most three pieces in reply.",
            "Your jump left a hole. Panda can land in it and take five pieces.",
        ),
        (
            "ataxx",
            BLOCKED_RANKS + "1xx1ooo x",
            "a1 d1",
            "d1 0000 a1",
            "a1 loses by force. It lets Blue take one piece with d1. Instead, d1 leaves Blue "
            "nothing to take.",
            "You left one piece in the open, for Panda to take.",
        ),
        (
            "loa",
            "o6o/8/8/8/8/8/8/xx3x1x x",
            "b1-c2",
            "b1-b2",
            "b1-c2 breaks your pieces up from three groups into four, while b1-b2 does not.",
            "Your move broke up a group. That makes four groups to join, not three.",
        ),
        (
            "loa",
            None,
            "b1-d3 a3xd3",
            "b1-b3 h2-f2",
            "b1-d3 lets White take the piece on d3 with a3xd3, and stand in the centre. "
            "Instead, b1-b3 does not allow that.",
            "Panda can take your piece, and with it a valuable place in the centre.",
        ),
        (
            "loa",
            BLACK_THREATENS,
            "h2-g2 h8-f6",
            "h7xf7",
            "h2-g2 lets Black win: h8-f6 joins all Black\u2019s pieces. Instead, h7xf7 stops "
            "Black\u2019s winning move by taking a piece on f7.",
            "You left Panda a winning move. It joins all Panda\u2019s pieces.",
        ),
        (
            "spectra",
            "7/7/7/2r1y2/7/7/7 x",
            "d5r d4b",
            "d4b d5r",
            "d5r takes nothing, while d4b takes two pieces.",
            "Your drop took nothing. A different colour beside the marked pieces takes them.",
        ),
        (
            "spectra",
            BLOCKED_RANKS + "2r3- x",
            "b1y a1r",
            "d1y e1r f1y",
            "b1y offers a dead end on a1: Second\u2019s reply a1r takes it there and cannot be "
            "taken back. Instead, d1y keeps the last drop of the chain for you.",
            "You offered a dead end. Panda can take from there, and cannot be taken back.",
        ),
        (
            "spectra",
            "7/7/7/7/7/7/7 x",
            "b2r b3y",
            "c3r c4y",
            "b2r does worse, though no single feature explains it: follow the line with b3y. "
            "Instead, c3r is the coach\u2019s choice.",
            "The starred move was stronger, though no one thing explains why.",
        ),
    ],
)
def test_an_error_is_worded_for_the_player_who_made_it(game_id, start, played, best, why, headline):
    game = GAMES[game_id]
    explanation = explain_lines(game, start, played, best)
    assert format_explanation(game, explanation, explanation.side).why == why
    assert format_headline(game, explanation, Names(opponent="Panda")) == headline


def test_a_missed_win_on_the_last_square_is_not_blamed_on_a_hole():
    start = "xooooox/xooooxx/xxxxxxx/ooxxxxx/oo1xooo/xxooooo/xxoxxoo o"
    explanation = explain_lines(GAMES["ataxx"], start, "a3c3 a1a3", "c3")
    assert [reason.kind for reason in explanation.reasons] == ["misses_win", "wins_at_once"]


def test_the_opponent_of_the_mover_can_be_the_player():
    explanation = explain_lines(GAMES["ataxx"], ATAXX_HOLE, "d4e6 f4d4", "e3 b1")
    _, fault, tip = format_explanation(GAMES["ataxx"], explanation, Side.SECOND)
    assert fault == "d4e6 opens a hole on d4: your reply f4d4 lands in it and takes five"
    assert tip == "Before a jump, count your pieces around the square you leave."
    assert explanation.theme == "holes"
    assert explanation.get_squares(Branch.PLAYED) == ["c3", "c4", "c5", "d3", "d4", "d5"]


def test_nothing_to_take_is_said_of_every_reply_and_not_only_of_the_one_in_the_line():
    game = GAMES["ataxx"]
    variation = create_variation(game, ATAXX_HOLE, "e3 b1")
    kinds = {merit.kind for merit in game.explainer.find_merits(variation)}
    assert kinds == {"clones_and_takes", "clones"}  # Blue could take two with a1b2.


def test_a_pass_within_a_line_is_spelled_out():
    game = GAMES["ataxx"]
    variation = create_variation(game, BLOCKED_RANKS + "1xx1ooo x", "d1 0000 a1")
    why = format_explanation(game, explain_good_move(game, variation)).why
    assert why == "d1 keeps the last square for Red: the game ends with a pass and a1."


def test_two_lines_that_start_with_a_forced_pass_have_no_contrast():
    game, start = GAMES["ataxx"], "7/7/7/7/ooo4/ooo4/xoo4 x"
    played, best = (create_variation(game, start, line) for line in ("0000 d1", "0000 b2d4"))
    assert list(game.explainer.find_contrasts(played, best)) == []


def test_a_theme_selects_among_the_merits_of_a_move():
    game = GAMES["spectra"]
    variation = create_variation(game, SPECTRA_REFUSAL, "e1y b1y c1r")
    themes = ["refuse-capture", "end-chain", "count-ending"]
    assert [explain_good_move(game, variation, theme).theme for theme in themes] == themes

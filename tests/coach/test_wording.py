"""Whole sentences for fixed lines, so that no test here depends on an engine's evaluation."""

import pytest

from tercet.coach.reasons import explain_error, explain_good_move
from tercet.coach.wording import format_explanation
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
    ("game_id", "start", "played", "best", "expected"),
    [
        (
            "ataxx",
            ATAXX_HOLE,
            "d4e6 f4d4",
            "e3 b1",
            "d4e6 opens a hole on d4: Blue's reply f4d4 lands in it and takes 5. "
            "Instead, e3 takes 2 pieces and gains one by cloning.",
        ),
        (
            "ataxx",
            BLOCKED_RANKS + "1xx1ooo x",
            "a1 d1",
            "d1 0000 a1",
            "a1 loses by force. It takes nothing. "
            "Instead, d1 takes 1 piece, and Blue can take none in reply.",
        ),
        (
            "loa",
            "o6o/8/8/8/8/8/8/xx3x1x x",
            "b1-c2",
            "b1-b2",
            "b1-c2 breaks your pieces up from 3 groups into 4, while b1-b2 leaves you in 3 groups.",
        ),
        (
            "loa",
            None,
            "b1-d3 a3xd3",
            "b1-b3 h2-f2",
            "b1-d3 lands where White can take it with a3xd3, "
            "while b1-b3 blocks a way to the centre for White's pieces on a2 and a3.",
        ),
        (
            "loa",
            BLACK_THREATENS,
            "h2-g2 h8-f6",
            "h7xf7",
            "h2-g2 lets Black win: h8-f6 connects. "
            "Instead, h7xf7 stops Black connecting next move by taking the piece on f7.",
        ),
        (
            "spectra",
            "7/7/7/2r1y2/7/7/7 x",
            "d5r d4b",
            "d4b d5r",
            "d5r mixes nothing, while d4b takes 2 mixes.",
        ),
        (
            "spectra",
            BLOCKED_RANKS + "2r3- x",
            "b1y a1r",
            "d1y e1r f1y",
            "b1y offers a dead end on a1: Second's reply a1r takes it there and cannot be taken "
            "back. Instead, d1y lets you end the chain: it can run 3 drops to a dead end on f1.",
        ),
        (
            "spectra",
            "7/7/7/7/7/7/7 x",
            "b2r b3y",
            "c3r c4y",
            "b2r does worse, though no single feature explains it: follow the line with b3y. "
            "Instead, c3r is the engine's choice.",
        ),
    ],
)
def test_an_error_is_worded_for_the_player_who_made_it(game_id, start, played, best, expected):
    game = GAMES[game_id]
    explanation = explain_lines(game, start, played, best)
    assert format_explanation(game, explanation, explanation.side).why == expected


def test_the_opponent_of_the_mover_can_be_the_player():
    explanation = explain_lines(GAMES["ataxx"], ATAXX_HOLE, "d4e6 f4d4", "e3 b1")
    _, fault, tip = format_explanation(GAMES["ataxx"], explanation, Side.SECOND)
    assert fault == "d4e6 opens a hole on d4: your reply f4d4 lands in it and takes 5"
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
    assert why == "d1 gives Red the last square, a1: the game ends with a pass and a1."


def test_two_lines_that_start_with_a_forced_pass_have_no_contrast():
    game, start = GAMES["ataxx"], "7/7/7/7/ooo4/ooo4/xoo4 x"
    played, best = (create_variation(game, start, line) for line in ("0000 d1", "0000 b2d4"))
    assert list(game.explainer.find_contrasts(played, best)) == []


def test_a_theme_selects_among_the_merits_of_a_move():
    game = GAMES["spectra"]
    variation = create_variation(game, SPECTRA_REFUSAL, "e1y b1y c1r")
    themes = ["refuse-capture", "end-chain", "split-board"]
    assert [explain_good_move(game, variation, theme).theme for theme in themes] == themes

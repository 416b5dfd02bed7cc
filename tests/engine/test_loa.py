import pytest

from tercet.app.views.board import build_board_view
from tercet.core.errors import IllegalMoveError, PositionError
from tercet.core.perft import perft
from tercet.core.termination import Termination
from tercet.games.loa import LINES_OF_ACTION as LOA
from tercet.play.match import Match

REPETITION_CYCLE = ["b1-b3", "h2-f2", "b3-b1", "f2-h2"]


def test_perft_from_the_start():
    assert [perft(Match(LOA).position, depth) for depth in range(4)] == [1, 36, 1244, 44952]


@pytest.mark.parametrize("text", ["c1xa3", "c1a3", "c1:a3", "C1-A3"])
def test_a_capture_in_any_spelling(text):
    match = Match(LOA, None, [text])
    assert match.notation == ["c1xa3"]
    assert match.position.get_counts()["pieces"] == (12, 11)


def test_playstrategy_spelling():
    text = "1LLLLLL1/l6l/l6l/l6l/l6l/l6l/l6l/1LLLLLL1 w - - 0 1"
    assert str(LOA.parse_position(text)) == LOA.start


@pytest.mark.parametrize(
    ("rank", "move", "cause"),
    [
        ("xx4o1", "a4-d4", None),
        ("x-5o", "a4-c4", None),
        ("xo4x1", "a4-d4", "b4 is in the way"),
        ("x1x5", "a4-c4", "c4 is in the way"),
        ("x1-4o", "a4-c4", "c4 is in the way"),
        ("x6o", "a4-d4", "exactly as far"),
    ],
)
def test_what_a_piece_may_cross_and_land_on(rank, move, cause):
    match = Match(LOA, f"o6o/8/8/8/{rank}/8/8/4x3 x")
    if cause:
        with pytest.raises(IllegalMoveError, match=cause):
            match.play(move)
    else:
        assert match.position.parse_move(move) in match.legal_moves()


@pytest.mark.parametrize(
    ("start", "moves", "winner", "reason"),
    [
        ("o6o/8/8/3xx3/3x4/8/8/o3x2o x", "e1-e3", 0, Termination.CONNECTED),
        ("7o/8/8/8/8/3x4/x1o5/8 x", "a2xc2", 0, Termination.CONNECTED),
        ("7o/8/8/8/8/8/x1o5/7x x", "a2xc2", 1, Termination.CONNECTED_BY_CAPTURE),
        ("6oo/8/8/8/8/8/x1o5/7x x", "a2xc2", 1, Termination.CONNECTED_BY_CAPTURE),
        ("6ox/6oo/8/8/8/8/oo6/xo6 x", "", None, Termination.STALEMATE),
        (None, " ".join(REPETITION_CYCLE * 2), None, Termination.REPETITION),
    ],
)
def test_terminations(start, moves, winner, reason):
    assert Match(LOA, start, moves.split()).outcome()[:2] == (winner, reason)


def test_the_view_shows_the_winning_group():
    match = Match(LOA, "o6o/8/8/3xx3/3x4/8/8/o3x2o x", ["e1-e3"])
    assert build_board_view(match, None, is_interactive=False)["markers"][0]["squares"] == [
        "e3",
        "d4",
        "d5",
        "e5",
    ]


def test_the_view_shows_each_lines_count_and_what_blocks_it():
    view = build_board_view(Match(LOA, "7o/8/2o5/8/2xo4/8/7o/x6x x"), None, is_interactive=True)
    labels = {slide["end"]: slide["label"] for slide in view["sources"]["c4"]["slides"]}
    assert (labels["d4"], labels["c6"]) == ("2 on the line, in the way", "2 on the line")


def test_a_side_without_pieces_is_rejected():
    with pytest.raises(PositionError, match="at least one piece"):
        LOA.parse_position("8/8/8/8/8/8/8/x6x x")

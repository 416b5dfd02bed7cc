import pytest

from tercet.core.errors import IllegalMoveError, MalformedMoveError, PositionError
from tercet.core.perft import perft
from tercet.core.rules import PASS
from tercet.core.termination import Termination
from tercet.games.ataxx import ATAXX
from tercet.play.match import Match


def get_fen_after(start, *moves):
    return str(Match(ATAXX, start, moves).position)


def test_perft_from_the_start():
    assert [perft(Match(ATAXX).position, depth) for depth in range(5)] == [1, 16, 256, 6460, 155888]


def test_a_clone_stays_and_a_jump_leaves():
    assert get_fen_after(None, "f2") == "x5o/7/7/7/7/5x1/o5x o 0 1"
    assert get_fen_after(None, "g1f2") == get_fen_after(None, "f2")
    assert get_fen_after(None, "g1e2") == "x5o/7/7/7/7/4x2/o6 o 1 1"


def test_a_landing_flips_every_neighbour_and_no_other():
    start = "7/3o3/2ooo2/2o1o2/2ooo2/3x3/7 x"
    assert get_fen_after(start, "d2d4") == "7/3o3/2xxx2/2xxx2/2xxx2/7/7 o 1 1"


def test_a_jump_crosses_blocked_squares_but_cannot_land_on_one():
    match = Match(ATAXX, "6o/7/7/7/1--4/--5/x-5 x")
    assert sorted(map(match.position.write_move, match.legal_moves())) == ["a1a3", "a1c1", "a1c2"]


def test_a_side_passes_only_when_it_has_no_move():
    assert Match(ATAXX, "7/7/7/7/ooo4/ooo4/xoo4 x").legal_moves() == [PASS]
    with pytest.raises(IllegalMoveError, match="only when it has no move"):
        Match(ATAXX, None, ["0000"])


@pytest.mark.parametrize(
    ("start", "moves", "winner", "reason"),
    [
        ("7/7/7/7/7/7/x1o4 x", "b1", 0, Termination.NO_PIECES),
        (
            "xxxxxxx/xxxxxxx/xxxxxxx/xxx1ooo/ooooooo/ooooooo/ooooooo o",
            "d4",
            1,
            Termination.BOARD_FULL,
        ),
        (
            "xxxxxxx/xxxxxxx/xxxxxxx/xxx-ooo/ooooooo/ooooooo/ooooooo x",
            "",
            None,
            Termination.BOARD_FULL,
        ),
        ("7/7/7/-------/-------/-------/x1----o x", "b1", 0, Termination.NO_MOVES),
        ("x5o/7/7/7/7/7/o5x x 99 70", "a7c7", None, Termination.HALFMOVE_CLOCK),
        (
            "xxxxxxx/xxxxxxx/xxxxxxx/xxxxxxx/ooooooo/ooooooo/o6 o 0 1",
            "a1c1 0000 c1a1 0000 " * 25,
            0,
            Termination.HALFMOVE_CLOCK,
        ),
    ],
)
def test_the_game_ends_at_once_and_the_pieces_are_counted(start, moves, winner, reason):
    match = Match(ATAXX, start, moves.split())
    assert match.outcome()[:2] == (winner, reason)
    assert match.legal_moves() == []


def test_a_clone_resets_the_halfmove_clock():
    assert Match(ATAXX, "x5o/7/7/7/7/7/o5x x 99 70", ["b7"]).outcome() is None


@pytest.mark.parametrize(
    ("move", "error", "cause"),
    [
        ("h1", MalformedMoveError, "is not a move"),
        ("d4", IllegalMoveError, "no piece next to d4"),
        ("a1", IllegalMoveError, "a1 is not empty"),
        ("a1b2", IllegalMoveError, "no piece on a1"),
        ("g1d1", IllegalMoveError, "more than two squares"),
    ],
)
def test_an_invalid_move_is_rejected_with_its_cause(move, error, cause):
    with pytest.raises(error, match=cause):
        Match(ATAXX, None, [move])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x5o/7/7/7/7/7/o5x", "side to move"),
        ("x5o/7/7/7/7/o5x x", "7 ranks, not 6"),
        ("x6o/7/7/7/7/7/o5x x", "rank 7 needs 7 squares, not 8"),
        ("x5k/7/7/7/7/7/o5x x", "'k' on rank 7"),
        ("x5o/7/7/7/7/7/o5x z", "x or o, not 'z'"),
        ("x5o/7/7/7/7/7/o5x x -1", "not a count"),
        ("x" * 500, "at most 200 characters"),
    ],
)
def test_an_invalid_position_is_rejected_with_its_cause(text, cause):
    with pytest.raises(PositionError, match=cause):
        ATAXX.parse_position(text)

import pytest

from tercet.core.errors import IllegalMoveError
from tercet.core.perft import perft
from tercet.core.termination import Termination
from tercet.games.spectra import SPECTRA
from tercet.play.match import Match


def get_top_ranks(top, *moves, turn="x"):
    rank_count = top.count("/") + 1
    position = Match(SPECTRA, f"{top}{'/7' * (7 - rank_count)} {turn}", moves).position
    return "/".join(str(position).split("/")[:rank_count])


def test_any_colour_goes_on_any_empty_square():
    assert [perft(Match(SPECTRA).position, depth) for depth in (1, 2)] == [49 * 3, 49 * 48 * 9]
    with pytest.raises(IllegalMoveError, match="d4 is not empty"):
        Match(SPECTRA, None, ["d4r", "d4y"])


@pytest.mark.parametrize(("pair", "mix"), [("ry", "o"), ("yb", "g"), ("rb", "p")])
def test_a_mix_goes_to_the_mover_and_the_placed_piece_stays_a_primary(pair, mix):
    assert get_top_ranks(f"{pair[0]}6", f"b7{pair[1]}") == f"{mix.upper()}{pair[1]}5"
    assert get_top_ranks(f"{pair[1]}6", f"b7{pair[0]}", turn="o") == f"{mix}{pair[0]}5"


def test_diagonals_and_mixes_are_not_captured():
    assert get_top_ranks("ro5/7", "b6y") == "ro5/1y5"


def test_the_board_does_not_wrap():
    assert get_top_ranks("r6/7", "g6y") == "r6/6y"


def test_blue_in_the_corner_captures_a_purple_and_a_green():
    assert get_top_ranks("1r5/y6", "a7b") == "bP5/G6"


def test_one_placement_captures_three_primaries():
    assert get_top_ranks("r1r4/1y5", "b7b") == "PbP4/1G5"


def test_the_same_colour_captures_nothing():
    assert get_top_ranks("r6/7", "b7r") == "rr5/7"
    assert get_top_ranks("r6/7", "b7r", "a6y", "b6b") == "oP5/Gb5"


@pytest.mark.parametrize(("rank", "winner"), [("r1-----", 0), ("r1o----", None), ("r1oo---", 1)])
def test_a_full_board_is_counted(rank, winner):
    match = Match(SPECTRA, f"{rank}{'/-------' * 6} x", ["b7y"])
    assert match.outcome()[:2] == (winner, Termination.BOARD_FULL)

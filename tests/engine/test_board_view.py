"""The board view: its words, its decorations and its markers."""

import random

import pytest

from tercet.app.views.board import build_board_view, create_move_marker, create_threat_markers
from tercet.app.views.board_types import MarkerTone
from tercet.core.rules import PASS, Side
from tercet.games import GAMES
from tercet.play.match import Match
from tests.noughts import NOUGHTS


def build_view(game_id, moves=(), start=None, player_side=Side.FIRST):
    return build_board_view(Match(GAMES[game_id], start, moves), player_side, is_interactive=True)


def find_reason(view, source, square):
    entries = view["sources"][source]["unreachable"]
    return next(entry["reason"] for entry in entries if square in entry["squares"])


@pytest.mark.parametrize("game", [*GAMES.values(), NOUGHTS], ids=lambda game: game.id)
def test_listed_changes_produce_the_next_cells(game):
    generator, match = random.Random(1), Match(game)
    view = build_board_view(match, Side.FIRST, is_interactive=True)
    while view["moves"] and len(match.moves) < 60:
        move = generator.choice(view["moves"])
        expected = {k: v for k, v in (view["cells"] | move["changes"]).items() if v}
        match.play(move["move"])
        view = build_board_view(match, Side.FIRST, is_interactive=True)
        assert (view["cells"], view["last_move"]) == (expected, move)
        assert set(view["cells"].values()) <= set(view["piece_names"])


def test_non_interactive_view_lists_no_moves():
    view = build_board_view(Match(GAMES["loa"]), None, is_interactive=False)
    assert (view["moves"], view["sources"]) == ([], {})


def test_ataxx_moves_are_described_as_clones_and_jumps():
    descriptions = {move["move"]: move["description"] for move in build_view("ataxx")["moves"]}
    assert descriptions["b7"] == "clone to b7"
    assert descriptions["a7c6"] == "jump from a7 to c6"


@pytest.mark.parametrize(
    ("player_side", "expected"),
    [(Side.FIRST, "orange, yours"), (Side.SECOND, "orange, computer's"), (None, "orange, first's")],
)
def test_spectra_mix_is_named_with_its_owner(player_side, expected):
    assert build_view("spectra", player_side=player_side)["piece_names"]["O"] == expected


def test_spectra_primary_is_exposed_only_beside_a_free_square():
    view = build_view("spectra", ["a1r", "a2r", "b1r"])
    assert (view["enclosed"], view["exposed"]) == (["a1"], ["b1", "a2"])


def test_loa_links_omit_redundant_diagonals():
    view = build_view("loa", start="o6o/8/8/8/7x/2x5/1x6/xx6 x")
    assert view["links"] == [["a1", "b1"], ["b1", "b2"], ["b2", "c3"]]


@pytest.mark.parametrize(
    ("square", "expected"),
    [
        ("a2", "3 pieces are on this column, so it moves exactly 3 squares."),
        ("a4", "It cannot jump the enemy piece on a3."),
        ("c1", "It cannot land on its own side's piece on c1."),
        ("c3", "It is alone on this diagonal, so it moves exactly 1 square."),
        ("b3", "A piece moves along a row, column or diagonal."),
    ],
)
def test_loa_explains_an_unreachable_square(square, expected):
    view = build_view("loa", start="o7/8/8/8/8/o7/8/x1x5 x")
    assert find_reason(view, "a1", square) == expected


def test_threat_marker_labels_the_captured_pieces():
    markers = create_threat_markers(Match(GAMES["ataxx"], "x2o3/7/7/7/7/7/7 x 0 1"))
    assert markers
    assert all(marker["labels"] == {"a7": "threatened"} for marker in markers)


def test_marker_of_a_pass_has_no_squares():
    match = Match(GAMES["ataxx"])
    assert create_move_marker(match.game, match.position, PASS, MarkerTone.GOOD)["squares"] == []

"""Comments, shapes and commands in PGN."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tercet.coach.pgn import read_game, write_pgn
from tercet.core.bitboard import parse_square
from tercet.records.tree import ROOT, Shape, ShapeColour

FRAGMENTS = [
    "word",
    " ",
    "  ",
    "\n",
    "\n\n",
    "{",
    "}",
    ";",
    "%",
    '[Event "x"]',
    "1. f2",
    "(;B[",
    "é",
]


def get_last_node(record):
    return record.tree[record.tree.find_line_end()]


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=80))
def test_typed_comment_round_trips(fragments):
    lines = ("Note" + "".join(fragments)).strip().splitlines()
    comment = "\n".join(map(str.rstrip, lines))
    expected = read_game("1. f2 (g2) b2")
    for node in expected.tree.nodes.values():
        node.comment = comment
    expected.tree[expected.tree.find_child(ROOT, "g2")].leading_comment = comment
    actual = read_game(write_pgn(expected))
    assert (actual.tree.nodes, actual.notes) == (expected.tree.nodes, [])


def test_long_comment_is_wrapped_and_unwrapped():
    record = read_game("1. f2")
    get_last_node(record).comment = comment = "long " * 60 + "end"
    text = write_pgn(record)
    assert max(map(len, text.splitlines())) < 80
    assert get_last_node(read_game(text)).comment == comment


def test_shapes_and_commands_survive_editing_the_text():
    record = read_game("1. f2 {[%cal Ga1b2,\nRg7e5] fast [%clk 0:04:59]} {[%csl Yd4]}")
    node = get_last_node(record)
    a1, b2, g7, e5, d4 = map(parse_square, ["a1", "b2", "g7", "e5", "d4"])
    assert node.comment == "fast"
    assert node.shapes == [
        Shape(a1, b2),
        Shape(g7, e5, ShapeColour.RED),
        Shape(d4, d4, ShapeColour.YELLOW),
    ]
    node.comment = "slow"
    assert write_pgn(record).endswith("{slow [%csl Yd4] [%cal Ga1b2,Rg7e5] [%clk 0:04:59]} *\n")


@pytest.mark.parametrize("command", ["[%cal Ga1h8]", "[%csl Xa1]"])
def test_invalid_shape_is_kept_as_a_command(command):
    node = get_last_node(read_game(f"1. f2 {{{command}}}"))
    assert (node.shapes, node.commands, node.comment) == ([], [command], "")


def test_coach_comment_is_read_apart_from_the_players():
    record = read_game("1. f2 {mine}")
    get_last_node(record).coach_comment = "Mistake. " + "Because. " * 7 + "So."
    assert get_last_node(read_game(write_pgn(record))) == get_last_node(record)


def test_leading_comment_stays_before_its_move():
    movetext = "1. f2 ( {Safer is} 1. g2 {on the edge} ) *"
    assert write_pgn(read_game(movetext)).endswith(f"\n{movetext}\n")


def test_export_without_annotations_has_only_the_game():
    record = read_game("{intro} 1. f2! {[%csl Gf2]} (1. g2) b2 1-0")
    assert write_pgn(record, with_annotations=False).endswith("\n\n1. f2 b2 1-0\n")
    assert "intro" in write_pgn(record)

"""Lines of Action in SGF."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tercet.coach.pgn import read_game, read_games, write_pgn
from tercet.core.errors import TercetError
from tercet.games import GAMES
from tercet.games.loa.rules import SCRAMBLED_EGGS
from tercet.records.tree import ROOT
from tests.records.support import create_annotated_record, flatten_tree


def format_sgf(tree, node_id, names):
    node = tree[node_id]
    move = node.move.upper().replace("X", ":")
    text = f";{names[node.ply % 2]}[{move} ]" if move else f";{names[2]} [9]"
    text += "{}[{}]\n".format(names[3], node.comment.replace("]", "\\]"))
    children = [format_sgf(tree, child, names) for child in node.children]
    return text + "".join(f"({child})" if len(children) > 1 else child for child in children)


@pytest.mark.parametrize("names", ["W B GM C", "White Black GaMe Comment"])
@given(seed=st.integers(0, 10**6))
def test_round_trip(names, seed):
    expected = create_annotated_record(GAMES["loa"], seed).tree
    for node in expected.nodes.values():
        node.nags = []
    actual = read_game(f"({format_sgf(expected, ROOT, names.split())})").tree
    assert flatten_tree(actual) == flatten_tree(expected)


def test_a_boardspace_record():
    record = read_game(
        "(;\nGM[9] VV[1] SU[Scrambled-Eggs 17 100] GN[Final] DT[2019-06-02] PB[ann] PW[bo]\n"
        "; B[Start Black]; B[H4-F6    ] BM[1]; W[h5 f7]; B[Resign]\n; PB[time 0:03:10 ])"
    )
    assert str(record.match.positions[0]) == SCRAMBLED_EGGS
    assert record.tags == {"Event": "Final", "Date": "2019.06.02", "P1": "ann", "P2": "bo"}
    assert write_pgn(record).splitlines()[-1] == "1. h4-f6 $2 1... h5-f7 0-1"


def test_setup_properties_give_the_start_position():
    record = read_game("(;GM[9]SU[Custom]RE[W+R];AB[a1][c1]AW[h8][h6]PL[W])")
    assert (str(record.match.position), record.result) == ("7o/8/7o/8/8/8/8/x1x5 o", "0-1")


def test_an_unclosed_game_does_not_hide_the_next():
    first, second = read_games("(;GM[9];B[b1-b3]\n(;PB[ann]GM[9];B[g1-g3])")
    assert "never closed" in first.error
    assert (second.match.notation, second.tags) == (["g1-g3"], {"P1": "ann"})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(;GM[1];B[pd])", "not Lines of Action"),
        ("(;GM[9]SZ[7])", "size '7'"),
        ("(;GM[9]SU[Parachute])", "layout 'Parachute'"),
        ("(;GM[9];B[b1-b3];AE[b3])", "after the first move"),
        ("(;GM[9];B[b1-b3];B[g1-g3])", r"move 1 \(White\)"),
    ],
)
def test_errors_name_the_cause(text, cause):
    with pytest.raises(TercetError, match=cause):
        read_game(text)


@pytest.mark.parametrize(
    ("result", "expected"),
    [("Game won by Di", "0-1"), ("Game won by cy", "1-0"), ("The game is a draw", "1/2-1/2")],
)
def test_numbered_boardspace_record(result, expected):
    record = read_game(
        f'(;GM[9] SU[LOA 7 101] RE[{result}] P0[id "cy"] P1[id "Di"] ; B[0 Start Black]\n'
        "; B[1 G1-G3   ]TM[5] ; W[2 A2-C2   ]TM[9] ; B[3 WinOnTime] ; P0[time 0:09:00 ])"
    )
    assert (record.match.notation, record.result) == (["g1-g3", "a2-c2"], expected)
    assert record.tags == {"P1": "cy", "P2": "Di"}


def test_packed_setup_squares():
    record = read_game("(;GM[9]SU[Custom]AB[A1C1]AW[H8 H6]PL[White])")
    assert str(record.match.position) == "7o/8/7o/8/8/8/8/x1x5 o"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_game_info_and_comments_outside_the_root_node(newline):
    text = (
        "(;GM[9];GC[Final]PB[Cy]PW[Di]RE[Black+Time]"
        "(;B[g1-g3]TE[2]C[soft\\\nly\nhard])(;C[Or];B[b1-b3]C[so]))"
    )
    record = read_game(text.replace("\n", newline))
    assert record.tags == {"P1": "Cy", "P2": "Di"}
    assert write_pgn(record).endswith(
        "{Final} 1. g1-g3 $3 {softly\n hard} ( {Or} 1. b1-b3 {so} ) 1-0\n"
    )

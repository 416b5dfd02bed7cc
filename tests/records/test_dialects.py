"""The notations of PlayStrategy, pychess, libataxx and Little Golem."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tercet.coach.pgn import read_game
from tercet.core.bitboard import format_square, iter_squares
from tercet.core.errors import IllegalMoveError
from tercet.core.rules import PASS
from tercet.games import GAMES
from tercet.games.loa.rules import QUICK, SCRAMBLED_EGGS
from tests.support import create_random_match

seeds = st.integers(0, 10**6)


def format_san(position, move, letter):
    if move == PASS:
        return letter + format_square(next(iter_squares(position.own)))
    target = format_square(move.target)
    if move.origin is None:
        return f"{letter}@{target}"
    origin = format_square(move.origin)
    origins = [
        format_square(other.origin)
        for other in position.generate_moves()
        if other.target == move.target and other.origin is not None
    ]
    hint = next(h for h in ("", *origin, origin) if sum(h in other for other in origins) == 1)
    return letter + hint + "x" * (position.enemy >> move.target & 1) + target


@pytest.mark.parametrize(("game_id", "letter"), [("ataxx", "P"), ("loa", "L")])
@settings(max_examples=15)
@given(seed=seeds)
def test_algebraic_moves_round_trip(game_id, letter, seed):
    match = create_random_match(GAMES[game_id], seed, 1 + seed % 60)
    text = " ".join(map(format_san, match.positions, match.moves, letter * len(match.moves)))
    assert read_game(f"{text}#").match.positions == match.positions


@pytest.mark.parametrize(
    ("game_id", "symbols", "side_letters", "suffix"),
    [
        ("ataxx", "Pp*", "wb", ""),
        ("ataxx", "Pp*", "wb", " - -"),
        ("ataxx", "bw-", "bw", ""),
        ("ataxx", "xo-", "bw", ""),
        ("loa", "Ll-", "wb", " - - 0 1"),
    ],
)
@given(seed=seeds)
def test_positions_round_trip(game_id, symbols, side_letters, suffix, seed):
    start = "x5o/7/2-1-2/7/2-1-2/7/o5x x" if game_id == "ataxx" else None
    expected = create_random_match(GAMES[game_id], seed, seed % 9, start).position
    board, _, *counters = str(expected).split()
    board = board.translate(str.maketrans("xo-", symbols))
    text = " ".join([board, side_letters[expected.turn] + suffix, *counters])
    assert read_game(text).match.position == expected


@pytest.mark.parametrize("spelling", ["0000", "pass", "Pass", "--", "Pg7", "g7g7"])
def test_a_pass_is_legal_only_when_forced(spelling):
    text = "4xxo/4xxx/4xxx/7/7/7/7 o\n1... {} 2. d4"
    assert read_game(text.format(spelling)).match.notation == ["0000", "d4"]
    with pytest.raises(IllegalMoveError):
        read_game(f'[Variant "Ataxx"] 1. f2 {spelling}')


def test_an_ambiguous_move_names_its_origins():
    with pytest.raises(IllegalMoveError, match="'Ld3' is ambiguous: it may start on b1 or d1"):
        read_game("o6o/8/8/8/8/3o4/8/1x1x3x x Ld3")


def test_a_variant_tag_implies_its_start_position():
    record = read_game('[Variant "Scrambled Eggs"]\n[FEN "startpos"]\n*')
    assert str(record.match.position) == SCRAMBLED_EGGS


@pytest.mark.parametrize(("name", "start"), [("Scrambled Eggs", SCRAMBLED_EGGS), ("Quick", QUICK)])
@pytest.mark.parametrize("seed", range(5))
def test_unnamed_layout_is_inferred_with_a_note(name, start, seed):
    expected = create_random_match(GAMES["loa"], seed, 10, start)
    record = read_game(" ".join(expected.notation))
    assert record.match.positions == expected.positions
    assert record.notes == [f"The record names no start position. Its moves fit the {name} layout."]


def test_stated_start_position_is_never_replaced():
    with pytest.raises(IllegalMoveError, match="no piece on a3"):
        read_game('[Variant "LOA"] [FEN "startpos"] 1. a3-c3')

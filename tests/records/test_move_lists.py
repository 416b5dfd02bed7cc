"""Informal move lists and positions, as people type and paste them."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tercet.coach.pgn import read_game, read_games, write_pgn
from tercet.core.errors import TercetError
from tercet.games import GAMES
from tests.records.support import create_annotated_record
from tests.support import create_random_match

seeds = st.integers(0, 10**6)


def format_numbered(moves, number="{}. ", separator="\n"):
    pairs = [" ".join(moves[ply : ply + 2]) for ply in range(0, len(moves), 2)]
    return separator.join(number.format(n) + pair for n, pair in enumerate(pairs, 1))


LAYOUTS = {
    "bare": " ".join,
    "lines": "\n".join,
    "commas": ", ".join,
    "tight commas": ",".join,
    "semicolons": "; ".join,
    "tabs": "\t".join,
    "hard spaces": "\xa0".join,
    "numbered": format_numbered,
    "tight numbers": lambda moves: format_numbered(moves, "{}.", " "),
    "bracketed numbers": lambda moves: format_numbered(moves, "{}) "),
    "numbers without dots": lambda moves: format_numbered(moves, "{} "),
    "slash numbers": lambda moves: format_numbered(moves, "  {}/ "),
    "ply numbers": lambda moves: " ".join(f"{n} {move}" for n, move in enumerate(moves, 1)),
    "ply numbers with dots": lambda moves: "\n".join(f"{n}. {m}" for n, m in enumerate(moves, 1)),
    "spreadsheet": lambda moves: format_numbered(moves, "{} ").replace(" ", ";"),
    "decimal numbers": lambda moves: format_numbered(moves, "{}.0,"),
    "table": lambda moves: format_numbered(moves, "{} ").replace(" ", " | "),
    "quoted mail": lambda moves: format_numbered(moves, "> {}. "),
    "attached nags": lambda moves: " ".join(f"{move}$1" for move in moves),
    "evaluations": lambda moves: " ; +0.3\n".join(moves),
    "glyphs": lambda moves: " ".join(f"{move}?!" for move in moves),
    "comments": lambda moves: " {a1 is (not) a move} ".join(moves),
    "remarks": lambda moves: " ; what about a1?\n".join(moves),
    "variations": lambda moves: " (1... zz (b2) {no}) ".join(moves),
}
TRANSFORMS = {
    "upper case": str.upper,
    "long dashes": lambda text: text.replace("-", "\u2013"),
    "title": lambda text: f"Club night, round 3\n\n{text}",
    "result": lambda text: f"{text} 1\u20130",
    "blank lines": lambda text: f"\n\n{text}\n \n",
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "byte-order mark": lambda text: f"\ufeff{text}",
}


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=8)
@given(seed=seeds, transforms=st.sets(st.sampled_from(list(TRANSFORMS))))
def test_layout_does_not_change_the_game(game, layout, seed, transforms):
    moves = create_random_match(game, seed, 1 + seed % 30).notation
    text = LAYOUTS[layout](moves)
    for name in filter(transforms.__contains__, TRANSFORMS):
        text = TRANSFORMS[name](text)
    record = read_game(text)
    assert (record.match.game, record.match.notation) == (game, moves)
    assert not any("missing" in note for note in record.notes)


@pytest.mark.parametrize("layout", ["bare", "lines", "numbered", "semicolons"])
@settings(max_examples=20)
@given(seed=seeds, data=st.data())
def test_a_typo_is_reported_with_its_moves_number(game, layout, seed, data):
    moves = create_random_match(game, seed, 8).notation
    ply = data.draw(st.integers(0, 7))
    offset = data.draw(st.integers(0, len(moves[ply]) - 1))
    moves[ply] = moves[ply][:offset] + data.draw(st.sampled_from("qz9")) + moves[ply][offset + 1 :]
    with pytest.raises(
        TercetError, match=re.escape(f"move {ply // 2 + 1} ({game.sides[ply % 2]})")
    ):
        read_game(LAYOUTS[layout](moves))


@given(seeds, st.data())
def test_mutated_text_is_read_or_rejected_in_one_line(game, seed, data):
    text = write_pgn(create_annotated_record(game, seed))
    cut = data.draw(st.integers(0, len(text)))
    text = text[:cut] + data.draw(st.text(max_size=4)) + text[cut + seed % 4 :]
    try:
        outcome = str(read_game(text).match.position)
    except TercetError as error:
        outcome = str(error)
    assert len(outcome.splitlines()) == 1


@pytest.mark.parametrize("form", ["{}", "FEN: {}\r\n", "position fen {}", '[FEN "{}"]'])
def test_a_position_alone(game, form):
    position = create_random_match(game, 2, 7).position
    match = read_game(form.format(position)).match
    assert (match.game, match.positions) == (game, [position])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no position and no move"),
        ("f2 {never closed", "never closed with }"),
        ("f2 (a6 b2", r"never closed with \)"),
        ("f2 b2 1-0 f2", "holds 2 games"),
        ("f\x002\x00", "save it as UTF-8"),
        ("x5o/7/7/7/7/7/o5k x", "'k' on rank 1"),
        ("1. b1-b3 h2-f2 2. b3-b4", r"move 2 \(Black\): b3 cannot reach b4"),
        ('[Event "Club\n\n1. f2', "never closed with"),
        ("1. f2 b2\nxyz\n2. e2", "'xyz' is not a move"),
        ("1. f2 better was g2 2. e2", "'better' is not a move"),
        ("1. b1-b3 a2-c2 2. i5-g5 e9-e7", "'i5-g5' needs a 9x9 board"),
        ("1. b1 b3", "'b1 b3' is read as two moves; in Lines of Action, write b1-b3"),
        ("c1 a3 h2 f2", "in Lines of Action, write c1xa3"),
        ("1. b1\ufffdb3 h2\ufffdf2", "not UTF-8"),
        ("1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. Qc2 O-O", "not a format that Tercet reads: 'Nf6'"),
        ('{"moves": [{"from": 1, "to": 17}, {"from": 15, "to": 13}]}', "not a format"),
        ("<game>\n<ply n='1'/>\n<ply n='2'/>\n</game>", "not a format"),
        ('[Variant "Breakthrough"] 1. a2-a3 b7-b6', "not know the variant 'Breakthrough'"),
        ("https://example.org/game/1", "export the game as PGN or SGF"),
        ("f2 " * 5001, "at most 5,000 moves"),
        (" " * 1_000_001, "larger than 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_errors_name_the_cause(text, cause):
    with pytest.raises(TercetError, match=cause):
        read_game(text)


def test_the_game_argument_overrides_detection():
    with pytest.raises(TercetError, match="write d4r"):
        read_game("f2", GAMES["spectra"])


@pytest.mark.parametrize(
    "title",
    [
        "Game1\n",
        "5.3.2024 club night\n",
        "2024-03-05\n",
        "3. Runde\n",
        "Friday game: ",
        "Ann - Bo\n",
        "Final on table c3\n",
        "[Club night]\n",
    ],
)
def test_a_title_becomes_the_event(title):
    record = read_game(f"{title}1. b1-b3 h2-f2")
    assert record.match.notation == ["b1-b3", "h2-f2"]
    assert record.tags == {"Event": title.strip(" :\n")}


@pytest.mark.parametrize(
    ("ending", "expected"),
    [
        ("resigns", "1-0"),
        ("2. Resigns.", "1-0"),
        ("(resigned)", "1-0"),
        ("\nBlack resigns", "0-1"),
        ("resigns 1-0", "1-0"),
        ("0-1 White wins on time", "0-1"),
        ("½-½\n\nSent from my phone", "1/2-1/2"),
    ],
)
def test_an_ending_gives_the_result(ending, expected):
    record = read_game(f"1. b1-b3 {ending}")
    assert (record.match.notation, record.result) == (["b1-b3"], expected)


@pytest.mark.parametrize(
    "text", ["1. g2 a2 ; f1!", "g2 a2 ; f1", "1. g2 a2; f1!", '[Variant "Ataxx"]\n1. g2 a2;f1']
)
def test_a_move_in_a_semicolon_comment_is_not_played(text):
    record = read_game(text)
    assert record.match.notation == ["g2", "a2"]
    assert record.tree[record.tree.find_line_end()].comment.startswith("f1")


def test_a_missing_move_is_noted():
    record = read_game("1. d4r c3y 2. e5b 3. a1r a2b")
    assert record.notes == ["A move seems to be missing or extra before number 3."]


def test_a_play_by_mail_table_is_read_without_its_board_diagram():
    text = """Summary of board 12
       Ohs (O)    Eks (X)
       ann        bob
     1 G8-G6    2 A4-C4
     3 F8-F6

       A B C D E F G H
     8 . o o o o . . . 8
     7 x . . . . . . x 7
    """
    assert read_game(text).match.notation == ["g8-g6", "a4-c4", "f8-f6"]


@pytest.mark.parametrize(
    "template",
    [
        "{} 1-0\n{} 0-1",
        "Game 1\n1. {}\n\nGame 2\n1. {}",
        "position startpos moves {}\nposition startpos moves {}",
        "First game\n{}\nSecond game\n{}",
        '[Round "1"]\n{} *\n[Round "2"]\n{} *',
    ],
)
def test_several_games_are_split(game, template):
    expected = [create_random_match(game, seed, 2).notation for seed in (1, 2)]
    text = template.format(*map(" ".join, expected))
    assert [record.match.notation for record in read_games(text)] == expected
    assert read_game(text, index=2).match.notation == expected[1]


def test_a_list_of_positions_is_never_read_as_one(game):
    expected = [create_random_match(game, seed, 5).position for seed in range(3)]
    text = "\n".join(map(str, expected))
    assert [record.match.position for record in read_games(text)] == expected
    with pytest.raises(TercetError, match="holds 3 games or positions"):
        read_game(text)
    with pytest.raises(TercetError, match="index must be from 1 to 3, got 0"):
        read_game(text, index=0)


@pytest.mark.parametrize("movetext", ["1. d4 *", "1. g2 {open", "1. g2 (f2", '[Site "open'])
def test_an_invalid_game_does_not_hide_the_others(movetext):
    text = "\n\n".join(
        f'[Event "{event}"]\n\n{moves}' for event, moves in enumerate(["f2", movetext, "b6 {ok}"])
    )
    first, second, third = read_games(text)
    assert (first.match.notation, third.match.notation) == (["f2"], ["b6"])
    assert (first.error, bool(second.error), third.error) == (None, True, None)


@pytest.mark.parametrize("separator", ["\n\n", "\n", "\n-----\n", "\nNext one\n"])
def test_unnumbered_games_are_split(game, separator):
    expected = [create_random_match(game, seed, 30).notation for seed in range(3)]
    records = read_games(separator.join(map(" ".join, expected)))
    assert [record.match.notation for record in records] == expected


@pytest.mark.parametrize(
    ("text", "lengths"),
    [("g2 a2 f3 b3\na6 g6 b5", [7]), ("g2 a2 f3 b3\n\na6 g6 b5", [4, 3]), ("g2 a2\n\na6 g6", [4])],
)
def test_text_that_is_legal_both_joined_and_split_gets_a_note(text, lengths):
    records = read_games(text)
    assert [len(record.match.moves) for record in records] == lengths
    assert all(record.notes for record in records)


@pytest.mark.parametrize("separator", ["\n", "\n\n"])
@pytest.mark.parametrize("row_length", [1, 2, 10])
def test_finished_game_in_rows_is_not_split(game, separator, row_length):
    moves = create_random_match(game, 3, 5000).notation
    rows = [" ".join(moves[ply : ply + row_length]) for ply in range(0, len(moves), row_length)]
    record = read_game(separator.join(rows))
    assert (record.match.notation, record.notes) == (moves, [])


@pytest.mark.parametrize(
    ("template", "remark"),
    [
        ("1. g2\n{}\n1... a2 2. f3", "The usual start, I think."),
        ("1. g2\n\n{}\n\n\u2026a2\n2. f3", "Solid"),
        ("1. g2 {}\n1... a2 2. f3", "a quiet move"),
        ("1. g2 {} 1... a2 2. f3", "that's safe"),
        ("g2 {} a2 f3", "Très bien!"),
        ("1. g2\n{}\n1... a2 2. f3", "It was also possible to play f2 a2."),
        ("1. g2\n{}\n1... a2 2. f3", "Better was f2"),
    ],
)
def test_remark_between_moves_becomes_a_comment(template, remark):
    record = read_game(template.format(remark))
    assert record.match.notation == ["g2", "a2", "f3"]
    assert record.tree[record.tree.get_main_line()[0]].comment == remark
    assert bool(record.notes) == ("f2" in remark)


@pytest.mark.parametrize(
    "operations", [" ;D1 9 ;D2 81", ";D1 9", " - - bm a2;", ' c0 "f2 b2"; id "x";', " acd 3; ce 9;"]
)
def test_epd_operations_are_not_moves(game, operations):
    positions = [create_random_match(game, seed, 5).position for seed in range(2)]
    fens = [" ".join(str(position).split()[:2]) for position in positions]
    records = read_games("".join(f"{fen}{operations}\n" for fen in fens))
    assert [record.match.positions for record in records] == [
        [game.parse_position(f)] for f in fens
    ]


@pytest.mark.parametrize(
    ("position", "problem"),
    [("7/7/7/2rb3/7/7/7 x", "c4 and d4"), ("xxxxxxxx/8/xxxxx3/8/8/8/8/o6o o", "13 pieces")],
)
def test_impossible_position_gets_a_note(position, problem):
    [note] = read_game(position).notes
    assert problem in note


def test_replaced_characters_get_a_note():
    text = "1. g2 {déjà vu}".encode("latin-1").decode(errors="replace")
    assert read_game(text).notes == ["The file is not UTF-8, so some letters were replaced."]

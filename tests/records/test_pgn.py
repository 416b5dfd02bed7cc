"""PGN with variations and annotations, read and written."""

from itertools import cycle, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tercet.coach.pgn import GameRecord, read_game, write_pgn
from tercet.core.engine import answer
from tercet.core.errors import TercetError
from tercet.games import GAMES
from tercet.play.match import Match
from tercet.records.builder import build_record_task
from tercet.records.reader import MAX_TEXT_LENGTH, parse_games_task
from tercet.records.tree import MAX_NODES, ROOT, SIZE_ERROR, GameTree
from tests.records.support import create_annotated_record, flatten_tree
from tests.support import create_random_match


def get_movetext(record):
    return " ".join(write_pgn(record).split("\n\n")[1].split())


@given(st.integers(0, 10**6), st.integers(0, 9), st.text(max_size=40))
def test_round_trip(game, seed, start_ply, tag):
    start = str(create_random_match(game, seed + 1, start_ply).position)
    tag = " ".join(tag.replace("\0", "").split())
    expected = create_annotated_record(game, seed, start)
    expected.tags, expected.stated_result = {"Event": "Test", "White_Elo": tag}, "0-1"
    actual = read_game(write_pgn(expected))
    assert actual.match.positions == expected.match.positions
    assert (actual.tags, actual.result) == (expected.tags, "0-1")
    assert not any("missing" in note for note in actual.notes)
    assert flatten_tree(actual.tree) == flatten_tree(expected.tree)


def test_export_format():
    record = read_game(
        '[P2 "Bo"] [round "3"] [FEN "x5o/7/7/7/7/7/o5x o 0 41"]\n'
        "a2 g2?! {slow} (f2! ({sharper} g1e3) b2) b2 f1 c1"
    )
    assert write_pgn(record).splitlines()[:11] == [
        '[Event "Tercet"]',
        '[Site "?"]',
        '[Date "????.??.??"]',
        '[Round "3"]',
        '[White "?"]',
        '[Black "Bo"]',
        '[Result "*"]',
        '[FEN "x5o/7/7/7/7/7/o5x o 0 41"]',
        '[P2 "Bo"]',
        '[SetUp "1"]',
        '[Variant "Ataxx"]',
    ]
    assert get_movetext(record) == (
        "41... a2 42. g2 $6 {slow} ( 42. f2 $1 42... b2 ) ( {sharper} 42. g1e3 ) "
        "42... b2 43. f1 c1 *"
    )


@pytest.mark.parametrize(
    ("date", "expected", "is_original_kept"),
    [
        ("2025-3-9", "2025.03.09", False),
        ("2025.03.??", "2025.03.??", False),
        ("2025/03/09 18:30", "2025.03.09", True),
        ("03/09/2025", "2025.??.??", True),
        ("last week", "????.??.??", True),
    ],
)
def test_date_is_written_in_the_standard_form(date, expected, is_original_kept):
    text = write_pgn(read_game(f'[Date "{date}"] 1. f2'))
    assert f'[Date "{expected}"]' in text
    assert (f'[OriginalDate "{date}"]' in text) == is_original_kept


@pytest.mark.parametrize(
    "tags",
    [
        '[Black "Ann"] [White "Bo"] [Result "1/2-1/2"] [BlackElo "9"]',
        '[White "Bo"] [Black "Ann"] [Result "0-1"] [Winner "Bo"] [BlackElo "9"]',
        '[White "Bo"] [Black "Ann"] [P1 "Ann"] [BlackElo "9"]',
        '[Black "Bo"] [White "Ann"] [Result "1-0"] [Winner "Ann"] [WhiteElo "9"]',
        '[Black "Bo"] [Date "2025.01.01"] [White "Ann"] [WhiteElo "9"]',
    ],
)
def test_first_player_is_exported_as_white(tags):
    exported = read_game(write_pgn(read_game(f"{tags} 1. g2 a2"))).tags
    assert (exported["White"], exported["Black"], exported["WhiteElo"]) == ("Ann", "Bo", "9")


def test_a_move_played_after_reading_is_written():
    record = read_game("1. f2")
    record.match.play("b2")
    assert get_movetext(record) == "1. f2 b2 *"


@pytest.mark.parametrize("text", ["a quiet move, really (0.5 s)", "d4 b2", "see move 12"])
def test_an_unplayable_variation_is_kept_as_a_comment(text):
    record = read_game(f"1. f2 ({text}) b2")
    assert get_movetext(record) == f"1. f2 {{{text}}} 1... b2 *"
    assert bool(record.notes) == text.startswith("d4")


def test_a_stated_result_is_kept_and_the_rules_are_noted():
    record = read_game('[FEN "xxx3o/7/7/7/7/7/o5x x 99 60"] 60. g1e1 1/2-1/2')
    assert record.result == "1/2-1/2"
    assert record.notes == [
        "The record says 1/2-1/2. Tercet's rules count this game 1-0 (100 moves without a clone)."
    ]


def test_conflicting_results_are_noted():
    record = read_game('[Result "1-0"] 1. f2 0-1')
    assert (record.result, len(record.notes)) == ("0-1", 1)


def test_moves_after_a_third_repetition_are_kept_as_a_comment():
    record = read_game("b1-b3 a2-c2 b3-b1 c2-a2 " * 2 + "g1-g3 h2-f2 0-1")
    assert (len(record.match.moves), record.result) == (8, "0-1")
    assert record.tree[record.tree.find_line_end()].comment == "g1-g3 h2-f2"
    assert "ends before move 5 (Black)" in record.notes[0]


def test_deep_nesting_does_not_recurse():
    record = GameRecord(Match(GAMES["ataxx"]))
    node_id = ROOT
    for move in islice(cycle(["g1e1", "a1c1", "e1g1", "c1a1"]), 5000):
        record.tree.add_move(node_id, "0000")
        node_id = record.tree.add_move(node_id, move)
    assert write_pgn(record).count("(") == 5001
    record.tree.delete_subtree(record.tree.find_child(ROOT, "g1e1"))
    assert len(record.tree.nodes) == 2
    assert read_game("f2 " + "(g2 " * 5000 + ")" * 5000 + " b2").match.notation == ["f2", "b2"]


def test_a_tree_has_a_size_limit():
    with pytest.raises(TercetError, match="at most 20,000 moves"):
        GameTree().add_line(ROOT, ["f2"] * (MAX_NODES + 1))


def test_oversized_game_is_skipped_without_reading_it_whole():
    text = "1. f2 " + "(g2) " * 150_000 + '\n[Round "2"]\n1. g2'
    assert sum(1 for _ in parse_games_task(text)) < 4 * MAX_NODES
    first, second = answer(parse_games_task(text))
    assert (first.error, second.error, second.main_line) == (SIZE_ERROR, None, ["g2"])


@pytest.mark.parametrize(
    "text", ["f2 " + "(g2) " * 100, "(;GM[9]" + ";B[b1-b3];W[a2-c2]" * 50 + ")"]
)
def test_parsing_yields_after_each_move(text):
    assert sum(1 for _ in parse_games_task(text)) >= 100


def test_building_yields_after_each_move():
    [raw] = answer(parse_games_task("f2 " + "(g2) " * 100))
    assert sum(1 for _ in build_record_task(raw)) >= 100


@pytest.mark.parametrize("unit", ['[a "', '[a "\\', "{", "(;a[", "a", " ", "1/"])
def test_repetitive_text_at_the_size_limit_terminates(unit):
    """A quadratic reader would need hours for these, and reach the suite's timeout."""
    [game] = answer(parse_games_task(unit * (MAX_TEXT_LENGTH // len(unit))))
    assert len(game.main_line) <= 1

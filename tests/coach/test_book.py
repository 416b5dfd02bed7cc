"""The opening book's data, its look-up and its builder."""

import gzip

import pytest

from tercet.coach.book import find_book_moves, get_book_key, group_equivalent_moves, load_book
from tercet.coach.course.model import find_chapter, load_course
from tercet.coach.grade import Grade, grade_loss
from tercet.coach.pgn import read_games
from tercet.coach.review import Review
from tercet.core.engine import answer
from tercet.games import GAMES
from tercet.play.match import Match
from tercet.seeds import SEEDS_DIRECTORY
from tests.support import find_accepted_moves
from tools.book import BookBuilder, count_moves, select_games

ATAXX, LOA = GAMES["ataxx"], GAMES["loa"]
parametrize_games = pytest.mark.parametrize("game", [ATAXX, LOA], ids=["ataxx", "loa"])


def get_key(game, moves):
    return get_book_key(game.grid, Match(game, None, moves.split()).position)


def find_entry(game, moves):
    """The book's entry for the last of `moves`."""
    match = Match(game, None, moves.split())
    entries = find_book_moves(game, match.positions[-2])
    return next(entry for entry in entries if match.moves[-1] in entry.moves)


@pytest.mark.parametrize(
    ("game", "first", "second", "is_equal"),
    [
        (ATAXX, "f2 b2", "b6 f6", True),
        (ATAXX, "f2 b2 f1", "f1 b2 f2", True),
        (ATAXX, "", "g1e1 a1c1 e1g1 c1a1", True),
        (ATAXX, "f2", "f1", False),
        (LOA, "d1-b3 h7-f7", "e8-g6 a2-c2", True),
        (LOA, "d1-b3 h7-f7", "d1-b3 h2-f2", False),
    ],
)
def test_key_merges_symmetries_and_transpositions_only(game, first, second, is_equal):
    assert (get_key(game, first) == get_key(game, second)) == is_equal


@parametrize_games
def test_first_two_plies_list_each_legal_move_once(game):
    start = game.parse_position(game.start)
    for position in [start, *map(start.play, start.generate_moves())]:
        listed = [move for entry in find_book_moves(game, position) for move in entry.moves]
        assert sorted(listed, key=str) == sorted(position.generate_moves(), key=str)


@parametrize_games
def test_rows_are_legal_sorted_and_consistent_with_their_children(game):
    for key, rows in load_book(game.id).items():
        position = game.parse_position(key)
        entries = find_book_moves(game, position)
        assert len(entries) == len(rows) > 0
        assert sorted(entries, key=lambda entry: -entry.value) == entries
        for entry in entries:
            assert 0 <= entry.points <= entry.game_count
            [child] = {get_book_key(game.grid, position.play(move)) for move in entry.moves}
            if replies := load_book(game.id).get(child):
                assert entry.value == pytest.approx(1 - replies[0][1], abs=0.0011)


def test_mirrored_lines_share_an_entry():
    first, second = find_entry(LOA, "d1-b3 h7-f7"), find_entry(LOA, "e8-g6 a2-c2")
    assert first[1:] == second[1:]
    assert first.game_count > 0


@pytest.mark.parametrize("nodes", [100, 3000])
def test_review_takes_opening_losses_from_the_book_at_any_node_limit(nodes):
    match = Match(LOA, None, ["f1-d3", "h6-f4"])
    best = find_book_moves(LOA, match.positions[1])[0]
    annotation = answer(Review(match, nodes).annotate_move(1))
    assert annotation.loss == pytest.approx(best.value - find_entry(LOA, "f1-d3 h6-f4").value)


@pytest.mark.parametrize(
    ("game_id", "position"),
    [("ataxx", "x5o/7/7/3-3/7/7/o5x x 0 1"), ("spectra", "7/7/7/7/7/7/7 x")],
)
def test_position_outside_the_book_has_no_moves(game_id, position):
    game = GAMES[game_id]
    assert find_book_moves(game, game.parse_position(position)) == []


def test_books_fit_in_40_kb_gzipped():
    sizes = [len(gzip.compress(path.read_bytes())) for path in SEEDS_DIRECTORY.glob("*/book.json")]
    assert len(sizes) == 2
    assert sum(sizes) <= 40_000


def test_archive_counts_skip_duplicates_programs_and_abandoned_games():
    moves = "d8-b6 h5-f7 b8-b5 h2-f2 g1-g3 a7-d7 b1-b4 h6-f8 g8-g6 h7-e7"
    mirrored = moves.translate(str.maketrans("12345678", "87654321"))
    games = [
        ("a", moves, "1-0"),
        ("a", moves, "1-0"),
        ("b", mirrored, "1/2-1/2"),
        ("program", moves + " c8-a6", "0-1"),
        ("c", "d1-b3 h7-f7", "0-1"),
    ]
    text = "\n\n".join(f'[White "{name}"]\n\n{line} {result}' for name, line, result in games)
    statistics = count_moves(select_games(read_games(text, LOA), {"program"}))
    assert list(statistics[get_key(LOA, "")].values()) == [[1, 0.5]]
    assert list(statistics[get_key(LOA, "d1-b3")].values()) == [[0, 0.5]]


def test_builder_expands_every_first_move_before_any_deeper_position():
    book = BookBuilder(ATAXX, {}, 200, {}).build_book(7)
    start = ATAXX.parse_position(ATAXX.start)
    groups = group_equivalent_moves(ATAXX.grid, start).values()
    expected = {get_book_key(ATAXX.grid, start.play(moves[0])) for moves in groups}
    assert set(list(book)[1:6]) == expected
    assert len(list(book.values())[6]) <= 5


@parametrize_games
def test_opening_plan_accepts_no_move_that_the_book_grades_as_an_error(game):
    losses = []
    for step in find_chapter(load_course(game), "opening").steps:
        match = Match(game, step.position)
        if entries := find_book_moves(game, match.position):
            accepted = set(find_accepted_moves(step, match))
            losses += [entries[0].value - e.value for e in entries if accepted & set(e.moves)]
    assert losses
    assert grade_loss(max(losses), game.score_type) is Grade.GOOD

import json

import pytest

from tercet.coach.pgn import read_game
from tercet.play.match import Match
from tests.support import run_tercet
from tools.games import get_won_game

LOSES_AT_ONCE = '[FEN "6oo/8/8/8/8/8/x1o5/1x5x x"]\n1. a2xc2 0-1\n'
TWO_GAMES = f'[Variant "Ataxx"]\n1. f2 *\n\n{LOSES_AT_ONCE}'


@pytest.fixture
def run_review(tmp_path):
    def run(content, *options):
        file = tmp_path / "game.txt"
        if content is not None:
            file.write_bytes(content.encode() if isinstance(content, str) else content)
        return run_tercet("review", file, *options)

    return run


def test_json_lists_the_moves_and_both_accuracies(game, run_review):
    moves = get_won_game(game)[:2]
    content = "\r\n".join([*moves, "0-1"]).encode("utf-8-sig")
    report = json.loads(run_review(content, "--json").stdout)
    assert (report["game"], report["result"]) == (game.id, "0-1")
    assert [annotation["move"] for annotation in report["moves"]] == moves
    assert [0 <= accuracy <= 100 for accuracy in report["accuracy"]] == [True, True]


def test_index_selects_a_game_and_an_error_has_both_lines(run_review):
    report = json.loads(run_review(TWO_GAMES, "--index", 2, "--json").stdout)
    [error] = report["moves"]
    start = read_game(LOSES_AT_ONCE).match
    assert (error["line"][0], error["refutation"]) == (error["better"], [])
    assert Match(start.game, str(start.positions[0]), error["line"]).notation == error["line"]
    assert (report["turning_point"], report["accuracy"][1]) == (0, None)
    assert report["errors"][0] == {"inaccuracy": 0, "mistake": 0, "blunder": 1}


def test_the_table_has_the_lines_the_accuracy_and_the_turning_point(run_review):
    heading, _, played, better, accuracy, turning_point, _, story, moment = run_review(
        LOSES_AT_ONCE
    ).stdout.splitlines()
    assert heading == "Lines of Action, 0-1. Figures are Black's winning chance."
    assert (played.strip(), better.split()[0]) == ("What if: a2xc2", "Better:")
    assert accuracy.endswith("%, inaccuracies 0, mistakes 0, blunders 1.")
    assert turning_point.startswith("Turning point: move 1 (Black). a2xc2 loses at once")
    assert story.startswith("To Black: You ")
    assert "a2xc2   Your own move ended the game" in moment


def test_each_moment_has_lines_and_a_headline(run_review):
    content = '[White "You"]\n[Black "Panda (level 5)"]\n1. f2 g7e5 2. a7c7 e5e3'
    report = json.loads(run_review(content, "--json").stdout)
    assert all(report["moments"])
    for side, indices in enumerate(report["moments"]):
        moves = [report["moves"][index] for index in indices]
        assert moves == sorted(moves, key=lambda move: -move["loss"])
        for move in moves:
            assert move["side"] == side
            assert all(move[key] for key in ("better", "line", "refutation", "why", "headline"))
            assert all(reason["ply"] == len(reason["moves"]) for reason in move["reasons"])


def test_pgn_output_reads_back_with_the_grade_and_the_better_line(run_review):
    record = read_game(run_review(LOSES_AT_ONCE, "--pgn").stdout)
    [node_id] = record.tree.get_main_line()
    node = record.tree[node_id]
    assert (node.move, node.nags) == ("a2xc2", [4])
    assert (node.comment, node.coach_comment[:28]) == ("", "Blunder. a2xc2 loses at once")
    assert len(record.tree[node.parent].children) == 2


def test_output_is_utf_8_in_any_locale(run_review, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    process = run_review('[White "Zoë"]\n1. f2'.encode(), "--pgn")
    assert '[White "Zoë"]' in process.stdout


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (None, [], "No such file"),
        ("f2 b2 f9", [], "move 2 (Red): 'f9' is not a move"),
        ("f2 b2".encode("utf-16"), [], "save it as UTF-8"),
        ("f2 " * 400_000, [], "larger than 1 MB"),
        (TWO_GAMES, [], "2 games"),
        (TWO_GAMES, ["--index", 0], "index must be from 1 to 2, got 0"),
    ],
    ids=["missing", "typo", "utf-16", "too large", "no index", "index out of range"],
)
def test_unreadable_input_gives_one_line_and_status_1(content, options, cause, run_review):
    process = run_review(content, "--json", *options)
    [line] = process.stderr.splitlines()
    assert (process.returncode, process.stdout) == (1, "")
    assert cause in line

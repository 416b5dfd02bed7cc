import os
import shlex
import signal
import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from tercet.cli.arena.external_engine import split_command
from tercet.cli.arena.match_runner import generate_openings, play_pairs
from tercet.cli.arena.players import PlayerConfig
from tercet.cli.arena.statistics import SPRT_BOUND, MatchStatistics, to_elo
from tercet.coach.pgn import read_games
from tercet.games import GAMES
from tests.support import ROOT, TERCET, run_tercet
from tests.test_docs import find_code_blocks

ATAXX_START = "x5o/7/7/7/7/7/o5x x 0 1"
# The child inherits the match's stderr, so that pipe reaches EOF only once the child has ended.
HUNG_WRAPPER = "sh -c 'echo started >&2; sleep 200; true'"


def get_error(*arguments, **options):
    process = run_tercet("match", "ataxx", *arguments, "--games", 2, "--plies", 0, **options)
    assert process.returncode == 1
    assert "Traceback" not in process.stderr
    return process.stderr.splitlines()[-1]


def test_a_command_plays_a_level():
    engine = shlex.join([*TERCET, "engine", "loa"])
    options = "--games", 4, "--go", "nodes 300", "--jobs", 2
    output = run_tercet("match", "loa", engine, "level:1", *options).stdout
    assert "+4 =0 -0, score 100.0%" in output
    assert "As White: score 100.0%" in output


def test_a_script_without_choose_move_is_a_command(tmp_path):
    script = tmp_path / "engine.py"
    source = "from tercet.cli import main\nmain(['engine', 'spectra'])\n"
    script.write_text(f"#!{sys.executable}\n{source}")
    script.chmod(0o755)
    players = script, shlex.join([sys.executable, str(script)])
    assert run_tercet("match", "spectra", *players, "--games", 2, "--go", "nodes 1").returncode == 0


def test_the_sequential_test_stops_early():
    process = run_tercet("match", "loa", "level:4", "random", "--games", 400, "--sprt", 0, 50)
    assert "Sequential test: favours +50 Elo" in process.stdout
    assert int(process.stdout.splitlines()[1].split()[0]) < 100
    assert "Traceback" not in process.stderr


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        ("level:0", "from level:1 to level:99, got 'level:0'"),
        ("no-such-program", "no-such-program"),
        ("missing.py", "no such bot file: missing.py"),
        ("true", "exited before sending uaiok"),
        ("", "must not be empty"),
        ("''", "must not be empty"),
        ("engine 'unclosed", "No closing quotation"),
        (r"printf '\377\376\n'", "exited before sending uaiok"),
        (r"printf 'uaiok\nreadyok\nreadyok\nbestmove \377\n'", f"played '�' in {ATAXX_START}"),
    ],
)
def test_an_invalid_player_gets_one_line(player, cause):
    assert cause in get_error(player, "random")


def test_a_hung_engine_is_killed_with_its_children():
    assert "timed out after 0.3 s" in get_error(
        HUNG_WRAPPER, "random", "--timeout", 0.3, timeout=99
    )


@pytest.mark.parametrize("send_signal", [os.killpg, os.kill], ids=["process group", "process"])
def test_one_interrupt_stops_the_match_and_its_engines(send_signal):
    command = [*TERCET, "match", "ataxx", HUNG_WRAPPER, "random", "--games", "20", "--jobs", "1"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A test run in a shell's background ignores SIGINT, which the child would inherit.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert b"started" in process.stderr.readline()
        send_signal(process.pid, signal.SIGINT)
        _, errors = process.communicate(timeout=99)
    assert (process.returncode, b"Traceback" in errors) == (130, False)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 1 / 0", f"bot.py:2 raised ZeroDivisionError in {ATAXX_START}: division by zero"),
        ("return 'a1'", f"bot.py returned an invalid move in {ATAXX_START}: a1 is not empty"),
        ("pass", f"{ATAXX_START}: move must be one of legal_moves() or its text, got NoneType"),
        ("raise SystemExit(0)", f"bot.py:2 raised SystemExit in {ATAXX_START}"),
        ("while True: pass", f"bot.py timed out after 1 s in {ATAXX_START}"),
        ("return (", "bot.py raised SyntaxError while loading"),
        ("pass\ndel choose_move", "bot.py must define choose_move(match)"),
        ("import os; os._exit(0)", "a player terminated its worker process"),
    ],
)
def test_a_failing_bot_is_reported_with_the_position(body, message, tmp_path):
    (tmp_path / "bot.py").write_text(f"def choose_move(match):\n    {body}\n")
    assert message in get_error("bot.py", "random", "--timeout", 1, cwd=tmp_path)


def test_bot_games_are_saved_and_reproducible(tmp_path):
    (tmp_path / "sibling.py").write_text("from random import choice\n")
    (tmp_path / "my bot.py").write_text(
        "from sibling import choice\n"
        "def choose_move(match):\n"
        "    match.play(choice(match.legal_moves()))\n"  # This must not affect the real game.
        "    return match.notation[-1]\n"
    )
    texts = []
    for jobs in (1, 2):
        options = "--games", 4, "--jobs", jobs, "--pgn", tmp_path / "games.pgn"
        process = run_tercet("match", "spectra", tmp_path / "my bot.py", "level:1", *options)
        texts.append((tmp_path / "games.pgn").read_text())
    assert texts[0] == texts[1]
    records = read_games(texts[0])
    assert [record.tags["White"] == "level:1" for record in records] == [False, True] * 2
    scores = [record.match.outcome().get_score(i % 2) for i, record in enumerate(records)]
    assert f"+{scores.count(1)} ={scores.count(0.5)} -{scores.count(0)}," in process.stdout


def test_a_match_that_cannot_start_keeps_the_pgn_file(tmp_path):
    (tmp_path / "games.pgn").write_text("earlier")
    get_error("level:0", "random", "--pgn", tmp_path / "games.pgn")
    assert (tmp_path / "games.pgn").read_text() == "earlier"


def test_openings_are_distinct_and_reproducible(game):
    first, second = (list(islice(generate_openings(game, 4, Random(1)), 10)) for _ in range(2))
    assert first == second
    assert len(set(map(tuple, first))) == 10


def test_statistics():
    assert (to_elo(0.5), round(to_elo(0.75))) == (0, 191)
    statistics = MatchStatistics([(1, 1)] * 50 + [(1, 0)] * 50)
    assert statistics.compute_interval() == pytest.approx((0.699, 0.801), abs=0.002)
    assert statistics.compute_llr(0, 20) > SPRT_BOUND
    assert MatchStatistics([(1, 0)] * 100).compute_llr(0, 20) < -SPRT_BOUND


@pytest.mark.parametrize(
    ("platform", "text", "expected"),
    [
        ("win32", r'C:\bots\a.exe "D:\my nets\b.bin"', [r"C:\bots\a.exe", r"D:\my nets\b.bin"]),
        ("linux", r"./my\ engine '#1'", ["./my engine", "#1"]),
    ],
)
def test_backslash_is_an_escape_except_on_windows(monkeypatch, platform, text, expected):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        command = split_command(text)
    assert command == expected


@pytest.mark.parametrize("game_id", ["ataxx", "loa"])
def test_manuals_search_bot_beats_level_2(game_id, tmp_path):
    _, source = find_code_blocks("python", ROOT / "docs" / "engine.md")
    (path := tmp_path / "search.py").write_text(source)
    configs = [PlayerConfig(str(path)), PlayerConfig("level:2")]
    pairs = list(play_pairs(GAMES[game_id], configs, 5, ply_count=4, seed=1, job_count=1))
    assert sum(result.score for pair in pairs for result in pair) > len(pairs)

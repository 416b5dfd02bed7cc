import re
import shlex
import subprocess

import ataxx.uai
import pytest

from tercet.cli.go_command import parse_go_command
from tercet.cli.protocol import Session
from tercet.core.engine import conclusion
from tercet.core.rules import Side
from tercet.play.match import Match
from tercet.play.opponent import search_reply
from tests.support import TERCET, run_tercet
from tools.games import get_won_game

# Red leads by six pieces, and the 100th half-move without a clone is next.
CLOCK_99 = "position fen xxx3o/xxx4/7/7/7/7/o4xx x 99 70"


def send_commands(session, *commands, max_steps=100_000):
    lines = []
    for command in commands:
        session.receive(command)
    for _ in range(max_steps):
        if session.busy:
            lines += session.step()
    return lines


def run_session(game_id, *commands):
    session = Session(game_id)
    return [line for command in commands for line in send_commands(session, command)]


def get_best_moves(lines):
    return [line.split()[1] for line in lines if line.startswith("bestmove")]


def get_info_field(line, name):
    return int(re.search(rf" {name} (-?\d+)", line)[1])


def get_pv(line):
    return line.partition(" pv ")[2].split()


@pytest.mark.parametrize("protocol", ["ugi", "uai"])
def test_handshake(protocol):
    lines = run_session("ataxx", protocol, f"{protocol}newgame", "isready")
    assert (lines[0], *lines[-2:]) == ("id name Tercet", f"{protocol}ok", "readyok")
    assert "option name MultiPV type spin default 1 min 1 max 256" in lines


def test_unknown_query_gets_a_response():
    assert run_session("ataxx", "query mood")[-1] == "response unknown"


def test_queries(game):
    queries = "query p1turn", "query gameover", "query result"
    final_position = f"position startpos moves {' '.join(get_won_game(game))}"
    assert run_session(game.id, *queries, final_position, *queries) == [
        f"response {word}" for word in ["true", "false", "none", "false", "true", "p1win"]
    ]


def test_perft_and_diagram():
    position = "position fen x5o/7/7/7/7/7/o5x o 0 1 moves b2"
    lines = run_session("ataxx", position, "go perft 2", "d")
    assert {"f2: 27", "Nodes searched: 432", "2 . o . . . . ."} <= set(lines)
    assert lines[-1] == "Fen: x5o/7/7/7/7/1o5/o5x x 0 2"
    assert run_session("ataxx", "go perft 4")[-1] == "Nodes searched: 155888"


@pytest.mark.parametrize(
    "arguments",
    [
        "depth 2",
        "nodes 200",
        "movetime 20",
        "p1time 300 p2time 9",
        "btime 300 binc 10",
        "btime -5 movestogo 0",
        "movetime 0",
        "mate 1",
        "depth 0",
        "nodes -1",
        "depth many nodes 50",
        "nodes 50 depth",
        "quickly 3 nodes 50 please",
        "searchmoves z9 nodes 50",
    ],
)
def test_go_gets_one_legal_best_move(game, arguments):
    lines = run_session(game.id, f"go {arguments}")
    [move] = get_best_moves(lines)
    assert re.fullmatch(r"info depth \d+ score cp -?\d+ nodes \d+ time \d+ pv .+", lines[-2])
    assert Match(game, None, get_pv(lines[-2])).notation[0] == move


def test_go_with_only_the_opponents_clock_gets_a_best_move():
    assert len(get_best_moves(run_session("ataxx", "go wtime 100"))) == 1


@pytest.mark.parametrize(
    ("arguments", "seconds"),
    [
        ("movetime 50 btime 60000 wtime 60000", 0.05),
        ("btime 60000 movetime 5000", 5),
        ("btime 60000 binc 1000 wtime 1", 2.5),
        ("p1time 1000 movestogo 1", 0.5),
        ("wtime 100", 1),
        ("mate 40", 1),
        ("simulations 5", 1),
        ("depth 9", float("inf")),
    ],
)
def test_time_allocation(arguments, seconds):
    assert parse_go_command(arguments.split()).allocate_seconds(Side.FIRST, 1) == seconds


def test_queued_searches_each_get_a_best_move():
    commands = "go searchmoves g3 f2 depth 1", "go movetime 0", "go infinite", "go ponder btime 100"
    assert len(get_best_moves(send_commands(Session("ataxx"), *commands, "stop"))) == 4


@pytest.mark.parametrize("level", [0, 1, 5])
def test_searchmoves_restricts_the_root_moves(game, level):
    match = Match(game)
    for move in map(match.position.write_move, match.legal_moves()[:15:7]):
        commands = f"setoption name Level value {level}", f"go searchmoves {move} nodes 300"
        assert get_best_moves(run_session(game.id, *commands)) == [move]


@pytest.mark.parametrize(
    ("mode", "command"), [("ponder", "ponderhit"), ("ponder", "stop"), ("infinite", "stop")]
)
def test_a_finished_search_idles_until_it_may_send_its_move(mode, command):
    session = Session("ataxx")
    assert get_best_moves(send_commands(session, f"go {mode} depth 2")) == []
    assert not session.busy
    assert send_commands(session, "isready")[0] == "readyok"
    assert len(get_best_moves(send_commands(session, command))) == 1


def test_pondering_ignores_the_clock_until_ponderhit():
    session = Session("ataxx")
    assert get_best_moves(send_commands(session, "go ponder movetime 1", max_steps=20)) == []
    assert len(get_best_moves(send_commands(session, "ponderhit"))) == 1


@pytest.mark.parametrize(
    ("command", "last_line"),
    [("go perft 9", "info string perft stopped"), ("go infinite", "bestmove")],
)
def test_isready_and_stop_are_handled_during_a_command(command, last_line):
    session = Session("loa")
    send_commands(session, command, max_steps=10)
    assert "readyok" in send_commands(session, "position startpos", "isready", max_steps=1)
    assert send_commands(session, "stop", max_steps=3)[-1].startswith(last_line)
    assert not session.busy


@pytest.mark.parametrize("limit", ["", "movetime 60000", "nodes 999999", "btime 9000000"])
def test_a_level_plays_as_on_the_page_with_or_without_a_limit(game, limit):
    match = Match(game, None, get_won_game(game)[:6])
    options = "setoption name Level value 3", "setoption name Seed value 9"
    position = f"position startpos moves {' '.join(match.notation)}"
    lines = run_session(game.id, *options, position, f"go {limit}")
    expected = conclusion(search_reply(match, 3, 9))
    assert get_best_moves(lines) == [match.position.write_move(expected.move)]
    assert get_info_field(lines[-2], "nodes") == expected.nodes


def test_a_limit_shortens_the_search_of_a_level():
    lines = run_session("ataxx", "setoption name Level value 10", "go depth 2")
    assert get_info_field(lines[-2], "depth") == 2


def test_multipv_reports_distinct_whole_lines(game):
    lines = run_session(game.id, "setoption name MultiPV value 3", "go nodes 6000")
    infos = lines[-4:-1]
    assert [get_info_field(line, "multipv") for line in infos] == [1, 2, 3]
    scores = [get_info_field(line, "cp") for line in infos]
    assert scores == sorted(scores, reverse=True)
    pvs = [Match(game, None, get_pv(line)).notation for line in infos]
    assert len({pv[0] for pv in pvs}) == 3
    assert min(map(len, pvs)) > 1
    assert get_best_moves(lines) == [pvs[0][0]]


@pytest.mark.parametrize("handshake", [[], ["uai"], ["ugi", "uai", "uainewgame"]])
@pytest.mark.parametrize("limit", ["depth 3", "movetime 30"])
def test_under_uai_the_leader_avoids_the_halfmove_clock_draw(handshake, limit):
    [move] = get_best_moves(run_session("ataxx", *handshake, CLOCK_99, f"go {limit}"))
    assert len(move) == 2


def test_under_ugi_the_leader_ends_the_game_on_the_halfmove_clock():
    [move] = get_best_moves(run_session("ataxx", "ugi", "uginewgame", CLOCK_99, "go depth 3"))
    assert len(move) == 4


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("dance", "unknown command 'dance'"),
        ("position startpos moves b6 b6", "move 1 (Blue): b6 is not empty"),
        ("position fen 7/7 x", "7 ranks"),
        ("position", "usage: position"),
        ("go depth many nodes 9", "depth must be an integer, got 'many'"),
        ("go nodes 0", "nodes must be >= 1, got 0"),
        ("go perft 99", "perft depth must be from 0 to 12, got 99"),
        ("setoption name Level value 11", "Level must be from 0 to 10, got 11"),
        ("setoption name MultiPV value 0", "MultiPV must be from 1 to 256, got 0"),
        ("query mood", "unknown query"),
    ],
)
def test_an_invalid_command_names_its_cause_and_changes_nothing(command, cause):
    lines = run_session("ataxx", "position startpos moves f2", command, "d")
    assert lines[0].startswith("info string")
    assert cause in lines[0]
    assert lines[-1] == "Fen: x5o/7/7/7/7/5x1/o5x o 0 1"


@pytest.mark.parametrize("content", [b"", b"not a network\n"])
def test_an_invalid_weights_file_gets_one_line(content, tmp_path):
    (tmp_path / "weights.bin").write_bytes(content)
    process = run_tercet("engine", "ataxx", "--weights", tmp_path / "weights.bin")
    [line] = process.stderr.splitlines()
    assert (process.returncode, "weights" in line) == (1, True)


@pytest.mark.parametrize("runtime", [[], ["--pyodide"]], ids=["cpython", "pyodide"])
def test_an_infinite_search_answers_isready_and_stops(runtime):
    command = [*TERCET, "engine", "loa", *runtime]
    with subprocess.Popen(command, stdin=-1, stdout=-1, text=True, bufsize=1) as engine:
        engine.stdin.write("go infinite\nisready\n")
        assert next(line for line in engine.stdout if not line.startswith("info")) == "readyok\n"
        output, _ = engine.communicate("stop\nquit\n")
    assert output.splitlines()[-1].startswith("bestmove")
    assert engine.returncode == 0


def test_pyodide_searches_exactly_as_cpython_does(game):
    position = f"position startpos moves {' '.join(get_won_game(game)[:9])}"
    script = f"{position}\ngo nodes 2000\ngo perft 0\n"
    outputs = [
        run_tercet("engine", game.id, *flag, stdin=script).stdout for flag in ([], ["--pyodide"])
    ]
    native, wasm = (re.sub(r" time \d+", "", output).splitlines()[-3:] for output in outputs)
    assert native == wasm
    assert native[-2].startswith("bestmove")


@pytest.mark.filterwarnings("ignore:line buffering")  # From python-ataxx's call of Popen.
def test_python_ataxx_plays_a_whole_game_against_the_engine(tmp_path):
    launcher = tmp_path / "engine"
    launcher.write_text(f"#!/bin/sh\nexec {shlex.join(TERCET)} engine ataxx\n")
    launcher.chmod(0o755)
    engine, board = ataxx.uai.Engine(str(launcher)), ataxx.Board()
    engine.uai()
    engine.isready()
    while not board.gameover():
        move = board.legal_moves()[0]
        if board.turn == ataxx.BLACK:
            engine.position(board.get_fen())
            move = ataxx.Move.from_san(engine.go(nodes=300)[0])
        assert board.is_legal(move)
        board.makemove(move)
    engine.quit()
    assert board.result() == "1-0"

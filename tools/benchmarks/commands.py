"""The Python API and the command line, on typical and on very long games."""

import re
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from timeit import Timer, repeat

from tercet.coach.pgn import GameRecord, read_game, write_pgn
from tercet.coach.review import Review
from tercet.games import GAMES
from tercet.play.match import Match
from tools.benchmarks import print_heading, print_row
from tools.benchmarks.inputs import get_long_game, get_typical_game
from tools.games import play_levels

_ENDGAME_COUNT = 40


def measure_time(function: Callable[[], object], repeat_count: int = 3) -> str:
    return f"{1000 * median(repeat(function, number=1, repeat=repeat_count)):,.0f} ms"


def run_tercet(*arguments: str, script: str = "") -> str:
    command = [sys.executable, "-m", "tercet", *arguments]
    return subprocess.run(command, input=script, capture_output=True, text=True).stdout


def print_game_row(game_id: str, moves: list[str], file: Path) -> None:
    match = Match(GAMES[game_id], None, moves)
    file.write_text(text := write_pgn(GameRecord(match)))
    search = f"position startpos moves {' '.join(moves[:-1])}\ngo depth 1\n"
    print_row(
        f"{match.game.title}, {len(moves):,} moves",
        measure_time(partial(read_game, text)),
        measure_time(lambda: list(Review(match).verdicts()), repeat_count=1),
        measure_time(partial(run_tercet, "review", str(file)), repeat_count=1),
        measure_time(partial(run_tercet, "engine", game_id, script=search)),
    )


def print_move_rates() -> None:
    print_heading("Moves a second", "`play` and `undo`", "`position.play`")
    for game in GAMES.values():
        match = Match(game)
        moves, position = match.legal_moves(), match.position
        rates = []
        for statement in ("match.play(move); match.undo()", "position.play(move)"):
            variables = {"match": match, "moves": moves, "position": position}
            timer = Timer(f"for move in moves: {statement}", timer=process_time, globals=variables)
            count, seconds = timer.autorange()
            rates.append(f"{round(count * len(moves) / seconds, -3):,.0f}")
        print_row(game.title, *rates)


def search_in_pyodide(game_id: str, games: list[list[str]], limit: str) -> list[tuple[int, int]]:
    """Return the nodes and the milliseconds of a search at the end of each list of moves."""
    script = "".join(f"position startpos moves {' '.join(moves)}\ngo {limit}\n" for moves in games)
    output = run_tercet("engine", game_id, "--pyodide", script=script + "go depth 1\n")
    results = re.findall(r"nodes (\d+) time (\d+) .*\nbestmove", output)
    return [(int(nodes), int(time)) for nodes, time in results[:-1]]


def main() -> None:
    print_heading(
        "Game", "`read_game`", "`Review`", "`tercet review`", "`tercet engine`, first move"
    )
    with TemporaryDirectory() as directory:
        for game_id, moves in [
            *((name, get_typical_game(name)) for name in GAMES),
            ("loa", get_long_game()),
        ]:
            print_game_row(game_id, moves, Path(directory, "game.pgn"))

    print_move_rates()
    print_heading("In Pyodide", "")
    for game_id in ("ataxx", "loa"):
        searches = search_in_pyodide(
            game_id, [get_typical_game(game_id)[:n] for n in range(4, 30)], "nodes 20000"
        )
        nodes, time = map(sum, zip(*searches, strict=True))
        print_row(GAMES[game_id].title, f"{nodes / time:.0f},000 nodes a second")
    endgames = [
        play_levels(GAMES["spectra"], (n % 2, 1), n).notation[:37] for n in range(_ENDGAME_COUNT)
    ]
    times = [time for _, time in search_in_pyodide("spectra", endgames, "depth 12")]
    print_row(
        "Spectra, solving 12 free squares", f"median {median(times):.0f} ms, worst {max(times)} ms"
    )


if __name__ == "__main__":
    main()

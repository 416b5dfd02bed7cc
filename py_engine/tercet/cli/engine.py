"""`tercet engine`: a protocol session on standard input and output."""

import subprocess
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from tercet.cli.protocol import Session
from tercet.games import GAMES
from tercet.seeds import PACKAGE_DIRECTORY
from tercet.site.runtime import build_node_command


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--pyodide", action="store_true", help="run inside Pyodide, under Node")
    parser.add_argument("--weights", metavar="FILE", help="replace the evaluation weights")


def run_command(arguments: Namespace) -> None:
    session = Session(arguments.game, arguments.weights)  # Also validates them for --pyodide.
    if arguments.pyodide:
        weights = [str(Path(arguments.weights).resolve())] if arguments.weights else []
        command = build_node_command("engine.mjs", str(PACKAGE_DIRECTORY), arguments.game, *weights)
        raise SystemExit(subprocess.call(command))

    lines: SimpleQueue[str] = SimpleQueue()
    Thread(target=_read_input, args=[lines], daemon=True).start()
    while not session.finished:
        while not (session.busy and lines.empty()):
            session.receive(lines.get())
        for line in session.step():
            print(line, flush=True)


def _read_input(lines: SimpleQueue[str]) -> None:
    # A separate file object: the interpreter cannot exit while a thread holds the lock of stdin.
    with open(sys.stdin.fileno(), encoding="utf-8", errors="replace", closefd=False) as stream:
        for line in stream:
            lines.put(line)
    lines.put("quit")

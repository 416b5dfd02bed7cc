"""The `tercet` command. Nothing in this package is shipped to the page."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from tercet.core.errors import TercetError

# Each command is a module of this package with `add_arguments(parser)` and `run(arguments)`.
COMMANDS = {
    "serve": "play in the browser (the default)",
    "build": "write the site to a directory",
    "engine": "speak UGI and UAI on standard input and output",
    "match": "play two engines or bots against each other",
    "review": "grade the moves of a game",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")

    parser = argparse.ArgumentParser(prog="tercet", description="Three games and an opponent.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == words[0]:  # Importing only this one keeps start-up short.
            module = import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.set_defaults(run_command=module.run_command)

    arguments = parser.parse_args(words)
    try:
        arguments.run_command(arguments)
    except (TercetError, OSError) as error:
        print(f"tercet: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0

"""`tercet build`: write the site to a directory."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tercet.core.errors import TercetError, quote
from tercet.site.builder import SINGLE_FILE, write_site


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("output_directory", type=Path, metavar="DIR")
    parser.add_argument("--url", default="", help="the site's public URL, for link previews")


def run_command(arguments: Namespace) -> None:
    if arguments.url and not arguments.url.startswith(("https://", "http://")):
        raise TercetError(f"--url must start with https:// or http://, got {quote(arguments.url)}")
    write_site(arguments.output_directory, arguments.url)
    print(f"Wrote the site to {arguments.output_directory}; {SINGLE_FILE} there plays from disk.")

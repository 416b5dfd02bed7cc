"""`tercet serve`: serve the game on this machine, and open it."""

import errno
import os
import webbrowser
from argparse import ArgumentParser, Namespace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from tercet.core.errors import TercetError
from tercet.site.builder import write_site

DEFAULT_PORT = 8737


class SiteHandler(SimpleHTTPRequestHandler):
    # The system's own table of types can be wrong, and browsers refuse a mistyped module.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # On Windows it would let two servers share the port.
    request_queue_size = 64


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, help="each port has scores of its own"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run_command(arguments: Namespace) -> None:
    port = arguments.port
    if not 0 < port < 65536:
        raise TercetError(f"--port must be from 1 to 65535, got {port}")
    address = f"http://127.0.0.1:{port}/"
    with TemporaryDirectory() as site_directory:
        try:
            server = _Server(("127.0.0.1", port), partial(SiteHandler, directory=site_directory))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
            raise TercetError(
                f"port {port} is busy. If Tercet is already running, open {address}. Otherwise "
                "free the port: your scores belong to that address, and --port starts without them"
            ) from None
        with server:
            write_site(Path(site_directory))
            print(f"Tercet is at {address} (Ctrl+C stops it)", flush=True)
            if not arguments.no_browser:
                Thread(target=webbrowser.open, args=[address], daemon=True).start()
            server.serve_forever()

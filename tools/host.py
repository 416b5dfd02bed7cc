"""A static host for tests and benchmarks. Like GitHub Pages, it gzips, and serves a sub-path."""

import gzip
import mimetypes
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Lock, Thread
from typing import Self

from tercet.cli.serve import SiteHandler

SUB_PATH = "/someone/tercet/"
_THROTTLED_CHUNK_BYTES = 4096


@cache
def compress_gzip(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6)


class Host:
    """Serves `files` from memory. Its public attributes may be changed while it runs."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = dict(files)
        self.index_name: str | None = "index.html"  # The file for the URL that ends in "/".
        self.redirects: dict[str, str] = {}  # From a file name to a relative URL.
        self.cache_control = "max-age=600"
        self.bytes_per_second: float | None = None  # Shared by all connections.
        # Called halfway through a file. It may block, or raise ConnectionError to disconnect.
        self.on_half_sent: Callable[[str], object] = lambda name: None
        self.responses: list[tuple[str, int]] = []  # Each file name and its size in bytes.
        self.completion_times: dict[str, float] = {}  # When each file's last byte was sent.
        self._bandwidth_lock = Lock()
        host = self

        class Handler(SimpleHTTPRequestHandler):
            log_message = SiteHandler.log_message

            def do_GET(self) -> None:
                with suppress(ConnectionError):
                    host._handle_request(self)

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.socket.listen(64)
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"

    def __enter__(self) -> Self:
        Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def _handle_request(self, request: BaseHTTPRequestHandler) -> None:
        name = request.path.removeprefix(SUB_PATH).partition("?")[0]
        if name in self.redirects:
            request.send_response(HTTPStatus.FOUND)
            request.send_header("Location", self.redirects[name])
            request.end_headers()
        elif (filename := name or self.index_name) in self.files:
            self._send_file(request, filename)
        else:
            request.send_error(HTTPStatus.NOT_FOUND)

    def _send_file(self, request: BaseHTTPRequestHandler, name: str) -> None:
        body = compress_gzip(self.files[name])
        self.responses.append((name, len(body)))
        request.send_response(HTTPStatus.OK)
        request.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/zip")
        request.send_header("Content-Encoding", "gzip")
        request.send_header("Content-Length", str(len(body)))
        request.send_header("Cache-Control", self.cache_control)
        request.end_headers()
        self._write_bytes(request, body[: len(body) // 2])
        self.on_half_sent(name)
        self._write_bytes(request, body[len(body) // 2 :])
        self.completion_times[name] = time.time()

    def _write_bytes(self, request: BaseHTTPRequestHandler, data: bytes) -> None:
        if self.bytes_per_second is None:
            request.wfile.write(data)
            return
        for start in range(0, len(data), _THROTTLED_CHUNK_BYTES):
            chunk = data[start : start + _THROTTLED_CHUNK_BYTES]
            with self._bandwidth_lock:
                time.sleep(len(chunk) / self.bytes_per_second)
            request.wfile.write(chunk)

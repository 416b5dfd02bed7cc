"""The developer's loop: serves the site, and rebuilds and reloads it whenever a source is saved."""

import subprocess
import sys
import time
import webbrowser
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from watchfiles import watch

from tercet.seeds import SOURCE_DIRECTORY
from tools.host import Host

WATCHED_DIRECTORIES = [SOURCE_DIRECTORY / name for name in ("py_engine", "seeds", "web")]
# A service worker would go on serving the previous build.
_RELOAD_SCRIPT = """delete Navigator.prototype.serviceWorker;
setInterval(async () => {
  const response = await fetch("build-id").catch(() => null);
  if (response && (await response.text()) !== "%s") location.reload();
}, 300);"""


def build_files() -> dict[str, bytes] | None:
    """None if the build fails. It runs in a new process, which imports the saved modules."""
    with TemporaryDirectory() as name:
        if subprocess.call([sys.executable, "-m", "tercet", "build", name]):
            return None
        paths = (path for path in Path(name).rglob("*") if path.is_file())
        return {path.relative_to(name).as_posix(): path.read_bytes() for path in paths}


def publish_files(host: Host, files: dict[str, bytes]) -> None:
    """Serve `files`, and make every open page reload."""
    build_id = str(time.time_ns())
    page = files["index.html"].replace(b"</title>", b'</title><script src="reload.js"></script>')
    script = (_RELOAD_SCRIPT % build_id).encode()
    host.cache_control = "no-store"
    host.files = files | {"index.html": page, "reload.js": script, "build-id": build_id.encode()}


def rebuild_on_changes(host: Host, changes: Iterable[object]) -> None:
    for _ in changes:
        if files := build_files():
            publish_files(host, files)


def main() -> None:
    with Host({}) as host:
        rebuild_on_changes(host, ["the first build"])
        print(f"Tercet is at {host.url} (Ctrl+C stops it)", flush=True)
        if "--no-browser" not in sys.argv:
            webbrowser.open(host.url)
        rebuild_on_changes(host, watch(*WATCHED_DIRECTORIES, raise_interrupt=False))


if __name__ == "__main__":
    main()

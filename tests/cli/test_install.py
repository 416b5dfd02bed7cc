"""The package, installed outside the checkout."""

import os
import shutil
import socket
import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.support import ROOT

DIRECTORIES = ["py_engine", "web", "seeds"]
FILES = [
    "pyproject.toml",
    "package.json",
    "package-lock.json",
    "LICENSE",
    "README.md",
    ".gitignore",
]


def run_command(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.mark.parametrize("source_kind", ["wheel", "git"])
def test_installed_command_builds_serves_and_plays(source_kind, site, tmp_path):
    copy, environment = tmp_path / "copy", tmp_path / "venv"
    for directory in DIRECTORIES:
        shutil.copytree(ROOT / directory, copy / directory)
    for file in FILES:
        shutil.copy(ROOT / file, copy)
    run_command(sys.executable, "-m", "venv", "--without-pip", environment)
    pip = sys.executable, "-m", "pip", "--python", environment / "bin" / "python"
    if source_kind == "wheel":
        run_command(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, copy)
        [source] = tmp_path.glob("*.whl")
    else:
        identity = "-c", "user.name=test", "-c", "user.email=test@invalid"
        for step in (["init"], ["add", "."], [*identity, "commit", "--message=copy"]):
            run_command("git", *step, cwd=copy)
        source = f"git+{copy.as_uri()}"
    run_command(*pip, "install", "--no-compile", source)
    shutil.rmtree(copy)

    tercet = environment / "bin" / "tercet"
    options = {"cwd": tmp_path, "env": os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}}
    without_node = options["env"] | {"PATH": ""}
    failure = subprocess.run([tercet, "build", "out"], env=without_node, capture_output=True)
    assert b"needs Node 20" in failure.stderr
    assert "bestmove" in run_command(
        tercet, "engine", "ataxx", input="go depth 2\n", env=without_node
    )

    run_command(tercet, "build", "out", **options)
    assert (tmp_path / "out" / "tercet.html").read_bytes() == site["tercet.html"]

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [tercet, "--no-browser", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            assert f"http://127.0.0.1:{port}/" in server.stdout.readline()
            with urlopen(f"http://127.0.0.1:{port}/") as response:
                assert response.read() == site["index.html"]
        finally:
            server.terminate()

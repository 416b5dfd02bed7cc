"""The pinned tools that build the site."""

import shutil
import subprocess
import sys
from functools import cache
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from tercet.core.errors import TercetError
from tercet.seeds import IS_INSTALLED, SOURCE_DIRECTORY

NODE_SCRIPTS = Path(__file__).with_name("node")

_NPM_FILES = ("package.json", "package-lock.json")
_WHEEL_REQUIREMENTS = Path(__file__).with_name("wheels.txt")


def compute_digest(*parts: bytes) -> str:
    return sha256(b"".join(sha256(part).digest() for part in parts)).hexdigest()[:12]


@cache
def ensure_runtime_directory() -> Path:
    """The directory whose node_modules holds Pyodide, micropip and esbuild. Filled on first use."""
    lock_digest = compute_digest(
        *(
            p.read_bytes()
            for p in [_WHEEL_REQUIREMENTS, *(SOURCE_DIRECTORY / n for n in _NPM_FILES)]
        )
    )
    directory = user_cache_path("tercet") / lock_digest if IS_INSTALLED else SOURCE_DIRECTORY
    marker = directory / "node_modules" / f".ready-{lock_digest}"
    if not marker.exists():
        npm = [_find_program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        print(f"Preparing the runtime in {directory}", file=sys.stderr)
        if IS_INSTALLED:
            directory.mkdir(parents=True, exist_ok=True)
            for name in _NPM_FILES:
                shutil.copy(SOURCE_DIRECTORY / name, directory)
            npm.append("--omit=dev")
        run_tool("npm ci", npm, directory)
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        requirements = [
            "--python-version=3.14",
            "-r",
            str(_WHEEL_REQUIREMENTS),
            "-d",
            "node_modules/.wheels",
        ]
        run_tool("downloading micropip", pip + requirements, directory)
        marker.touch()
    return directory


def read_pyodide_file(filename: str) -> bytes:
    return (ensure_runtime_directory() / "node_modules" / "pyodide" / filename).read_bytes()


def find_pinned_wheel(package: str) -> Path:
    [path] = (ensure_runtime_directory() / "node_modules" / ".wheels").glob(f"{package}-*.whl")
    return path


def build_node_command(script: str, *arguments: str) -> list[str]:
    path = NODE_SCRIPTS / script
    return [_find_program("node"), str(path), str(ensure_runtime_directory()), *arguments]


def run_tool(name: str, command: list[str], directory: Path | None = None) -> None:
    process = subprocess.run(command, cwd=directory, stdin=subprocess.DEVNULL, capture_output=True)
    if process.returncode:
        raise TercetError(f"{name} failed:\n{process.stderr.decode(errors='replace')[-3000:]}")


def _find_program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise TercetError(f"this needs Node 20 or newer, and `{name}` is not on PATH")
    return path

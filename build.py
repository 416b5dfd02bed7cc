"""Set up what is missing, then build, serve or test Tercet. It needs Python 3.11+ and Node 20+.

python3 build.py         write dist/site/ and dist/tercet.html
python3 build.py serve   build, serve on this machine, and open the game
python3 build.py dev     serve, and rebuild and reload whenever a source is saved
python3 build.py test    run every test, or with --quick the fast ones that need only Python;
                         further arguments go to pytest
python3 build.py lint    run the linters and the type checkers
"""

import os
import shutil
import subprocess
import sys
import venv
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PARALLEL_OPTIONS = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")
QUICK_OPTIONS = (
    "-m",
    "not slow",
    "--ignore=tests/page",
    "--ignore=tests/site",
    "--ignore=tests/cli",
)
_PREPARE_RUNTIME = "from tercet.site import runtime; runtime.ensure_runtime_directory()"


def run_command(*command: object) -> None:
    if status := subprocess.call([str(argument) for argument in command], cwd=ROOT):
        raise SystemExit(status)


def run_module(*arguments: object) -> None:
    run_command(PYTHON, "-m", *arguments)


def ensure_environment(*, for_development: bool) -> None:
    project_digest = sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()[:12]
    basic_marker, full_marker = (
        ENVIRONMENT / f".basic-{project_digest}",
        ENVIRONMENT / f".full-{project_digest}",
    )
    if full_marker.exists() or (basic_marker.exists() and not for_development):
        return
    print("Setting up .venv", flush=True)
    if not any(ENVIRONMENT.glob("*/pip*")):
        venv.create(ENVIRONMENT, with_pip=True)
    project = ".[dev]" if for_development else "."
    run_module("pip", "install", "--quiet", "--no-compile", "--editable", project)
    (full_marker if for_development else basic_marker).touch()


def build_site(*arguments: str) -> None:
    run_module("tercet", "build", "dist/site", *arguments)
    shutil.copy(ROOT / "dist/site/tercet.html", ROOT / "dist")


def run_linters() -> None:
    run_command(PYTHON, "-c", _PREPARE_RUNTIME)
    run_module("ruff", "check")
    run_module("ruff", "format", "--check")
    run_module("mypy")
    run_module("tools.api_types", "--check")
    type_checks = (f"tsc -p tsconfig{part}.json" for part in ("", ".worker", ".node"))
    for tool in ("biome ci --error-on-warnings", *type_checks):
        run_command(shutil.which("npx"), "--no-install", *tool.split())


def run_tests(*arguments: str) -> None:
    if "--quick" in arguments:
        other_arguments = [argument for argument in arguments if argument != "--quick"]
        run_module("pytest", *PARALLEL_OPTIONS, *QUICK_OPTIONS, *other_arguments)
        return
    run_command(PYTHON, "-c", _PREPARE_RUNTIME)  # Once, before the parallel workers need it.
    run_module("tools.browsers")
    run_module("pytest", *PARALLEL_OPTIONS, *(arguments or ["-m", "not serial"]))
    if not arguments:
        run_module("pytest", "-m", "serial")


def main(command: str = "build", *arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        raise SystemExit("Tercet needs Python 3.11 or newer.")
    if command not in ("build", "serve", "dev", "test", "lint"):
        raise SystemExit(__doc__)
    ensure_environment(for_development=command in ("dev", "test", "lint"))
    if command == "lint":
        run_linters()
    elif command == "test":
        run_tests(*arguments)
    elif command == "dev":
        run_module("tools.dev", *arguments)
    elif command == "serve":
        build_site()
        run_module("tercet", "serve", *arguments)
    else:
        build_site(*arguments)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        raise SystemExit(130) from None

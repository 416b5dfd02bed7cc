"""The page's reduced Python, and what it assumes about Pyodide. An upgrade starts here."""

import gzip
import json
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from tercet.app.runtime.operations import REDUCERS
from tercet.bridge import handle_request
from tercet.core.errors import TercetError
from tercet.games import GAMES
from tercet.site.archives import read_zip
from tercet.site.library import UNUSED_MODULES, find_library_imports, to_module_name
from tercet.site.runtime import find_pinned_wheel, read_pyodide_file
from tests.support import ROOT, get_lost_game
from tools import headless

REPLAY_SCRIPT = """
import importlib, json, pkgutil, sys, traceback
from pathlib import Path
import tercet
from tercet.bridge import handle_request

home_request, run_request, *requests = json.loads(Path("/work/requests.json").read_text())
list(handle_request(home_request))
list(handle_request(run_request))
first_modules = sorted(sys.modules)
errors = [json.loads(list(handle_request(text))[-1]).get("error") for text in requests]
modules = [m.name for m in pkgutil.walk_packages(tercet.__path__, "tercet.")]
uncompiled = [m for m in modules if not importlib.import_module(m).__file__.endswith(".pyc")]
try:
    tercet.games.get_game("chess")
except Exception:
    trace = traceback.format_exc()
print(json.dumps(dict(modules=first_modules, errors=errors, uncompiled=uncompiled, trace=trace)))
"""


def record_requests(patch):
    """Use every screen in CPython, home and Spectra first. Return each request and its error."""
    errors = {}

    def handle_and_record(text):
        *_, last_message = handle_request(text)
        errors[text] = json.loads(last_message).get("error")
        return [last_message]

    patch.setattr(headless, "handle_request", handle_and_record)
    tab = headless.HeadlessTab().open("", settle=False).open("spectra")
    for game in GAMES.values():
        moves = get_lost_game(game)[:4]
        tab.open(game.id).play(moves[0])
        for screen in REDUCERS:
            tab.route = {"screen": screen, "game": game.id, "query": {"moves": "_".join(moves)}}
            tab.response = {}
            tab.dispatch("open", settle=False)
    for text in (
        "1. f2 b1 {café} 1-0",
        "(;SU[LOA];B[b1-b3])",
        "http://[/#/loa/review?moves=%FF",
        "",
    ):
        with suppress(TercetError):
            tab.request("import_game", text=text)
    for text in ("{}", '{"op": "dispatch"}'):
        handle_and_record(text)
    return errors


@pytest.fixture(scope="module")
def expected_errors():
    with pytest.MonkeyPatch.context() as patch:
        return record_requests(patch)


@pytest.fixture(scope="module")
def report(site, expected_errors, tmp_path_factory):
    directory = tmp_path_factory.mktemp("pyodide")
    for name, data in site.items():
        if name.endswith(".whl"):
            (directory / Path(name).name).write_bytes(data)
        elif name.endswith("python_stdlib.bin"):
            (directory / "library.zip").write_bytes(gzip.decompress(data))
    (directory / "requests.json").write_text(json.dumps(list(expected_errors)))
    (directory / "script.py").write_text(REPLAY_SCRIPT)
    command = ["node", Path(__file__).with_name("run-script.mjs"), directory]
    process = subprocess.run(command, capture_output=True, text=True)
    assert process.returncode == 0, process.stderr[-3000:]
    return json.loads(process.stdout)


def test_requests_need_no_module_that_the_library_lacks(report, expected_errors):
    assert report["errors"] == list(expected_errors.values())[2:]


def test_opening_home_and_one_game_imports_no_other(report):
    assert [game for game in GAMES if f"tercet.games.{game}" in report["modules"]] == ["spectra"]


def test_every_module_is_installed_as_bytecode(report):
    assert report["uncompiled"] == [], "check _CACHE_TAG and site/page_modules/wheel_unpacker.py"


def test_traceback_names_the_function_and_the_error(report):
    assert "in get_game" in report["trace"]
    assert "TercetError" in report["trace"]


@pytest.mark.parametrize(
    ("code", "assumption"),
    [
        ("importScripts", "it detects a classic worker by importScripts"),
        ('"python_stdlib.zip"', "the library's URL ends in .zip"),
        ("WebAssembly.instantiateStreaming(", "it instantiates the wasm by streaming"),
        ("wasm instantiation failed", "it only logs a failure to instantiate"),
    ],
)
def test_loader_assumption_holds(code, assumption):
    holds = code.encode() in read_pyodide_file("pyodide.mjs")
    assert holds, f"web/engine/pyodide-loader.js assumes of Pyodide that {assumption}"


def test_stubbed_modules_exist():
    archives = read_pyodide_file("python_stdlib.zip"), find_pinned_wheel("micropip").read_bytes()
    modules = {to_module_name(path) for archive in archives for path in read_zip(archive)}
    assert UNUSED_MODULES - modules == set(), "update UNUSED_MODULES in site/library.py"


def test_library_imports_are_found_in_both_forms():
    source = b"import os.path, numpy\nfrom importlib import resources\nfrom tercet import games"
    assert find_library_imports([source]) == {"os.path", "importlib", "importlib.resources"}


@pytest.mark.parametrize("package", ["Pyodide", "Preact"])
def test_notices_name_the_bundled_version(site, package):
    version = json.loads((ROOT / "package.json").read_text())["dependencies"][package.lower()]
    assert f"{package} {version}," in site["NOTICES.txt"].decode()

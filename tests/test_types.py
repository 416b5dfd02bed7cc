"""The lint rejects a mistyped attribute, action, icon, dialog or address."""

import re
import subprocess
import sys

import pytest

from tests.support import ROOT

MAX_ANY_LINES = 30
SOURCE = """
from tercet.app.runtime.actions import Refresh
from tercet.app.views.controls import create_button, create_dialog_button, create_link
from tercet.games import get_game
from tercet.play.match_cache import load_match

load_match(get_game("ataxx"), None, []).position.turnn
create_button("Undo", "undo", "udno")
create_button("Undo", "unod", Refresh())
create_dialog_button("Share", "share", "shrae")
create_link("Home", None, "#/")
"""


@pytest.mark.slow
def test_each_typo_fails_the_type_check(tmp_path):
    (path := tmp_path / "typos.py").write_text(SOURCE)
    command = [sys.executable, "-m", "mypy", path]
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    assert re.findall(r"typos.py:(\d+): error", output) == ["7", "8", "9", "10", "11"], output


def test_shipped_python_rarely_says_any():
    package = ROOT / "py_engine" / "tercet"
    paths = [
        p for p in package.rglob("*.py") if p.relative_to(package).parts[0] not in ("cli", "site")
    ]
    lines = [line for path in paths for line in path.read_text("utf-8").splitlines()]
    assert 0 < sum(bool(re.search(r"\bAny\b", line)) for line in lines) <= MAX_ANY_LINES

"""Follows the manual's "Adding a game" in a copy of the sources, and plays the result."""

import os
import shutil

import pytest

from tercet.play.match import Match
from tests.noughts import NOUGHTS
from tests.page.steps import expect_label, expect_move_count
from tests.support import FIXTURES, ROOT, run_tercet


def insert_after(path, anchor, text):
    source = path.read_text("utf-8")
    assert anchor in source
    path.write_text(source.replace(anchor, anchor + text, 1), "utf-8")


@pytest.fixture
def site(tmp_path):
    for name in ("py_engine", "web", "seeds"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("LICENSE", "package.json", "package-lock.json"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")

    games, renderers = tmp_path / "py_engine/tercet/games", tmp_path / "web/board/renderers"
    shutil.copy(ROOT / "tests" / "noughts.py", games)
    insert_after(games / "__init__.py", ':SPECTRA",', 'noughts="tercet.games.noughts:NOUGHTS",')
    shutil.copy(FIXTURES / "noughts.js", renderers)
    insert_after(renderers / "index.js", '"./loa.js";', 'import { noughts } from "./noughts.js";')
    insert_after(renderers / "index.js", "RENDERERS = {", "noughts,")
    shutil.copytree(FIXTURES / "noughts", tmp_path / "seeds" / "noughts")

    output = tmp_path / "site"
    result = run_tercet(
        "build", output, env=os.environ | {"PYTHONPATH": str(tmp_path / "py_engine")}
    )
    assert result.returncode == 0, result.stderr
    paths = (path for path in output.rglob("*") if path.is_file())
    return {path.relative_to(output).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def single_file():
    return "file:"  # Unused, and the shared fixture needs the shared site.


def test_a_fourth_game_is_listed_and_played(tab):
    tab.visit().page.locator('[href="#/noughts"]').first.click()
    tab.play_move(Match(NOUGHTS), "b2")
    expect_label(tab, "b2", "crosses")
    expect_move_count(tab, 2)
    tab.resume_game("noughts", ["b2", "b1", "a1", "c3", "a3", "a2"])
    tab.expect_status("Your turn")
    tab.get_cell("c1").click()
    tab.expect_text("You win")
    tab.visit("noughts/learn").expect_text("Complete the top row.")
    tab.visit("noughts/analysis?moves=b2_b1").expect_text("Reviewed 2 of 2")

"""The examples of the manual and of earlier releases run, and the manual's links resolve."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import FIXTURES, ROOT

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
RELEASED_EXAMPLES = [FIXTURES / f"examples-{release}.md" for release in ("1.0", "2.0")]


def find_code_blocks(language, *paths):
    text = "\n".join(path.read_text("utf-8") for path in paths)
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    "paths", [PAGES, *([path] for path in RELEASED_EXAMPLES)], ids=["manual", "1.0", "2.0"]
)
def test_python_examples(paths):
    source = "\n".join(find_code_blocks("pycon", *paths))
    examples = doctest.DocTestParser().get_doctest(source, {}, "docs", "", 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize(
    "block",
    dict.fromkeys(find_code_blocks("console", *PAGES, *RELEASED_EXAMPLES)),
    ids=lambda block: block[2:40],
)
def test_console_examples(block, tmp_path):
    bot_source, *_ = find_code_blocks("python", ROOT / "docs" / "engine.md")
    (tmp_path / "bot.py").write_text(bot_source)
    lines = block.splitlines(keepends=True)
    script = "".join(line[2:] for line in lines if line.startswith("$ "))
    expected = "".join(line for line in lines if not line.startswith("$ "))
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {"PATH": path}
    output = subprocess.check_output(
        ["sh", "-ec", script], cwd=tmp_path, env=environment, text=True
    )
    assert doctest.OutputChecker().check_output(expected, output, doctest.ELLIPSIS), output


def get_anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in get_anchors(target), f"{name}#{anchor}"

"""Imports run one way, and the engine needs the standard library alone."""

import ast
import sys

import pytest

from tests.support import ROOT

PACKAGE = ROOT / "py_engine" / "tercet"
LAYERS = [
    "core",
    "codec",
    "plurals",
    "seeds",
    "sequences",
    "search",
    "games",
    "play",
    "records",
    "coach",
    "app.documents",
    "app.runtime",
    "app.text",
    "app.views",
    "app.screens",
    "bridge",
    "site",
    "cli",
]


def get_layer(name):
    return ".".join(name[1:3]) if name[1] == "app" else name[1]


def iter_imports(layer):
    layer = layer.replace(".", "/")
    for path in [*PACKAGE.glob(f"{layer}/**/*.py"), *PACKAGE.glob(f"{layer}.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module.split(".")


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_those_below_it(layer):
    assert [*PACKAGE.glob(layer.replace(".", "/")), *PACKAGE.glob(f"{layer}.py")]
    used = {get_layer(name) for name in iter_imports(layer) if name[0] == "tercet"}
    assert used <= set(LAYERS[: LAYERS.index(layer) + 1])


@pytest.mark.parametrize("layer", LAYERS[:-2])
def test_the_engine_imports_only_the_standard_library(layer):
    assert {name[0] for name in iter_imports(layer)} <= {"tercet", *sys.stdlib_module_names}

"""Imports between the directories of web/ run one way, and no module is in an import cycle."""

import re
from graphlib import TopologicalSorter

from tests.support import ROOT

WEB = ROOT / "web"
LAYERS = ["engine", "board", "platform", "components", "dialogs", "screens", "."]
RELATIVE_IMPORT = re.compile(r'^(?:import|\} from|export .* from).*?"(\.[^"]+)";', re.MULTILINE)
IMPORTS = {
    path: {
        (path.parent / name).resolve() for name in RELATIVE_IMPORT.findall(path.read_text("utf-8"))
    }
    for path in WEB.rglob("*")
    if path.suffix in (".js", ".jsx")
}


def get_layer(path):
    return "." if path.parent == WEB else path.relative_to(WEB).parts[0]


def get_imported_layers(layer):
    return {
        get_layer(target)
        for path in IMPORTS
        if get_layer(path) == layer
        for target in IMPORTS[path]
    }


def test_a_layer_imports_only_those_below_it():
    assert {get_layer(path) for path in IMPORTS} == set(LAYERS)
    for index, layer in enumerate(LAYERS):
        assert get_imported_layers(layer) <= set(LAYERS[: index + 1]), layer


def test_the_board_imports_nothing_outside_itself():
    assert get_imported_layers("board") == {"board"}


def test_there_is_no_import_cycle():
    assert set(TopologicalSorter(IMPORTS).static_order()) == set(IMPORTS)

"""Runs before a memory snapshot is made, and after it is restored."""

import gc
import sys
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

# A snapshot has no file system, so the wheel's data files are kept in its heap.
_data_files: dict[Path, bytes] = {}


def prepare_snapshot() -> None:
    """Import every module of the library and of the wheel, and read the wheel's other files."""
    [library_path] = [path for path in sys.path if path.endswith(".zip")]
    with ZipFile(library_path) as library:
        names = library.namelist()
    [root] = map(Path, import_module("tercet").__path__)
    for path in sorted(root.rglob("*.*")):
        if path.suffix == ".pyc":
            names.append(path.relative_to(root.parent).as_posix())
        else:
            _data_files[path] = path.read_bytes()
    for name in names:
        import_module(name.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
    gc.collect()
    gc.freeze()


def resume_from_snapshot() -> None:
    for directory in {path.parent for path in _data_files}:
        directory.mkdir(parents=True, exist_ok=True)
    while _data_files:
        path, data = _data_files.popitem()
        with path.open("wb", buffering=0) as file:
            file.write(data)

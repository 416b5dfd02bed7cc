"""Runs before a memory snapshot is made, and after it is restored."""

import gc
from importlib import import_module
from pathlib import Path

# A snapshot has no file system, so the wheel's data files are kept in its heap.
_data_files: dict[Path, bytes] = {}


def prepare() -> None:
    """Import every module of the wheel, and read every other file of it."""
    [root] = map(Path, import_module("tercet").__path__)
    for path in sorted(root.rglob("*.*")):
        if path.suffix == ".pyc":
            name = ".".join(path.relative_to(root.parent).with_suffix("").parts)
            import_module(name.removesuffix(".__init__"))
        else:
            _data_files[path] = path.read_bytes()
    gc.collect()
    gc.freeze()


def restore() -> None:
    while _data_files:
        path, data = _data_files.popitem()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)

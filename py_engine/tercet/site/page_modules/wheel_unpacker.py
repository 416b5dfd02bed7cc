"""Unpacks a wheel for micropip, and writes each module's bytecode in place of its source.

The wheel has both, so that any Python can install it. Writing a file is slow in Pyodide.
"""

import os
import shutil
import sys
from zipfile import ZipFile

_BYTECODE_SUFFIX = f".{sys.implementation.cache_tag}.pyc"


def register_unpacker() -> None:
    """Pyodide unpacks a wheel with the format that is registered under this name."""
    shutil.unregister_unpack_format("whl")
    shutil.register_unpack_format("whl", [".whl"], _unpack_wheel)


def _unpack_wheel(filename: str, directory: str) -> None:
    with ZipFile(filename) as wheel:
        members = {
            name.replace("__pycache__/", "").replace(_BYTECODE_SUFFIX, ".pyc"): name
            for name in wheel.namelist()
        }
        for parent in {path.rpartition("/")[0] for path in members}:
            os.makedirs(f"{directory}/{parent}", exist_ok=True)  # noqa: PTH103
        for path, name in members.items():
            if f"{path}c" not in members:
                # Buffering and pathlib would add calls for each of hundreds of files.
                with open(f"{directory}/{path}", "wb", buffering=0) as file:  # noqa: PTH123
                    file.write(wheel.read(name))

"""The page's standard library: only the modules in use, with micropip, as bytecode."""

import ast
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

from tercet.site.archives import Files, build_zip, read_zip
from tercet.site.bytecode import COMPILER_SOURCE, run_compiler
from tercet.site.cache import load_or_build
from tercet.site.runtime import find_pinned_wheel, read_pyodide_file

# Imported only when needed: to print a traceback, to decode text, or to read a zip.
_LATE_IMPORTS = {"unicodedata", "encodings.cp437", "encodings.utf_8_sig"}
_WORKER_IMPORTS = {"snapshot_hooks", "wheel_unpacker"}  # In page_modules/.
# The library imports these if they exist, and works without them.
_OPTIONAL_MODULES = {"bz2", "lzma", "compression", "ssl"}
# Pyodide and micropip import these at start-up, but call them only for sockets, processes, HTTP or
# a package index. Each is replaced by a stub module, unless the engine imports it.
UNUSED_MODULES = {
    *("socket", "selectors", "subprocess", "signal", "ipaddress", "tarfile", "pyodide.http"),
    *(f"asyncio.{name}" for name in ("base_events", "selector_events", "protocols", "transports")),
    *(f"asyncio.{name}" for name in ("subprocess", "streams", "graph", "locks", "queues")),
    *(f"asyncio.{name}" for name in ("base_subprocess", "taskgroups", "threads")),
    *(f"micropip.{name}" for name in ("_mock_package", "freeze", "_vendored.mousebender.simple")),
    *(f"micropip._vendored.packaging.src.packaging._{name}linux" for name in ("many", "musl")),
}
_STUB_SOURCE = b"""
__all__ = ()
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return type(name, (), {})
"""
_PAGE_MODULES = {
    path.name: path.read_bytes()
    for path in sorted(Path(__file__).with_name("page_modules").glob("*.py"))
}


def find_library_imports(sources: Iterable[bytes]) -> set[str]:
    """Return the standard modules that `sources` import; `from a import b` gives `a` and `a.b`."""
    names: set[str] = set()
    for source in sources:
        for node in ast.parse(source).body:
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.update([node.module], (f"{node.module}.{a.name}" for a in node.names))
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def build_library(imports: set[str], empty_wheel: Files) -> bytes:
    """Return an uncompressed zip of what Pyodide, micropip and `imports` load.

    micropip installs `empty_wheel` during the trace, so that its own late imports are included.
    """
    stock_files = read_zip(read_pyodide_file("python_stdlib.zip"))
    # Names of functions, classes and built-in modules drop out, so few edits change the cache key.
    modules = sorted(
        (imports & set(map(to_module_name, stock_files))) | _LATE_IMPORTS | _WORKER_IMPORTS
    )
    inputs = empty_wheel | {"modules.txt": "\n".join(modules).encode()}

    def build() -> bytes:
        files = stock_files | read_zip(find_pinned_wheel("micropip").read_bytes())
        library = build_zip(_apply_stubs(files, imports), zipfile.ZIP_STORED)
        return build_zip(run_compiler("compile_library", library, inputs), zipfile.ZIP_STORED)

    sources = COMPILER_SOURCE, Path(__file__).read_bytes(), *_PAGE_MODULES.values()
    return load_or_build(build, *sources, *inputs.values())


def _apply_stubs(files: Files, imports: set[str]) -> Files:
    stubbed_modules = UNUSED_MODULES - imports
    result = {}
    for path, source in files.items():
        name = to_module_name(path)
        if name.partition(".")[0] not in _OPTIONAL_MODULES - imports:
            result[path] = _STUB_SOURCE if name in stubbed_modules else source
    return result | _PAGE_MODULES


def to_module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")

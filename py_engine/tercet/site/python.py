"""The Python that the page loads: the engine's wheel, and the standard library that it needs."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import version
from pathlib import PurePosixPath

from tercet.seeds import PACKAGE_DIRECTORY, SOURCE_DIRECTORY
from tercet.site.archives import Files, build_zip
from tercet.site.bytecode import compile_sources
from tercet.site.library import build_library, find_library_imports

WHEEL_NAME = f"tercet-{version('tercet')}-py3-none-any.whl"

_EXCLUDED_PATHS = ("cli", "site", "sources", "__main__.py")
_CACHE_TAG = "cpython-314"  # Pyodide's `sys.implementation.cache_tag`.


def build_python_archives() -> tuple[bytes, bytes]:
    """Return the wheel and the library."""
    files = _read_engine_files()
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    library = build_library(find_library_imports(sources.values()), {WHEEL_NAME: _build_wheel({})})
    for name, bytecode in compile_sources(sources, library).items():
        path = PurePosixPath(name)
        files[f"{path.parent}/__pycache__/{path.stem}.{_CACHE_TAG}.pyc"] = bytecode
    return _build_wheel(files), library


def _read_engine_files() -> Files:
    """The engine's modules and weights, and the seeds where an installed package has them."""
    engine_files = {
        path.relative_to(PACKAGE_DIRECTORY.parent).as_posix(): path.read_bytes()
        for path in PACKAGE_DIRECTORY.rglob("*")
        if path.suffix in (".py", ".bin")
        and path.relative_to(PACKAGE_DIRECTORY).parts[0] not in _EXCLUDED_PATHS
    }
    return engine_files | {
        f"tercet/sources/{path.relative_to(SOURCE_DIRECTORY).as_posix()}": path.read_bytes()
        for path in (SOURCE_DIRECTORY / "seeds").rglob("*")
        if path.suffix in (".json", ".toml")
    }


def _build_wheel(files: Files) -> bytes:
    info = f"tercet-{version('tercet')}.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: tercet\nVersion: {version('tercet')}\nLicense: MIT\n"
    files = files | {
        f"{info}/METADATA": metadata.encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/LICENSE": (SOURCE_DIRECTORY / "LICENSE").read_bytes(),
    }
    record = [
        f"{name},sha256={urlsafe_b64encode(sha256(data).digest()).decode().rstrip('=')},{len(data)}"
        for name, data in sorted(files.items())
    ]
    record.append(f"{info}/RECORD,,\n")
    return build_zip(files | {f"{info}/RECORD": "\n".join(record).encode()})

"""Build results on disk, keyed by a digest of their inputs. `npm ci` empties the cache."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from tercet.site.runtime import compute_digest, ensure_runtime_directory


def get_cache_path(*inputs: bytes) -> Path:
    directory = ensure_runtime_directory() / "node_modules" / ".cache" / "tercet"
    directory.mkdir(parents=True, exist_ok=True)
    return directory / compute_digest(*inputs)


def write_atomically(path: Path, data: bytes) -> None:
    """A build running in parallel never reads a partial file."""
    with TemporaryDirectory(dir=path.parent) as directory:
        temporary_path = Path(directory, path.name)
        temporary_path.write_bytes(data)
        temporary_path.replace(path)


def load_or_build(build: Callable[[], bytes], *inputs: bytes) -> bytes:
    """Return the cached result for `inputs`, calling `build` if there is none."""
    path = get_cache_path(*inputs)
    if not path.exists():
        write_atomically(path, build())
    return path.read_bytes()

"""Reproducible archives: no dates, no trace of the platform, and entries in sorted order."""

import gzip
import io
import zipfile
from typing import TypeAlias

Files: TypeAlias = dict[str, bytes]

_ZIP_UNIX = 3


def build_zip(files: Files, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = _ZIP_UNIX, 0o100644 << 16
            archive.writestr(entry, data, compression, compresslevel=9)
    return buffer.getvalue()


def read_zip(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def build_gzip(data: bytes) -> bytes:
    """`gzip.compress` writes an OS byte that depends on the Python version; `GzipFile` does not."""
    buffer = io.BytesIO()
    with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as file:
        file.write(data)
    return buffer.getvalue()

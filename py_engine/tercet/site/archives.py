"""Reproducible zip archives: no dates, and entries in sorted order."""

import io
import zipfile
from typing import TypeAlias

Files: TypeAlias = dict[str, bytes]


def build_zip(files: Files, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, compression, compresslevel=9)
    return buffer.getvalue()


def read_zip(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}

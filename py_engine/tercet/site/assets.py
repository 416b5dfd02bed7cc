"""The engine's files, and their entries in the manifest that web/engine/manifest.js reads."""

from base64 import b64encode
from hashlib import sha256
from typing import NamedTuple

from tercet.site.archives import build_gzip
from tercet.site.cache import load_or_build
from tercet.site.python import WHEEL_NAME, build_python_archives
from tercet.site.runtime import compute_digest, read_pyodide_file


class Asset(NamedTuple):
    filename: str
    content: bytes
    # True if the site holds the file gzipped, since hosts do not compress its type.
    is_precompressed: bool = False

    def get_hosted_bytes(self) -> bytes:
        return _compress_gzip(self.content) if self.is_precompressed else self.content

    def get_url(self) -> str:
        return f"engine/{compute_digest(self.get_hosted_bytes())}/{self.filename}"

    def serialize_hosted(self) -> dict[str, object]:
        data = self.get_hosted_bytes()
        return {
            "url": self.get_url(),
            "size": len(data),
            "gzipped": self.is_precompressed,
            "integrity": compute_integrity(data),
        }

    def serialize_inline(self) -> dict[str, object]:
        is_gzipped = self.filename != WHEEL_NAME  # A wheel is already compressed.
        data = _compress_gzip(self.content) if is_gzipped else self.content
        url = encode_data_url("application/octet-stream", data)
        return {"url": url, "size": len(data), "gzipped": is_gzipped}


def build_engine_assets(worker_script: bytes) -> dict[str, Asset]:
    wheel, library = build_python_archives()
    return {
        "worker": Asset("worker.js", worker_script),
        "wasm": Asset("pyodide.asm.wasm", read_pyodide_file("pyodide.asm.wasm")),
        # One gzip stream is smaller than a deflated zip. Some hosts would decode a ".gz" file.
        "library": Asset("python_stdlib.bin", library, is_precompressed=True),
        "wheel": Asset(WHEEL_NAME, wheel),
    }


def compute_integrity(data: bytes) -> str:
    return "sha256-" + b64encode(sha256(data).digest()).decode()


def encode_data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def _compress_gzip(data: bytes) -> bytes:
    return load_or_build(lambda: build_gzip(data), b"build_gzip", data)

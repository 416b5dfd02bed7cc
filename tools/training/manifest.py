"""The manifest beside a weights file: every training run that was tested against that file."""

import json
from hashlib import sha256
from pathlib import Path

from tercet.site.cache import write_atomically
from tools.training.sprt import ELO_BOUNDS, SprtResult


def hash_file(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()


def get_manifest_path(weights_path: Path) -> Path:
    return weights_path.with_suffix(".json")


def record_run(
    weights_path: Path, candidate_path: Path, command: str, seed: int, result: SprtResult
) -> None:
    """Append the run to the manifest. An accepted candidate then replaces `weights_path`."""
    manifest_path = get_manifest_path(weights_path)
    runs = json.loads(manifest_path.read_bytes()) if manifest_path.exists() else []
    runs.append(
        {
            "parent_sha256": hash_file(weights_path),
            "command": command,
            "seed": seed,
            "sha256": hash_file(candidate_path),
            "elo_bounds": ELO_BOUNDS,
            **result._asdict(),
        }
    )
    write_atomically(manifest_path, f"{json.dumps(runs, indent=2)}\n".encode())
    if result.is_accepted:
        write_atomically(weights_path, candidate_path.read_bytes())

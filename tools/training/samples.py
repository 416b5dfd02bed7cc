"""Shards of labelled positions, played on several threads and kept in the work directory."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from tercet.search.weights import Weights
from tercet.site.cache import write_atomically
from tools.training.compiled import ataxx, loa
from tools.training.compiled.primitives import to_signed
from tools.training.compiled.search import create_search_state
from tools.training.compiled.selfplay import SAMPLE, Samples, create_selfplay
from tools.training.configs import CONFIGS

RULES = {"ataxx": ataxx.RULES, "loa": loa.RULES}

_SHARD_SIZE = 50_000
_START_COUNT = 500
_SAMPLES_PER_OPENING = 15
_OPENING_NODES = 300
_MAX_IMBALANCE = 0.15  # The distance of an opening's win probability from 0.5.


class SelfPlayOptions(NamedTuple):
    sample_count: int
    nodes: int  # For each label.
    first_phase: int


def generate_samples(
    game_id: str, networks: Sequence[Weights], options: SelfPlayOptions, seed: str
) -> Samples:
    """The same arguments give the same samples, on any thread."""
    sample_count, nodes, first_phase = options
    random = Random(seed)
    starts = to_signed([CONFIGS[game_id].create_start(random)[:3] for _ in range(_START_COUNT)])
    states = tuple(map(create_search_state, networks))
    samples = np.zeros(sample_count, SAMPLE)
    create_selfplay(RULES[game_id])(
        states, starts, nodes, first_phase, random.getrandbits(32), samples
    )
    return samples


def generate_shards(
    game_id: str,
    networks: Sequence[Weights],
    options: SelfPlayOptions,
    seed: str,
    directory: Path,
    worker_count: int,
) -> Samples:
    """Generate the shards that `directory` lacks, and return the samples of all."""
    sample_count = options.sample_count

    def ensure_shard(start: int) -> Samples:
        path = directory / f"samples-{start // _SHARD_SIZE:04}.npy"
        if not path.exists():
            shard_options = options._replace(sample_count=min(_SHARD_SIZE, sample_count - start))
            buffer = BytesIO()
            np.save(buffer, generate_samples(game_id, networks, shard_options, f"{seed} {start}"))
            write_atomically(path, buffer.getvalue())
        shard: Samples = np.load(path)
        progress.update(len(shard))
        return shard

    create_selfplay(RULES[game_id])  # Threads that miss its cache would each compile a copy.
    progress = tqdm(desc="self-play", total=sample_count, unit_scale=True, smoothing=0.05)
    with progress, ThreadPoolExecutor(worker_count) as pool:
        shards = list(pool.map(ensure_shard, range(0, sample_count, _SHARD_SIZE)))
    return np.concatenate(shards, dtype=SAMPLE)


def generate_openings(
    game_id: str, networks: Sequence[Weights], phase: int, count: int, seed: int
) -> list[str]:
    """Up to `count` distinct balanced positions of `phase`, from games that no fit has used."""
    options = SelfPlayOptions(count * _SAMPLES_PER_OPENING, _OPENING_NODES, phase)
    samples = generate_samples(game_id, networks, options, f"{seed} test")
    is_balanced = abs(samples["label"] - 0.5) < _MAX_IMBALANCE
    boards = samples["board"][is_balanced & (samples["phase"] == phase)].view(np.uint64)
    boards = np.random.default_rng(seed).permutation(np.unique(boards, axis=0))[:count]
    game = CONFIGS[game_id].game
    start = game.parse_position(game.start)
    return [str(start._replace(own=o, enemy=e, blocked=b)) for o, e, b in boards.tolist()]

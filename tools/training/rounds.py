"""Training in rounds: self-play with the latest network, then a fit to the recent samples.

Every shard of samples and every round's model is saved in the work directory, so an interrupted
run resumes from them.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tercet.search.weights import Weights, serialize_weights
from tools.training.configs import CONFIGS
from tools.training.fit import Model, compute_error, create_model, fit_model, quantize_model
from tools.training.selfplay import Samples, generate_samples


class Schedule(NamedTuple):
    """The work of one round. Results propagate back through long games over many short rounds."""

    shard_count: int = 2
    samples_per_shard: int = 150_000
    nodes_per_move: int = 400
    step_count: int = 4000
    last_step_count: int = 60_000
    learning_rate: float = 0.002


SCHEDULE = Schedule()


def _generate_shard(game_id: str, networks: list[Weights], schedule: Schedule, path: Path) -> None:
    if not path.exists():
        nodes, sample_count = schedule.nodes_per_move, schedule.samples_per_shard
        samples = generate_samples(game_id, networks, nodes, sample_count, seed=path.stem)
        temporary_path = path.with_name("temporary-" + path.name)
        np.savez(temporary_path, **samples._asdict())
        temporary_path.rename(path)


def load_samples(paths: list[Path]) -> Samples:
    shards = [dict(np.load(path)) for path in paths]
    return Samples._make(np.concatenate([s[field] for s in shards]) for field in Samples._fields)


def _select_samples(samples: Samples, phase: int, plane_count: int) -> Samples:
    """The positions that searches in `phase` can reach, with the unused planes cleared."""
    selected = samples.select_rows(samples.phases >= phase)
    selected.planes[:, plane_count:] = selected.policy_planes[:, plane_count:] = 0
    return selected


def train_networks(
    game_id: str, round_count: int, work_directory: Path, worker_count: int | None
) -> list[Weights]:
    config = CONFIGS[game_id]
    work_directory.mkdir(parents=True, exist_ok=True)
    networks = [config.initial_weights for _ in config.shapes]
    random = np.random.default_rng(0)
    models = [create_model(config, shape.unit_count, random) for shape in config.shapes]
    shards: list[Path] = []
    for number in range(1, round_count + 1):
        names = [f"samples-{number:02}-{index:02}.npz" for index in range(SCHEDULE.shard_count)]
        new_shards = [work_directory / name for name in names]
        shards += new_shards
        with ProcessPoolExecutor(worker_count) as pool:
            list(pool.map(partial(_generate_shard, game_id, networks, SCHEDULE), new_shards))
        step_count = SCHEDULE.last_step_count if number == round_count else SCHEDULE.step_count
        for phase, (model, shape) in enumerate(zip(models, config.shapes, strict=True)):
            checkpoint = work_directory / f"model-{number:02}-{phase}.npz"
            if not checkpoint.exists():
                # The older half of the shards comes from much weaker play.
                unseen, samples = (
                    _select_samples(load_samples(paths), phase, shape.plane_count)
                    for paths in (new_shards[:1], shards[len(shards) // 2 :])
                )
                error = compute_error(model, unseen)
                print(
                    f"round {number}, phase {phase}: error {error:.4f} on unseen games", flush=True
                )
                random = np.random.default_rng(number)
                model = fit_model(
                    config, model, samples, step_count, SCHEDULE.learning_rate, random
                )
                np.savez(checkpoint, **model._asdict())
            models[phase] = Model(**np.load(checkpoint))
        networks = [quantize_model(model) for model in models]
        (work_directory / f"weights-{number:02}.bin").write_bytes(serialize_weights(networks))
    return networks

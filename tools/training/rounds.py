"""Training in rounds: self-play with the latest networks, then a fit to the recent samples.

Every shard of samples and every round's weights are saved, so an interrupted run resumes from them.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from tercet.search.weights import Weights, parse_weights, serialize_weights
from tercet.site.cache import write_atomically
from tools.training.fit import FitOptions, compute_error, fit_network
from tools.training.model import NetworkShape
from tools.training.samples import SelfPlayOptions, generate_shards

_REPLAYED_ROUNDS = 3  # A fit uses the samples of so many rounds.
_VALIDATION_SHARE, _MAX_VALIDATION_COUNT = 0.05, 50_000


class Schedule(NamedTuple):
    shapes: dict[int, NetworkShape]  # By phase. The networks of other phases are not trained.
    selfplay_options: SelfPlayOptions  # For each round.
    fit_options: FitOptions
    seed: int


def train_networks(
    game_id: str,
    parent: list[Weights],
    schedule: Schedule,
    round_count: int,
    work_directory: Path,
    worker_count: int,
) -> Path:
    """Return the path of the last round's weights."""
    networks, recent_samples = list(parent), []
    for number in range(1, round_count + 1):
        print(f"Round {number} of {round_count}", flush=True)
        directory, seed = work_directory / f"round-{number:02}", f"{schedule.seed} {number}"
        directory.mkdir(parents=True, exist_ok=True)
        samples = generate_shards(
            game_id, networks, schedule.selfplay_options, seed, directory, worker_count
        )
        validation_count = min(_MAX_VALIDATION_COUNT, int(len(samples) * _VALIDATION_SHARE))
        validation_samples = samples[:validation_count]
        recent_samples.append(samples[validation_count:])
        del recent_samples[:-_REPLAYED_ROUNDS]
        checkpoint_path = directory / "weights.bin"
        if not checkpoint_path.exists():
            for phase, shape in schedule.shapes.items():
                random = np.random.default_rng([schedule.seed, number, phase])
                # A search that starts in one phase reaches positions of the later ones.
                selected = np.concatenate([part[part["phase"] >= phase] for part in recent_samples])
                networks[phase] = fit_network(
                    game_id,
                    networks[phase],
                    shape,
                    selected,
                    schedule.fit_options,
                    random,
                    worker_count,
                )
                unseen = validation_samples[validation_samples["phase"] == phase]
                error, parent_error = (
                    compute_error(game_id, found[phase], unseen) for found in (networks, parent)
                )
                print(f"Phase {phase}: error {error:.4f}, parent {parent_error:.4f}", flush=True)
            write_atomically(checkpoint_path, serialize_weights(networks))
        networks = parse_weights(checkpoint_path.read_bytes())
    return checkpoint_path

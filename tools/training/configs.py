"""What the trainer needs to know about each game, apart from its compiled rules."""

from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from tercet.core.bitboard import Bitboard, iter_squares, make_square
from tercet.games.ataxx import ATAXX
from tercet.games.ataxx import engine as ataxx_engine
from tercet.games.ataxx import features as ataxx_features
from tercet.games.ataxx.adapter import AtaxxAdapter
from tercet.games.ataxx.rules import AtaxxPosition
from tercet.games.base.game import Game
from tercet.games.loa import LINES_OF_ACTION
from tercet.games.loa import engine as loa_engine
from tercet.games.loa import features as loa_features
from tercet.games.loa.adapter import LoaAdapter
from tercet.games.loa.rules import LoaPosition
from tercet.search.adapter import SearchAdapter
from tercet.search.nnue import PLANE_SIZE, Network
from tercet.search.weights import Weights, load_weights


@dataclass(frozen=True)
class TrainingConfig:
    game: Game[Any]
    weights_path: Path
    create_adapter: Callable[[Network], SearchAdapter[Any]]
    extract_features: Callable[[Any], tuple[Bitboard, ...]]
    create_start: Callable[[Random], Any]
    input_counts: Sequence[int]  # In each weights format.

    @property
    def plane_count(self) -> int:
        return self.input_counts[-1] // PLANE_SIZE

    def load_networks(self, path: Path | None = None) -> list[Weights]:
        return load_weights(self.weights_path, path, self.input_counts)


def create_weights(
    values: ArrayLike,
    policy: ArrayLike,
    output_bias: int,
    multiplier: int = 1,
    is_squared: bool = False,
) -> Weights:
    """`Weights` from two matrices, rounded to integers."""
    value_rows = [array("h", row) for row in np.rint(values).astype(int).tolist()]
    policy_rows = [array("b", row) for row in np.rint(policy).astype(int).tolist()]
    return Weights(value_rows, policy_rows, output_bias, multiplier, is_squared)


def _create_ataxx_start(random: Random) -> AtaxxPosition:
    """One game in five has blocked squares, mirrored into all four quadrants."""
    start = ATAXX.parse_position(ATAXX.start)
    blocked = 0
    for _ in range(random.randint(1, 4) if random.random() < 1 / 5 else 0):
        file, rank = random.randrange(4), random.randrange(4)
        for square in {make_square(f, r) for f in (file, 6 - file) for r in (rank, 6 - rank)}:
            blocked |= 1 << square
    return start._replace(blocked=blocked & start.empty)


def _create_loa_start(random: Random) -> LoaPosition:
    """One game in eight has the pieces shuffled around the edge."""
    start = LINES_OF_ACTION.parse_position(LINES_OF_ACTION.start)
    if random.random() >= 1 / 8:
        return start
    edge = start.own | start.enemy
    own = sum(1 << square for square in random.sample(list(iter_squares(edge)), 12))
    return start._replace(own=own, enemy=edge ^ own)


CONFIGS = {
    "ataxx": TrainingConfig(
        game=ATAXX,
        weights_path=ataxx_engine.WEIGHTS_PATH,
        create_adapter=AtaxxAdapter,
        extract_features=ataxx_features.extract_features,
        create_start=_create_ataxx_start,
        input_counts=ataxx_engine.INPUT_COUNTS,
    ),
    "loa": TrainingConfig(
        game=LINES_OF_ACTION,
        weights_path=loa_engine.WEIGHTS_PATH,
        create_adapter=LoaAdapter,
        extract_features=loa_features.extract_features,
        create_start=_create_loa_start,
        input_counts=loa_engine.INPUT_COUNTS,
    ),
}

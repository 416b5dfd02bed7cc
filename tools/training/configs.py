"""What the trainer needs to know about each game, including its initial heuristic weights."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tercet.core.bitboard import Bitboard, iter_squares, make_square
from tercet.games.ataxx import ATAXX
from tercet.games.ataxx import features as ataxx_features
from tercet.games.ataxx.adapter import AtaxxAdapter
from tercet.games.ataxx.engine import get_phase
from tercet.games.ataxx.rules import NEAR, AtaxxPosition
from tercet.games.base.game import Game
from tercet.games.loa import LINES_OF_ACTION
from tercet.games.loa import features as loa_features
from tercet.games.loa.adapter import LoaAdapter
from tercet.games.loa.rules import LoaPosition
from tercet.search.adapter import SearchAdapter
from tercet.search.nnue import PLANE_SIZE, Network
from tercet.search.weights import POLICY_SIZE, Weights


class NetworkShape(NamedTuple):
    unit_count: int
    plane_count: int  # The network uses only the first so many planes.


@dataclass(frozen=True)
class TrainingConfig:
    game: Game[Any]
    create_adapter: Callable[[Network], SearchAdapter[Any]]
    extract_features: Callable[[Any], tuple[Bitboard, ...]]
    # For each plane, the squares that a bit describes, as offsets from its index.
    plane_offsets: list[tuple[int, ...]]
    create_start: Callable[[Random], Any]
    initial_weights: Weights
    shapes: list[NetworkShape]  # One for each phase.
    get_phase: Callable[[Any], int] = lambda position: 0


def create_weights(values: NDArray[Any], policy: NDArray[Any], output_bias: int) -> Weights:
    """`Weights` from two matrices, rounded to integers."""
    value_rows = [array("h", row) for row in np.rint(values).astype(int).tolist()]
    policy_rows = [array("b", row) for row in np.rint(policy).astype(int).tolist()]
    return Weights(value_rows, policy_rows, output_bias)


def _create_linear_weights(values: NDArray[Any], policy: NDArray[Any], output_bias: int) -> Weights:
    """A weighted sum as two units, since x = max(x, 0) - max(-x, 0). All unit biases are zero."""
    column = np.append(values, 0)
    policy_rows = np.vstack([policy.reshape(-1, POLICY_SIZE), np.zeros(POLICY_SIZE)])
    return create_weights(np.stack([column, -column], axis=1), policy_rows, output_bias)


def _create_ataxx_weights() -> Weights:
    """Material, with a bonus for stable pieces. Captures are searched first."""
    values = np.repeat([50, -50, 0, 125, -125, 0, 0], PLANE_SIZE)
    policy = np.zeros((7, PLANE_SIZE, POLICY_SIZE))  # Plane 0 holds the mover's opponent.
    for square, near in enumerate(NEAR):
        for neighbour in iter_squares(near):
            policy[:2, neighbour, square] = -7, -2
            policy[1, neighbour, PLANE_SIZE + square] = 1
    return _create_linear_weights(values, policy, output_bias=150)


def _create_loa_weights() -> Weights:
    """Central, linked pieces in few clusters. Captures and central targets are searched first."""
    offsets = [(abs(2 * file - 7), abs(2 * rank - 7)) for rank in range(8) for file in range(8)]
    values = np.zeros((14, PLANE_SIZE))
    values[0] = [(260, 210, 120, -60)[max(offset) // 2] for offset in offsets]
    values[2, loa_features.CLUSTER_BITS] = -50 * np.arange(len(loa_features.CLUSTER_BITS))
    values[2, loa_features.LINK_BITS] = 50 * np.arange(len(loa_features.LINK_BITS))
    values[2, loa_features.SPREAD_BITS] = -150 * np.arange(len(loa_features.SPREAD_BITS))
    values[1::2] = -values[0::2]
    policy = np.zeros((14, PLANE_SIZE, POLICY_SIZE))
    policy[0, :, :PLANE_SIZE] = -6 * np.eye(PLANE_SIZE)  # Plane 0 holds the mover's opponent.
    distances = np.sum(offsets, axis=1)
    policy[4] = np.concatenate([distances, -distances])  # One bit of plane 4 is set: it is a bias.
    return _create_linear_weights(values, policy, output_bias=200)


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


_LOA_OFFSETS: list[tuple[int, ...]] = [(0,), (), (0,), (0, 1), (0, 8), (0, 9), (1, 8)]

CONFIGS = {
    "ataxx": TrainingConfig(
        game=ATAXX,
        create_adapter=AtaxxAdapter,
        extract_features=ataxx_features.extract_features,
        plane_offsets=[(0,)] * 7,
        create_start=_create_ataxx_start,
        initial_weights=_create_ataxx_weights(),
        shapes=[NetworkShape(128, 5), NetworkShape(256, 7)],
        get_phase=get_phase,
    ),
    "loa": TrainingConfig(
        game=LINES_OF_ACTION,
        create_adapter=LoaAdapter,
        extract_features=loa_features.extract_features,
        plane_offsets=[offsets for offsets in _LOA_OFFSETS for _side in range(2)],
        create_start=_create_loa_start,
        initial_weights=_create_loa_weights(),
        shapes=[NetworkShape(192, 14)],
    ),
}

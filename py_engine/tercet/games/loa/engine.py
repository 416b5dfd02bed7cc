"""The Lines of Action engine: its network and its levels."""

from collections.abc import Sequence
from pathlib import Path

from tercet.core.engine import EngineConfig
from tercet.core.rules import Move
from tercet.games.loa.adapter import LoaAdapter
from tercet.games.loa.features import score_connectivity
from tercet.games.loa.geometry import is_central
from tercet.games.loa.lines import GRID
from tercet.games.loa.rules import LoaPosition
from tercet.search.engine import AlphaBetaEngine, Level, Trait
from tercet.search.nnue import PLANE_SIZE, Network
from tercet.search.weights import load_weights

WEIGHTS_PATH = Path(__file__).with_name("weights.bin")
INPUT_COUNTS = 4 * PLANE_SIZE, 14 * PLANE_SIZE, 14 * PLANE_SIZE  # In each weights format.


def is_capture(position: LoaPosition, move: Move) -> bool:
    return bool(position.enemy >> move.target & 1)


def is_in_centre(position: LoaPosition, move: Move) -> bool:
    return is_central(move.target)


def count_enemy_neighbours(position: LoaPosition, move: Move) -> int:
    return (GRID.dilate(1 << move.target) & position.enemy).bit_count()


# A weak level errs by searching only its greediest moves, shallowly. Noise only varies its games.
LEVELS: Sequence[Level[LoaPosition]] = (
    Level(200, 8, depth=1, greedy_weight=6, candidate_count=1),
    Level(200, 1.15, depth=1, greedy_weight=1, candidate_count=2),
    Level(200, 0.3, depth=2, greedy_weight=0.5, candidate_count=4, trait=Trait(is_capture, -0.4)),
    Level(200, 0.3, depth=2, greedy_weight=0.27, candidate_count=8, trait=Trait(is_capture, 0.6)),
    Level(250, 0.5, depth=3, greedy_weight=0.35),
    Level(300, 0.3, greedy_weight=0.08, trait=Trait(is_in_centre, -0.25)),
    Level(1_000, 0.25, trait=Trait(is_in_centre, 0.35)),
    Level(3_200, 0.2, trait=Trait(count_enemy_neighbours, 0.12)),
    Level(13_200, 0.11, trait=Trait(is_capture, 0.3)),
    Level(68_000, 0.06),
)


def load_engine(config: EngineConfig) -> AlphaBetaEngine[LoaPosition]:
    [weights] = load_weights(WEIGHTS_PATH, config.weights_path, INPUT_COUNTS)
    return AlphaBetaEngine([LoaAdapter(Network(weights))], LEVELS, score_connectivity)


def new_engine() -> AlphaBetaEngine[LoaPosition]:
    return load_engine(EngineConfig())

"""The Lines of Action engine: its network and its levels."""

from pathlib import Path

from tercet.core.engine import EngineConfig
from tercet.games.loa.adapter import LoaAdapter
from tercet.games.loa.features import score_connectivity
from tercet.games.loa.rules import LoaPosition
from tercet.search.engine import AlphaBetaEngine, Level
from tercet.search.nnue import PLANE_SIZE, Network
from tercet.search.weights import load_weights

WEIGHTS_PATH = Path(__file__).with_name("weights.bin")
_FORMAT_1_FEATURES = 4 * PLANE_SIZE

LEVELS = (
    Level(200, depth=1, noise=8, greedy_weight=6, candidate_count=1),
    Level(200, depth=2, noise=1, greedy_weight=0.7, candidate_count=4),
    Level(200, depth=2, noise=0.7, greedy_weight=0.19),
    Level(250, depth=3, noise=0.7, greedy_weight=0.16),
    Level(330, noise=0.55, greedy_weight=0.09),
    Level(800, noise=0.42),
    Level(2_300, noise=0.3),
    Level(7_000, noise=0.19),
    Level(22_000, noise=0.11),
    Level(68_000, noise=0.06),
)


def load_engine(config: EngineConfig) -> AlphaBetaEngine[LoaPosition]:
    [weights] = load_weights(WEIGHTS_PATH, config.weights_path, _FORMAT_1_FEATURES)
    return AlphaBetaEngine([LoaAdapter(Network(weights))], LEVELS, score_connectivity)


def new_engine() -> AlphaBetaEngine[LoaPosition]:
    return load_engine(EngineConfig())

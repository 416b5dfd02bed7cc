"""The Ataxx engine: its networks and its levels."""

from pathlib import Path

from tercet.core.engine import EngineConfig
from tercet.core.rules import score_immediate_lead
from tercet.games.ataxx.adapter import ENDGAME_EMPTY_COUNT, AtaxxAdapter
from tercet.games.ataxx.rules import AtaxxPosition
from tercet.search.engine import AlphaBetaEngine, Level
from tercet.search.nnue import PLANE_SIZE, Network
from tercet.search.weights import load_weights

WEIGHTS_PATH = Path(__file__).with_name("weights.bin")
_FORMAT_1_FEATURES = 5 * PLANE_SIZE

LEVELS = (
    Level(200, depth=1, noise=4.3, greedy_weight=0.6, candidate_count=4),
    Level(200, depth=2, noise=1.9, greedy_weight=0.6, candidate_count=3),
    Level(300, depth=3, noise=0.8, greedy_weight=0.35, candidate_count=4),
    Level(450, noise=0.55, greedy_weight=0.2, candidate_count=6),
    Level(950, noise=0.5, greedy_weight=0.11, candidate_count=10),
    Level(1_700, noise=0.55, greedy_weight=0.06, candidate_count=18),
    Level(3_800, noise=0.55),
    Level(11_000, noise=0.46),
    Level(34_000, noise=0.42),
    Level(105_000, noise=0.38),
)


def get_phase(position: AtaxxPosition) -> int:
    """1 in the endgame, which has a wider network of its own."""
    return int(position.empty.bit_count() <= ENDGAME_EMPTY_COUNT)


def load_engine(config: EngineConfig) -> AlphaBetaEngine[AtaxxPosition]:
    adapters = [
        AtaxxAdapter(Network(weights), config.halfmove_clock_draws)
        for weights in load_weights(WEIGHTS_PATH, config.weights_path, _FORMAT_1_FEATURES)
    ]
    return AlphaBetaEngine(adapters, LEVELS, score_immediate_lead, get_phase)


def new_engine() -> AlphaBetaEngine[AtaxxPosition]:
    return load_engine(EngineConfig())

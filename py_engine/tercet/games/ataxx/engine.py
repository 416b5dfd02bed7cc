"""The Ataxx engine: its networks and its levels."""

from collections.abc import Sequence
from pathlib import Path

from tercet.core.engine import EngineConfig
from tercet.core.rules import Move, score_immediate_lead
from tercet.games.ataxx.adapter import ENDGAME_EMPTY_COUNT, AtaxxAdapter
from tercet.games.ataxx.rules import NEAR, AtaxxPosition
from tercet.search.engine import AlphaBetaEngine, Level, Trait
from tercet.search.nnue import PLANE_SIZE, Network
from tercet.search.weights import load_weights

WEIGHTS_PATH = Path(__file__).with_name("weights.bin")
INPUT_COUNTS = 5 * PLANE_SIZE, 7 * PLANE_SIZE, 8 * PLANE_SIZE  # In each weights format.


def is_jump(position: AtaxxPosition, move: Move) -> bool:
    return move.origin is not None


def is_on_edge(position: AtaxxPosition, move: Move) -> bool:
    return NEAR[move.target].bit_count() < 8


def count_own_neighbours(position: AtaxxPosition, move: Move) -> int:
    return (NEAR[move.target] & position.own).bit_count()


# A weak level errs by searching only its greediest moves, shallowly. Noise only varies its games.
LEVELS: Sequence[Level[AtaxxPosition]] = (
    Level(200, 4.3, depth=1, greedy_weight=0.6, candidate_count=4),
    Level(200, 1.4, depth=1, greedy_weight=1, candidate_count=2),
    Level(200, 2.1, depth=1, greedy_weight=0.6, candidate_count=3, trait=Trait(is_jump, -1)),
    Level(200, 0.5, depth=2, greedy_weight=0.42, candidate_count=3),
    Level(200, 0.5, depth=2, greedy_weight=0.15, candidate_count=5, trait=Trait(is_on_edge, 0.5)),
    Level(400, 0.5, greedy_weight=0.19, candidate_count=6),
    Level(1_000, 0.3, greedy_weight=0.08, candidate_count=14, trait=Trait(is_on_edge, -0.18)),
    Level(2_000, 0.3, greedy_weight=0.03, trait=Trait(count_own_neighbours, -0.08)),
    Level(10_000, 0.3, greedy_weight=0.05),
    Level(105_000, 0.38),
)


def get_phase(position: AtaxxPosition) -> int:
    """1 in the endgame, which has a wider network of its own."""
    return int(position.empty.bit_count() <= ENDGAME_EMPTY_COUNT)


def load_engine(config: EngineConfig) -> AlphaBetaEngine[AtaxxPosition]:
    adapters = [
        AtaxxAdapter(Network(weights), config.halfmove_clock_draws)
        for weights in load_weights(WEIGHTS_PATH, config.weights_path, INPUT_COUNTS)
    ]
    return AlphaBetaEngine(adapters, LEVELS, score_immediate_lead, get_phase)


def new_engine() -> AlphaBetaEngine[AtaxxPosition]:
    return load_engine(EngineConfig())

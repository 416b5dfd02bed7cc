"""Classic: the two-ply opponent, which is level 1."""

from random import Random

from tercet.core.bitboard import STRIDE, Square
from tercet.core.rules import Move
from tercet.games.spectra.rules import SpectraPosition
from tercet.games.spectra.search_state import compute_net_gain, create_state, to_placement

# The two bonuses sum to less than one point, so they only break ties in net gain.
_CENTRALITY_WEIGHT = 0.1
_NOISE = 0.09


def get_centrality(square: Square) -> int:
    """Return a value from 0, for a corner, to 6, for the centre."""
    rank, file = divmod(square, STRIDE)
    return 6 - abs(file - 3) - abs(rank - 3)


def choose_classic_move(position: SpectraPosition, random: Random) -> Move:
    state = create_state(position)

    def score_move(move: Move) -> float:
        bonus = _CENTRALITY_WEIGHT * get_centrality(move.target) + _NOISE * random.random()
        return compute_net_gain(state, to_placement(move)) + bonus

    return max(position.generate_moves(), key=score_move)

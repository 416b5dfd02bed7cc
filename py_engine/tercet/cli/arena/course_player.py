"""The `course` player: the course's rules of thumb, two plies deep, with no network.

It stands in for a person who has finished the course, so the lower levels are measured against it.
"""

from collections.abc import Callable
from functools import lru_cache
from math import dist, inf
from random import Random
from statistics import fmean
from typing import Any

from tercet.core.bitboard import STRIDE, Bitboard, iter_squares
from tercet.core.errors import TercetError
from tercet.core.rules import Move, P
from tercet.games.ataxx.rules import AtaxxPosition, get_stable_squares
from tercet.games.loa.geometry import CENTRE, EDGE
from tercet.games.loa.rules import LoaPosition, find_groups
from tercet.play.match import Match

_WIN = 1000  # Above any evaluation.
_SAFE_PIECE_WEIGHT = 0.5  # In pieces.
_PIECE_WEIGHT = 3  # In groups.
_SPREAD_WEIGHT = 12  # In groups, for each square of mean distance from the centre of mass.


def evaluate_ataxx(position: AtaxxPosition) -> float:
    """The lead of the side to move in pieces, with a bonus for each safe piece."""
    stable = get_stable_squares(position.empty)
    own, enemy = (
        pieces.bit_count() + _SAFE_PIECE_WEIGHT * (pieces & stable).bit_count()
        for pieces in (position.own, position.enemy)
    )
    return own - enemy


def evaluate_loa(position: LoaPosition) -> float:
    """The lead of the side to move in shape."""
    return _evaluate_shape(position.own) - _evaluate_shape(position.enemy)


@lru_cache(maxsize=10_000)
def _evaluate_shape(pieces: Bitboard) -> float:
    """Higher for many pieces in few groups, close together and near the centre."""
    points = [divmod(square, STRIDE) for square in iter_squares(pieces)]
    centre_of_mass = [fmean(axis) for axis in zip(*points, strict=True)]
    spread = fmean([dist(point, centre_of_mass) for point in points])
    centrality = (pieces & CENTRE).bit_count() - (pieces & EDGE).bit_count()
    group_count = len(find_groups(pieces))
    return _PIECE_WEIGHT * len(points) + centrality - _SPREAD_WEIGHT * spread - group_count


_EVALUATORS: dict[str, Callable[[Any], float]] = {"ataxx": evaluate_ataxx, "loa": evaluate_loa}


def choose_course_move(match: Match[P], random: Random) -> Move:
    """The move with the best evaluation after the best reply. Ties are broken at random."""
    if match.game.id not in _EVALUATORS:
        raise TercetError(f"the course player plays {' and '.join(_EVALUATORS)} only")
    position, evaluate = match.position, _EVALUATORS[match.game.id]

    def score_position(later: P) -> float:
        if outcome := later.outcome():
            return _WIN * (2 * outcome.get_score(position.turn) - 1)
        return evaluate(later) if later.turn == position.turn else -evaluate(later)

    moves = random.sample(match.legal_moves(), len(match.legal_moves()))
    moves.sort(key=lambda move: score_position(position.play(move)), reverse=True)
    best_move, best_score = moves[0], -inf
    refutations: list[Move] = []  # Killer moves: a reply that refuted one move often refutes more.
    for move in moves:
        child = position.play(move)
        score = score_position(child) if child.outcome() else inf
        for reply in sorted(child.generate_moves(), key=refutations.__contains__, reverse=True):
            score = min(score, score_position(child.play(reply)))
            if score <= best_score:
                refutations = [reply, *refutations[:2]]
                break
        if score > best_score:
            best_move, best_score = move, score
    return best_move

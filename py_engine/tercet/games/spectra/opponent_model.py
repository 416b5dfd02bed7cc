"""A model of a first player who follows a tiling: each reply completes the domino that we began."""

from collections.abc import Sequence
from itertools import chain, pairwise
from math import exp
from typing import TypeAlias

from tercet.core.bitboard import STRIDE, Square, iter_squares
from tercet.core.rules import Move
from tercet.games.spectra.playout import find_most_central
from tercet.games.spectra.rules import GRID, NEIGHBOURS, SpectraPosition

Tiling: TypeAlias = dict[Square, Square]  # Maps each square to its partner.

_CENTRE = GRID.size // 2
# The terms of a reply's log-weight.
_REMEMBERED_WEIGHT = 15.0
_GUESS_WEIGHT = 3.0
_ORIENTATION_WEIGHT = 1.0  # For each domino so far, since a memorized tiling is usually regular.


def get_played_squares(history: Sequence[SpectraPosition]) -> list[Square]:
    return [(before.free ^ after.free).bit_length() - 1 for before, after in pairwise(history)]


def infer_tiling(squares: Sequence[Square]) -> Tiling:
    """Return the dominoes that the first player completed in a game played on `squares`."""
    tiling: Tiling = {}
    for square, reply in zip(squares[1::2], squares[2::2], strict=False):
        if NEIGHBOURS[square] >> reply & 1:
            tiling |= {square: reply, reply: square}
    return tiling


def learn_tiling(moves: Sequence[Move]) -> tuple[Square, ...]:
    """The first square, then the dominoes in board order, from which no game can be replayed."""
    squares = [move.target for move in moves]
    dominoes = sorted(pair for pair in infer_tiling(squares).items() if pair[0] < pair[1])
    return (*squares[:1], *chain.from_iterable(dominoes))


class OpponentModel:
    def __init__(
        self, history: Sequence[SpectraPosition], previous_squares: Sequence[Square], guess: int
    ) -> None:
        """Bit `n` of `guess` is set to expect horizontal dominoes in quadrant `n`."""
        self._history = history
        self._squares = get_played_squares(history)
        self._tiling = infer_tiling(self._squares)
        self._guess = guess
        self._horizontal_excess = sum(
            _get_orientation(*domino) for domino in self._tiling.items() if domino[0] < domino[1]
        )
        # The previous game's tiling, in any orientation that this game has followed so far.
        self._remembered: Tiling = {}
        for image in GRID.generate_symmetries(previous_squares):
            tiling = infer_tiling(image)
            if image[:1] == self._squares[:1] and self._tiling.items() <= tiling.items():
                self._remembered = tiling
                break

    def follows_tiling(self) -> bool:
        """Whether the first player completed every domino, for a reason other than centrality."""
        if self._history[0].free != GRID.all or len(self._tiling) != len(self._squares) - 1:
            return False
        return bool(self._remembered) or not self._resembles_classic()

    def get_reply_weight(self, square: Square, reply: Square) -> float:
        """Return the unnormalized probability that `reply` is the partner of `square`."""
        rank, file = divmod(square, STRIDE)
        quadrant = 2 * (rank > _CENTRE) + (file > _CENTRE)
        log_odds = _GUESS_WEIGHT if self._guess >> quadrant & 1 else -_GUESS_WEIGHT
        log_odds += _ORIENTATION_WEIGHT * self._horizontal_excess
        is_remembered = self._remembered.get(square) == reply
        return exp(
            log_odds / 2 * _get_orientation(square, reply) + _REMEMBERED_WEIGHT * is_remembered
        )

    def _resembles_classic(self) -> bool:
        squares = self._squares
        options = [GRID.all] + [
            NEIGHBOURS[squares[ply - 1]] & self._history[ply].free
            for ply in range(2, len(squares), 2)
        ]
        return all(
            square in iter_squares(find_most_central(candidates))
            for square, candidates in zip(squares[::2], options, strict=True)
        )


def _get_orientation(first: Square, second: Square) -> int:
    """Return 1 for a horizontal domino, and -1 for a vertical one."""
    return 1 if abs(first - second) == 1 else -1

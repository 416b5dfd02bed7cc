"""The second player's search for a draw against a first player who follows a tiling.

That player captures all 24 of our pieces, so we draw only by capturing all of theirs but the last.
While we play on light squares, their pieces are all on dark squares and cannot capture each other.
A capture can therefore wait: each piece only needs a free neighbour when it is placed. Such an
order of the dominoes exists exactly while the free squares have a unique sink component.
"""

from math import exp
from random import Random

from tercet.core.bitboard import STRIDE, Bitboard, Square, find_in_at_least_two, iter_squares
from tercet.core.rules import Move, get_lead
from tercet.games.spectra.matching import DARK_SQUARES, Matcher
from tercet.games.spectra.opponent_model import OpponentModel
from tercet.games.spectra.rules import NEIGHBOURS, SpectraPosition
from tercet.games.spectra.search_state import (
    COLOURS,
    apply_placement,
    count_max_captures,
    create_state,
    to_move,
)

_EXACT_SQUARES = 8  # With at most this many free squares, the expectimax reaches the end.
# The terms of the heuristic, which is the log of a draw probability up to a constant.
_SINK_WEIGHT = 2.0  # For the fraction of the dominoes that can be played last.
_FORCED_WEIGHT = 1.0  # For each light square with one free neighbour, whose partner is known.
_BLOCK_WEIGHT = -0.5  # For each free 2x2 block, which can be tiled in two ways.
# Added to the log of a root move's score. They matter if the opponent leaves the tiling.
_CAPTURE_BONUS = 0.2
_DOUBLE_CAPTURE_PENALTY = 0.3
_NOISE = 0.4


class DrawSearch:
    def __init__(self, model: OpponentModel, matcher: Matcher) -> None:
        self._model = model
        self._matcher = matcher
        self._values: dict[Bitboard, float] = {0: 1.0}

    def choose_move(self, position: SpectraPosition, random: Random) -> Move | None:
        """Return None unless a draw is both attainable and the best result against a tiling."""
        state = create_state(position)
        free, live = state[0], sum(state[1:])
        if live & ~DARK_SQUARES or get_lead(position, position.turn) + live.bit_count() != 1:
            return None
        if not self._matcher.has_perfect_matching(free):
            return None

        best_move, best_score = None, 0.0
        for square in iter_squares(free & ~DARK_SQUARES):
            colours = random.sample(COLOURS, len(COLOURS))
            colour = max(colours, key=lambda colour: apply_placement(state, square, colour)[0])
            capture_count, child = apply_placement(state, square, colour)
            if capture_count + (live & sum(child[1:])).bit_count() < live.bit_count():
                continue  # It encloses a primary without capturing it.
            bonus = _CAPTURE_BONUS * capture_count + _NOISE * random.random()
            bonus -= _DOUBLE_CAPTURE_PENALTY * (count_max_captures(child) > 1)
            if (score := self._evaluate_move(free, square) * exp(bonus)) > best_score:
                best_move, best_score = to_move((square, colour)), score
        return best_move

    def _evaluate_move(self, free: Bitboard, square: Square) -> float:
        """Return the mean value over the replies that some tiling allows."""
        free ^= 1 << square
        total = total_weight = 0.0
        for reply in iter_squares(NEIGHBOURS[square] & self._matcher.inessential_squares[free]):
            weight = self._model.get_reply_weight(square, reply)
            total_weight += weight
            remaining = free ^ 1 << reply
            if NEIGHBOURS[reply] & remaining or not remaining:
                if remaining not in self._values:
                    self._values[remaining] = self._evaluate_position(remaining)
                total += weight * self._values[remaining]
        return total / total_weight

    def _evaluate_position(self, free: Bitboard) -> float:
        sink = self._matcher.find_unique_sink(free)
        if not sink:
            return 0.0
        light = free & ~DARK_SQUARES
        if free.bit_count() <= _EXACT_SQUARES:
            return max(self._evaluate_move(free, square) for square in iter_squares(light))
        forced = light & ~find_in_at_least_two(free << 1, free >> 1, free << STRIDE, free >> STRIDE)
        horizontal_pairs = free & free >> 1
        blocks = horizontal_pairs & horizontal_pairs >> STRIDE
        return exp(
            _SINK_WEIGHT * sink.bit_count() / light.bit_count()
            + _FORCED_WEIGHT * forced.bit_count()
            + _BLOCK_WEIGHT * blocks.bit_count()
        )

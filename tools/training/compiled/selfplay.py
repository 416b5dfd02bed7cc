"""Self-play: positions, each labelled with the mover's win probability and best move."""

from collections.abc import Callable
from functools import cache
from math import tanh
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tercet.search.adapter import MOVE_MASK, PROVEN
from tercet.search.weights import SCALE
from tools.training.compiled.primitives import (
    ONGOING,
    Board,
    Integers,
    Rules,
    compile_allocating,
    compile_function,
)
from tools.training.compiled.search import SearchState, create_search

SAMPLE = np.dtype([("board", "i8", 3), ("phase", "i2"), ("move", "i2"), ("label", "f4")])
Samples: TypeAlias = NDArray[Any]  # Of `SAMPLE`.

_MAX_PLIES = 300
_REPETITION_WINDOW = 12
_TD_LAMBDA = 0.75  # The weight of the next position's label in a label.
# The side that is ahead explores more, which keeps games balanced until their end.
_EXPLORATION_RATE, _LEADER_EXPLORATION_RATE, _LEADER_THRESHOLD = 0.03, 0.3, 0.8
_DECIDED_THRESHOLD = 0.995
_PLAYOUT_RATE = 0.15  # The share of games that continue when they are decided.


@cache
def create_selfplay(
    rules: Rules,
) -> Callable[[tuple[SearchState, ...], Integers, int, int, int, Samples], None]:
    """`fill_samples(states, starts, nodes, first_phase, seed, samples)` plays until it is full.

    `states` has an element for each phase, and each game begins at a random row of `starts`.
    Positions before `first_phase` get a minimal search and are not kept.
    """
    make_move, get_result, get_phase = rules.make_move, rules.get_result, rules.get_phase
    search = create_search(rules)

    @compile_allocating
    def play_game(
        states: tuple[SearchState, ...], board: Board, nodes: int, first_phase: int, game: Samples
    ) -> int:
        random_ply_count = np.random.randint(1, 7)
        is_played_out = np.random.random() < _PLAYOUT_RATE
        explored = np.zeros(len(game), np.bool_)
        for ply in range(len(game)):
            phase = get_phase(board)
            state = states[phase]
            score, move_count = search(state, board, nodes if phase >= first_phase else 0)
            value = 0.5 + 0.5 * tanh(score / SCALE / 2)
            sample = game[ply]
            sample["phase"] = phase
            sample["board"][0], sample["board"][1], sample["board"][2] = board
            sample["move"], sample["label"] = state.moves[0, 0] & MOVE_MASK, value
            rate = _LEADER_EXPLORATION_RATE if value > _LEADER_THRESHOLD else _EXPLORATION_RATE
            rank = 0
            if ply < random_ply_count:
                rank = np.random.randint(move_count)
            elif np.random.random() < rate:
                rank = int(move_count * np.random.random() ** 2)
            explored[ply] = rank > 0 or abs(score) >= PROVEN
            board = make_move(board, state.moves[0, rank] & MOVE_MASK)
            if get_result(board) != ONGOING or _is_repetition(game, ply, board):
                break
            if value < 1 - _DECIDED_THRESHOLD and not is_played_out:
                break
        for index in range(ply - 1, -1, -1):
            if not explored[index]:
                error = 1 - game[index + 1]["label"] - game[index]["label"]
                game[index]["label"] += _TD_LAMBDA * error
        return ply + 1

    @compile_allocating
    def fill_samples(
        states: tuple[SearchState, ...],
        starts: Integers,
        nodes: int,
        first_phase: int,
        seed: int,
        samples: Samples,
    ) -> None:
        np.random.seed(seed)  # Numba has one generator for each thread.
        count, game = 0, np.zeros(_MAX_PLIES, SAMPLE)
        while count < len(samples):
            start = starts[np.random.randint(len(starts))]
            ply_count = play_game(states, (start[0], start[1], start[2]), nodes, first_phase, game)
            for ply in range(ply_count):
                if game[ply]["phase"] >= first_phase and count < len(samples):
                    samples[count] = game[ply]
                    count += 1

    return fill_samples


@compile_function
def _is_repetition(game: Samples, ply: int, board: Board) -> bool:
    """Whether `board`, which follows `game[ply]`, occurred in the preceding plies."""
    for index in range(ply - 1, max(-1, ply - _REPETITION_WINDOW), -2):
        if game[index]["board"][0] == board[0] and game[index]["board"][1] == board[1]:
            return True
    return False

"""Random games, move for move against two independent implementations."""

from random import Random

import ataxx
import pyspiel
import pytest

from tercet.games.ataxx import ATAXX
from tercet.games.loa import LINES_OF_ACTION
from tercet.play.match import Match


def list_legal_moves(match):
    return sorted(map(match.position.write_move, match.legal_moves()))


@pytest.mark.parametrize("start", [ATAXX.start, "x5o/1-3-1/7/3-3/7/1-3-1/o5x x 0 1"])
@pytest.mark.parametrize("seed", range(10))
def test_ataxx_agrees_with_python_ataxx(start, seed):
    match, board, random = Match(ATAXX, start), ataxx.Board(start), Random(seed)
    while not match.outcome():
        assert not board.gameover()
        assert list_legal_moves(match) == sorted(map(str, board.legal_moves()))
        move = random.choice(list_legal_moves(match))
        match.play(move)
        board.makemove(ataxx.Move.from_san(move))
        assert str(match.position).split()[:2] == board.get_fen().split()[:2]
    assert board.gameover()
    if match.position.clock < 100:  # At 100 python-ataxx draws, and Tercet counts pieces.
        assert match.outcome().result == board.result()


@pytest.mark.parametrize("seed", range(30))
def test_lines_of_action_agrees_with_openspiel(seed):
    match, random = Match(LINES_OF_ACTION), Random(seed)
    state = pyspiel.load_game("lines_of_action").new_initial_state()
    while not state.is_terminal():
        actions = {state.action_to_string(action): action for action in state.legal_actions()}
        assert list_legal_moves(match) == sorted(actions)
        move = random.choice(sorted(actions))
        match.play(move)
        state.apply_action(actions[move])
    if state.returns()[0]:
        assert match.outcome().winner == (state.returns()[0] < 0)
    else:  # OpenSpiel draws at the second occurrence of a position.
        assert match.outcome() is None

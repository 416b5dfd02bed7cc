"""Sample games and helpers that many tests share."""

import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random

from tercet.coach.course.conditions import find_violation
from tercet.coach.course.judge import keeps_win
from tercet.core.engine import answer, conclusion
from tercet.play.match import Match
from tercet.play.opponent import get_engine
from tools.games import play_levels

ROOT = Path(__file__).parents[1]
FIXTURES = ROOT / "tests" / "fixtures"
TERCET = [sys.executable, "-m", "tercet"]


def find_accepted_moves(step, match):
    """The first moves that meet the goal of the course's `step`."""
    moves = [m for m in match.legal_moves() if not find_violation(step.goal, match.position, m)]
    return [move for move in moves if answer(keeps_win(step, match, move))]


def create_random_match(game, seed, plies=300, start=None):
    match, random = Match(game, start), Random(seed)
    while len(match.moves) < plies and (moves := match.legal_moves()):
        match.push(random.choice(moves))
    return match


@cache
def get_lost_game(game):
    match = play_levels(game, (0, 4))
    assert match.outcome().winner == 1
    return match.notation


def find_best_move(match, **limits):
    """The engine's move as text, and its last thought."""
    thought = conclusion(get_engine(match.game).analyse(match.positions, **limits))
    return match.position.write_move(thought.move), thought


def run_tercet(*arguments, stdin="", **options):
    command = [*TERCET, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, **options)


def create_history_entry(index, **overrides):
    """A stored game of My games. Black's only move allows a win that g7-e5 would have blocked."""
    return {
        "id": str(index),
        "game": "loa",
        "timestamp": index,
        "date": "2027-01-01",
        "run": False,
        "level": 3,
        "side": 0,
        "start": "8/1x2xxx1/4ox2/6xo/x4oo1/5o2/8/8 x",
        "moves": "a4-d4 e6-e4",
        "result": "0-1",
        "grading": None,
        "solved": [],
    } | overrides

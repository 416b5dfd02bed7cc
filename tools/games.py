"""Games between levels, for the tools and the tests."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any

from tercet.core.engine import conclusion
from tercet.core.rules import Move, Side
from tercet.games.base.game import Game
from tercet.play.match import Match
from tercet.play.opponent import get_engine


def choose_level_move(match: Match[Any], level: int, random: Random) -> Move:
    """Level 0 moves at random."""
    if not level:
        return random.choice(match.legal_moves())
    return conclusion(get_engine(match.game).choose(match.positions, level, random)).move


def play_levels(game: Game[Any], levels: Sequence[int], seed: int = 0) -> Match[Any]:
    match, random = Match(game), Random(seed)
    while not match.outcome():
        match.push(choose_level_move(match, levels[match.position.turn], random))
    return match


def play_sample_game(game: Game[Any], seed: int) -> Match[Any]:
    """A game to review. Any 36 consecutive seeds give every pairing of levels 1 to 6."""
    return play_levels(game, (1 + seed % 6, 1 + seed // 6 % 6), seed)


@cache
def get_won_game(game: Game[Any]) -> list[str]:
    """A game that the first side wins, with the last move."""
    for seed in range(100):
        match = play_levels(game, (4, 0), seed)
        outcome = match.outcome()
        if outcome and outcome.winner == Side.FIRST and len(match.moves) % 2:
            return match.notation
    raise AssertionError("level 4 never beat random play")

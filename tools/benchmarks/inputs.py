"""Benchmark games of a given length, from seeds that no tuning used."""

from functools import cache
from itertools import count
from random import Random

from tercet.games import GAMES
from tercet.play.match import Match
from tools.games import play_levels

_SEED = 77_000


@cache
def get_typical_game(game_id: str) -> list[str]:
    """Of eight games at level 2, return the one whose length is closest to 100 plies."""
    games = [play_levels(GAMES[game_id], (2, 2), _SEED + index).notation for index in range(8)]
    return min(games, key=lambda moves: abs(len(moves) - 100))[:100]


@cache
def get_long_game(ply_count: int = 1000) -> list[str]:
    """Return random Lines of Action moves without captures; the other games end sooner."""
    for seed in count(_SEED):
        match, random = Match(GAMES["loa"]), Random(seed)
        while len(match.moves) < ply_count and (moves := match.legal_moves()):
            quiet_moves = [move for move in moves if "x" not in match.position.write_move(move)]
            match.push(random.choice(quiet_moves or moves))
        if not match.outcome():
            break
    return match.notation

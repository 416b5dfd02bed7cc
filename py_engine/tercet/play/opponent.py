"""The computer's side of a match: one engine per game, and its time limit."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from time import monotonic

from tercet.core.bitboard import Square
from tercet.core.engine import Engine, Thought
from tercet.core.rules import PASS, P
from tercet.games.base.game import Game
from tercet.play.match import Match

# A reply must reach the player within three seconds, however slow the device.
MAX_REPLY_SECONDS = 2.7
_MAX_LEVEL_AFTER_PASS = 7


@cache
def get_engine(game: Game[P]) -> Engine[P]:
    return game.new_engine()


def stop_at_deadline(deadline: float, thoughts: Iterator[Thought]) -> Iterator[Thought]:
    for thought in thoughts:
        yield thought
        if monotonic() >= deadline:
            return


def search_reply(
    match: Match[P], level: int, seed: int, memory: Sequence[Square] = ()
) -> Iterator[Thought]:
    """Search at `level`. The move depends only on the arguments, unless time runs out.

    `memory` is from `Game.learn_from_game`. It is ignored if a square is off the board.
    """
    deadline = monotonic() + MAX_REPLY_SECONDS
    if match.moves[-1:] == [PASS]:  # The player has no move, so reply quickly.
        level = min(level, _MAX_LEVEL_AFTER_PASS)
    random = Random(seed << 16 | len(match.moves))
    game, engine = match.game, get_engine(match.game)
    if memory and game.create_rematch_engine and all(game.grid.all >> each & 1 for each in memory):
        engine = game.create_rematch_engine(memory)
    return stop_at_deadline(deadline, engine.choose(match.positions, level, random))

"""The computer's side of a match: one engine per game, and its time limit."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from random import Random
from time import monotonic

from tercet.core.engine import Engine, Thought
from tercet.core.errors import TercetError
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
    match: Match[P], level: int, seed: int, previous_game: Sequence[str] = ()
) -> Iterator[Thought]:
    """Search at `level`. The move depends only on the arguments, unless time runs out.

    `previous_game` is the moves of the last game of the run. It is ignored if it is not legal.
    """
    deadline = monotonic() + MAX_REPLY_SECONDS
    if match.moves[-1:] == [PASS]:  # The player has no move, so reply quickly.
        level = min(level, _MAX_LEVEL_AFTER_PASS)
    random = Random(seed << 16 | len(match.moves))
    game, engine = match.game, get_engine(match.game)
    if previous_game and game.create_rematch_engine:
        with suppress(TercetError):
            engine = game.create_rematch_engine(Match(game, None, previous_game).moves)
    return stop_at_deadline(deadline, engine.choose(match.positions, level, random))

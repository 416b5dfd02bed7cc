"""Self-play that stays close and is rich in errors, since a puzzle is the answer to an error."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from tercet.coach.puzzles.judge import get_even_value
from tercet.core.engine import Thought
from tercet.core.rules import Position
from tercet.games.base.game import Game
from tercet.play.match import Match
from tools.games import choose_level_move
from tools.puzzles.criteria import SCOUT_NODES, search_position

_MAX_PLIES = 160
_WEAK_LEVELS = (1, 2, 3)


class SelfPlayConfig(NamedTuple):
    first_ply: int = 0  # Earlier positions are not searched.
    error_rates: tuple[float, ...] = (0.04,)  # How often a weak move is random; one for each game.
    scout_nodes: int = SCOUT_NODES


def generate_positions(
    game: Game[Any], config: SelfPlayConfig, random: Random
) -> Iterator[tuple[Position, Thought]]:
    """The positions of one game from `config.first_ply` on, each with a short search.

    The side that is behind plays the move of that search; the other plays at a weak level.
    """
    match, error_rate = Match(game), random.choice(config.error_rates)
    while not match.outcome() and len(match.moves) < _MAX_PLIES:
        level = 0 if random.random() < error_rate else random.choice(_WEAK_LEVELS)
        if len(match.moves) >= config.first_ply:
            position = game.parse_position(format_without_counters(match.position))
            scout = search_position(game, position, config.scout_nodes)
            yield position, scout
            if scout.value < get_even_value(game):
                match.push(scout.move)
                continue
        match.push(choose_level_move(match, level, random))


def format_without_counters(position: Position) -> str:
    """The board and the side to move. A puzzle starts with its half-move clock at zero."""
    return " ".join(str(position).split()[:2])

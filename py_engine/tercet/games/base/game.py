"""A game: the one interface that runs, reviews, puzzles, the protocol and the page know."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic

from tercet.core.bitboard import Bitboard, Grid, Square
from tercet.core.engine import Engine, EngineConfig
from tercet.core.rules import Move, P, Position, Slide, score_immediate_lead
from tercet.games.base.metric import Metric
from tercet.games.base.presentation import Presentation
from tercet.games.base.reason import Explainer
from tercet.games.base.setup import SetupChecker


class ScoreType(StrEnum):
    """The unit of an engine's values."""

    WIN_PROBABILITY = "chance"  # From 0, a sure loss, to 1, a sure win.
    MARGIN = "margin"  # The lead in points that is expected at the end.


def _get_origin(position: Position, move: Move) -> Bitboard:
    return 0 if move.origin is None else 1 << move.origin


@dataclass(frozen=True, eq=False, kw_only=True)
class Game(Generic[P]):
    id: str
    title: str
    grid: Grid
    sides: tuple[str, str]
    start: str
    # Other start positions, by the name that other programs' records give them.
    variants: Mapping[str, str] = field(default_factory=dict)
    parse_position: Callable[[str], P]
    new_engine: Callable[[], Engine[P]]
    explainer: Explainer[P] = field(default_factory=Explainer)
    # How good a move looks to a beginner, who does not think about the reply.
    score_greedy_move: Callable[[P, Move], float] = score_immediate_lead
    # The pieces that a player may pick up to make a move.
    get_source_squares: Callable[[P, Move], Bitboard] = _get_origin
    # For a game of sliding pieces, the ways that the piece on a square might go.
    generate_slides: Callable[[P, Square], Iterable[Slide]] | None = None
    # The metrics that its course may use, besides those of every game.
    metrics: Mapping[str, Metric[P]] = field(default_factory=dict)
    find_setup_problem: SetupChecker = lambda *_: None
    load_engine: Callable[[EngineConfig], Engine[P]] | None = None
    presentation: Presentation[P] = field(default_factory=Presentation)
    # For a game in which the player chooses what to place: each `Move.colour` and its name.
    palette: Mapping[str, str] = field(default_factory=dict)
    # What the computer remembers of a game that it has lost, and an engine that uses it.
    learn_from_game: Callable[[Sequence[Move]], tuple[Square, ...]] = lambda _: ()
    create_rematch_engine: Callable[[Sequence[Square]], Engine[P]] | None = None
    score_type: ScoreType = ScoreType.WIN_PROBABILITY
    repetition_limit: int | None = None  # A position that comes up this often is a draw.

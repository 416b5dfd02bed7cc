"""Ataxx."""

from tercet.games.ataxx.engine import load_engine, new_engine
from tercet.games.ataxx.explanation import EXPLAINER
from tercet.games.ataxx.metrics import METRICS
from tercet.games.ataxx.presentation import AtaxxPresentation
from tercet.games.ataxx.rules import GRID, START, AtaxxPosition
from tercet.games.base.game import Game
from tercet.games.base.setup import find_missing_side

ATAXX = Game(
    id="ataxx",
    title="Ataxx",
    grid=GRID,
    sides=("Red", "Blue"),
    start=START,
    presentation=AtaxxPresentation(),
    parse_position=AtaxxPosition.parse,
    find_setup_problem=find_missing_side,
    new_engine=new_engine,
    load_engine=load_engine,
    explainer=EXPLAINER,
    metrics=METRICS,
    get_source_squares=AtaxxPosition.get_source_squares,
)

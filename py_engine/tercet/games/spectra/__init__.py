"""Spectra."""

from tercet.games.base.game import Game, ScoreType
from tercet.games.spectra.engine import SpectraEngine
from tercet.games.spectra.explanation import EXPLAINER
from tercet.games.spectra.metrics import METRICS
from tercet.games.spectra.opponent_model import learn_tiling
from tercet.games.spectra.presentation import PALETTE, SpectraPresentation
from tercet.games.spectra.rules import GRID, START, SpectraPosition
from tercet.games.spectra.setup import find_setup_problem

SPECTRA = Game(
    id="spectra",
    title="Spectra",
    grid=GRID,
    sides=("First", "Second"),
    start=START,
    presentation=SpectraPresentation(),
    palette=PALETTE,
    parse_position=SpectraPosition.parse,
    find_setup_problem=find_setup_problem,
    new_engine=SpectraEngine,
    learn_from_game=learn_tiling,
    create_rematch_engine=SpectraEngine,
    explainer=EXPLAINER,
    metrics=METRICS,
    score_type=ScoreType.MARGIN,
)

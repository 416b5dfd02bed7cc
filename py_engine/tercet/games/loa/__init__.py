"""Lines of Action."""

from tercet.games.base.game import Game
from tercet.games.loa.engine import load_engine, new_engine
from tercet.games.loa.explanation import EXPLAINER
from tercet.games.loa.features import score_connectivity
from tercet.games.loa.lines import GRID
from tercet.games.loa.metrics import METRICS
from tercet.games.loa.presentation import LoaPresentation
from tercet.games.loa.rules import QUICK, REPETITION_LIMIT, SCRAMBLED_EGGS, START, LoaPosition
from tercet.games.loa.setup import find_setup_problem

LINES_OF_ACTION = Game(
    id="loa",
    title="Lines of Action",
    grid=GRID,
    sides=("Black", "White"),
    start=START,
    variants={"Scrambled Eggs": SCRAMBLED_EGGS, "Scrambled": SCRAMBLED_EGGS, "Quick": QUICK},
    presentation=LoaPresentation(),
    parse_position=LoaPosition.parse,
    find_setup_problem=find_setup_problem,
    new_engine=new_engine,
    load_engine=load_engine,
    explainer=EXPLAINER,
    metrics=METRICS,
    generate_slides=LoaPosition.generate_slides,
    score_greedy_move=score_connectivity,
    repetition_limit=REPETITION_LIMIT,
)

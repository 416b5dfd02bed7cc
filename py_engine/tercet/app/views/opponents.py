"""View models of the opponents, a run's ladder and the choice of a practice game."""

from enum import StrEnum
from typing import TypedDict

from tercet.app.text.results import describe_streak
from tercet.app.views.board import serialize_cells
from tercet.app.views.controls import Option
from tercet.core.engine import MAX_LEVEL
from tercet.core.rules import Position, Side
from tercet.games.base.game import Game
from tercet.play.characters import describe_level, get_character
from tercet.play.layouts import load_layouts
from tercet.play.scores import Scores


class OpponentView(TypedDict):
    character: str
    name: str
    level: int
    description: str


class LadderStepState(StrEnum):
    BEATEN = "beaten"
    CURRENT = "current"
    AHEAD = "ahead"


class LadderStep(TypedDict):
    character: str
    label: str
    state: LadderStepState
    is_best: bool  # The highest level beaten in any run.


class LadderView(TypedDict):
    title: str
    summary: str
    steps: list[LadderStep]


class PracticeOptions(TypedDict):
    side: Side | None  # The player's; None for two players.
    level: int
    start: str | None


class LayoutOption(Option):
    cells: dict[str, str]


class PracticeSetup(TypedDict):
    defaults: PracticeOptions
    sides: list[Option]
    opponents: list[OpponentView]
    layouts: list[LayoutOption]


def build_practice_setup(game: Game[Position], defaults: PracticeOptions) -> PracticeSetup:
    sides = [*enumerate(game.sides), (None, "Two players")]
    return PracticeSetup(
        defaults=defaults,
        sides=[Option(label=label, value=side) for side, label in sides],
        opponents=[build_opponent(game, level) for level in range(1, MAX_LEVEL + 1)],
        layouts=[
            LayoutOption(
                label=label,
                value=fen,
                cells=serialize_cells(game.parse_position(fen or game.start)),
            )
            for label, fen in load_layouts(game.id).items()
        ],
    )


def build_opponent(game: Game[Position], level: int) -> OpponentView:
    character = get_character(level)
    return OpponentView(
        character=character.id,
        name=character.name,
        level=level,
        description=describe_level(game, level),
    )


def build_ladder(scores: Scores) -> LadderView:
    streak = scores.run.streak
    records = [f"Best {scores.best_streak}"] if scores.best_streak else []
    if streak:
        title = describe_streak(streak)
    else:
        title = "A new run" if records else "Win to climb. One loss ends the run."
    if scores.best_count and records:
        records.append(f"Top score {scores.best_count}")
    if streak >= MAX_LEVEL:
        title += f", level {scores.run.level}"
    steps = [_build_step(level, streak, scores.best_streak) for level in range(1, MAX_LEVEL + 1)]
    return LadderView(title=title, summary=" · ".join(records), steps=steps)


def _build_step(level: int, streak: int, best_streak: int) -> LadderStep:
    character = get_character(level)
    if level <= streak:
        state, suffix = LadderStepState.BEATEN, ", beaten"
    elif level == streak + 1:
        state, suffix = LadderStepState.CURRENT, ", your opponent"
    else:
        state, suffix = LadderStepState.AHEAD, ""
    is_best = level == min(best_streak, MAX_LEVEL)
    label = f"Level {level}, {character.name}{suffix}{', your best' if is_best else ''}"
    return LadderStep(character=character.id, label=label, state=state, is_best=is_best)

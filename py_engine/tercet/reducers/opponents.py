"""View models of the opponents and of a run's ladder."""

from typing import Any

from tercet.api.view_schema import LadderStep, LadderStepState, LadderView, OpponentView
from tercet.core.engine import MAX_LEVEL
from tercet.games.base.game import Game
from tercet.play.characters import describe_level, get_character
from tercet.play.scores import Scores
from tercet.reducers.messages import format_count


def build_opponent(game: Game[Any], level: int) -> OpponentView:
    character = get_character(level)
    return OpponentView(
        character=character.id,
        name=character.name,
        level=level,
        description=describe_level(game, level),
    )


def describe_streak(streak: int) -> str:
    return f"{format_count(streak, 'win')} in a row"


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

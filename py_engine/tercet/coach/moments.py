"""The few moves of a game that a guided review shows, and how each is illustrated."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tercet.coach.annotation import MoveAnnotation
from tercet.coach.grade import Grade
from tercet.coach.phrases import get_phrase
from tercet.coach.reasons import Explanation
from tercet.coach.summary import compute_cost
from tercet.core.rules import P
from tercet.games.base.game import Game
from tercet.games.base.reason import Scene, Topic

MOMENT_COUNT = 3
_MAX_DEMONSTRATION_PLIES = 4
_VAGUE_WEIGHT = 0.4  # The priority of a loss that shows no habit, relative to one that does.


class Moment(NamedTuple):
    ply: int
    annotation: MoveAnnotation  # Has `better`, its lines and its reasons, whatever the grade.


def get_topic(game: Game[P], annotation: MoveAnnotation) -> Topic:
    """The topic of the fault in `annotation`, which has reasons."""
    fault, merit = annotation.explanation.fault, annotation.explanation.merit
    assert fault is not None
    return get_phrase(game, merit if merit and fault.kind == "misses_win" else fault).topic


def get_scene(game: Game[P], explanation: Explanation) -> Scene:
    return get_phrase(game, explanation.fault or explanation.reasons[0]).scene


def get_demonstration(game: Game[P], annotation: MoveAnnotation) -> tuple[str, ...]:
    """The punishment, which follows `annotation.move`. Or else the line that it missed."""
    fault, merit = annotation.explanation.fault, annotation.explanation.merit
    if merit and get_scene(game, annotation.explanation) is not Scene.AFTER:
        return merit.moves[:_MAX_DEMONSTRATION_PLIES]
    ply_count = max(1, fault.ply - 1) if fault else 0
    return annotation.refutation[: min(ply_count, _MAX_DEMONSTRATION_PLIES)]


def has_all_moments(game: Game[P], candidates: Iterable[Moment]) -> bool:
    habits = {get_topic(game, moment.annotation).habit for moment in candidates}
    return len(habits - {None}) >= MOMENT_COUNT


def select_moments(game: Game[P], candidates: Sequence[Moment]) -> list[Moment]:
    """The costliest of each habit first, then the other `candidates`. The result is by loss.

    A move without a reason teaches nothing, so it is selected only if no move has a reason.
    """

    def get_priority(moment: Moment) -> tuple[bool, float]:
        annotation = moment.annotation
        weight = 1 if get_topic(game, annotation).habit else _VAGUE_WEIGHT
        return annotation.grade is Grade.BLUNDER, weight * compute_cost(annotation, game.score_type)

    explained = [each for each in candidates if each.annotation.explanation.is_specific]
    ranked = sorted(explained or candidates, key=get_priority, reverse=True)
    habits = [get_topic(game, moment.annotation).habit for moment in ranked]

    def get_rank(index: int) -> tuple[bool, bool]:
        is_vague = habits[index] is None and index > 0
        return is_vague, habits[index] in habits[:index]

    indices = sorted(range(len(ranked)), key=get_rank)[:MOMENT_COUNT]
    return sorted((ranked[index] for index in indices), key=lambda each: -each.annotation.loss)

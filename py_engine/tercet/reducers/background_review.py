"""Reviewing a game in batches, as the background work of any screen."""

from functools import lru_cache
from typing import Any

from tercet.coach.annotation import MoveAnnotation
from tercet.coach.review import Review
from tercet.games.base.game import Game
from tercet.play.match import Match
from tercet.reducers.base import Handler
from tercet.reducers.history_store import record_review
from tercet.reducers.match_reducer import get_start_fen, load_match
from tercet.reducers.storage import Storage

_PLIES_PER_BATCH = 6  # Any action of the player discards the batch that is under way.


def get_review(match: Match[Any]) -> Review[Any]:
    """A `Review` caches its searches, so consecutive batches of `match` share one."""
    return _get_cached_review(match.game, get_start_fen(match), tuple(match.notation))


@lru_cache(maxsize=1)
def _get_cached_review(game: Game[Any], start: str | None, moves: tuple[str, ...]) -> Review[Any]:
    return Review(load_match(game, start, moves))


def annotate_batch(
    match: Match[Any], annotations: list[MoveAnnotation], storage: Storage
) -> Handler:
    """Append the next batch to `annotations`. The last batch also grades the game in My games."""
    review = get_review(match)
    for ply in range(len(annotations), len(match.moves))[:_PLIES_PER_BATCH]:
        annotation = yield from review.annotate_move(ply)
        annotations.append(annotation)
    if len(annotations) >= len(match.moves):
        record_review(storage, match, annotations)

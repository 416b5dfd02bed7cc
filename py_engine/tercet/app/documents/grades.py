"""The coach's annotations of the last few games, which every screen of a tab shares."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tercet.app.documents.document import Document
from tercet.app.documents.played import Blunder, Grading, PlayedGame, PlayedGames
from tercet.app.documents.storage import TAB_PREFIX
from tercet.coach.annotation import MoveAnnotation
from tercet.coach.grade import Grade
from tercet.coach.review import Review
from tercet.coach.summary import compute_accuracy
from tercet.coach.wording import format_explanation
from tercet.core.engine import Task
from tercet.core.errors import TercetError
from tercet.core.rules import Position
from tercet.games import get_game
from tercet.games.base.game import Game
from tercet.play.match import Match
from tercet.play.match_cache import get_start_fen, load_match
from tercet.sequences import count_shared_prefix

_MAX_GAMES = 2
_PLIES_PER_BATCH = 6  # An action of the player discards the batch that is under way.


class GradedGame(NamedTuple):
    start: str | None
    annotations: tuple[MoveAnnotation, ...]  # Of its first moves.


def get_review(match: Match[Position]) -> Review[Position]:
    """A `Review` caches its searches, so consecutive batches of `match` share one."""
    return _get_cached_review(match.game, get_start_fen(match), tuple(match.notation))


@lru_cache(maxsize=1)
def _get_cached_review(
    game: Game[Position], start: str | None, moves: tuple[str, ...]
) -> Review[Position]:
    return Review(load_match(game, start, moves))


class Grades(Document[tuple[GradedGame, ...]]):
    """A cache, latest first. Whatever it lacks is computed again in the background."""

    prefix = TAB_PREFIX
    name = "grades"
    value_type = tuple[GradedGame, ...]

    def validate(self, value: tuple[GradedGame, ...]) -> None:
        try:
            for annotation in (each for graded in value for each in graded.annotations):
                format_explanation(get_game(self.game_id), annotation.explanation)
        except LookupError:
            raise TercetError("a reason has a kind that this release cannot word") from None

    def get_annotations(self, match: Match[Position]) -> tuple[MoveAnnotation, ...]:
        """Those of the first moves of `match`, as far as they have been computed."""
        return max((_get_shared_prefix(each, match) for each in self.read()), key=len, default=())

    def is_complete(self, match: Match[Position]) -> bool:
        return len(self.get_annotations(match)) == len(match.moves)

    def annotate_batch(self, match: Match[Position]) -> Task[None]:
        """Grade the next few moves. The last batch also grades the game in My games."""
        annotations, review = self.get_annotations(match), get_review(match)
        for ply in range(len(annotations), len(match.moves))[:_PLIES_PER_BATCH]:
            annotations += ((yield from review.annotate_move(ply)),)
        others = [g for g in self.read() if _get_shared_prefix(g, match) != g.annotations]
        graded = GradedGame(get_start_fen(match), annotations)
        self.write((graded, *others)[:_MAX_GAMES])
        if len(annotations) == len(match.moves):
            document = PlayedGames(self.storage)
            for played in document.list_games(self.game_id):
                if (played.start, played.moves) == (graded.start, tuple(match.notation)):
                    document.update_game(replace(played, grading=_summarize(played, annotations)))


def _get_shared_prefix(graded: GradedGame, match: Match[Position]) -> tuple[MoveAnnotation, ...]:
    length = count_shared_prefix([each.move for each in graded.annotations], match.notation)
    return graded.annotations[:length] if graded.start == get_start_fen(match) else ()


def _summarize(played: PlayedGame, annotations: Sequence[MoveAnnotation]) -> Grading:
    numbered = list(enumerate(annotations))[played.first_ply :]
    own = {ply: each for ply, each in numbered if each.side == played.side}
    score_type = get_game(played.game_id).score_type
    accuracy = compute_accuracy(list(own.values()), score_type, played.side)
    errors = [each for each in own.values() if each.grade in (Grade.MISTAKE, Grade.BLUNDER)]
    return Grading(
        accuracy=None if accuracy is None else round(accuracy),
        error_themes=tuple(filter(None, (error.explanation.theme for error in errors))),
        blunders=tuple(
            Blunder(ply, each.better)
            for ply, each in own.items()
            if each.grade is Grade.BLUNDER and each.better
        ),
    )

"""The coach's annotations of the last few games, which every screen of a tab shares."""

from dataclasses import replace
from typing import NamedTuple, TypeAlias

from tercet.app.documents.document import Document
from tercet.app.documents.played import GRADING_VERSION, Drill, Grading, PlayedGame, PlayedGames
from tercet.app.documents.storage import TAB_PREFIX
from tercet.coach.accuracy import compute_accuracy
from tercet.coach.annotation import MoveAnnotation
from tercet.coach.grade import Grade
from tercet.coach.moments import Moment
from tercet.coach.review import Review, SearchCache
from tercet.coach.wording import format_explanation
from tercet.core.engine import Task
from tercet.core.errors import TercetError
from tercet.core.rules import Position, Side
from tercet.games import get_game
from tercet.play.match import Match
from tercet.play.match_cache import get_start_fen
from tercet.sequences import count_shared_prefix

_MAX_GAMES = 2
_PLIES_PER_BATCH = 6  # An action of the player discards the batch that is under way.


_Plies: TypeAlias = tuple[int, ...] | None


class GradedGame(NamedTuple):
    start: str | None
    annotations: tuple[MoveAnnotation, ...]  # Of its first moves.
    # The plies of each side's moments in the game that ends there, once they have been found.
    moments: tuple[_Plies, _Plies] = (None, None)


_search_cache: SearchCache = {}


def get_review(match: Match[Position]) -> Review[Position]:
    """It reuses the searches of earlier requests, cancelled ones included."""
    return Review(match, cache=_search_cache)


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

    def get_moments(self, match: Match[Position], side: Side) -> list[Moment] | None:
        """None until they have been found."""
        graded = self._find_graded_game(match)
        if not graded or (plies := graded.moments[side]) is None:
            return None if match.moves else []
        return [Moment(ply, graded.annotations[ply]) for ply in plies]

    def is_complete(self, match: Match[Position], side: Side | None = None) -> bool:
        """Whether every move is graded, and the moments of `side`, if given, are found."""
        if side is None:
            return len(self.get_annotations(match)) == len(match.moves)
        return self.get_moments(match, side) is not None

    def annotate_batch(self, match: Match[Position], side: Side | None = None) -> Task[None]:
        """Grade the next few moves. After the last, find the moments of `side`, if given."""
        annotations, review = self.get_annotations(match), get_review(match)
        for ply in range(len(annotations), len(match.moves))[:_PLIES_PER_BATCH]:
            annotations += ((yield from review.annotate_move(ply)),)
        graded = self._find_graded_game(match) or GradedGame(get_start_fen(match), annotations)
        if side is not None and len(annotations) == len(match.moves):
            moments = dict((yield from review.find_moments(annotations, side)))
            annotations = tuple(moments.get(ply, each) for ply, each in enumerate(annotations))
            first, second = (tuple(moments) if s == side else graded.moments[s] for s in Side)
            graded = GradedGame(graded.start, annotations, (first, second))
            document = PlayedGames(self.storage)
            for played in document.list_games(self.game_id):
                if (played.start, played.moves, played.side) == (
                    graded.start,
                    (*match.notation,),
                    side,
                ):
                    document.update_game(replace(played, grading=_create_grading(played, graded)))
        others = [g for g in self.read() if _get_shared_prefix(g, match) != g.annotations]
        self.write((graded, *others)[:_MAX_GAMES])

    def _find_graded_game(self, match: Match[Position]) -> GradedGame | None:
        """The entry for exactly the moves of `match`."""
        games = (each for each in self.read() if len(each.annotations) == len(match.moves))
        return next((g for g in games if _get_shared_prefix(g, match) == g.annotations), None)


def _get_shared_prefix(graded: GradedGame, match: Match[Position]) -> tuple[MoveAnnotation, ...]:
    length = count_shared_prefix([each.move for each in graded.annotations], match.notation)
    return graded.annotations[:length] if graded.start == get_start_fen(match) else ()


def _create_grading(played: PlayedGame, graded: GradedGame) -> Grading:
    numbered = list(enumerate(graded.annotations))[played.first_ply :]
    own = {ply: each for ply, each in numbered if each.side == played.side}
    accuracy = compute_accuracy(get_game(played.game_id), list(own.values()), played.side)
    errors = [each for each in own.values() if each.grade in (Grade.MISTAKE, Grade.BLUNDER)]
    moments = graded.moments[played.side] or ()
    return Grading(
        accuracy=None if accuracy is None else round(accuracy),
        error_themes=tuple(filter(None, (error.explanation.theme for error in errors))),
        drills=tuple(
            Drill(ply, each.better)
            for ply, each in own.items()
            if each.better and (each.grade is Grade.BLUNDER or ply in moments)
        ),
        version=GRADING_VERSION,
    )

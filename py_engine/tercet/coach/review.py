"""Grading each move of a game by how much value it loses against the best move."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeAlias

from tercet.coach.annotation import MoveAnnotation
from tercet.coach.book import find_book_moves
from tercet.coach.grade import Grade, could_be_error, grade_loss, is_in_doubt, is_noticeable
from tercet.coach.moments import Moment, has_all_moments, select_moments
from tercet.coach.reasons import Explanation, explain_error, explain_good_move
from tercet.coach.variations import (
    build_variation,
    get_forced_winner,
    search_position,
    search_variation,
    verify_defence,
)
from tercet.coach.wording import Names, format_explanation, format_headline
from tercet.core.engine import Task, Thought
from tercet.core.rules import Move, P, Position, Side, get_lead
from tercet.games.base.game import ScoreType
from tercet.play.match import Match

_MAX_EXTRA_CANDIDATES = 8  # Moves that are no errors, searched again in order to find moments.
_MAX_CACHED_SEARCHES = 1_000
DOUBT_NODE_FACTOR = 3  # A grade in doubt is searched again with this many times the nodes.


SearchCache: TypeAlias = dict[tuple[tuple[Position, ...], int], Thought]  # By history and nodes.


class Comparison(NamedTuple):
    """Searches of two moves from one position, with the same node limit."""

    best: Thought
    played: Thought

    @property
    def loss(self) -> float:
        return max(0, self.best.value - self.played.value)

    @property
    def is_proven(self) -> bool:
        return self.best.proven and self.played.proven


class Hint(NamedTuple):
    move: Move
    line: tuple[str, ...]  # Starts with `move`.
    explanation: Explanation


def compute_node_limit(match: Match[P]) -> int:
    """The default number of nodes for each position in the first pass of a review."""
    return match.game.explainer.review_nodes


class Review(Generic[P]):
    """An annotation depends only on `nodes` and the moves up to its own, so a game can be graded
    while it is played. A task may be abandoned at any yield: only finished searches are kept.
    """

    def __init__(
        self, match: Match[P], nodes: int | None = None, *, cache: SearchCache | None = None
    ) -> None:
        """Reviews of the states of one game can share their searches through `cache`."""
        self._match = match
        self._game = match.game
        self._nodes = nodes or compute_node_limit(match)
        self._thoughts = {} if cache is None else cache

    def verdicts(self) -> Iterator[MoveAnnotation | None]:
        """Yield the annotation of each move in order, and None between slices of work."""
        for ply in range(len(self._match.moves)):
            annotation = yield from self.annotate_move(ply)
            yield annotation

    def annotate_move(self, ply: int) -> Task[MoveAnnotation]:
        position, move = self._match.positions[ply], self._match.moves[ply]
        side = position.turn
        best = yield from self._find_best_move(ply)
        value = self._get_book_values(ply).get(move)
        if value is None:
            value = (yield from self._search_move(ply, move, self._nodes)).value
        annotation = MoveAnnotation(
            self._match.notation[ply],
            side,
            Grade.BEST,
            self._orient_value(best.value, side),
            self._orient_value(value, side),
        )
        if len(position.generate_moves()) == 1:
            return annotation._replace(grade=Grade.FORCED)
        if move == best.move:
            return annotation
        loss = max(0, best.value - value)
        if not (could_be_error(loss, self._game.score_type) or self._loses_at_once(ply, move)):
            return annotation._replace(grade=Grade.GOOD, loss=loss)
        comparison = yield from self._compare_adaptively(ply, best.move, move)
        graded = yield from self._grade_comparison(ply, annotation, comparison)
        if graded.is_error and not self._is_presentable(graded):
            return annotation._replace(grade=Grade.GOOD)
        return graded

    def find_moments(self, annotations: Sequence[MoveAnnotation], side: Side) -> Task[list[Moment]]:
        """The costliest moves of `side`, explained whatever their grade, costliest first."""
        own = [Moment(ply, each) for ply, each in enumerate(annotations) if each.side == side]
        candidates = [moment for moment in own if moment.annotation.is_error]
        others = [each for each in own if each.annotation.loss and not each.annotation.is_error]
        others.sort(key=lambda moment: -moment.annotation.loss)
        for ply, annotation in others[:_MAX_EXTRA_CANDIDATES]:
            if has_all_moments(self._game, candidates):
                break
            best = yield from self._find_best_move(ply)
            move = self._match.moves[ply]
            comparison = yield from self.compare_moves(ply, best.move, move, self._nodes)
            if is_noticeable(comparison.loss, self._game.score_type):
                explained = yield from self._explain_comparison(ply, annotation, comparison)
                if self._is_presentable(explained):
                    candidates.append(Moment(ply, explained))
        return select_moments(self._game, candidates)

    def annotate_alternative(self, ply: int, better: Move, move: Move) -> Task[MoveAnnotation]:
        """Grade `move` against `better` in the position at `ply`, and explain it in any case."""
        position = self._match.positions[ply]
        annotation = MoveAnnotation(position.write_move(move), position.turn, Grade.GOOD, 0, 0)
        comparison = yield from self._compare_adaptively(ply, better, move)
        graded = yield from self._grade_comparison(ply, annotation, comparison)
        if graded.is_error:
            return graded
        return (yield from self._explain_comparison(ply, graded, comparison))

    def compare_moves(self, ply: int, best: Move, played: Move, nodes: int) -> Task[Comparison]:
        """Search each move alone, since the maximum of many noisy values is biased upward."""
        best_thought = yield from self._search_move(ply, best, nodes)
        thoughts = best_thought, (yield from self._search_move(ply, played, nodes))
        book = self._get_book_values(ply)
        if best in book and played in book:  # The book's searches were far deeper.
            return Comparison(
                *(t if t.proven else t._replace(value=book[t.move]) for t in thoughts)
            )
        return Comparison(*thoughts)

    def find_hint(self) -> Task[Hint]:
        """The best move at the end of the match, which must be unfinished."""
        best = yield from search_variation(self._match, None, self._nodes)
        return Hint(best.moves[0], best.notation, explain_good_move(self._game, best))

    def _find_best_move(self, ply: int) -> Task[Thought]:
        for move, value in self._get_book_values(ply).items():
            return Thought(move, value, depth=0, nodes=0)
        return (yield from self._search_cached(self._match.positions[: ply + 1], self._nodes))

    def _get_book_values(self, ply: int) -> dict[Move, float]:
        """The mover's value after each move of the opening book, best first."""
        entries = find_book_moves(self._game, self._match.positions[ply])
        return {move: entry.value for entry in entries for move in entry.moves}

    def _compare_adaptively(self, ply: int, best: Move, played: Move) -> Task[Comparison]:
        comparison = yield from self.compare_moves(ply, best, played, self._nodes)
        if comparison.is_proven or not is_in_doubt(comparison.loss, self._game.score_type):
            return comparison
        return (yield from self.compare_moves(ply, best, played, DOUBT_NODE_FACTOR * self._nodes))

    def _grade_comparison(
        self, ply: int, annotation: MoveAnnotation, comparison: Comparison
    ) -> Task[MoveAnnotation]:
        score_type, side = self._game.score_type, annotation.side
        best, played = comparison
        grade = grade_loss(comparison.loss, score_type, is_proven=played.proven)
        if comparison.is_proven and comparison.loss:
            winners = {get_forced_winner(thought, side, score_type) for thought in comparison}
            grade = Grade.BLUNDER if len(winners) > 1 else grade
        elif self._loses_at_once(ply, played.move) and not best.proven:
            grade = Grade.BLUNDER  # However small the estimated chance was, it is now gone.
        value = self._orient_value(played.value, side)
        annotation = annotation._replace(grade=grade, loss=comparison.loss, value=value)
        if not annotation.is_error:
            return annotation
        annotation = annotation._replace(before=self._orient_value(best.value, side))
        return (yield from self._explain_comparison(ply, annotation, comparison))

    def _explain_comparison(
        self, ply: int, annotation: MoveAnnotation, comparison: Comparison
    ) -> Task[MoveAnnotation]:
        game, prefix = self._game, self._get_prefix(ply)
        min_plies = game.explainer.variation_lengths[-1]
        played = yield from build_variation(prefix, comparison.played, min_plies)
        best = yield from build_variation(prefix, comparison.best, min_plies)
        if played.is_longest and best.forced_winner is None:
            yield from verify_defence(game, best)
        explanation = explain_error(game, played, best)
        why, fault, tip = format_explanation(game, explanation)
        quoted = (explanation.fault or explanation.reasons[0]).moves
        return annotation._replace(
            better=best.notation[0],
            why=why,
            fault=fault,
            tip=tip,
            line=best.notation,
            # A detector may quote a line of its own, such as a forced chain.
            refutation=(played.notation if played.notation[: len(quoted)] == quoted else quoted)[
                1:
            ],
            reasons=explanation.reasons,
            headline=format_headline(game, explanation, Names()),
        )

    def _is_presentable(self, explained: MoveAnnotation) -> bool:
        return explained.explanation.is_specific or not self._game.explainer.requires_contrast

    def _loses_at_once(self, ply: int, move: Move) -> bool:
        position = self._match.positions[ply]
        outcome = position.play(move).outcome()
        return outcome is not None and outcome.winner == position.turn.other

    def _search_move(self, ply: int, move: Move, nodes: int) -> Task[Thought]:
        """The value and principal variation of `move`, from a search of the position after it."""
        match, side = self._get_prefix(ply), self._match.positions[ply].turn
        match.push(move)
        if outcome := match.outcome():
            is_probability = self._game.score_type is ScoreType.WIN_PROBABILITY
            value = outcome.get_score(side) if is_probability else get_lead(match.position, side)
            return Thought(move, value, depth=1, nodes=0, proven=True, pv=(move,))
        reply = yield from self._search_cached(match.positions, nodes)
        return reply._replace(
            move=move, value=self._negate_value(reply.value), pv=(move, *reply.pv)
        )

    def _search_cached(self, history: Sequence[P], nodes: int) -> Task[Thought]:
        key = tuple(history), nodes
        if len(self._thoughts) > _MAX_CACHED_SEARCHES:
            self._thoughts.clear()
        if key not in self._thoughts:
            self._thoughts[key] = yield from search_position(self._game, history, nodes)
        return self._thoughts[key]

    def _get_prefix(self, ply: int) -> Match[P]:
        return self._match.replay(str(self._match.positions[0]), self._match.notation[:ply])

    def _orient_value(self, value: float, side: Side) -> float:
        """Convert a value for `side` into the first side's."""
        return self._negate_value(value) if side else value

    def _negate_value(self, value: float) -> float:
        return 1 - value if self._game.score_type is ScoreType.WIN_PROBABILITY else -value

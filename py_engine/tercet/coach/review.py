"""Grading each move of a game by how much value it loses against the best move."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple

from tercet.coach.annotation import MoveAnnotation
from tercet.coach.grade import Grade, could_be_error, grade_loss, is_in_doubt
from tercet.coach.reasons import Explanation, explain_error, explain_good_move
from tercet.coach.variations import build_variation, search_position, search_variation
from tercet.coach.wording import format_explanation
from tercet.core.engine import Task, Thought
from tercet.core.rules import Move, P, Side, get_lead
from tercet.games.base.game import ScoreType
from tercet.play.match import Match

_MIN_BUDGET_PLIES = 26  # A shorter game gets no more nodes for each position,
_MAX_BUDGET_PLIES = 100  # and a longer one no fewer.
DOUBT_NODE_FACTOR = 3  # A grade in doubt is searched again with this many times the nodes.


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
    ply_count = max(_MIN_BUDGET_PLIES, min(_MAX_BUDGET_PLIES, len(match.moves)))
    return match.game.explainer.review_nodes // ply_count


class Review(Generic[P]):
    """An annotation depends only on the match and `nodes`, not on which were computed before."""

    def __init__(self, match: Match[P], nodes: int | None = None) -> None:
        self._match = match
        self._game = match.game
        self._nodes = nodes or compute_node_limit(match)
        self._thoughts: dict[tuple[int, P, int], Thought] = {}

    def verdicts(self) -> Iterator[MoveAnnotation | None]:
        """Yield the annotation of each move in order, and None between slices of work."""
        for ply in range(len(self._match.moves)):
            annotation = yield from self.annotate_move(ply)
            yield annotation

    def annotate_move(self, ply: int) -> Task[MoveAnnotation]:
        position, move = self._match.positions[ply], self._match.moves[ply]
        side = position.turn
        best = yield from self._search_cached(self._match.positions[: ply + 1], self._nodes)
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
        return (yield from self._grade_comparison(ply, annotation, comparison))

    def annotate_retry(self, ply: int, error: MoveAnnotation, move: Move) -> Task[MoveAnnotation]:
        """Grade `move` as a replacement for `error`, the annotation of the move at `ply`.

        The retry succeeds unless the result `is_error`. It is compared with `error.better`, so
        that move always succeeds.
        """
        position = self._match.positions[ply]
        notation = position.write_move(move)
        if notation == error.move:
            return error
        annotation = MoveAnnotation(notation, error.side, Grade.BEST, error.before, error.before)
        if error.better is None or notation == error.better:
            return annotation
        better = position.parse_move(error.better)
        comparison = yield from self._compare_adaptively(ply, better, move)
        value = self._orient_value(comparison.played.value, error.side)
        return (
            yield from self._grade_comparison(ply, annotation._replace(value=value), comparison)
        )

    def compare_moves(self, ply: int, best: Move, played: Move, nodes: int) -> Task[Comparison]:
        """Search each move alone, since the maximum of many noisy values is biased upward."""
        best_thought = yield from self._search_move(ply, best, nodes)
        return Comparison(best_thought, (yield from self._search_move(ply, played, nodes)))

    def find_hint(self) -> Task[Hint]:
        """The best move at the end of the match, which must be unfinished."""
        best = yield from search_variation(self._match, None, self._nodes)
        return Hint(best.moves[0], best.notation, explain_good_move(self._game, best))

    def _compare_adaptively(self, ply: int, best: Move, played: Move) -> Task[Comparison]:
        comparison = yield from self.compare_moves(ply, best, played, self._nodes)
        if comparison.is_proven or not is_in_doubt(comparison.loss, self._game.score_type):
            return comparison
        return (yield from self.compare_moves(ply, best, played, DOUBT_NODE_FACTOR * self._nodes))

    def _grade_comparison(
        self, ply: int, annotation: MoveAnnotation, comparison: Comparison
    ) -> Task[MoveAnnotation]:
        game = self._game
        grade = grade_loss(comparison.loss, game.score_type, is_proven=comparison.played.proven)
        if self._loses_at_once(ply, comparison.played.move) and not comparison.best.proven:
            grade = Grade.BLUNDER  # However small the estimated chance was, it is now gone.
        annotation = annotation._replace(grade=grade, loss=comparison.loss)
        if not annotation.is_error:
            return annotation
        prefix = self._get_prefix(ply)
        for min_plies in game.explainer.variation_lengths:
            played = yield from build_variation(prefix, comparison.played, min_plies)
            best = yield from build_variation(prefix, comparison.best, min_plies)
            explanation = explain_error(game, played, best)
            if explanation.is_specific:
                break
        why, fault, tip = format_explanation(game, explanation)
        return annotation._replace(
            better=best.notation[0],
            why=why,
            fault=fault,
            tip=tip,
            line=best.notation,
            refutation=played.notation[1:],
            reasons=explanation.reasons,
        )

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
        """Every `history` here is a prefix of the game plus one position, so the key is unique."""
        key = len(history), history[-1], nodes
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

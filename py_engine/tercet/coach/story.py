"""A reviewed game from one player's side: its story, a move to praise and an idea to practise."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Generic

from tercet.coach.annotation import MoveAnnotation
from tercet.coach.grade import Grade, is_noticeable
from tercet.coach.moments import Moment, get_topic
from tercet.coach.phrases import get_phrase
from tercet.coach.reasons import Explanation, explain_good_move
from tercet.coach.summary import compute_cost, get_score, get_win_probabilities
from tercet.coach.wording import Names, format_predicate
from tercet.core.numbering import get_move_number
from tercet.core.rules import P, Side
from tercet.games.base.reason import Reason, Topic, Variation
from tercet.play.match import Match

# Win probabilities of the player.
_LOST, _IN_TROUBLE, _EVEN, _WON = 0.25, 0.35, 0.45, 0.8
_NOTABLE_BONUS = 0.15  # Added to the gain of a move whose merit can be seen on the board.


class Story(Generic[P]):
    """`annotations` cover all of `match`, and `moments` are those of `side`."""

    def __init__(
        self,
        match: Match[P],
        annotations: Sequence[MoveAnnotation],
        moments: Iterable[Moment],
        side: Side,
    ) -> None:
        self._match, self._game, self._side = match, match.game, side
        self._own = {ply: each for ply, each in enumerate(annotations) if each.side == side}
        self._own |= dict(moments)
        chances = [get_win_probabilities(each, self._game.score_type) for each in annotations]
        self._before = {ply: chances[ply][0] for ply in self._own}
        self._after = {ply: chances[ply][1] for ply in self._own}
        # What each move gains, together with the opponent's move before it.
        self._gains = {
            ply: self._after[ply] - (1 - chances[ply - 1][0] if ply else self._before[ply])
            for ply in self._own
        }

    def format_summary(self, result: str, opponent: str) -> str:
        """`result` is the PGN result, a resignation included."""
        score = get_score(result, self._side)
        if not self._own:
            return "You made no move in this game."
        if score == 1:
            return self._describe_win()
        if score == 0 or self._after[max(self._own)] < _LOST:
            return self._describe_decline(opponent)
        ending = "The game ended level." if score else "The game is still open."
        if last_won := [ply for ply in self._own if self._before[ply] >= _WON > self._after[ply]]:
            cause = self._format_cause(last_won[-1:], opponent)
            return f"{ending} You let a lead slip on move {self._get_number(last_won[-1])}{cause}."
        return ending

    def format_praise(self, opponent: str) -> str | None:
        """A sentence on the best move that has a notable merit, if there is one."""
        for ply in self._rank_sound_moves():
            if merit := self._find_notable_merit(ply):
                predicate = format_predicate(self._game, merit, Names(opponent=opponent))
                return f"Move {self._get_number(ply)} was well played: it {predicate}."
        return None

    def find_decisive_move(self) -> int | None:
        """The sound move that gained the most, after the player was last behind."""
        start = max((ply for ply in self._own if self._after[ply] < _EVEN), default=-1)
        plies = [ply for ply in self._rank_sound_moves() if ply > start]
        # A move in a game that is already won decides nothing.
        return min(plies, key=lambda ply: self._after[ply] - self._gains[ply] > _WON, default=None)

    def find_closest_call(self, moments: Iterable[Moment]) -> Moment | None:
        return min(moments, key=lambda moment: self._after[moment.ply], default=None)

    def find_idea(self) -> Topic | None:
        """The topic with a chapter on which the player lost the most."""
        topics = self._rank_topics(self._own)
        return next((topic for topic in topics if topic.theme), None)

    def explain_move(self, ply: int) -> Explanation:
        """What the move at `ply` achieves by itself, without a search."""
        variation = Variation(self._match.positions[ply], self._match.moves[ply : ply + 1])
        return explain_good_move(self._game, variation)

    def _rank_sound_moves(self) -> list[int]:
        gains = {
            ply: self._gains[ply] + _NOTABLE_BONUS * bool(self._find_notable_merit(ply))
            for ply, each in self._own.items()
            if each.grade is not Grade.FORCED
            and not is_noticeable(each.loss, self._game.score_type)
        }
        return sorted(gains, key=gains.__getitem__, reverse=True)

    def _find_notable_merit(self, ply: int) -> Reason | None:
        merit = self.explain_move(ply).merit
        return merit if merit and get_phrase(self._game, merit).is_notable else None

    def _describe_win(self) -> str:
        worst, decisive = min(self._own, key=self._after.__getitem__), self.find_decisive_move()
        opening = "You won." if self._after[worst] < _EVEN else "You won, and were never in danger."
        if self._after[worst] < _IN_TROUBLE < self._before[min(self._own)]:
            opening = (
                f"You were in trouble on move {self._get_number(worst)}, and came back to win."
            )
        if decisive is None:
            return opening
        return f"{opening} Move {self._get_number(decisive)} decided it."

    def _describe_decline(self, opponent: str) -> str:
        if self._after[max(self._own)] >= _EVEN:
            return "You were still in the game when it ended."
        open_plies = [ply for ply in self._own if self._before[ply] >= _LOST]
        if not open_plies:
            return "You were behind from the start, and never caught up."
        start = max(
            (ply for ply in open_plies if self._before[ply] >= _EVEN), default=open_plies[0]
        )
        plies = [ply for ply in self._own if start <= ply <= open_plies[-1]]
        first, last = self._get_number(start), self._get_number(plies[-1])
        when = f"on move {first}" if first == last else f"between moves {first} and {last}"
        cause = self._format_cause(plies, opponent) or (", little by little" if plies[1:] else "")
        was_ahead = max(self._before.values()) >= _WON > self._before[min(self._own)]
        return f"You {'had the upper hand, but ' if was_ahead else ''}fell behind {when}{cause}."

    def _format_cause(self, plies: Iterable[int], opponent: str) -> str:
        habit = next((topic.habit for topic in self._rank_topics(plies) if topic.habit), None)
        return f", by {habit.format(them=opponent)}" if habit else ""

    def _rank_topics(self, plies: Iterable[int]) -> list[Topic]:
        """The topics of the explained moves among `plies`: habits first, each by total cost."""
        costs = defaultdict[Topic, float](float)
        for annotation in map(self._own.__getitem__, plies):
            if annotation.reasons:
                cost = compute_cost(annotation, self._game.score_type)
                costs[get_topic(self._game, annotation)] += cost
        return sorted(costs, key=lambda topic: (not topic.habit, -costs[topic]))

    def _get_number(self, ply: int) -> int:
        return get_move_number(self._match.positions[0], ply).number

"""The base of screens on which a game is played."""

from collections.abc import Sequence

from tercet.app.documents.analyses import Analysis
from tercet.app.documents.grades import Grades
from tercet.app.runtime.actions import Action, Annotate, PlayMove
from tercet.app.runtime.messages import NextAction
from tercet.app.runtime.reducer import A, Context, Reducer, S, V, schedule_action
from tercet.app.runtime.routes import Screen, format_href
from tercet.app.screens.analysis.state import open_analysis
from tercet.app.text.moves import describe_last_move, get_side_names
from tercet.app.views.game import animate_last_move
from tercet.app.views.status import Status, build_busy_status
from tercet.core.bitboard import Square
from tercet.core.engine import Task, await_final_result
from tercet.core.rules import PASS, Side
from tercet.play.characters import get_character
from tercet.play.match import Match
from tercet.play.match_cache import must_pass
from tercet.play.opponent import search_reply

REPLY_DELAY_MS = 450  # So that the eye can follow.
_PASS_DELAY_MS = 800
_REPEATED_PASS_DELAY_MS = 110


class AutomaticMove(Action):
    """Play a forced pass, or the computer's move."""


class MatchReducer(Reducer[S, A, V]):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.game = context.game
        self.scores = context.scores[self.game.id]
        self.grades = Grades(self.storage, self.game.id)
        self.match = Match(self.game)
        self.player_side: Side | None = Side.FIRST  # None if both sides are the player's.

    @property
    def side_names(self) -> Sequence[str]:
        return get_side_names(self.game, self.player_side, self.get_opponent_level())

    def get_opponent_level(self) -> int | None:
        """The level whose character names the computer, if it is known."""
        return None

    def is_players_turn(self) -> bool:
        is_own_side = self.player_side in (None, self.match.position.turn)
        return is_own_side and not self.match.outcome() and not must_pass(self.match)

    def play_player_move(self, action: PlayMove) -> bool:
        """Returns False if `action` came from an outdated view."""
        if action.ply != len(self.match.moves) or not self.is_players_turn():
            return False
        self.match.play(action.move)
        self.events.announce_text(describe_last_move(self.match, self.side_names))
        return True

    def play_automatic_move(
        self, level: int, seed: int, memory: Sequence[Square] = ()
    ) -> Task[None]:
        if must_pass(self.match):
            self.match.push(PASS)
        else:
            thought = yield from await_final_result(search_reply(self.match, level, seed, memory))
            self.match.push(thought.move)
        animate_last_move(self.events, self.match, self.side_names)

    def schedule_automatic_move(self) -> NextAction:
        moves = self.match.moves
        if must_pass(self.match):
            delay_ms = _REPEATED_PASS_DELAY_MS if moves[-2:-1] == [PASS] else _PASS_DELAY_MS
        else:
            delay_ms = _REPEATED_PASS_DELAY_MS if moves[-1:] == [PASS] else REPLY_DELAY_MS
        return schedule_action(AutomaticMove(), delay_ms)

    def build_thinking_status(self) -> Status:
        level = self.get_opponent_level()
        name = get_character(level).name if level else "The computer"
        return build_busy_status(f"{name} is thinking")

    def build_automatic_move_status(self) -> Status:
        name = self.side_names[self.match.position.turn]
        if must_pass(self.match):
            return build_busy_status(f"No move: {name} must pass.")
        if self.match.moves[-1:] == [PASS]:
            return build_busy_status(f"You pass. {name} moves again.")
        return self.build_thinking_status()

    def annotate_batch(self, *, is_finished: bool) -> Task[None]:
        return self.grades.annotate_batch(self.match, self.player_side if is_finished else None)

    def schedule_grading(self, *, is_finished: bool) -> NextAction | None:
        """During a game it is for the player's turns only, so that it never delays a reply."""
        if self.grades.is_complete(self.match, self.player_side if is_finished else None):
            return None
        return schedule_action(Annotate(), requires_visibility=True)

    def open_review(self, analysis: Analysis) -> None:
        open_analysis(self.storage, self.game.id, analysis, self.context.href)
        self.events.navigate_to(format_href(Screen.REVIEW, self.game.id))

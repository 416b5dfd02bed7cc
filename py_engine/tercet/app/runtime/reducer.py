"""The reducer protocol: a screen maps its documents and an action to new ones and a view model."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from dataclasses import dataclass, field
from types import UnionType
from typing import ClassVar, Generic, TypeAlias, TypeVar, cast

from tercet.app.documents.document import TabState
from tercet.app.documents.scores import ScoreRecord
from tercet.app.documents.storage import Storage
from tercet.app.runtime.actions import Action, LoadAction
from tercet.app.runtime.events import Events
from tercet.app.runtime.messages import NextAction
from tercet.app.runtime.routes import Href, Query, Screen, format_href
from tercet.core.errors import TercetError
from tercet.core.rules import Position
from tercet.games import get_game
from tercet.games.base.game import Game
from tercet.records.record import GameRecord

A = TypeVar("A")
S = TypeVar("S")
V = TypeVar("V")

# An update yields None to allow cancellation, and True to stream its current view.
Update: TypeAlias = Generator[bool | None, None, None]


@dataclass(frozen=True)
class Context:
    """All inputs of a reducer other than the action, and its outputs other than the view."""

    screen: Screen
    game_id: str | None
    query: dict[str, str]
    storage: Storage
    scores: ScoreRecord
    has_score_record: bool = True  # False when the builder precomputes a returning player's view.
    events: Events = field(default_factory=Events)

    @property
    def href(self) -> Href:
        return format_href(self.screen, self.game_id, **cast(Query, self.query))

    @property
    def game(self) -> Game[Position]:
        return get_game(self.game_id or "")

    def offer_keep(self) -> None:
        """After a result that stays on the screen. A device is asked once."""
        if not (self.scores.has_offered_keep or self.storage.environment.keeps_progress):
            self.scores.has_offered_keep = True
            self.events.append({"type": "offer_keep"})


class Reducer(ABC, Generic[S, A, V]):
    """A screen for the duration of one action, with its tab state `S`, actions `A` and view `V`.

    The constructor reads the documents. It raises `TercetError` if `state` does not fit them.
    Updates for the player's actions return quickly, and leave slow work to `get_next_action`.
    """

    state_type: type[S]
    action_type: ClassVar[UnionType] = LoadAction  # `A`, for the decoder.

    def __init__(self, context: Context) -> None:
        self.context = context
        self.storage, self.events = context.storage, context.events
        self._state_document = TabState(
            context.storage, context.screen, context.game_id, self.state_type
        )
        self.state = self._state_document.read()

    def open_screen(self) -> Update:
        """Runs once after each navigation."""
        yield from ()

    def update(self, action: A) -> Update:
        yield from ()

    def write_changes(self) -> None:
        """Write what has changed. It runs after every action, `Refresh` included."""
        self._state_document.write(self.state)

    @abstractmethod
    def build_view(self) -> V: ...

    def get_next_action(self) -> NextAction | None:
        return None

    def build_shared_record(self) -> GameRecord:
        """The game that the Share dialog exports."""
        raise TercetError(f"screen {self.context.screen} has no game to share")


def schedule_action(
    action: Action, delay_ms: int = 0, *, requires_visibility: bool = False
) -> NextAction:
    return NextAction(action=action, delay_ms=delay_ms, requires_visibility=requires_visibility)


@dataclass
class NoState:
    """For a screen whose view follows from the documents alone."""

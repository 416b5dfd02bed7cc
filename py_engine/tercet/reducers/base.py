"""The reducer protocol: `dispatch` maps a state and an action to a new state and a view model."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from tercet.api.schema import DispatchResponse, Event, NextAction, Screen, Sound, ViewProgress
from tercet.core.errors import TercetError, quote
from tercet.core.json_reader import Json, JsonReader
from tercet.games import get_game
from tercet.games.base.game import Game
from tercet.reducers.storage import Storage, get_document_key

View = TypeVar("View")

LOAD_ACTIONS = ("open", "refresh")  # The controller sends these without input from the player.

# A long-running handler yields None to allow cancellation, and True to stream its current view.
Handler: TypeAlias = Generator[bool | None, None, None]


@dataclass(frozen=True)
class Context:
    """All inputs of a reducer other than its state and the action."""

    screen: Screen
    game_id: str | None
    query: dict[str, str]
    storage: Storage
    date: str
    timestamp: int
    random: Random
    keeps_progress: bool
    knows_scores: bool = True  # False when the site builder precomputes a returning player's view.

    @property
    def game(self) -> Game[Any]:
        return get_game(self.game_id or "")

    def get_key(self, name: str) -> str:
        """The storage key of this game's document `name`."""
        return get_document_key(name, self.game_id)


class Reducer(ABC, Generic[View]):
    """A screen's state for the duration of one action. The method `on_TYPE` handles each action.

    The constructor creates the initial state. Handlers of the player's actions return quickly, and
    leave slow work to `get_next_action`.
    """

    is_state_stored: ClassVar[bool] = True
    # Whether the stored state takes precedence over the request's, which a suspended tab outdates.
    prefers_stored_state: ClassVar[bool] = False

    def __init__(self, context: Context) -> None:
        self.context = context
        self.storage = context.storage
        self.events: list[Event] = []

    def load_state(self, state: JsonReader) -> None:
        """Raises `TercetError` if `state` is malformed."""

    def serialize_state(self) -> Json:
        return {}

    def synchronize_state(self) -> None:
        """Reconcile the state with storage. It runs before and after each handler."""

    @abstractmethod
    def build_view(self) -> View: ...

    def get_next_action(self) -> NextAction | None:
        return None

    def is_live(self) -> bool:
        """Whether the state is a game in progress that only one tab may own."""
        return False

    def is_private(self) -> bool:
        """Whether this tab may use its state even while another tab owns the screen's game."""
        return False

    def on_open(self, action: JsonReader) -> None:
        """The first action after each navigation."""

    def on_refresh(self, action: JsonReader) -> None:
        """Rebuild the view, after storage has changed or an action has failed."""

    def announce(self, text: str) -> None:
        self.events.append({"type": "announce", "text": text})

    def notify(self, text: str) -> None:
        self.events.append({"type": "notify", "text": text})

    def play_sound(self, sound: Sound) -> None:
        self.events.append({"type": "sound", "sound": sound})

    def celebrate(self, text: str, *, is_record: bool = False) -> None:
        self.events.append({"type": "celebrate", "text": text, "is_record": is_record})
        self.play_sound(Sound.RECORD if is_record else Sound.WIN)

    def navigate(self, href: str) -> None:
        self.events.append({"type": "navigate", "href": href})

    def report_progress(self) -> None:
        self.events.append({"type": "progress_made"})


def dispatch(
    reducer_type: type[Reducer[Any]],
    state: Json | None,
    action: JsonReader,
    context: Context,
    *,
    is_state_damaged: bool = False,
) -> Generator[ViewProgress | None, None, DispatchResponse]:
    """Apply `action` to `state`, or to the stored state if that is None."""
    key = context.get_key(context.screen)
    reducer = reducer_type(context)
    reads_storage = state is None or reducer.prefers_stored_state
    stored_state = context.storage.read(key) if reads_storage else None
    previous_state = state if stored_state is None else stored_state
    if previous_state is None:
        previous_state = reducer.serialize_state()
    elif is_state_damaged or not _try_load_state(reducer, previous_state):
        reducer = reducer_type(context)
        reducer.notify("The saved game could not be read. Your scores are safe.")

    action_type = action.get("type", str)
    if (handler := getattr(reducer, f"on_{action_type}", None)) is None:
        raise TercetError(f"screen {context.screen} has no action {quote(action_type)}")
    reducer.synchronize_state()
    for has_progress in handler(action) or ():
        yield ViewProgress(view_model=reducer.build_view()) if has_progress else None
    reducer.synchronize_state()

    state = reducer.serialize_state()
    # An idle tab writes nothing, so it cannot overwrite the game of another.
    if reducer.is_state_stored and state != previous_state:
        context.storage.write(key, state)
    if context.keeps_progress and action_type in LOAD_ACTIONS:
        context.storage.persist_session_documents()
    return DispatchResponse(
        state=state,
        view_model=reducer.build_view(),
        events=reducer.events,
        next_action=reducer.get_next_action(),
        is_live=reducer.is_live(),
        is_private=reducer.is_private(),
        writes=context.storage.get_writes(),
    )


def _try_load_state(reducer: Reducer[Any], state: object) -> bool:
    try:
        reducer.load_state(JsonReader(state))
    except ValueError:  # Includes `TercetError`, and an unknown value of an enum.
        return False
    return True


def schedule_action(action_type: str, delay_ms: int = 0, **arguments: object) -> NextAction:
    return NextAction(action={"type": action_type, **arguments}, delay_ms=delay_ms)

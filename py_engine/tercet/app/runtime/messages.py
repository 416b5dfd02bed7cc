"""Requests, responses, events and controls: with the view models, the contract with the page."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NotRequired, TypeAlias, TypedDict

from tercet.app.documents.storage import Environment, Storage, StorageSnapshot, Write
from tercet.app.runtime.actions import Action
from tercet.app.runtime.routes import Href, Screen

# The page has a path for each icon, and a component for each dialog.
Icon: TypeAlias = Literal[
    "back", "bolt", "book", "check", "close", "comment", "edit", "engine", "erase", "eye", "flag",
    "graph", "grid", "help", "hint", "more", "next", "open", "play", "plus", "promote", "puzzle",
    "redo", "retry", "settings", "share", "star", "trash", "trophy", "undo", "flip", "arrow",
]  # fmt: skip
DialogName: TypeAlias = Literal["comment", "import", "setup", "share", "tools"]


class ButtonStyle(StrEnum):
    DEFAULT = "default"
    PRIMARY = "primary"
    QUIET = "quiet"
    TOOL = "tool"
    DANGER = "danger"


class Choice(TypedDict):
    label: str
    style: ButtonStyle
    action: Action | None  # None only closes the prompt.
    pending_status: NotRequired[str]  # Shown at once, with the action stored until it is answered.


class Prompt(TypedDict):
    title: str
    text: str
    choices: list[Choice]  # The first has the focus.


class SharedLink(TypedDict):
    """It is in the view model because the share sheet requires the tap's own user activation."""

    text: str  # It precedes the link, and may be empty.
    href: Href


class Control(TypedDict):
    """A button. It has one of `action`, `href`, `prompt`, `dialog` and `share`."""

    label: str
    icon: Icon | None
    style: ButtonStyle
    is_enabled: bool
    is_pressed: NotRequired[bool]
    action: NotRequired[Action]
    href: NotRequired[Href]
    prompt: NotRequired[Prompt]
    dialog: NotRequired[DialogName]
    share: NotRequired[SharedLink]  # It may have an `action` too, which follows unless cancelled.


class MoveInfo(TypedDict):
    """A legal move and its effects, so that the page can preview and play it without a rule."""

    move: str
    sources: list[str]  # The pieces that can be selected to make it. Empty for a placement.
    origin: str | None  # The square that it vacates.
    target: str | None  # None for a pass.
    colour: str  # A key of the game's palette, or empty.
    changes: dict[str, str]  # The new symbol of each changed square; empty for a vacated one.
    captures: list[str]
    description: str  # For example "jump from a1 to c2".
    preview_label: str  # For example "takes 3", or empty.


class NextAction(TypedDict):
    """Background work. It starts at once, and any action of the player cancels it."""

    action: Action
    delay_ms: int  # Its result is applied no sooner than this.
    requires_visibility: bool  # Suspend it while the tab is hidden.


@dataclass(frozen=True)
class StorageRequest:
    storage: StorageSnapshot
    environment: Environment

    def open_storage(self) -> Storage:
        return Storage(self.storage, self.environment)


class StorageResponse(TypedDict):
    writes: list[Write]


@dataclass(frozen=True)
class ScreenRequest(StorageRequest):
    screen: Screen
    game: str | None
    query: dict[str, str]  # The parameters of the address.


@dataclass(frozen=True)
class DispatchRequest(ScreenRequest):
    action: object  # Its screen decodes it.


class ViewProgress(TypedDict):
    view_model: object


@dataclass(frozen=True)
class GameRequest(StorageRequest):
    game: str


@dataclass(frozen=True)
class RestoreRequest(StorageRequest):
    backup: str


@dataclass(frozen=True)
class ImportRequest(StorageRequest):
    text: str
    index: int | None  # Of the game to open. None lists the games if there are several.
    offset: int  # Of the first game to list.

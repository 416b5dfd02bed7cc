"""What happens once in a response: an animation, a sound, an announcement or a navigation."""

from enum import StrEnum
from typing import Literal, TypeAlias, TypedDict

from tercet.app.runtime.messages import MoveInfo, Prompt
from tercet.app.runtime.routes import Href


class Sound(StrEnum):
    WIN = "win"
    RECORD = "record"
    LOSS = "loss"


class MoveEvent(TypedDict):
    """Animate a move. The player's own move is animated optimistically, without an event."""

    type: Literal["move"]
    move: MoveInfo


class SoundEvent(TypedDict):
    type: Literal["sound"]
    sound: Sound


class TextEvent(TypedDict):
    """`announce` is for screen readers; `notify` shows a notice."""

    type: Literal["announce", "notify"]
    text: str


class CelebrateEvent(TypedDict):
    type: Literal["celebrate"]
    text: str
    is_record: bool


class NavigateEvent(TypedDict):
    type: Literal["navigate"]
    href: Href


class PromptEvent(TypedDict):
    type: Literal["prompt"]
    prompt: Prompt


class SelectColourEvent(TypedDict):
    type: Literal["select_colour"]
    colour: str


class OfferKeepEvent(TypedDict):
    """Ask, inside the result on the screen, whether to keep progress."""

    type: Literal["offer_keep"]


Event: TypeAlias = (
    MoveEvent
    | SoundEvent
    | TextEvent
    | CelebrateEvent
    | NavigateEvent
    | PromptEvent
    | SelectColourEvent
    | OfferKeepEvent
)


class Events(list[Event]):
    def announce_text(self, text: str) -> None:
        self.append({"type": "announce", "text": text})

    def show_notice(self, text: str) -> None:
        self.append({"type": "notify", "text": text})

    def play_sound(self, sound: Sound) -> None:
        self.append({"type": "sound", "sound": sound})

    def show_celebration(self, text: str, *, is_record: bool = False) -> None:
        self.append({"type": "celebrate", "text": text, "is_record": is_record})
        self.play_sound(Sound.RECORD if is_record else Sound.WIN)

    def navigate_to(self, href: Href) -> None:
        self.append({"type": "navigate", "href": href})

    def select_colour(self, colour: str) -> None:
        if colour:
            self.append({"type": "select_colour", "colour": colour})

"""The base of every stored document."""

from contextlib import suppress
from functools import reduce
from typing import Generic, TypeVar, cast, get_origin

from tercet.app.documents.storage import PROGRESS_PREFIX, TAB_PREFIX, Storage
from tercet.codec import decode, format_json, parse_json
from tercet.core.errors import TercetError

T = TypeVar("T")

UNREADABLE_NOTICE = (
    "Some saved progress could not be read. It has been set aside, and will be in your next backup."
)

# The last text of each key and its value, since most requests find most documents unchanged.
_cache: dict[str, tuple[str, object]] = {}


class Document(Generic[T]):
    """The only reader and writer of one key. `value_type()` is the value of a missing document."""

    name: str
    value_type: type[T]
    prefix = PROGRESS_PREFIX
    is_immutable = True

    def __init__(self, storage: Storage, game_id: str | None = None) -> None:
        self.storage = storage
        self.game_id = game_id or ""
        self.key = self.prefix + "/".join(filter(None, [self.name, game_id]))

    def merge(self, current: T, other: T) -> T:
        """Combine two copies. Only a progress document can have more than one."""
        raise NotImplementedError

    def validate(self, value: T) -> None:
        """Raise `TercetError` if a well-typed `value` is inconsistent."""

    def read(self) -> T:
        """The merge of all copies. Whatever cannot be read is set aside."""
        values, has_damage = [], False
        for text in self.storage.read_copies(self.key):
            try:
                values.append(self._decode_text(text))
            except TercetError:
                self.set_aside(text)
                values += self._salvage_items(text)
                has_damage = True
        value = reduce(self.merge, values) if values else self.value_type()
        if has_damage:
            self.write(value)
        return value

    def write(self, value: T) -> None:
        text = None if value == self.value_type() else format_json(value)
        self.storage.write(self.key, text)
        if text and self.is_immutable:
            _cache[self.key] = text, value

    def set_aside(self, text: str) -> None:
        """Only progress is the player's work, so a tab's own state is simply discarded."""
        if self.prefix == PROGRESS_PREFIX:
            self.storage.set_aside(self.key, text)
            self.storage.notices.append(UNREADABLE_NOTICE)

    def _decode_text(self, text: str) -> T:
        cached_text, cached_value = _cache.get(self.key, (None, None))
        if text == cached_text:
            return cast(T, cached_value)
        self.validate(value := decode(self.value_type, parse_json(text)))
        if self.is_immutable:
            _cache[self.key] = text, value
        return value

    def _salvage_items(self, text: str) -> list[T]:
        """For a list, each readable item as a copy of its own."""
        copies = []
        with suppress(TercetError):
            is_list = self.prefix == PROGRESS_PREFIX and get_origin(self.value_type) is tuple
            for item in decode(list[object], parse_json(text)) if is_list else ():
                with suppress(TercetError):
                    copies.append(decode(self.value_type, [item]))
        return copies


class TabState(Document[T]):
    """What one tab is looking at: a cursor, engine lines or an open attempt. `T` is mutable."""

    prefix = TAB_PREFIX
    is_immutable = False

    def __init__(self, storage: Storage, name: str, game_id: str | None, value_type: type[T]):
        self.name, self.value_type = name, value_type
        super().__init__(storage, game_id)

"""A snapshot of the browser's stored texts, and the writes that one request makes to them.

A key can have several copies: one in localStorage, one in sessionStorage, and more there under
`KEY#SUFFIX`. They arise when Keep is switched or storage is full, and each document merges its own.
"""

import re
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import TypedDict
from zlib import crc32

from tercet.codec import format_json

SCORES_KEY = "scores"
PROGRESS_PREFIX = "games/"  # In localStorage if progress is kept, and otherwise in sessionStorage.
TAB_PREFIX = "tab/"  # Always in sessionStorage.
UNREADABLE_PREFIX = f"{PROGRESS_PREFIX}unreadable/"

_LEGACY_KEY = re.compile(r"games/(analysis|blunders|finished|learn|practice|puzzles|review)/\w+")


@dataclass(frozen=True)
class Environment:
    """The impure inputs of a request, other than storage."""

    date: date  # The player's local date.
    timestamp: int  # Unix time in seconds.
    seed: int
    keeps_progress: bool


@dataclass(frozen=True)
class StorageSnapshot:
    local: dict[str, str]
    session: dict[str, str]


class Write(TypedDict):
    """It replaces the tab's copy of `key` too."""

    key: str
    text: str | None  # None deletes the document.
    is_session_only: bool


def compute_checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):08x}"


class Storage:
    def __init__(self, snapshot: StorageSnapshot, environment: Environment) -> None:
        self.snapshot = snapshot
        self.environment = environment
        self.random = Random(environment.seed)
        self.notices: list[str] = []  # For the player: what was set aside or dropped.
        self._texts: dict[str, list[str]] = {}
        self._writes: dict[str, Write] = {}
        for slot, text in [*snapshot.session.items(), *snapshot.local.items()]:
            self.add_copy(slot, text)

    def list_keys(self, prefix: str) -> list[str]:
        return sorted(key for key, texts in self._texts.items() if texts and key.startswith(prefix))

    def read_copies(self, key: str) -> list[str]:
        """This tab's copies come first."""
        return self._texts.get(key, [])

    def add_copy(self, slot: str, text: str) -> None:
        """The copy is stored when its document is next written."""
        key = slot.partition("#")[0]
        self._texts[key] = [*dict.fromkeys([*self.read_copies(key), text])]

    def write(self, key: str, text: str | None, *, is_session_only: bool = False) -> None:
        """Replace every copy of `key`."""
        is_kept = self.environment.keeps_progress and key.startswith(PROGRESS_PREFIX)
        is_session_only = is_session_only or not (is_kept or key == SCORES_KEY)
        self._texts[key] = [] if text is None else [text]
        self._writes[key] = Write(key=key, text=text, is_session_only=is_session_only)

    def set_aside(self, key: str, text: str) -> None:
        """Keep a text that cannot be read, under a key that nothing overwrites."""
        self.write(
            UNREADABLE_PREFIX + compute_checksum(text), format_json({"key": key, "text": text})
        )

    def list_unmerged_keys(self) -> list[str]:
        """The progress documents that have a copy where Keep does not require one."""
        slots = [slot for slot in self.snapshot.session if slot.startswith(PROGRESS_PREFIX)]
        is_kept = self.environment.keeps_progress
        return sorted({slot.partition("#")[0] for slot in slots if is_kept or "#" in slot})

    def list_item_keys(self) -> list[str]:
        """The keys of the form `games/COLLECTION/GAME/ID`."""
        return [key for key in self.list_keys(PROGRESS_PREFIX) if key.count("/") == 3]

    def list_legacy_keys(self) -> list[str]:
        """The keys of the documents that `migration` converts."""
        return [key for key in self.list_keys(PROGRESS_PREFIX) if _LEGACY_KEY.fullmatch(key)]

    def get_writes(self) -> list[Write]:
        """Scores are written first, so that they fit within the quota. Deletions come last."""
        writes = [write for write in self._writes.values() if self._is_change(write)]
        writes += [
            Write(key=slot, text=None, is_session_only=True)
            for slot in self.snapshot.session
            if "#" in slot and slot.partition("#")[0] in self._writes
        ]
        return sorted(writes, key=lambda write: (write["key"] != SCORES_KEY, not write["text"]))

    def _is_change(self, write: Write) -> bool:
        key, text = write["key"], write["text"]
        local_text, session_text = self.snapshot.local.get(key), self.snapshot.session.get(key)
        if text is not None and write["is_session_only"]:
            return session_text != text
        return (local_text, session_text) != (text, None)

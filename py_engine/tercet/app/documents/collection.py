"""The player's own work: items that are edited, and that two tabs may edit apart.

An item's `revision` is its id followed by one random token for each edit, so one copy descends from
another exactly when it has that one's revision as a prefix. A merge drops ancestors and keeps all
else, so copies that have diverged both stay. Deleting is an edit too, so it survives a merge.
"""

from base64 import urlsafe_b64encode
from dataclasses import dataclass, replace
from typing import Annotated, Generic, TypeVar

from tercet.app.documents.document import Document
from tercet.app.documents.storage import PROGRESS_PREFIX, Storage, compute_checksum
from tercet.codec import SPARSE, Key, format_json
from tercet.core.errors import TercetError
from tercet.sequences import count_shared_prefix

ID_LENGTH = 8
_TOKEN_BYTES = 3
_MAX_TOMBSTONES = 100  # For each collection.


@dataclass(frozen=True, kw_only=True)
class Item:
    revision: str = ""  # Empty until it is saved.
    timestamp: int = 0  # Of the last edit.
    date: str = ""
    name: Annotated[str, SPARSE] = ""
    is_deleted: Annotated[bool, Key("deleted", is_sparse=True)] = False


W = TypeVar("W", bound=Item)


class _Revisions(Document[tuple[W, ...]]):
    """The copies of one item: one, unless they have diverged."""

    def __init__(self, collection: "Collection[W]", item_id: str) -> None:
        self.name, self.value_type = collection.name, collection.value_type
        super().__init__(collection.storage, f"{collection.game_id}/{item_id}")

    def merge(self, current: tuple[W, ...], other: tuple[W, ...]) -> tuple[W, ...]:
        items = sorted((*other, *current), key=lambda item: item.revision)
        # In sorted order, an item's descendants follow it directly.
        revisions = [item.revision for item in items[1:]]
        pairs = zip(items, [*revisions, ""], strict=False)
        return tuple(item for item, revision in pairs if not revision.startswith(item.revision))


class Collection(Generic[W]):
    """One game's items of one kind, each under a key of its own."""

    name: str
    value_type: type[tuple[W, ...]]

    def __init__(self, storage: Storage, game_id: str) -> None:
        self.storage = storage
        self.game_id = game_id

    def validate(self, item: W) -> None:
        """Raise `TercetError` if `item` cannot be opened. Listing an item does not check it."""

    def get_document(self, revision: str) -> Document[tuple[W, ...]]:
        return _Revisions(self, revision[:ID_LENGTH])

    def list_items(self, *, is_deleted: bool = False) -> list[W]:
        """The latest edit first."""
        prefix = f"{PROGRESS_PREFIX}{self.name}/{self.game_id}/"
        item_ids = [key.removeprefix(prefix) for key in self.storage.list_keys(prefix)]
        items = [item for item_id in item_ids for item in self.get_document(item_id).read()]
        items = [item for item in items if item.is_deleted == is_deleted]
        return sorted(items, key=lambda item: item.timestamp, reverse=True)

    def find_item(self, revision: str | None) -> W | None:
        """What `revision` has since become, or for None the latest item. None if it is deleted."""
        if revision is None:
            revision = next((item.revision for item in self.list_items()), "")
        document = self.get_document(revision)
        items = document.read() if revision else ()
        item = max(
            items, key=lambda item: count_shared_prefix(item.revision, revision), default=None
        )
        if item is None or item.is_deleted:
            return None
        try:
            self.validate(item)
        except TercetError:
            document.set_aside(format_json([item]))
            document.write(tuple(other for other in items if other is not item))
            return None
        return item

    def save_item(self, item: W) -> W:
        """Store an edit of `item`, or a new item, and return it with its new revision."""
        now = self.storage.environment
        return self.add_revision(replace(item, timestamp=now.timestamp, date=str(now.date)))

    def add_revision(self, item: W) -> W:
        """Like `save_item`, but the item keeps its position in the list."""
        random = self.storage.random
        parent = item.revision or f"{random.getrandbits(4 * ID_LENGTH):0{ID_LENGTH}x}"
        token = urlsafe_b64encode(random.randbytes(_TOKEN_BYTES)).decode()
        return self._merge_item(replace(item, revision=parent + token))

    def import_item(self, item: W, source: str) -> W:
        """Add `item` under an id derived from `source`, so that importing it twice adds it once."""
        now, revision = self.storage.environment, compute_checksum(source)
        return self._merge_item(
            replace(item, revision=revision, timestamp=now.timestamp, date=str(now.date))
        )

    def delete_item(self, item: W) -> W:
        """Erase its content. Passing the result to `add_revision` undoes that."""
        for oldest in self.list_items(is_deleted=True)[_MAX_TOMBSTONES:]:
            document = self.get_document(oldest.revision)
            document.write(tuple(other for other in document.read() if other != oldest))
        tombstone = self.save_item(type(item)(revision=item.revision, is_deleted=True))
        return replace(item, revision=tombstone.revision)

    def _merge_item(self, item: W) -> W:
        document = self.get_document(item.revision)
        document.write(document.merge(document.read(), (item,)))
        return item

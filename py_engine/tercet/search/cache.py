"""A bounded cache that is read by subscript, which is faster than a function call."""

from collections.abc import Callable
from typing import Any, ClassVar, TypeVar
from weakref import WeakValueDictionary

V = TypeVar("V")

# One limit for all caches. With one each, total memory would keep reaching new peaks for hours.
MAX_BYTES = 22_000_000


class BoundedCache(dict[int, V]):
    """Computes missing values. `entry_bytes` is the approximate size of a key and its value."""

    _instances: ClassVar[WeakValueDictionary[int, "BoundedCache[Any]"]] = WeakValueDictionary()
    _total_bytes: ClassVar[list[int]] = [0]  # Assigning a class attribute would deoptimize lookups.

    def __init__(self, compute: Callable[[int], V], entry_bytes: int = 400) -> None:
        self._compute = compute
        self._entry_bytes = entry_bytes
        self._instances[id(self)] = self

    def __missing__(self, key: int) -> V:
        value = self._compute(key)
        total_bytes = self._total_bytes
        total_bytes[0] += self._entry_bytes
        if total_bytes[0] > MAX_BYTES:
            total_bytes[0] = self._entry_bytes
            for cache in self._instances.values():
                cache.clear()
        self[key] = value
        return value

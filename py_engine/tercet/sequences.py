"""Operations on sequences that the standard library lacks."""

from collections.abc import Sequence


def count_shared_prefix(first: Sequence[object], second: Sequence[object]) -> int:
    """The number of leading items in which `first` and `second` agree."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(first), len(second)))

"""Replaces the standard module, which is slow to import. Tracebacks on the page have no colour."""

from typing import Self


class _Theme(str):
    """Every attribute, at any depth, is the empty string."""

    def __getattr__(self, name: str) -> Self:
        return self


def get_theme(**options: object) -> _Theme:
    return _Theme()


def can_colorize(**options: object) -> bool:
    return False

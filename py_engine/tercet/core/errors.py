"""Errors whose messages are written for the player. Raising one leaves all state unchanged."""

_MAX_QUOTED_LENGTH = 24


class TercetError(ValueError):
    """Input that Tercet cannot accept."""


class PositionError(TercetError):
    """Text that is not a position of the game."""


class MalformedMoveError(TercetError):
    """Text that is not a move in the game's notation."""


class IllegalMoveError(TercetError):
    """A well-formed move that the rules forbid in this position."""


def quote(text: str) -> str:
    """The `repr` of `text`, truncated to fit a one-line error message."""
    return repr(text if len(text) <= _MAX_QUOTED_LENGTH else text[:_MAX_QUOTED_LENGTH] + "…")

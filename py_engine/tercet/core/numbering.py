"""Move numbering, as on a score sheet."""

from typing import NamedTuple

from tercet.core.rules import Position, Side


class MoveNumber(NamedTuple):
    number: int
    side: Side


def get_move_number(start: Position, ply: int) -> MoveNumber:
    """The number and side of the move at index `ply` in a game that begins at `start`.

    Numbering starts at 1, or at `start.move_number` if the game's FEN has that counter.
    """
    offset, side = divmod(ply + start.turn, 2)
    return MoveNumber(getattr(start, "move_number", 1) + offset, Side(side))

"""The Spectra board: colour names, and which primaries can still be captured."""

from collections.abc import Sequence

from tercet.core.bitboard import format_square
from tercet.core.rules import Move
from tercet.games.base.presentation import Decorations, Presentation
from tercet.games.spectra.rules import GRID, SpectraPosition

PALETTE = {"r": "Red", "y": "Yellow", "b": "Blue"}
_MIX_NAMES = {"o": "orange", "g": "green", "p": "purple"}


class SpectraPresentation(Presentation[SpectraPosition]):
    first_move_hint = "Pick a colour, tap a square."
    # These describe `engine.LEVELS`.
    level_descriptions = (
        "The classic opponent: its move, then your best reply.",
        "Plans half its moves once 10 squares are left.",
        "Often plans the last 15 squares. Spots a fixed tiling.",
        "Plans half its moves once 18 squares are left.",
        "Plans half its moves once 22 squares are left.",
        "Remembers your tiling from the last game of a run.",
        "Plans three moves in five once 31 squares are left.",
        "Plans three moves in five once 36 squares are left.",
        "Plans four moves in five once 38 squares are left.",
        "Plans every move, and solves the last dozen squares.",
    )

    def name_piece(self, symbol: str, sides: Sequence[str], owners: Sequence[str]) -> str:
        if symbol in PALETTE:
            return PALETTE[symbol].lower()
        return f"{_MIX_NAMES[symbol.lower()]}, {owners[symbol.islower()]}"

    def describe_move(self, move: Move) -> str:
        return f"{PALETTE[move.colour].lower()} on {format_square(move.target)}"

    def get_decorations(self, position: SpectraPosition) -> Decorations:
        primaries = sum(position.primaries)
        exposed = primaries & GRID.get_orthogonal_neighbours(position.free)
        return Decorations(exposed=exposed, enclosed=primaries & ~exposed)

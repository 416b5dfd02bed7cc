"""The Spectra board: colour names, and which primaries can still be captured."""

from collections.abc import Sequence

from tercet.core.bitboard import format_square
from tercet.core.rules import Move, Side
from tercet.games.base.presentation import Decorations, Presentation, Tips
from tercet.games.spectra.rules import GRID, SpectraPosition

PALETTE = {"r": "Red", "y": "Yellow", "b": "Blue"}
_MIX_NAMES = {"o": "orange", "g": "green", "p": "purple"}


class SpectraPresentation(Presentation[SpectraPosition]):
    goal = "Most mixes wins"
    tips = Tips(
        opening="Pick a colour, then a square. Land beside another colour to claim it: a mix.",
        moves={
            (Side.FIRST, "capture"): "You made {count}. White tiles are yours for good.",
            (Side.SECOND, "capture"): (
                "I made {count}: black tiles are mine. Score on a dashed square."
            ),
            (Side.FIRST, "placement"): "No mix for you. That takes two colours, side by side.",
        },
        capture_noun=("mix", "mixes"),
        advice=(
            "The right colour on a dashed square mixes.",
            "A drop with no empty neighbour is safe.",
            "One drop can mix several neighbours.",
        ),
    )
    # Each line states a bias or a limit of its entry in `engine.LEVELS`.
    level_descriptions = (
        "The classic: it sees one reply, and loves the middle.",
        "Has no plan until the last ten squares. Lead by then.",
        "Sniffs out a fixed pattern of dominoes, so vary yours.",
        "Dozes until 18 squares are left. Get ahead early.",
        "Naps through half its moves. Wait for a slip.",
        "Remembers the dominoes of your last game. Change them.",
        "Plans nothing for nine turns. Set up your chains then.",
        "Makes two moves in five without a plan. Be patient.",
        "Seldom careless, except in its first five turns.",
        "Plans every move. Dominoes are your only sure shield.",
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

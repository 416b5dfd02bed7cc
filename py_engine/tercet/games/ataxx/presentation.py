"""The wording of the Ataxx board."""

from tercet.core.bitboard import format_square
from tercet.core.rules import Move, Side
from tercet.games.ataxx.rules import AtaxxPosition
from tercet.games.base.presentation import Presentation, Refusals, Tips


class AtaxxPresentation(Presentation[AtaxxPosition]):
    goal = "Most pieces wins"
    tips = Tips(
        opening="Tap a red piece. Have more pieces than me when the board is full.",
        selection="Tap a green dot to add a piece, or a ring to jump this one there.",
        moves={
            (Side.FIRST, "capture"): "You turned {count} red, by landing right beside me.",
            (Side.SECOND, "capture"): "I landed beside you, and that turned {count} blue.",
            (
                Side.FIRST,
                "placement",
            ): "That clone added a piece. Blue ones you land beside turn red.",
            (Side.FIRST, "relocation"): "A jump goes further than a clone, but adds no piece.",
        },
        advice=(
            "Land beside my pieces to turn them.",
            "Clone when you can: it adds a piece.",
            "Leave me no gaps among your pieces.",
        ),
    )
    refusals = Refusals(
        empty="Pick a {side} piece, then an empty square one or two steps from it.",
        own_piece="That piece has no empty square within two steps.",
        other_piece="You are moving {side}. To turn that piece, land on an empty square beside it.",
    )
    # Each line states a bias or a limit of its entry in `engine.LEVELS`.
    level_descriptions = (
        "Pecks at anything, and never thinks of your reply.",
        "Leaps at big captures. Look for the hole it leaves.",
        "Would rather clone than jump. Stay two steps away.",
        "Pounces on bait. Offer a few, and take back more.",
        "Loves the edges. Get to them before it does.",
        "Always out raiding, it forgets to guard its holes.",
        "Likes to perch in the middle. Take the edges.",
        "Spreads its arms wide. Strike between them.",
        "Has a taste for captures. Lure it into a bad trade.",
        "Deadliest on the last squares. Build your lead early.",
    )

    def describe_move(self, move: Move) -> str:
        target = format_square(move.target)
        if move.origin is None:
            return f"clone to {target}"
        return f"jump from {format_square(move.origin)} to {target}"

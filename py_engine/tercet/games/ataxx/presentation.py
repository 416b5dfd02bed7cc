"""The wording of the Ataxx board."""

from tercet.core.bitboard import format_square
from tercet.core.rules import Move
from tercet.games.ataxx.rules import AtaxxPosition
from tercet.games.base.presentation import Presentation


class AtaxxPresentation(Presentation[AtaxxPosition]):
    first_move_hint = "Dots clone, rings jump."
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

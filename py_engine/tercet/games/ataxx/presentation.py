"""The wording of the Ataxx board."""

from tercet.core.bitboard import format_square
from tercet.core.rules import Move
from tercet.games.ataxx.rules import AtaxxPosition
from tercet.games.base.presentation import Presentation


class AtaxxPresentation(Presentation[AtaxxPosition]):
    first_move_hint = "Dots clone, rings jump."
    # These describe `engine.LEVELS`. A turn is two plies of the median mid-game search depth.
    level_descriptions = (
        "Grabs what it can, and ignores your reply.",
        "Weighs just three greedy moves, and your reply.",
        "Still greedy, but checks that it can strike back.",
        "Weighs six tempting moves, and misses the rest.",
        "Weighs ten moves, and likes a capture.",
        "Weighs eighteen moves, and is hardly greedy.",
        "Watches the whole board, about four turns ahead.",
        "Follows each exchange about five turns ahead.",
        "Stalks your weak spots, about six turns ahead.",
        "Sees about seven turns ahead. It forgives little.",
    )

    def describe_move(self, move: Move) -> str:
        target = format_square(move.target)
        if move.origin is None:
            return f"clone to {target}"
        return f"jump from {format_square(move.origin)} to {target}"

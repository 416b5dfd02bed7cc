"""The Lines of Action board: links within groups, and why a square is unreachable."""

from collections.abc import Iterator

from tercet.core.bitboard import STRIDE, Bitboard, Square, format_square, iter_squares
from tercet.core.rules import Side, Slide
from tercet.games.base.presentation import Decorations, Presentation, Refusals, Tips
from tercet.games.loa.lines import GRID, LINES_THROUGH, generate_line_slides
from tercet.games.loa.rules import LoaPosition

_LINE_NAMES = ("row", "column", "diagonal", "diagonal")  # In the order of `LINES_THROUGH`.


class LoaPresentation(Presentation[LoaPosition]):
    goal = "Join into one group"
    tips = Tips(
        opening="Tap a black piece. You have two groups: join them before I join mine.",
        selection="Tap a green circle. Two pieces on a line? You go exactly two squares.",
        moves={
            (Side.FIRST, "capture"): "You took a piece of mine. Careful: I have fewer to join now.",
            (Side.SECOND, "capture"): "I took a piece by landing on it. You have fewer to join.",
            (Side.FIRST, "relocation"): "Pieces that touch, even at a corner, are one group.",
        },
        advice=(
            "Fewer is better: one group wins.",
            "Gather your pieces in the middle.",
            "You can hop your pieces, but not mine.",
        ),
    )
    refusals = Refusals(other_piece="You are moving {side}. Pick a {side} piece to see its moves.")
    minimized_count = "groups"
    # Each line states a bias or a limit of its entry in `engine.LEVELS`.
    level_descriptions = (
        "Huddles up on a whim, and never sees your threats.",
        "Hops in without looking. Its pieces are easy prey.",
        "Shy of captures, so you can stand in its way.",
        "Pounces on loose pieces. Offer it your stragglers.",
        "Huddles up wherever it is. Take the centre first.",
        "Slinks round the outside. Wall it off from the middle.",
        "Makes for the middle. Cut off what it leaves behind.",
        "Clings to your pieces. Keep a second way home.",
        "Has a taste for captures. Guard your links.",
        "Sees a finish from far off. Block its way early.",
    )

    def get_decorations(self, position: LoaPosition) -> Decorations:
        return Decorations(links=[*_generate_links(position.own), *_generate_links(position.enemy)])

    def explain_unreachable(
        self, position: LoaPosition, source: Square
    ) -> list[tuple[Bitboard, str]]:
        reasons = []
        aligned = 0
        for line, name in zip(LINES_THROUGH[source], _LINE_NAMES, strict=True):
            slides = list(
                generate_line_slides(line, position.own, position.enemy, position.blocked)
            )
            reasons += [
                (1 << slide.path[-1], _explain_obstacle(position, slide.obstacle))
                for slide in slides
                if slide.obstacle is not None and len(slide.path) == slide.distance
            ]
            if slides:
                reasons.append((line.squares, _explain_distance(slides[0], name)))
            aligned |= line.squares
        return [*reasons, (GRID.all & ~aligned, "A piece moves along a row, column or diagonal.")]


def _generate_links(pieces: Bitboard) -> Iterator[tuple[Square, Square]]:
    """Pairs of touching pieces, omitting a diagonal that two orthogonal links already connect."""
    for first in iter_squares(pieces):
        shared = GRID.get_orthogonal_neighbours(1 << first) & pieces
        for second in iter_squares(GRID.dilate(1 << first) & pieces):
            is_diagonal = abs(second - first) not in (1, STRIDE)
            is_redundant = is_diagonal and shared & GRID.get_orthogonal_neighbours(1 << second)
            if second > first and not is_redundant:
                yield first, second


def _explain_distance(slide: Slide, line_name: str) -> str:
    if slide.distance == 1:
        return f"It is alone on this {line_name}, so it moves exactly 1 square."
    count = slide.distance
    return f"{count} pieces are on this {line_name}, so it moves exactly {count} squares."


def _explain_obstacle(position: LoaPosition, obstacle: Square) -> str:
    name = format_square(obstacle)
    if position.enemy >> obstacle & 1:
        return f"It cannot jump the enemy piece on {name}."
    if position.own >> obstacle & 1:
        return f"It cannot land on its own side's piece on {name}."
    return f"It cannot land on {name}, which is blocked."

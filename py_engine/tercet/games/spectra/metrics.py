"""Spectra metrics for the course."""

from tercet.core.bitboard import Bitboard, find_components, iter_squares
from tercet.core.rules import Move
from tercet.games.base.metric import Measurement, Metric, format_quantity
from tercet.games.spectra.matching import Matcher
from tercet.games.spectra.rules import GRID, NEIGHBOURS, PRIMARIES, SpectraPosition


def count_captures(position: SpectraPosition, move: Move) -> Measurement:
    """Replaces the generic metric, to say when the colour was at fault."""
    adjacent = [(NEIGHBOURS[move.target] & board).bit_count() for board in position.primaries]
    same_colour_count = adjacent[PRIMARIES.index(move.colour)]
    count = sum(adjacent) - same_colour_count
    cause = " Like colours do not mix." if same_colour_count else ""
    return Measurement(count, f"That takes {format_quantity(count, 'piece')}.{cause}")


def count_free_neighbours(position: SpectraPosition, move: Move) -> Measurement:
    count = (NEIGHBOURS[move.target] & position.free).bit_count()
    return Measurement(count, f"That drop has {format_quantity(count, 'free neighbour')}.")


def count_dead_ends(position: SpectraPosition, move: Move) -> Measurement:
    """The squares from which the drop can be taken with no recapture."""
    free = position.play(move).free
    dead_ends = NEIGHBOURS[move.target] & free & ~GRID.get_orthogonal_neighbours(free)
    count = dead_ends.bit_count()
    description = f"That offers your opponent {format_quantity(count, 'dead end')}."
    return Measurement(count, description, _create_recapture(move, dead_ends))


def count_regions(position: SpectraPosition, move: Move) -> Measurement:
    count = len(find_components(position.play(move).free, GRID.get_orthogonal_neighbours))
    return Measurement(count, f"That leaves the free squares in {format_quantity(count, 'area')}.")


def measure_chain_control(position: SpectraPosition, move: Move) -> Measurement:
    """1 if the mover can force the last drop of the chain that runs through `move`, else 0."""
    free = position.play(move).free
    answers = NEIGHBOURS[move.target] & Matcher().inessential_squares[free]
    if not answers:
        return Measurement(1, "That keeps the last drop of the chain for you.")
    reply = _create_recapture(move, answers)
    return Measurement(0, "That gives your opponent the last drop of the chain.", reply)


def _create_recapture(move: Move, squares: Bitboard) -> Move | None:
    """A drop on one of `squares` that takes the piece of `move`."""
    colour = PRIMARIES.replace(move.colour, "")[0]
    return next((Move(square, None, colour) for square in iter_squares(squares)), None)


METRICS: dict[str, Metric[SpectraPosition]] = {
    "captures": count_captures,
    "free_neighbours": count_free_neighbours,
    "dead_ends": count_dead_ends,
    "regions": count_regions,
    "ends_chain": measure_chain_control,
}

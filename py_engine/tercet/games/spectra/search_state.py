"""The reduced representation of a Spectra position that the searches use.

Mixes never change, and neither does a primary with no free neighbour. That leaves the free squares
and the live primaries. Primaries have no owner, so a state is the same for both sides.
"""

from typing import TypeAlias

from tercet.core.bitboard import STRIDE, Bitboard, Square, iter_squares
from tercet.core.rules import Move
from tercet.games.spectra.rules import GRID, NEIGHBOURS, PRIMARIES, SpectraPosition

SearchState: TypeAlias = tuple[Bitboard, Bitboard, Bitboard, Bitboard]  # Free, red, yellow, blue.
Placement: TypeAlias = tuple[Square, int]  # A square, and an index into `PRIMARIES`.

COLOURS = range(len(PRIMARIES))


def create_state(position: SpectraPosition) -> SearchState:
    red, yellow, blue = position.primaries
    live = GRID.get_orthogonal_neighbours(position.free)
    return position.free, red & live, yellow & live, blue & live


def to_placement(move: Move) -> Placement:
    return move.target, PRIMARIES.index(move.colour)


def to_move(placement: Placement) -> Move:
    return Move(placement[0], None, PRIMARIES[placement[1]])


def apply_placement(state: SearchState, square: Square, colour: int) -> tuple[int, SearchState]:
    """Return the number of primaries captured, and the next state."""
    free, red, yellow, blue = state
    placed = 1 << square
    free ^= placed
    captured = NEIGHBOURS[square] & ((red | yellow | blue) ^ state[colour + 1])
    # The board is a file narrower than the stride, so no shift wraps onto another rank.
    live = (free << 1 | free >> 1 | free << STRIDE | free >> STRIDE) & ~captured
    if colour == 0:
        red |= placed
    elif colour == 1:
        yellow |= placed
    else:
        blue |= placed
    return captured.bit_count(), (free, red & live, yellow & live, blue & live)


def find_capture_squares(state: SearchState, colour: int) -> tuple[Bitboard, ...]:
    """Return the free squares where `colour` captures at least 1, 2, 3 and 4 primaries."""
    free, red, yellow, blue = state
    targets = (red | yellow | blue) ^ state[colour + 1]
    west, east, south, north = targets << 1, targets >> 1, targets << STRIDE, targets >> STRIDE
    one_horizontal, one_vertical = (west | east) & free, (south | north) & free
    two_horizontal, two_vertical = west & east & free, south & north & free
    return (
        one_horizontal | one_vertical,
        two_horizontal | two_vertical | one_horizontal & one_vertical,
        two_horizontal & one_vertical | two_vertical & one_horizontal,
        two_horizontal & two_vertical,
    )


def count_max_captures(state: SearchState) -> int:
    """Return the most primaries that one placement can capture."""
    return max([4 - find_capture_squares(state, colour).count(0) for colour in COLOURS])


def generate_placements(state: SearchState) -> list[Placement]:
    """Return every placement, omitting symmetric ones: colours with no live primary are equal."""
    colours = [colour for colour in COLOURS if state.index(state[colour + 1], 1) == colour + 1]
    return [(square, colour) for square in iter_squares(state[0]) for colour in colours]


def compute_net_gain(state: SearchState, placement: Placement) -> int:
    """Return the captures of `placement` minus the captures of the greediest reply."""
    capture_count, child = apply_placement(state, *placement)
    return capture_count - count_max_captures(child)

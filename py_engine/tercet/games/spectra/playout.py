"""Playouts: fast games to the end under a greedy policy that the matching guides."""

from random import Random
from typing import TypeAlias

from tercet.core.bitboard import STRIDE, Bitboard, find_in_at_least_two, iter_squares
from tercet.games.spectra.classic import get_centrality
from tercet.games.spectra.matching import Matcher
from tercet.games.spectra.rules import GRID
from tercet.games.spectra.search_state import (
    COLOURS,
    Placement,
    SearchState,
    apply_placement,
    find_capture_squares,
)
from tercet.search.cache import BoundedCache

# How often the side to move, then its opponent, consults the matching.
MatchingProbabilities: TypeAlias = tuple[float, float]


def find_most_central(squares: Bitboard) -> Bitboard:
    maximum = max(map(get_centrality, iter_squares(squares)))
    return sum(1 << square for square in iter_squares(squares) if get_centrality(square) == maximum)


_SQUARE_LISTS = BoundedCache(lambda squares: list(iter_squares(squares)))
_MOST_CENTRAL = BoundedCache(find_most_central)


def run_playout(
    state: SearchState,
    matching_probabilities: MatchingProbabilities,
    matcher: Matcher,
    random: Random,
) -> tuple[int, list[Placement]]:
    """Return the margin for the side to move, and the placements played.

    Both sides maximize their captures, and end a chain when they can. A side that does not consult
    the matching prefers the centre, as Classic does.
    """
    margin, side, line = 0, 0, []
    while free := state[0]:
        colour, candidates = _find_greedy_placements(state)
        if candidates & candidates - 1:
            if isolated := candidates & ~GRID.get_orthogonal_neighbours(free):
                candidates = isolated
            elif random.random() < matching_probabilities[side]:
                inessential = candidates & matcher.inessential_squares[free]
                candidates = inessential or _find_chain_extensions(free, candidates)
            else:
                candidates = _MOST_CENTRAL[candidates]
            squares = _SQUARE_LISTS[candidates]
            square = squares[int(random.random() * len(squares))]
        else:
            square = candidates.bit_length() - 1
        line.append((square, colour))
        capture_count, state = apply_placement(state, square, colour)
        margin += -capture_count if side else capture_count
        side ^= 1
    return margin, line


def _find_greedy_placements(state: SearchState) -> tuple[int, Bitboard]:
    """Return a colour that maximizes captures, and the squares where it does."""
    free, red, yellow, blue = state
    live = red | yellow | blue
    if live & live - 1 == 0:  # Fast path: at most one live primary.
        return int(bool(red)), GRID.get_orthogonal_neighbours(live) & free or free
    by_colour = [find_capture_squares(state, colour)[::-1] for colour in COLOURS]
    best = max(by_colour)
    return by_colour.index(best), next(filter(None, best))


def _find_chain_extensions(free: Bitboard, candidates: Bitboard) -> Bitboard:
    """Filter `candidates` for the side that cannot end the chain, and so wants a long one.

    It avoids the neighbours of dead ends, then prefers a low degree (Warnsdorff's rule).
    """
    west, east, south, north = free << 1, free >> 1, free << STRIDE, free >> STRIDE
    dead_ends = free & ~find_in_at_least_two(west, east, south, north)
    candidates = candidates & ~GRID.get_orthogonal_neighbours(dead_ends) or candidates
    degree_three = west & east & (south | north) | south & north & (west | east)
    degree_four = west & east & south & north
    return (
        candidates & dead_ends
        or candidates & ~degree_three
        or candidates & ~degree_four
        or candidates
    )

"""Maximum matching of the free squares, which is a largest set of disjoint dominoes.

Play runs in chains, each piece capturing the previous one, and the side that ends a chain gains by
it. A square is inessential if some maximum matching leaves it unmatched. The side that plays on an
inessential square can answer every later move of the chain on its partner, and so ends the chain.
"""

from tercet.core.bitboard import STRIDE, Bitboard
from tercet.games.spectra.rules import GRID
from tercet.search.cache import BoundedCache

# The corners' side of the bipartition. A domino covers one dark and one light square.
DARK_SQUARES = GRID.all & 0xAA55_AA55_AA55_AA55


class Matcher:
    """Updates one matching incrementally, since consecutive queries differ by a few squares."""

    def __init__(self) -> None:
        self._horizontal: Bitboard = 0  # The left squares of horizontal dominoes.
        self._vertical: Bitboard = 0  # The lower squares of vertical dominoes.
        self.inessential_squares = BoundedCache(self._find_inessential_squares)

    def has_perfect_matching(self, free: Bitboard) -> bool:
        return not self.inessential_squares[free]

    def count_unmatched(self, free: Bitboard) -> int:
        return self._maximize_matching(free)[0].bit_count()

    def find_unique_sink(self, free: Bitboard) -> Bitboard:
        """Return the dark squares of the only sink component, or 0 if there are several.

        `free` must have a perfect matching. Its dominoes form a digraph, with an arc from each to
        those whose light square touches its dark square. The strongly connected components are the
        same for every perfect matching (the Dulmage-Mendelsohn decomposition).
        """
        self._maximize_matching(free)
        dark = candidates = free & DARK_SQUARES
        while True:
            square = candidates & -candidates
            descendants = self._search_paths(free, square, 0) or 0
            ancestors = self._get_partners(
                self._search_paths(free, self._get_partners(square), 0) or 0
            )
            candidates = descendants & ~ancestors
            if not candidates:
                return descendants if ancestors == dark else 0

    def _find_inessential_squares(self, free: Bitboard) -> Bitboard:
        unmatched, dark = self._maximize_matching(free)
        return dark | (self._search_paths(free, unmatched & ~DARK_SQUARES, unmatched) or 0)

    def _maximize_matching(self, free: Bitboard) -> tuple[Bitboard, Bitboard]:
        """Return the unmatched squares, and the inessential dark squares."""
        self._horizontal &= free & free >> 1
        self._vertical &= free & free >> STRIDE
        while True:
            unmatched = free ^ (self._horizontal * 3 | self._vertical * ((1 << STRIDE) + 1))
            dark = self._search_paths(free, unmatched & DARK_SQUARES, unmatched)
            if dark is not None:
                return unmatched, dark

    def _search_paths(
        self, free: Bitboard, start: Bitboard, unmatched: Bitboard
    ) -> Bitboard | None:
        """Return the squares that even-length alternating paths reach from `start`.

        If the breadth-first search finds an augmenting path, apply it and return None.
        """
        layers = []
        unvisited, frontier, reached = free, start, start
        while frontier:
            layers.append(frontier)
            neighbours = GRID.get_orthogonal_neighbours(frontier) & unvisited
            if endpoints := neighbours & unmatched:
                self._augment_path(layers, endpoints & -endpoints)
                return None
            unvisited ^= neighbours
            frontier = self._get_partners(neighbours)
            reached |= frontier
        return reached

    def _get_partners(self, squares: Bitboard) -> Bitboard:
        horizontal, vertical = self._horizontal, self._vertical
        return (
            (squares & horizontal) << 1
            | squares >> 1 & horizontal
            | (squares & vertical) << STRIDE
            | squares >> STRIDE & vertical
        )

    def _augment_path(self, layers: list[Bitboard], endpoint: Bitboard) -> None:
        for layer in reversed(layers):
            predecessors = GRID.get_orthogonal_neighbours(endpoint) & layer
            predecessor = predecessors & -predecessors
            partner = self._get_partners(predecessor)
            if partner:
                self._toggle_edge(predecessor, partner)
            self._toggle_edge(predecessor, endpoint)
            endpoint = partner

    def _toggle_edge(self, first: Bitboard, second: Bitboard) -> None:
        low = min(first, second)
        if first | second == low * 3:
            self._horizontal ^= low
        else:
            self._vertical ^= low

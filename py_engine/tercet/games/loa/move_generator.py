"""Table-driven move generation for the search.

Each line of the board is a 16-bit lane of one integer: a byte of own pieces, then a byte of enemy
pieces. A lane's value indexes that line's moves, so no Python loop runs over pieces or squares.
"""

import struct
from functools import cache, partial
from operator import getitem

from tercet.core.bitboard import Bitboard, iter_squares
from tercet.games.loa.lines import LINES_THROUGH, generate_line_slides
from tercet.search.cache import BoundedCache
from tercet.search.nnue import PLANE_SIZE


class MoveGenerator:
    def __init__(self) -> None:
        masks = {line.squares for lines in LINES_THROUGH for line in lines}
        lines = [list(iter_squares(mask)) for mask in sorted(masks) if mask.bit_count() > 1]
        self._lanes = struct.Struct(f"<{len(lines)}H")
        self._line_moves = [BoundedCache(partial(_get_line_moves, line), 100) for line in lines]
        self.square_lanes = [0] * PLANE_SIZE  # For each square, its bit in each of its lines.
        for lane, line in enumerate(lines):
            for index, square in enumerate(line):
                self.square_lanes[square] |= 1 << 16 * lane + index

    def create_lanes(self, pieces: Bitboard) -> int:
        return sum([self.square_lanes[square] for square in iter_squares(pieces)])

    def generate_moves(self, own_lanes: int, enemy_lanes: int) -> bytes:
        """Each move as its two policy indices: `target`, then `PLANE_SIZE + origin`."""
        lanes = self._lanes
        values = lanes.unpack((own_lanes | enemy_lanes << 8).to_bytes(lanes.size, "little"))
        return b"".join(map(getitem, self._line_moves, values))


def _get_line_moves(line: list[int], lane: int) -> bytes:
    moves = [
        (line[target], PLANE_SIZE + line[origin])
        for origin, target in _generate_rank_moves(lane)
        if target < len(line)
    ]
    return bytes(sum(moves, ()))


@cache
def _generate_rank_moves(lane: int) -> list[tuple[int, int]]:
    """The (origin, target) pairs along the first rank, which stands in for every line."""
    own, enemy = lane & 255, lane >> 8
    return [
        (origin, slide.path[-1])
        for origin in iter_squares(own)
        for slide in generate_line_slides(LINES_THROUGH[origin][0], own, enemy, 0)
        if slide.is_legal
    ]

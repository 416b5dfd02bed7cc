"""Perft, the standard correctness test of a move generator."""

from tercet.core.rules import Position


def perft(position: Position, depth: int) -> int:
    """The number of legal move sequences of length `depth` from `position`."""
    if depth == 0:
        return 1
    moves = position.generate_moves()
    if depth == 1:
        return len(moves)
    return sum([perft(position.play(move), depth - 1) for move in moves])

"""The reasons for which a game ends."""

from enum import StrEnum


class Termination(StrEnum):
    NO_PIECES = "no_pieces"
    BOARD_FULL = "board_full"
    NO_MOVES = "no_moves"
    HALFMOVE_CLOCK = "halfmove_clock"
    CONNECTED = "connected"
    CONNECTED_BY_CAPTURE = "connected_by_capture"
    STALEMATE = "stalemate"
    REPETITION = "repetition"
    RESIGNATION = "resignation"
    GOAL_REACHED = "goal_reached"  # For a winning condition that no other member names.

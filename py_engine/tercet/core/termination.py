"""The reasons for which a game ends, and their wording."""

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


_DESCRIPTIONS = {
    Termination.NO_PIECES: "no pieces left",
    Termination.BOARD_FULL: "board full",
    Termination.NO_MOVES: "neither side can move",
    Termination.HALFMOVE_CLOCK: "100 moves without a clone",
    Termination.CONNECTED: "all in one group",
    Termination.CONNECTED_BY_CAPTURE: "connected by the other side's capture",
    Termination.STALEMATE: "stalemate: no legal move",
    Termination.REPETITION: "stalemate: the same position three times",
    Termination.RESIGNATION: "resigned",
    Termination.GOAL_REACHED: "goal reached",
}


def describe_termination(termination: Termination) -> str:
    return _DESCRIPTIONS[termination]

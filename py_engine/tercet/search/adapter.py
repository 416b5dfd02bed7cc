"""The interface between the search and a game: a fast, unchecked view of its positions.

The hot path avoids allocation. A node is a plain tuple, a move is a small integer, and a scored
move is `score << MOVE_BITS | move`, so that sorting integers orders moves.
"""

from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from tercet.core.rules import PASS, Move, Position

P_contra = TypeVar("P_contra", bound=Position, contravariant=True)

Node: TypeAlias = tuple[Any, ...]  # The first element is the position's key.

WIN = 1 << 26  # A win in `n` plies scores `WIN - n`.
PROVEN = WIN - 1000  # Scores of at least this magnitude are exact results, not estimates.
INFINITY = WIN + 1
NEARLY_WON = 1 << 19  # Above any evaluation, so never pruned, but not a proof.
ALL_MOVES = 1000  # A `move_limit` that excludes no move.

MOVE_BITS = 12
MOVE_MASK = (1 << MOVE_BITS) - 1
PASS_CODE = MOVE_MASK


def encode_move(move: Move) -> int:
    """`origin << 6 | target`. A move without an origin is encoded with `origin == target`."""
    if move == PASS:
        return PASS_CODE
    return (move.target if move.origin is None else move.origin) << 6 | move.target


def decode_move(code: int) -> Move:
    origin, target = divmod(code, 64)
    return PASS if code == PASS_CODE else Move(target, None if origin == target else origin)


class Linear(NamedTuple):
    """A parameter that grows with the remaining depth."""

    base: float  # At depth 2.
    per_ply: float

    def get_value(self, depth: int) -> float:
        return self.base + self.per_ply * (depth - 2)


class SearchParameters(NamedTuple):
    """How selective the search is. Margins are in log-odds, before the evaluation's scale."""

    frontier_move_limit: int  # The `move_limit` of `score_moves` at depth 1,
    move_limit: int  # at greater depths,
    deep_move_limit: int  # and from `deep_depth` up.
    deep_depth: int
    static_weight: float  # The share of a frontier node's own static score in its score.
    reverse_futility_margin: Linear
    futility_margin: Linear
    late_move_count: Linear  # Moves after so many are pruned.
    reduction: float  # A late move is reduced by `reduction * log(depth) * log(rank)` plies.
    root_futility_margin: Linear
    root_moves_per_ply: float


class SearchAdapter(Protocol[P_contra]):
    parameters: SearchParameters
    repetition_draws: bool  # Whether the third occurrence of a position is a draw.

    def create_node(self, position: P_contra) -> Node: ...

    def score_moves(self, node: Node, cutoff: int, move_limit: int) -> list[int]:
        """Moves, each with the static score of the resulting position for the side that moves.

        A move that decides the game scores `WIN` or `-WIN`. The list may end at the first score
        >= `cutoff`, and omit unlikely moves if `move_limit < ALL_MOVES`. It is empty only if the
        game is over.
        """

    def make_move(self, node: Node, move: int) -> Node: ...

    def get_terminal_score(self, node: Node) -> int:
        """1, 0 or -1 for the side to move, in a node without moves."""

    def get_eval_scale(self, position: P_contra) -> float:
        """The factor by which the evaluation, and so each margin, is scaled in `position`."""

    def is_stalling(self, position: P_contra, move: Move) -> bool:
        """Whether `move`, played by a side that is lost, would only prolong the game."""

"""One game in progress: a start position and its moves. This is where moves are validated."""

from collections.abc import Sequence
from copy import copy
from typing import Generic, Self, cast

from tercet.core.bitboard import FILES, STRIDE, Square, format_square, make_square
from tercet.core.errors import IllegalMoveError, MalformedMoveError, TercetError
from tercet.core.fen import get_cells
from tercet.core.numbering import get_move_number
from tercet.core.rules import Move, Outcome, P
from tercet.core.termination import Termination
from tercet.games import get_game
from tercet.games.base.game import Game

MAX_PLIES = 5000
_SQUARE_INDICES = {
    key: index for index in range(STRIDE**2) for key in (index, format_square(index))
}


class Match(Generic[P]):
    def __init__(
        self, game: Game[P] | str, start: str | None = None, moves: Sequence[Move | str] = ()
    ) -> None:
        """`game` is a game or its id. `start` defaults to the game's start position."""
        self.game: Game[P] = cast(Game[P], get_game(game)) if isinstance(game, str) else game
        self.positions = [self.game.parse_position(self.game.start if start is None else start)]
        self.moves: list[Move] = []
        # Caches, so that a search with `play` and `undo` pays only for the moves themselves.
        self._notation: list[str] = []  # Of a prefix of `moves`.
        self._legal_moves: dict[int, list[Move]] = {}  # By ply.
        self._occurrences = {self.position: 1}
        self._play_moves(moves)

    def __repr__(self) -> str:
        return f"<Match {self.game.id} {self.position}>"

    def __str__(self) -> str:
        """A diagram of the current position."""
        symbols = get_cells(self.position.get_bitboards())
        indices = range(self.game.grid.size)
        rows = [
            [str(rank + 1), *(symbols.get(make_square(file, rank), ".") for file in indices)]
            for rank in reversed(indices)
        ]
        return "\n".join(map(" ".join, [*rows, [" ", *FILES[: len(indices)]]]))

    def copy(self) -> Self:
        other = copy(self)
        other.positions, other.moves = self.positions[:], self.moves[:]
        other._notation, other._legal_moves = self._notation[:], self._legal_moves.copy()
        other._occurrences = self._occurrences.copy()
        return other

    def replay(self, start: str | None, moves: Sequence[str]) -> "Match[P]":
        """Return a new match of this game. A prefix shared with this one is not validated again."""
        other = Match(self.game, start)
        if other.position == self.positions[0]:
            other = self.copy()
            pairs = enumerate(zip(self.notation, moves, strict=False))
            prefix_length = next((ply for ply, (old, new) in pairs if old != new), len(moves))
            while len(other.moves) > prefix_length:
                other.pop()
        other._play_moves(moves[len(other.moves) :])
        return other

    def _play_moves(self, moves: Sequence[Move | str]) -> None:
        if len(self.moves) + len(moves) > MAX_PLIES:
            raise TercetError(f"a game has at most {MAX_PLIES:,} moves")
        for move in moves:
            try:
                self.play(move)
            except (MalformedMoveError, IllegalMoveError) as error:
                raise type(error)(
                    f"move {self.format_move_number(len(self.moves))}: {error}"
                ) from None

    @property
    def position(self) -> P:
        return self.positions[-1]

    @property
    def notation(self) -> list[str]:
        """The text of each of `moves`."""
        for ply in range(len(self._notation), len(self.moves)):
            self._notation.append(self.positions[ply].write_move(self.moves[ply]))
        return self._notation

    @property
    def occurrences(self) -> int:
        """How many times the current position has occurred, this time included."""
        return self._occurrences[self.position]

    def outcome(self) -> Outcome | None:
        limit = self.game.repetition_limit
        if limit and self.occurrences >= limit:
            return Outcome(None, Termination.REPETITION)
        return self.position.outcome()

    def legal_moves(self) -> list[Move]:
        if (ply := len(self.moves)) not in self._legal_moves:
            self._legal_moves[ply] = [] if self.outcome() else self.position.generate_moves()
        return self._legal_moves[ply][:]

    def get_piece(self, square: Square | str) -> str | None:
        """The FEN symbol on `square`, an index or a name such as `a7`, or `None` if it is empty."""
        if (index := _SQUARE_INDICES.get(square)) is None or not self.game.grid.all >> index & 1:
            raise TercetError(f"{square!r} is not a square of {self.game.title}")
        bitboards = self.position.get_bitboards()
        return next((symbol for symbol in bitboards if bitboards[symbol] >> index & 1), None)

    def format_move_number(self, ply: int) -> str:
        """Return the number and side of the move at index `ply`, such as `3 (White)`."""
        number, side = get_move_number(self.positions[0], ply)
        return f"{number} ({self.game.sides[side]})"

    def validate_move(self, move: object) -> Move:
        """Return the legal move that `move`, a `Move` or its text, stands for."""
        cached_moves = self._legal_moves.get(len(self.moves))
        if not cached_moves and self.outcome():
            raise IllegalMoveError("the game is already over")
        if isinstance(move, str):
            return self.position.parse_move(move)
        if not isinstance(move, Move) or not isinstance(move.target, int):
            raise MalformedMoveError(
                f"move must be one of legal_moves() or its text, got {type(move).__name__}"
            )
        if move not in (moves := cached_moves or self.position.generate_moves()):
            raise IllegalMoveError(f"{move} is not a legal move")
        self._legal_moves[len(self.moves)] = moves
        return move

    def play(self, move: Move | str) -> None:
        self.push(self.validate_move(move))

    def undo(self) -> Move:
        """Take back the last move, and return it."""
        if not self.moves:
            raise TercetError("there is no move to undo")
        return self.pop()

    def push(self, move: Move) -> None:
        """`play` without validation, for one of `legal_moves()`."""
        position = self.positions[-1].play(move)
        self.moves.append(move)
        self.positions.append(position)
        self._occurrences[position] = self._occurrences.get(position, 0) + 1

    def pop(self) -> Move:
        """`undo` without validation."""
        self._legal_moves.pop(len(self.moves), None)
        position, move = self.positions.pop(), self.moves.pop()
        if count := self._occurrences.pop(position) - 1:
            self._occurrences[position] = count
        del self._notation[len(self.moves) :]
        return move

"""The effects of moves on the board, derived from positions alone."""

from tercet.core.bitboard import Bitboard, Square, iter_squares
from tercet.core.fen import SIDE_LETTERS
from tercet.core.rules import PASS, Move, P, Position
from tercet.games.base.game import Game


def get_changes(before: Position, after: Position) -> dict[Square, str]:
    """The new symbol of each square that differs; the empty string for a vacated square."""
    vacated: dict[Square, str] = {}
    filled: dict[Square, str] = {}
    for old, (symbol, new) in zip(
        before.get_bitboards().values(), after.get_bitboards().items(), strict=True
    ):
        if old != new:
            vacated |= dict.fromkeys(iter_squares(old & ~new), "")
            filled |= dict.fromkeys(iter_squares(new & ~old), symbol)
    return vacated | filled


def get_occupied(position: Position) -> Bitboard:
    return sum(position.get_bitboards().values())


def get_captures(before: Position, move: Move, changes: dict[Square, str]) -> list[Square]:
    """The squares of the pieces that `move` flips, removes or mixes."""
    occupied = get_occupied(before)
    return sorted(square for square in changes if square != move.origin and occupied >> square & 1)


def pass_turn(game: Game[P], position: P) -> P:
    """The position after a null move."""
    board, _, *counters = str(position).split()
    return game.parse_position(" ".join([board, SIDE_LETTERS[position.turn.other], *counters]))


def find_threats(game: Game[P], position: P) -> tuple[P, list[Move]]:
    """The position after a null move, and its winning moves or else its largest captures."""
    null_position = pass_turn(game, position)

    def get_severity(move: Move) -> tuple[bool, int]:
        after = null_position.play(move)
        outcome = after.outcome()
        if outcome is not None and outcome.winner == null_position.turn:
            return True, 0
        return False, len(get_captures(null_position, move, get_changes(null_position, after)))

    severities = {m: get_severity(m) for m in null_position.generate_moves() if m != PASS}
    highest = max([(False, 1), *severities.values()])
    by_target = {m.target: m for m, severity in reversed(severities.items()) if severity == highest}
    return null_position, list(by_target.values())

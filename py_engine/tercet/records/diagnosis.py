"""Names the cause of a refusal, where the first illegal move is only a symptom of it."""

import re
from collections.abc import Sequence

from tercet.core.errors import quote
from tercet.core.rules import Position
from tercet.games import GAMES
from tercet.play.match import Match
from tercet.records.detection import SAMPLE_PLIES, count_legal_moves
from tercet.records.patterns import MOVE
from tercet.records.raw_game import RawGame

REPLACEMENT_CHARACTER = "\ufffd"  # What decoding leaves of a byte that is not UTF-8.

_LARGE_BOARD_MOVE = r"(?=.*[i9])[a-i][1-9][-x:]?[a-i][1-9]"
_ANY_MOVE = re.compile(rf"{MOVE}|{_LARGE_BOARD_MOVE}|.*{REPLACEMENT_CHARACTER}.*", re.IGNORECASE)
_MIN_FOREIGN_FRACTION = 0.4  # In chess, every move but a pawn's.


def find_format_error(games: Sequence[RawGame]) -> str | None:
    """A message if `games` were parsed from text in another format, or of another game."""
    if any(game.tags.keys() & {"FEN", "Variant"} for game in games):
        return None
    words = [word for game in games for word in game.main_line[:SAMPLE_PLIES]]
    foreign_words = [word for word in words if not _ANY_MOVE.fullmatch(word)]
    if not words:
        symptom = games[0].error or "there is no position and no move in it"
    elif len(foreign_words) > max(1, _MIN_FOREIGN_FRACTION * len(words)):
        symptom = f"{quote(foreign_words[0])} is not a move in any of its games"
    else:
        return None
    formats = "PGN, SGF, a position, a list of moves or a link"
    return f"this is not a format that Tercet reads: {symptom}; open {formats}"


def find_move_error(match: Match[Position], moves: Sequence[str]) -> str | None:
    """A message if `moves`, of which `match` has played the legal prefix, show why it ends."""
    ply = len(match.moves)
    prefix = f"move {match.format_move_number(ply)}: "
    if REPLACEMENT_CHARACTER in moves[ply]:
        return f"{prefix}{quote(moves[ply])} has a character that is not UTF-8; save it as UTF-8"
    for move in moves[ply : ply + SAMPLE_PLIES]:
        if re.fullmatch(_LARGE_BOARD_MOVE, move, re.IGNORECASE):
            cause = "needs a 9x9 board, as in Black Hole, which Tercet does not play"
            return f"{prefix if move == moves[ply] else ''}{quote(move)} {cause}"
    # A move whose squares are separated by a space was read as two moves.
    starts = [(match.game, str(match.position), ply), *((game, None, 0) for game in GAMES.values())]
    for game, start, index in starts if ply < 2 else starts[:1]:
        squares = moves[index : index + 2]
        if len(squares) == 2 and count_legal_moves(game, start, ["-".join(squares)]):
            [move] = Match(game, start, ["-".join(squares)]).notation
            return f"{quote(' '.join(squares))} is read as two moves; in {game.title}, write {move}"
    return None

"""Separates unnumbered games between which there is only a title or a line break."""

from tercet.core.engine import Task
from tercet.core.errors import IllegalMoveError, MalformedMoveError
from tercet.games import GAMES
from tercet.play.match import Match
from tercet.records.detection import count_legal_moves, detect_game
from tercet.records.raw_game import RawGame, TokenKind

_OPENING_PLIES = 4
_ROW_PLIES = 2  # A part of this length may be one row of a score sheet.


def split_games(raw: RawGame) -> Task[list[RawGame]]:
    """`raw`, or its paragraphs or lines if each opens a game. An ambiguous case gets a note."""
    paragraphs = _split_tokens(raw, break_count=2)
    parts = paragraphs if len(paragraphs) > 1 else _split_tokens(raw, break_count=1)
    min_length = min(len(part.main_line) for part in parts)
    if len(parts) == 1 or min_length < _ROW_PLIES + (parts is not paragraphs):
        return [raw]
    for part in parts:
        opening = part.main_line[:_OPENING_PLIES]
        if all(count_legal_moves(game, None, opening) < len(opening) for game in GAMES.values()):
            return [raw]
        yield
    match = Match(detect_game(None, parts[0].main_line))
    try:
        for move in raw.main_line:
            match.play(move)
            yield
    except IllegalMoveError:
        return parts
    except MalformedMoveError:  # A typo, unless the next game is in another game's notation.
        return parts if detect_game(None, parts[-1].main_line) is not match.game else [raw]
    if all(part.title for part in parts):
        return parts
    if match.outcome():
        return [raw]
    if parts is paragraphs and min_length > _ROW_PLIES:
        for part in parts:
            part.notes["split"] = "Each paragraph is read as a game. Number the moves to join them."
        return parts
    raw.notes["split"] = "The lines are read as one game. To separate games, end each with *."
    return [raw]


def _split_tokens(raw: RawGame, break_count: int) -> list[RawGame]:
    """Start a part at each main-line move that follows prose or `break_count` line breaks."""
    parts, depth = [RawGame(title=raw.title, notes=raw.notes.copy())], 0
    for token in raw.tokens:
        depth += token.depth_change
        part = parts[-1]
        if token.kind is not TokenKind.MOVE or depth:
            part.tokens.append(token)
            continue
        if part.main_line and part.tokens[-1].kind is TokenKind.TEXT:
            parts.append(RawGame(title=part.tokens.pop().value))
        elif part.main_line and token.source.count("\n") >= break_count:
            parts.append(RawGame())
        parts[-1].add_main_move(token)
    parts[-1].result = raw.result
    return parts

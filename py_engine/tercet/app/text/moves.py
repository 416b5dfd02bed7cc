"""Players and their moves, in words."""

from collections.abc import Sequence

from tercet.app.documents.analyses import Analysis
from tercet.app.documents.played import PlayedGame
from tercet.coach.wording import OPPONENT
from tercet.core.bitboard import format_square
from tercet.core.rules import PASS, Position, Side
from tercet.games.base.game import Game
from tercet.play.characters import get_character
from tercet.play.effects import get_captures, get_changes
from tercet.play.match import Match
from tercet.records.record import GameRecord
from tercet.records.tags import PLAYER_TAGS

YOU = "You"


def format_move(notation: str) -> str:
    return "pass" if notation == str(PASS) else notation


def format_possessive(name: str) -> str:
    return "Your" if name == YOU else f"{name}\u2019s"


def get_opponent_name(level: int | None, player_side: Side | None = None) -> str:
    """For the coach's sentences. The player's own game without a `level` was against a friend."""
    if level:
        return get_character(level).name
    return OPPONENT if player_side is None else "your friend"


def get_side_names(
    game: Game[Position], player_side: Side | None, level: int | None = None
) -> Sequence[str]:
    """The computer is named after its character if its `level` is known."""
    if player_side is None:
        return game.sides
    opponent = "Opponent" if level is None else get_character(level).name
    return [YOU if side == player_side else opponent for side in Side]


def describe_last_move(match: Match[Position], names: Sequence[str]) -> str:
    if not match.moves:
        return "No move has been made."
    position, move = match.positions[-2], match.moves[-1]
    if move == PASS:
        return f"{names[position.turn]} had no move and passed."
    squares = get_captures(position, move, get_changes(position, match.position))
    captures = f", taking {', '.join(map(format_square, squares))}" if squares else ""
    return f"{names[position.turn]}: {match.game.presentation.describe_move(move)}{captures}."


def create_game_tags(
    mode: str, date: str, names: Sequence[str], level: int | None = None
) -> dict[str, str]:
    """The PGN tags of a game played on this page. `level` is the computer's, if it played."""
    players = [f"{name} (level {level})" if level and name != YOU else name for name in names]
    return {**dict(zip(PLAYER_TAGS, players, strict=True)), "Event": f"Tercet {mode}", "Date": date}


def create_tagged_record(played: PlayedGame) -> GameRecord:
    """Raises `TercetError` if the stored moves are illegal."""
    record = played.to_record()
    names = get_side_names(record.match.game, played.side, played.level)
    mode = "run" if played.is_run else "practice"
    record.tags = create_game_tags(mode, played.date, names, played.level)
    return record


def create_tagged_analysis(played: PlayedGame) -> Analysis:
    return Analysis.from_record(create_tagged_record(played), played.side, played.level)

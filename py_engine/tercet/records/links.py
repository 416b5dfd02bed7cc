"""A game in a link: `#/GAME/analysis?start=FEN&moves=A_B_C&result=1-0&ply=N&line=D_E`.

The linked position is the one after `ply` of the `moves` and then all of `line`. The game is in
the URL's fragment, which a browser never sends to a server.
"""

import re
from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from tercet.core.errors import quote
from tercet.games import GAMES
from tercet.records.patterns import FIRST_MOVE, TAG_START
from tercet.records.raw_game import RawGame, Token, TokenKind
from tercet.records.record import RESULTS, GameRecord
from tercet.records.tree import NodeId

_MOVE_SEPARATOR = "_"
_LINK = re.compile(
    r"(?:#|%23)/(\w++)/(?:review|analysis)/?\?((?:&amp;|[\w=&%+/:.*-])*+)", re.IGNORECASE
)
_COMMENT = re.compile(r"\{[^{}]*+\}")
_GAME_LINE = re.compile(rf"^(?:{TAG_START}|{FIRST_MOVE})", re.IGNORECASE | re.MULTILINE)


def parse_links(text: str) -> list[RawGame]:
    """The games of the links in `text`, unless `text` is a game that merely cites a link."""
    if _GAME_LINE.search(text):
        return []
    # The punctuation of the surrounding sentence, or of Markdown, is no part of the link.
    links = [
        (game_id.lower(), query.replace("&amp;", "&").rstrip("._*:"))
        for game_id, query in _LINK.findall(_COMMENT.sub(" ", text))
    ]
    return [parse_query(game_id, dict(parse_qsl(query))) for game_id, query in dict.fromkeys(links)]


def parse_query(game_id: str, query: Mapping[str, str]) -> RawGame:
    query = {name.lower(): value for name, value in query.items()}
    game = RawGame()
    game.tags["Variant"] = game_id
    if game_id not in GAMES:
        game.set_error(f"the link is to an unknown game, {quote(game_id)}")
    if start := query.get("start"):
        game.tags["FEN"] = start
    if (result := query.get("result")) in RESULTS:
        game.result = result
    for token in _tokenize_moves(query.get("moves", "")):
        game.add_main_move(token)
    if re.fullmatch("[0-9]{1,6}", query.get("ply", "")):
        ply = min(int(query["ply"]), len(game.tokens))
        line = [*_tokenize_moves(query.get("line", "")), Token(TokenKind.CURSOR)]
        # A variation replaces the move before it, so it starts by repeating that move.
        repeated = game.tokens[ply - 1 : ply] if ply else []
        begin, end = Token(TokenKind.BEGIN_VARIATION), Token(TokenKind.END_VARIATION)
        game.tokens[ply:ply] = [begin, *repeated, *line, end]
    return game


def _tokenize_moves(text: str) -> list[Token]:
    return [Token(TokenKind.MOVE, move, f" {move}") for move in text.split(_MOVE_SEPARATOR) if move]


def format_link(record: GameRecord, cursor: NodeId | None = None) -> str:
    """The URL fragment for the game in `record`, opened at the node `cursor` of its tree."""
    match = record.match
    query = {}
    if (start := str(match.positions[0])) != match.game.start:
        query["start"] = start
    query["moves"] = _MOVE_SEPARATOR.join(match.notation)
    if record.stated_result in RESULTS:
        query["result"] = record.stated_result
    if cursor is not None:
        path = record.tree.get_path(cursor)
        ply = len(set(path) & set(record.tree.get_path(record.sync_tree())))
        query["ply"] = str(ply)
        if line := record.tree.get_moves(cursor)[ply:]:
            query["line"] = _MOVE_SEPARATOR.join(line)
    return f"#/{match.game.id}/analysis?{urlencode(query, safe='/')}"

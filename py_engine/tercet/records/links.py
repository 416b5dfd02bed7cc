"""Games in links. A game is in the URL's fragment, which a browser never sends to a server.

`#/GAME/analysis?start=FEN&moves=A_B_C&result=1-0&ply=N&line=D_E` opens the position after `ply`
of the `moves` and then all of `line`.

`#/GAME/friend?check=LENGTHxCRC&id=ID&start=FEN&result=1-0&moves=A_B_C` passes the turn to a friend.
`check` has the length of `moves` and a checksum. It comes first, so that truncation leaves it.
"""

import re
from binascii import crc32
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from tercet.core.engine import Task
from tercet.core.errors import TercetError, quote
from tercet.core.rules import Side
from tercet.games import GAMES, get_game
from tercet.play.match import Match
from tercet.records.patterns import FIRST_MOVE, TAG_START
from tercet.records.raw_game import RawGame, Token, TokenKind
from tercet.records.record import NO_RESULT, RESULTS, WIN_RESULTS, GameRecord
from tercet.records.tree import NodeId

_MOVE_SEPARATOR = "_"
_BREAK = r"\s>\u200b\xad"  # The characters that wrapping and quoting insert.
_LINK = re.compile(
    rf"(?:#|%23)([\w/{_BREAK}]{{1,60}}+)\?((?:&amp;|(?!%23)[\w=&%+/:.*{_BREAK}-])*+)", re.IGNORECASE
)
_PATH = re.compile(r"/(\w+)/(review|analysis|friend)/?")
# In a link without `check`, the first break after which the text is unlike the rest of a query.
_LINK_END = re.compile(
    rf"""(?<![{_BREAK}]) (?!(?<=[_=])[{_BREAK}]++[a-h]?[0-9])  # A separator, and then a value.
         [{_BREAK}]++ (?!\S{{0,80}}[=&] | [a-h0-9xry-]*+_[a-h0])  # More parameters or moves.
       | \n[ >]*+\n""",
    re.VERBOSE,
)
_COMMENT = re.compile(r"\{[^{}]*+\}")
_GAME_LINE = re.compile(rf"^(?:{TAG_START}|{FIRST_MOVE})", re.IGNORECASE | re.MULTILINE)


class FriendLink(NamedTuple):
    """The state of a game by link. Whoever opens it is the side to move."""

    game_id: str
    moves: tuple[str, ...] = ()
    start: str | None = None  # Unless it is the game's usual start position.
    resigned_side: Side | None = None
    match_id: str = ""  # The same in every link of one game.

    @property
    def result(self) -> str:
        return NO_RESULT if self.resigned_side is None else WIN_RESULTS[self.resigned_side.other]


def format_friend_link(link: FriendLink) -> str:
    optional = {"id": link.match_id, "start": link.start, "result": link.result}
    query = {name: value for name, value in optional.items() if value and value != NO_RESULT}
    query["moves"] = _MOVE_SEPARATOR.join(link.moves)
    query = {"check": _compute_check(link.game_id, query), **query}
    return f"#/{link.game_id}/friend?{urlencode(query, safe='/')}"


def parse_friend_query(game_id: str, query: Mapping[str, str]) -> FriendLink:
    """Raises `TercetError` if the link is incomplete or altered, or has an illegal move."""
    query = {_unwrap(name).lower().removeprefix("amp;"): value for name, value in query.items()}
    moves = _unwrap(query.get("moves", ""))
    if "check" in query or not query.keys() & {"moves", "start"}:
        length = re.match("[0-9]{1,6}", _unwrap(query.get("check", "")))
        if not length or "moves" not in query or len(moves) < int(length[0]):
            raise TercetError("this link was cut short; ask your friend to send it again")
        query["moves"] = moves = moves[: int(length[0])]
        if _unwrap(query["check"]) != _compute_check(game_id, query):
            raise TercetError(
                "this link was cut short or changed; ask your friend to send it again"
            )
    texts = re.findall(r"[^_]+", moves.rstrip(".,;:!?*)]\"'"))
    match = Match(get_game(game_id), query.get("start") or None, texts)
    start, result = str(match.positions[0]), _unwrap(query.get("result", ""))
    return FriendLink(
        game_id,
        tuple(match.notation),
        None if start == match.game.start else start,
        Side(WIN_RESULTS.index(result)).other if result in WIN_RESULTS else None,
        _unwrap(query.get("id", "")),
    )


def _compute_check(game_id: str, query: Mapping[str, str]) -> str:
    values = [game_id, *(query.get(name, "") for name in ("id", "start", "result", "moves"))]
    return f"{len(query['moves'])}x{crc32(_unwrap('&'.join(values)).encode(errors='replace')):x}"


def _unwrap(text: str) -> str:
    return re.sub(f"[{_BREAK}]+", "", text)


def parse_links(text: str) -> Task[list[RawGame]]:
    """The games of the links in `text`, unless `text` is a game that merely cites a link."""
    if _GAME_LINE.search(text):
        return []
    games = {}
    for path, remainder in _LINK.findall(_COMMENT.sub(" ", text)):
        if route := _PATH.fullmatch(_unwrap(path).lower()):
            if not _unwrap(remainder).startswith("check="):
                # The punctuation of the surrounding sentence, or of Markdown, is no part of it.
                remainder = _LINK_END.split(remainder, 1)[0].rstrip("._*:> \n")
            pairs = parse_qsl(_unwrap(remainder).replace("&amp;", "&"), keep_blank_values=True)
            parse = _parse_friend_game if route[2] == "friend" else parse_query
            game = parse(route[1], dict(reversed(pairs)))
            games[game.friend_href or (path, remainder)] = game
        yield
    return list(games.values())


def _parse_friend_game(game_id: str, query: Mapping[str, str]) -> RawGame:
    try:
        link = parse_friend_query(game_id, query)
    except TercetError as error:
        return RawGame(error=str(error))
    moves = _MOVE_SEPARATOR.join(link.moves)
    game = parse_query(game_id, {"start": link.start or "", "moves": moves, "result": link.result})
    game.friend_href = format_friend_link(link)
    return game


def parse_query(game_id: str, query: Mapping[str, str]) -> RawGame:
    query = {name.lower(): value for name, value in query.items()}
    game = RawGame()
    game.tags["Variant"] = game_id
    if game_id not in GAMES:
        game.set_error(f"the link is to an unknown game, {quote(game_id)}")
    game.tags["FEN"] = query.get("start") or "startpos"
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

"""Reads Lines of Action in Smart Game Format (SGF), versions 1 to 4."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from tercet.core.bitboard import parse_square
from tercet.core.engine import Task
from tercet.core.errors import TercetError, quote
from tercet.core.fen import format_fen
from tercet.core.rules import Side
from tercet.games.loa import LINES_OF_ACTION
from tercet.records.detection import find_variant
from tercet.records.patterns import SQUARE, TAG_START
from tercet.records.raw_game import RawGame, Token, TokenKind
from tercet.records.record import NO_RESULT, RESULTS, WIN_RESULTS
from tercet.records.tags import PLAYER_TAGS, get_players, normalize_date
from tercet.records.tree import ROOT, GameTree, NodeId, Step

_Properties: TypeAlias = dict[str, list[str]]

_START = re.compile(r"\(\s*+;\s*+[A-Za-z]++\s*+\[")
_PGN_SYNTAX = re.compile(rf"\{{|{TAG_START}")
_TOKEN = re.compile(r"[();]|\w++|\[(?P<value>(?:[^\]\\]|\\.)*+)\]?", re.DOTALL)
_MOVE = re.compile(rf"({SQUARE})[\s:x-]*({SQUARE})[\s+#!?]*", re.IGNORECASE)
_COLOURS = "BW"  # Indexed by side.
_TAGS = {"GN": "Event", "EV": "Event", "PC": "Site", "RO": "Round"}
# The NAG of each annotation property, and that of its emphasized form, such as BM[2].
_NAGS = {"TE": (1, 3), "BM": (2, 4), "IT": (5, 5), "DO": (6, 6)}
# Boardspace also stores clocks, ratings and interface events in player and move properties.
_METADATA = re.compile(r"(?:time|ranking|id|start|select|edit|winontime)\b", re.IGNORECASE)


class _SgfNode(NamedTuple):
    parent: int | None  # An index into the game's nodes.
    properties: _Properties


def find_sgf_start(text: str) -> int | None:
    """The offset of the first SGF game tree in `text`. A mail header may precede it."""
    found = _START.search(text)
    return found.start() if found and not _PGN_SYNTAX.search(text, 0, found.start()) else None


def parse_sgf(text: str) -> Task[list[RawGame]]:
    games = []
    for nodes, is_closed in (yield from _split_collection(text)):
        game = RawGame()
        try:
            if not is_closed:
                raise TercetError("the SGF game is never closed with )")
            _read_game_info(game, nodes)
            yield from _read_moves(game, nodes)
        except TercetError as error:
            game.set_error(str(error))
        games.append(game)
        yield
    return games


def _split_collection(text: str) -> Task[list[tuple[list[_SgfNode], bool]]]:
    """Each game's nodes in document order, and whether its brackets are balanced."""
    games = []
    nodes: list[_SgfNode] = []
    branch_points: list[int | None] = []
    current: int | None = None
    name = ""
    for token in _TOKEN.finditer(text):
        yield
        if token[0] == "(":
            branch_points.append(current)
        elif not branch_points:
            continue
        elif token[0] == ")":
            current = branch_points.pop()
            if nodes and not branch_points:
                games.append((nodes, True))
                nodes = []
        elif token[0] == ";":
            nodes.append(_SgfNode(current, defaultdict(list)))
            current = len(nodes) - 1
        elif token["value"] is None:
            # Before version 4, lower-case letters were padding: GaMe is GM.
            name = re.sub("[a-z]", "", token[0]) or token[0].upper()
        elif current is not None:
            if name == "GM" and len(branch_points) > 1 and current == len(nodes) - 1:
                # A root property inside a variation: the previous game was left open.
                games.append((nodes[:-1], False))
                nodes, branch_points, current = [_SgfNode(None, nodes[-1].properties)], [None], 0
            value = re.sub(r"\\\n|\\(.)", r"\1", token["value"]).strip()
            nodes[current].properties[name].append(value)
    return [*games, (nodes, False)] if nodes else games


def _get_value(properties: _Properties, name: str) -> str:
    """The first value of a property that is neither empty nor Boardspace's metadata."""
    values: Iterable[str] = filter(None, properties.get(name, ()))
    if name in ("B", "W"):
        values = (re.sub(r"^[0-9]+\s+", "", value) for value in values)  # Boardspace numbers them.
    is_overloaded = name in ("B", "W", "PB", "PW")
    return next((value for value in values if not (is_overloaded and _METADATA.match(value))), "")


def _parse_result(text: str, players: list[str]) -> str:
    for side, player in zip(Side, players, strict=True):
        colour = LINES_OF_ACTION.sides[side].lower()
        if text.split("+")[0] in (colour, colour[0]) or text.endswith(f"won by {player.lower()}"):
            return WIN_RESULTS[side]
    return RESULTS[-1] if text.split(" ")[-1] in ("0", "draw") else NO_RESULT


def _read_game_info(game: RawGame, nodes: list[_SgfNode]) -> None:
    """The players, date and result may be in any node."""
    info: _Properties = defaultdict(list)
    for node in nodes:
        for name, values in node.properties.items():
            info[name] += values
    for name, tag in _TAGS.items():
        if value := _get_value(info, name):
            game.tags.add_tag(tag, " ".join(value.split()))
    for side, tag in zip(Side, PLAYER_TAGS.values(), strict=True):
        name = f"P{_COLOURS[side]}"
        boardspace_id = re.search(r'\bid "(.+?)"', "\n".join(info[f"P{side:d}"] + info[name]))
        if player := _get_value(info, name) or (boardspace_id and boardspace_id[1]):
            game.tags.add_tag(tag, " ".join(player.split()))
    if date := _get_value(info, "DT"):
        game.tags |= normalize_date(date)
    game.result = _parse_result(_get_value(info, "RE").lower(), get_players(game.tags))
    if (game_type := _get_value(info, "GM")).lower() not in ("", "9", "loa"):
        raise TercetError(f"this SGF is of game {quote(game_type)}, not Lines of Action (GM[9])")
    if (size := _get_value(info, "SZ")) not in ("", str(LINES_OF_ACTION.grid.size)):
        raise TercetError(f"this SGF has a board of size {quote(size)}; only size 8 is played")
    game.tags |= {"Variant": LINES_OF_ACTION.title, "FEN": _read_start_position(nodes)}


def _read_start_position(nodes: list[_SgfNode]) -> str:
    # Boardspace appends a random seed and a revision to the layout's name.
    layout = _get_value(nodes[0].properties, "SU").rstrip("-0123456789 ") or "standard"
    is_custom = layout.lower() == "custom"
    game, start = find_variant("loa" if is_custom or layout.lower() == "standard" else layout)
    if game is not LINES_OF_ACTION or start is None:
        raise TercetError(f"Tercet does not play the layout {quote(layout)}")
    bitboards = {"x": 0, "o": 0} if is_custom else game.parse_position(start).get_bitboards()
    turn = Side.FIRST
    for node in nodes:
        _apply_setup(bitboards, node.properties)
        if player := _get_value(node.properties, "PL"):
            turn = Side(player[0].upper() == "W")
        if move := _get_move(node.properties):
            turn = move[0]
            break
    return format_fen(game.grid, bitboards, turn)


def _apply_setup(bitboards: dict[str, int], properties: _Properties) -> None:
    for name, symbol in (("AE", None), ("AB", "x"), ("AW", "o")):
        # Boardspace packs all the squares into one value.
        for point in re.findall(r"\S\S?", " ".join(properties.get(name, ())).lower()):
            if not re.fullmatch(SQUARE, point):
                raise TercetError(f"{quote(point)} in the SGF property {name} is not a square")
            mask = 1 << parse_square(point)
            for key, board in bitboards.items():
                bitboards[key] = board | mask if key == symbol else board & ~mask


def _get_move(properties: _Properties) -> tuple[Side, str] | None:
    moves = ((side, _get_value(properties, _COLOURS[side])) for side in Side)
    return next((move for move in moves if move[1]), None)


def _read_moves(game: RawGame, nodes: list[_SgfNode]) -> Task[None]:
    """Fill `game.tokens`. SGF lists variations after the main line; the tree reorders them."""
    tree = GameTree()
    annotations: dict[NodeId, list[Token]] = defaultdict(list)
    leading_comments: dict[NodeId, list[Token]] = defaultdict(list)
    pending: list[Token] = []  # The annotations of a variation that has no move yet.
    node_ids: list[NodeId] = []
    game_end, is_main_line = ROOT, True
    for index, (parent, properties) in enumerate(nodes):
        is_main_line &= index == 0 or parent == index - 1
        node_id = ROOT if parent is None else node_ids[parent]
        if node_id != ROOT and properties.keys() & {"AB", "AW", "AE"}:
            raise TercetError("this SGF adds or removes pieces after the first move")
        side, move = _get_move(properties) or (Side.FIRST, "")
        if move.lower().startswith(("resign", "forfeit")):
            if is_main_line:
                game.result = WIN_RESULTS[side.other]
        elif move:
            parsed = _MOVE.fullmatch(move)
            node_id = tree.add_move(node_id, f"{parsed[1]}-{parsed[2]}".lower() if parsed else move)
            leading_comments[node_id] += pending
            pending = []
        is_leading = not move and not is_main_line and (pending or parent != index - 1)
        if is_leading and index + 1 < len(nodes) and nodes[index + 1].parent == index:
            pending += _read_annotations(properties)
        else:
            annotations[node_id] += pending + _read_annotations(properties)
            pending = []
        node_ids.append(node_id)
        game_end = node_id if is_main_line else game_end
        yield

    game.main_line = tree.get_moves(game_end)
    game.tokens = annotations[ROOT]
    for step, node_id in tree.traverse(game_end):
        if step in (Step.BEGIN_VARIATION, Step.END_VARIATION):
            game.tokens.append(Token(TokenKind[step.name]))
        else:
            game.tokens += leading_comments.pop(node_id, ())
            game.tokens.append(Token(TokenKind.MOVE, tree[node_id].move, f" {tree[node_id].move}"))
            game.tokens += annotations.pop(node_id, ())


def _read_annotations(properties: _Properties) -> list[Token]:
    nags = [pair[properties[name] == ["2"]] for name, pair in _NAGS.items() if name in properties]
    comments = [text for name in ("GC", "N", "C") for text in properties.get(name, ())]
    return [Token(TokenKind.NAG, str(nag)) for nag in nags] + [
        Token(TokenKind.COMMENT, text, f" {text}") for text in comments
    ]

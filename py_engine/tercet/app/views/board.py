"""Serializes a match into everything that the board draws and announces."""

from collections.abc import Iterable, Sequence

from tercet.app.runtime.messages import MoveInfo
from tercet.app.views.board_types import (
    BoardView,
    Marker,
    MarkerKind,
    MarkerTone,
    SlideInfo,
    SourceInfo,
)
from tercet.core.bitboard import Square, format_square, iter_squares, parse_square
from tercet.core.fen import BLOCKED, get_cells
from tercet.core.rules import PASS, Move, P, Position, Side, Slide
from tercet.games.base.game import Game
from tercet.play.effects import find_threats, get_captures, get_changes
from tercet.play.match import Match


def build_board_view(
    match: Match[P],
    player_side: Side | None,
    *,
    is_interactive: bool,
    show_previews: bool = False,
    markers: Sequence[Marker] = (),
) -> BoardView:
    """`player_side` is the side whose pieces are called "yours": None for neither or both."""
    game, position = match.game, match.position
    legal_moves = match.legal_moves() if is_interactive else []
    moves = [serialize_move(game, position, move) for move in legal_moves]
    decorations = game.presentation.get_decorations(position)
    return {
        "cells": serialize_cells(position),
        "piece_names": _name_pieces(game, position, player_side),
        "moves": moves,
        "sources": _serialize_sources(game, position, moves) if moves else {},
        "refusals": _explain_refusals(match, is_interactive=is_interactive),
        "last_move": (
            serialize_move(game, match.positions[-2], match.moves[-1]) if match.moves else None
        ),
        "markers": [*_create_outcome_markers(match), *markers],
        "show_previews": show_previews,
        "is_flipped": False,
        "links": [_format_squares(link) for link in decorations.links],
        "exposed": _format_squares(iter_squares(decorations.exposed)),
        "enclosed": _format_squares(iter_squares(decorations.enclosed)),
    }


def serialize_cells(position: Position) -> dict[str, str]:
    return _format_keys(get_cells(position.get_bitboards()))


def serialize_move(game: Game[P], position: P, move: Move) -> MoveInfo:
    changes = get_changes(position, position.play(move))
    captures = get_captures(position, move, changes)
    is_pass = move == PASS
    sources = 0 if is_pass else game.get_source_squares(position, move)
    return {
        "move": position.write_move(move),
        "sources": _format_squares(iter_squares(sources)),
        "origin": None if move.origin is None else format_square(move.origin),
        "target": None if is_pass else format_square(move.target),
        "colour": move.colour,
        "changes": _format_keys(changes),
        "captures": _format_squares(captures),
        "description": "pass" if is_pass else game.presentation.describe_move(move),
        "preview_label": f"takes {len(captures)}" if captures else "",
    }


def create_move_marker(game: Game[P], position: P, move: Move, tone: MarkerTone) -> Marker:
    """An arrow, or a translucent piece for a placement. The marker of a pass draws nothing."""
    info = serialize_move(game, position, move)
    marker = _create_marker(MarkerKind.MOVE, [], tone)
    if target := info["target"]:
        marker["squares"] = [*info["sources"][:1], target]
        marker["symbol"] = "" if info["sources"] else info["changes"][target]
    return marker


def create_squares_marker(
    squares: Iterable[Square], tone: MarkerTone, *, show_names: bool = False
) -> Marker:
    kind = MarkerKind.NAMED_SQUARES if show_names else MarkerKind.SQUARES
    return _create_marker(kind, squares, tone)


def create_error_marker(move: Move) -> Marker:
    return _create_marker(MarkerKind.ERROR, [move.target], MarkerTone.BAD)


def create_path_marker(squares: Iterable[Square], tone: MarkerTone) -> Marker:
    return _create_marker(MarkerKind.PATH, squares, tone)


def create_turns_marker(squares: Iterable[Square], first_side: Side) -> Marker:
    marker = _create_marker(MarkerKind.TURNS, squares, MarkerTone.FOCUS)
    marker["first_side"] = first_side
    marker["labels"] = {name: f"turn {turn}" for turn, name in enumerate(marker["squares"], 1)}
    return marker


def create_arrow_marker(origin: Square, target: Square) -> Marker:
    return _create_marker(MarkerKind.MOVE, (origin, target), MarkerTone.FOCUS)


def create_area_marker(first: Square, second: Square) -> Marker:
    return _create_marker(MarkerKind.AREA, (first, second), MarkerTone.FOCUS)


def create_threat_markers(match: Match[P]) -> list[Marker]:
    """The moves that the opponent of the side to move threatens."""
    game = match.game
    position, moves = find_threats(game, match.position)
    markers = []
    for move in moves:
        marker = create_move_marker(game, position, move, MarkerTone.BAD)
        captures = serialize_move(game, position, move)["captures"]
        marker["labels"] = dict.fromkeys(captures, "threatened")
        markers.append(marker)
    return markers


def _create_marker(kind: MarkerKind, squares: Iterable[Square], tone: MarkerTone) -> Marker:
    names = _format_squares(squares)
    return {"kind": kind, "tone": tone, "squares": names, "symbol": "", "labels": {}}


def _create_outcome_markers(match: Match[P]) -> list[Marker]:
    outcome = match.outcome()
    if outcome is None or not outcome.deciding_squares:
        return []
    return [create_squares_marker(iter_squares(outcome.deciding_squares), MarkerTone.FOCUS)]


def _name_pieces(game: Game[P], position: P, player_side: Side | None) -> dict[str, str]:
    if player_side is None:
        owners = [f"{side.lower()}'s" for side in game.sides]
    else:
        owners = ["yours" if side == player_side else "computer's" for side in Side]
    names = {
        symbol: game.presentation.name_piece(symbol, game.sides, owners)
        for symbol in position.get_bitboards()
        if symbol != BLOCKED
    }
    return names | {"": "empty", BLOCKED: "blocked"}


def _explain_refusals(match: Match[P], *, is_interactive: bool) -> dict[str, str]:
    symbols, turn = [*match.position.get_bitboards()], match.position.turn
    if not is_interactive:
        reason = "This game is over." if match.outcome() else "It is not your move just now."
        return dict.fromkeys(["", *symbols], reason)
    side = match.game.sides[turn].lower()
    empty, own, other = (text.format(side=side) for text in match.game.presentation.refusals)
    reasons = {"": empty, symbols[turn]: own, BLOCKED: "That square is blocked."}
    return dict.fromkeys(symbols, other) | reasons


def _serialize_sources(
    game: Game[P], position: P, moves: Sequence[MoveInfo]
) -> dict[str, SourceInfo]:
    targets: dict[str, list[str]] = {}
    if game.generate_slides:  # A piece with no legal move is selectable too, to show what stops it.
        pieces = list(position.get_bitboards().values())[position.turn]
        targets = {name: [] for name in _format_squares(iter_squares(pieces))}
    for move in moves:
        for source in move["sources"]:
            targets.setdefault(source, []).append(move["target"] or "")
    return {name: _serialize_source(game, position, name, targets[name]) for name in targets}


def _serialize_source(game: Game[P], position: P, name: str, targets: list[str]) -> SourceInfo:
    square = parse_square(name)
    slides = game.generate_slides(position, square) if game.generate_slides else ()
    return {
        "announcement": f"{name} selected. It can go to {', '.join(targets) or 'no square'}.",
        "slides": [_serialize_slide(slide) for slide in slides],
        "unreachable": [
            {"squares": _format_squares(iter_squares(squares)), "reason": reason}
            for squares, reason in game.presentation.explain_unreachable(position, square)
        ],
    }


def _serialize_slide(slide: Slide) -> SlideInfo:
    label = f"{slide.distance} on the line"
    if not slide.is_legal:
        label += ", too near the edge" if slide.obstacle is None else ", in the way"
    return {
        "distance": slide.distance,
        "end": format_square(slide.path[-1] if slide.obstacle is None else slide.obstacle),
        "is_legal": slide.is_legal,
        "label": label,
    }


def _format_squares(squares: Iterable[Square]) -> list[str]:
    return [format_square(square) for square in squares]


def _format_keys(cells: dict[Square, str]) -> dict[str, str]:
    return {format_square(square): symbol for square, symbol in cells.items()}

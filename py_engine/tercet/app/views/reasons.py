"""Draws the coach's reasons on the board."""

from tercet.app.views.board import (
    create_error_marker,
    create_move_marker,
    create_path_marker,
    create_squares_marker,
)
from tercet.app.views.board_types import Marker, MarkerTone
from tercet.coach.annotation import MoveAnnotation
from tercet.coach.moments import get_scene
from tercet.coach.reasons import Explanation
from tercet.core.bitboard import iter_squares, parse_square
from tercet.core.rules import Position
from tercet.games.base.game import Game
from tercet.games.base.reason import Branch, Scene


def create_reason_markers(explanation: Explanation, line: Branch) -> list[Marker]:
    """The pieces and the chain of the reasons on `line`. The good tone is for moves to play."""
    tone = MarkerTone.FOCUS if line is Branch.BEST else MarkerTone.BAD
    pieces = {name for each in explanation.reasons if each.line is line for name in each.pieces}
    squares = pieces if line is Branch.BEST else explanation.get_squares(line)
    markers = [
        create_squares_marker(sorted(map(parse_square, squares)), MarkerTone.FOCUS),
        create_path_marker(map(parse_square, explanation.get_chain(line)), tone),
    ]
    return [marker for marker in markers if marker["squares"]]


def create_fault_markers(
    game: Game[Position], position: Position, annotation: MoveAnnotation
) -> list[Marker]:
    """What the headline of `annotation`, a move from `position`, points at in its `Scene`."""
    fault, merit = annotation.explanation.fault, annotation.explanation.merit
    assert fault is not None
    assert merit is not None
    move, better = (position.parse_move(reason.moves[0]) for reason in (fault, merit))
    scene, pieces = get_scene(game, annotation.explanation), [*map(parse_square, fault.pieces)]
    markers = [create_move_marker(game, position, move, MarkerTone.BAD)]
    if scene is not Scene.AFTER:
        pieces = [] if merit.termination else [*map(parse_square, merit.pieces)]
        markers *= move.target not in pieces  # A marked square must be seen to be counted.
    if scene is Scene.SOLUTION:
        markers.append(create_move_marker(game, position, better, MarkerTone.GOOD))
    elif scene is Scene.CLUE:
        pieces = pieces or [*iter_squares(game.get_source_squares(position, better))][:1]
    elif fault.chain[2:]:
        markers = [create_path_marker(map(parse_square, fault.chain), MarkerTone.BAD)]
    elif fault.ply > 1:
        markers = []
        for ply, notation in enumerate(fault.moves[: 4 if fault.termination else 2]):
            if ply % 2:
                reply = position.parse_move(notation)
                markers.append(create_move_marker(game, position, reply, MarkerTone.BAD))
            position = position.play(position.parse_move(notation))
    return [create_squares_marker(pieces, MarkerTone.FOCUS), *markers, create_error_marker(move)]

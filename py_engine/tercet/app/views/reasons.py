"""Draws the coach's reasons on the board."""

from tercet.app.views.board import (
    create_area_marker,
    create_arrow_marker,
    create_error_marker,
    create_move_marker,
    create_path_marker,
    create_squares_marker,
    create_turns_marker,
)
from tercet.app.views.board_types import Marker, MarkerTone
from tercet.coach.annotation import MoveAnnotation
from tercet.coach.phrases import get_phrase
from tercet.coach.reasons import Explanation
from tercet.core.bitboard import format_square, iter_squares, parse_square
from tercet.core.rules import Position
from tercet.games.base.game import Game
from tercet.games.base.reason import Branch, Scene


def create_reason_markers(explanation: Explanation, line: Branch) -> list[Marker]:
    """The pieces and the chain of the reasons on `line`. The good tone is for moves to play."""
    pieces = {name for each in explanation.reasons if each.line is line for name in each.pieces}
    squares = pieces if line is Branch.BEST else explanation.get_squares(line)
    markers = [
        create_squares_marker(sorted(map(parse_square, squares)), MarkerTone.FOCUS),
        *_create_chain_markers(explanation, line),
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
    phrase, pieces = get_phrase(game, fault), [*map(parse_square, fault.pieces)]
    markers = [create_move_marker(game, position, move, MarkerTone.BAD)]
    if phrase.scene is not Scene.AFTER:
        pieces = [] if merit.termination else [*map(parse_square, merit.pieces)]
        markers *= move.target not in pieces  # A marked square must be seen to be counted.
    if phrase.scene is Scene.SOLUTION:
        markers += _create_chain_markers(annotation.explanation, Branch.BEST)
        markers.append(create_move_marker(game, position, better, MarkerTone.GOOD))
    elif phrase.scene is Scene.CLUE:
        pieces = pieces or [*iter_squares(game.get_source_squares(position, better))][:1]
    elif fault.chain and fault.ply != 2:
        markers = _create_chain_markers(annotation.explanation, Branch.PLAYED)
    elif fault.ply > 1:
        after = position.play(move)
        reply = after.parse_move(fault.moves[1])
        markers = [create_move_marker(game, after, reply, MarkerTone.BAD)]
    if phrase.has_arrow:
        markers.append(create_arrow_marker(*map(parse_square, fault.squares)))
    if area := [*iter_squares(phrase.area)]:
        markers.insert(0, create_area_marker(min(area), max(area)))
    if phrase.scene is Scene.AFTER or format_square(move.target) not in merit.chain:
        markers.append(create_error_marker(move))  # On a numbered drop, it would condemn that one.
    return [create_squares_marker(pieces, MarkerTone.FOCUS), *markers]


def _create_chain_markers(explanation: Explanation, line: Branch) -> list[Marker]:
    """A path through the chain, with a number on each move after the explained one."""
    if not (reason := explanation.find_chain_reason(line)):
        return []
    is_merit = line is Branch.BEST
    later = [parse_square(name) for name in reason.chain if not reason.moves[0].startswith(name)]
    last_side = explanation.side if is_merit else explanation.side.other
    tone = MarkerTone.FOCUS if is_merit else MarkerTone.BAD
    return [
        create_path_marker(map(parse_square, reason.chain), tone),
        create_turns_marker(later, last_side if len(later) % 2 else last_side.other),
    ]

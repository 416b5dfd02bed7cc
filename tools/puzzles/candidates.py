"""Turning a position into a puzzle, with the cheapest filters first.

A draft is a puzzle that only a short search supports. Its theme can be found, so the miner can
discard it before the expensive part.
"""

from collections.abc import Sequence
from typing import Any

from tercet.coach.puzzles.judge import find_defence, find_hint, get_even_value
from tercet.coach.puzzles.model import Goal, Puzzle
from tercet.core.engine import Thought, answer
from tercet.core.rules import PASS, Move, Position, score_immediate_lead
from tercet.games.base.game import Game
from tercet.play.match import Match
from tercet.play.opponent import get_engine
from tools.puzzles.criteria import (
    MIN_BEST_VALUE,
    MIN_DEFENCE_VALUE,
    MIN_GAP,
    SCOUT_NODES,
    SEARCH_NODES,
    is_confirmed,
    is_same_move,
    list_alternatives,
    list_defences,
    list_winning_moves,
    search_position,
)
from tools.puzzles.selfplay import format_without_counters

_MIN_MOVE_COUNT = 6
_DEFENCE_WITHIN = 2
_LINE_PLIES = 4


def draft_ending(
    game: Game[Any], position: Position, scout: Thought, max_within: int
) -> Puzzle | None:
    """A draft for a position that is proven to be won or drawn."""
    best = scout if scout.proven else search_position(game, position, SEARCH_NODES)
    advantage = best.value - get_even_value(game)
    if not best.proven or advantage < 0 or not _has_choice(position):
        return None
    return _create_draft(
        game, position, best.pv, Goal.WIN if advantage else Goal.DEFEND, max_within
    )


def draft_middlegame(game: Game[Any], position: Position, scout: Thought) -> Puzzle | None:
    """A draft for a position in which `scout.move` is far better than the alternatives."""
    if scout.proven or scout.value < MIN_DEFENCE_VALUE or not _has_choice(position):
        return None
    second = search_position(game, position, SCOUT_NODES, list_alternatives(position, scout.move))
    if second.proven and second.value < scout.value and _is_short(second):
        return _create_draft(game, position, scout.pv, Goal.DEFEND, _DEFENCE_WITHIN)
    is_clear = scout.value >= MIN_BEST_VALUE and scout.value - second.value >= 0.8 * MIN_GAP
    if is_clear and second.value < get_even_value(game):
        return _create_draft(game, position, scout.pv, Goal.BEST_MOVE)
    return None


def complete_draft(game: Game[Any], draft: Puzzle) -> Puzzle | None:
    """The puzzle with its exact solutions and main line, or None if `draft` does not hold."""
    position = game.parse_position(draft.position)
    move, within = position.parse_move(draft.solutions[0]), draft.within
    moves = [move]
    if draft.goal is Goal.WIN:
        within = _find_win_length(game, position, move, draft.within)
        moves = list_winning_moves(game, position, within) if within else []
    elif draft.goal is Goal.DEFEND:
        moves = list_defences(game, position, within)
    # A colour that captures and a colour that does not would be two ideas.
    gains = {score_immediate_lead(position, each) for each in moves}
    if len(gains) != 1 or not all(is_same_move(each, move) for each in moves):
        return None
    puzzle = draft._replace(solutions=tuple(map(position.write_move, moves)), within=within)
    if not is_confirmed(game, puzzle):
        return None
    puzzle = add_main_line(game, puzzle)
    return None if PASS in Match(game, puzzle.position, puzzle.line).moves[::2] else puzzle


def add_main_line(game: Game[Any], puzzle: Puzzle) -> Puzzle:
    """The win against the longest defence, or else the engine's principal variation."""
    puzzle = puzzle._replace(line=puzzle.solutions[:1])
    match = Match(game, puzzle.position, puzzle.line)
    if puzzle.goal is Goal.WIN:
        while not match.outcome():
            find_move = find_defence if len(match.moves) % 2 else find_hint
            match.push(answer(find_move(puzzle, match)))
    elif not match.outcome():
        reply = search_position(game, match.position, SEARCH_NODES)
        for move in reply.pv if reply.proven else reply.pv[: _LINE_PLIES - 1]:
            match.push(move)
    return puzzle._replace(line=tuple(match.notation))


def _find_win_length(game: Game[Any], position: Position, move: Move, max_within: int) -> int:
    """In how many moves `move` wins; 0 if too many, or if another move is expected to win too."""
    alternatives = list_alternatives(position, move)
    for nodes in (SCOUT_NODES, SEARCH_NODES):
        second = search_position(game, position, nodes, alternatives)
        if second.value > get_even_value(game):
            return 0
        if second.proven:
            break
    engine = get_engine(game)
    return next((n for n in range(1, max_within + 1) if answer(engine.wins(position, move, n))), 0)


def _is_short(loss: Thought) -> bool:
    return len(loss.pv) <= 2 * _DEFENCE_WITHIN


def _has_choice(position: Position) -> bool:
    moves = position.generate_moves()
    return len(moves) >= _MIN_MOVE_COUNT and bool(list_alternatives(position, moves[0]))


def _create_draft(
    game: Game[Any], position: Position, moves: Sequence[Move], goal: Goal, within: int = 0
) -> Puzzle:
    match = Match(game, format_without_counters(position))
    for move in moves:
        match.push(move)
    line = tuple(match.notation)
    return Puzzle(format_without_counters(position), line[:1], goal, within, line)

"""Checking a stored puzzle against the judging rule."""

from collections.abc import Iterator
from typing import Any

from tercet.coach.puzzles.explanation import list_themes
from tercet.coach.puzzles.judge import find_defence, find_hint, is_correct, is_solved
from tercet.coach.puzzles.model import Goal, Puzzle
from tercet.core.engine import answer
from tercet.games.base.game import Game
from tercet.play.match import Match
from tools.puzzles.criteria import is_confirmed, is_same_move, list_defences, list_winning_moves


def check_main_line(game: Game[Any], puzzle: Puzzle) -> Iterator[str]:
    """The faults that following the hints reveals. Cheap enough for the test suite."""
    match = Match(game, puzzle.position)
    solver = match.position.turn
    solutions = [match.position.parse_move(text) for text in puzzle.solutions]
    if not all(is_same_move(move, solutions[0]) for move in solutions):
        yield "the solutions differ in more than colour"
    if puzzle.theme not in list_themes(game, puzzle):
        yield f"the solution does not show the theme {puzzle.theme}"
    while not is_solved(puzzle, match):
        hint = answer(find_hint(puzzle, match))
        if not answer(is_correct(puzzle, match, hint)):
            yield f"the judge rejects its hint after {match.notation}"
            return
        match.push(hint)
        if not is_solved(puzzle, match):
            match.push(answer(find_defence(puzzle, match)))
    if puzzle.goal is Goal.WIN:
        outcome, move_count = match.outcome(), len(match.moves[::2])
        if not outcome or outcome.winner != solver or move_count != puzzle.within:
            yield f"{match.notation} is not a win in {puzzle.within} moves"


def check_solutions(game: Game[Any], puzzle: Puzzle) -> Iterator[str]:
    """The faults that an exhaustive search of every first move reveals."""
    position = game.parse_position(puzzle.position)
    if puzzle.goal is Goal.BEST_MOVE:
        return
    list_moves = list_winning_moves if puzzle.goal is Goal.WIN else list_defences
    expected = sorted(map(position.write_move, list_moves(game, position, puzzle.within)))
    if sorted(puzzle.solutions) != expected:
        yield f"solutions must be {expected}, got {puzzle.solutions}"
    is_long_win = puzzle.goal is Goal.WIN and puzzle.within > 1
    if is_long_win and list_winning_moves(game, position, puzzle.within - 1):
        yield f"there is a win in fewer than {puzzle.within} moves"


def list_faults(game: Game[Any], puzzle: Puzzle) -> list[str]:
    faults = [*check_main_line(game, puzzle), *check_solutions(game, puzzle)]
    return faults if is_confirmed(game, puzzle) else [*faults, "the confirmation search disagrees"]

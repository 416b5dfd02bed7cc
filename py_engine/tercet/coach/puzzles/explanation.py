"""The coach's reasons for a puzzle's solution, and the theme that they show."""

from collections.abc import Sequence

from tercet.coach.puzzles.library import load_themes
from tercet.coach.puzzles.model import Goal, Puzzle
from tercet.coach.variations import search_variation
from tercet.core.engine import Task
from tercet.core.rules import P
from tercet.games.base.game import Game
from tercet.games.base.reason import Variation
from tercet.play.match import Match

_LINE_NODES = 25_000


def create_variation(puzzle: Puzzle, match: Match[P]) -> Variation[P]:
    """The variation of `match`, which starts from `puzzle` with a correct move."""
    root, is_win = match.positions[0], puzzle.goal is Goal.WIN
    return Variation(root, match.moves, root.turn if is_win else None, is_longest=is_win)


def find_solution_line(puzzle: Puzzle, match: Match[P]) -> Task[Sequence[str]]:
    """The moves of `match`, which has solved `puzzle`, and their continuation."""
    if match.outcome():
        return match.notation
    if match.notation[0] == puzzle.line[0]:
        return puzzle.line
    root = Match(match.game, puzzle.position)
    return (yield from search_variation(root, match.moves[0], _LINE_NODES)).notation


def list_themes(game: Game[P], puzzle: Puzzle) -> list[str]:
    """The theme of the puzzle's goal, then those of the solution's merits, most important first."""
    themes = load_themes(game.id)
    theme_ids = {
        key: theme_id for theme_id, theme in themes.items() for key in (theme.goal, *theme.reasons)
    }
    variation = create_variation(puzzle, Match(game, puzzle.position, puzzle.line))
    kinds = [merit.kind for merit in game.explainer.find_merits(variation)]
    kinds.sort(
        key=lambda kind: kind in theme_ids and themes[theme_ids[kind]].has_priority, reverse=True
    )
    return [theme_ids[key] for key in (puzzle.goal, *kinds) if key in theme_ids]


def find_theme(game: Game[P], puzzle: Puzzle) -> str | None:
    return next(iter(list_themes(game, puzzle)), None)

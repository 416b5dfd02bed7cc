"""Chapters, steps and illustrated rules, parsed from `seeds/GAME/`."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple, TypeAlias

from tercet.coach.course.conditions import Condition, parse_condition
from tercet.codec import Words, decode
from tercet.core.errors import TercetError
from tercet.core.rules import P
from tercet.games.base.game import Game
from tercet.seeds import SEEDS_DIRECTORY, read_seed

_Table: TypeAlias = dict[str, object]

_SQUARE_NAME = re.compile(r"\b[a-h][1-8]\b")


@dataclass(frozen=True, kw_only=True)
class Mistake:
    """Tempting wrong moves that have an authored reason."""

    moves: Sequence[str]
    reason: str
    claims: Sequence[Condition] = ()  # What `reason` says, for the tests to check on each move.


class LeadIn(NamedTuple):
    """The moves of a game from `position` to a step's position."""

    position: str
    moves: Words


@dataclass(frozen=True, kw_only=True)
class Step:
    position: str
    instruction: str
    detail: str
    explanation: str  # Shown once the step is solved.
    solution: str  # One accepted move, for the hint.
    goal: Sequence[Condition] = ()  # A first move is accepted exactly when it meets all of these.
    win_within: int | None = None  # If set, the player must also win, in this many moves.
    claims: Sequence[Condition] = ()  # What `explanation` says of every accepted move.
    mistakes: Sequence[Mistake] = ()
    threat: str | None = None  # A move of the opponent to draw on the board.
    dominoes: Sequence[str] = ()  # Pairs of squares to outline, such as `a1-a2`.
    lead_in: LeadIn | None = None


@dataclass(frozen=True, kw_only=True)
class Chapter:
    id: str
    title: str
    summary: str
    themes: Sequence[str] = ()  # The coach's themes that it teaches.
    puzzle_theme: str | None = None
    steps: Sequence[Step]


@dataclass(frozen=True, kw_only=True)
class Rule:
    """One illustrated entry of the rule sheet."""

    title: str
    text: str
    position: str
    move: str
    marks: Sequence[str] = ()  # Squares to ring.
    claims: Sequence[Condition] = ()  # What `text` says of `move`.


def load_rules(game: Game[P]) -> list[Rule]:
    table = _parse_conditions(game, tomllib.loads(read_seed(game.id, "rules.toml")))
    return decode(list[Rule], table.get("rules"))


@cache
def load_course(game: Game[P]) -> Sequence[Chapter]:
    """The game's chapters, ordered by filename."""
    paths = sorted((SEEDS_DIRECTORY / game.id / "course").glob("*.toml"))
    return [parse_chapter(game, tomllib.loads(path.read_text("utf-8"))) for path in paths]


def parse_chapter(game: Game[P], table: _Table) -> Chapter:
    steps = []
    for number, step in enumerate(decode(list[_Table], table.get("steps")), start=1):
        try:
            steps.append(decode(Step, _parse_conditions(game, step)))
            game.parse_position(steps[-1].position)
        except TercetError as error:
            location = f"{game.id} chapter {table.get('id')}, step {number}"
            raise TercetError(f"{location}: {error}") from None
    chapter = decode(Chapter, table | {"steps": []})
    puzzle_theme = chapter.puzzle_theme or next(iter(chapter.themes), None)
    return replace(chapter, steps=steps, puzzle_theme=puzzle_theme)


def find_chapter(chapters: Iterable[Chapter], key: str) -> Chapter | None:
    """The chapter whose id is `key`, or else the first that teaches the theme `key`."""
    matches = [chapter for chapter in chapters if key in (chapter.id, *chapter.themes)]
    return min(matches, key=lambda chapter: chapter.id != key, default=None)


def find_named_squares(*sentences: str) -> list[str]:
    return sorted(set(_SQUARE_NAME.findall(" ".join(sentences))))


def _parse_conditions(game: Game[P], table: _Table) -> _Table:
    """A copy of `table` with its conditions parsed. They need `game`, which the codec lacks."""
    parsed = dict(table)
    for key in table.keys() & {"goal", "claims"}:
        parsed[key] = [parse_condition(game, text) for text in decode(list[str], table[key])]
    for key in table.keys() & {"mistakes", "rules"}:
        parsed[key] = [_parse_conditions(game, item) for item in decode(list[_Table], table[key])]
    return parsed

"""Chapters, steps and illustrated rules, parsed from `seeds/GAME/`."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from tercet.coach.course.conditions import Condition, parse_condition
from tercet.core.errors import TercetError
from tercet.core.json_reader import Json, JsonReader
from tercet.games.base.game import Game
from tercet.seeds import SEEDS_DIRECTORY, read_seed

_SQUARE_NAME = re.compile(r"\b[a-h][1-8]\b")


@dataclass(frozen=True, kw_only=True)
class Mistake:
    """Tempting wrong moves that have an authored reason."""

    moves: Sequence[str]
    reason: str
    claims: Sequence[Condition]  # What `reason` says, for the tests to check on each move.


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


@dataclass(frozen=True, kw_only=True)
class Chapter:
    id: str
    title: str
    summary: str
    themes: Sequence[str]  # The coach's themes that it teaches.
    puzzle_theme: str | None
    steps: Sequence[Step]


@dataclass(frozen=True, kw_only=True)
class Rule:
    """One illustrated entry of the rule sheet."""

    title: str
    text: str
    position: str
    move: str
    marks: Sequence[str]  # Squares to ring.
    claims: Sequence[Condition]  # What `text` says of `move`.


def load_rules(game: Game[Any]) -> list[Rule]:
    data = JsonReader(tomllib.loads(read_seed(game.id, "rules.toml")))
    return [
        Rule(
            title=reader.get("title", str),
            text=reader.get("text", str),
            position=reader.get("position", str),
            move=reader.get("move", str),
            marks=_get_optional_list(reader, "marks", str),
            claims=_parse_conditions(game, reader, "claims"),
        )
        for reader in map(JsonReader, data.get_list("rules", dict))
    ]


@cache
def load_course(game: Game[Any]) -> Sequence[Chapter]:
    """The game's chapters, ordered by filename."""
    paths = sorted((SEEDS_DIRECTORY / game.id / "course").glob("*.toml"))
    return [parse_chapter(game, tomllib.loads(path.read_text("utf-8"))) for path in paths]


def parse_chapter(game: Game[Any], data: Json) -> Chapter:
    reader = JsonReader(data)
    chapter_id = reader.get("id", str)
    themes, steps = _get_optional_list(reader, "themes", str), []
    for number, step in enumerate(reader.get_list("steps", dict), start=1):
        try:
            steps.append(_parse_step(game, JsonReader(step)))
        except TercetError as error:
            raise TercetError(f"{game.id} chapter {chapter_id}, step {number}: {error}") from None
    return Chapter(
        id=chapter_id,
        title=reader.get("title", str),
        summary=reader.get("summary", str),
        themes=themes,
        puzzle_theme=reader.get_optional("puzzle_theme", str) or next(iter(themes), None),
        steps=steps,
    )


def find_chapter(chapters: Iterable[Chapter], key: str) -> Chapter | None:
    """The chapter whose id is `key`, or else the first that teaches the theme `key`."""
    matches = [chapter for chapter in chapters if key in (chapter.id, *chapter.themes)]
    return min(matches, key=lambda chapter: chapter.id != key, default=None)


def find_named_squares(*sentences: str) -> list[str]:
    return sorted(set(_SQUARE_NAME.findall(" ".join(sentences))))


def _parse_step(game: Game[Any], reader: JsonReader) -> Step:
    position = reader.get("position", str)
    game.parse_position(position)
    return Step(
        position=position,
        instruction=reader.get("instruction", str),
        detail=reader.get("detail", str),
        explanation=reader.get("explanation", str),
        solution=reader.get("solution", str),
        goal=_parse_conditions(game, reader, "goal"),
        win_within=reader.get_optional("win_within", int),
        claims=_parse_conditions(game, reader, "claims"),
        mistakes=[
            Mistake(
                moves=mistake.get_list("moves", str),
                reason=mistake.get("reason", str),
                claims=_parse_conditions(game, mistake, "claims"),
            )
            for mistake in map(JsonReader, _get_optional_list(reader, "mistakes", dict))
        ],
        threat=reader.get_optional("threat", str),
        dominoes=_get_optional_list(reader, "dominoes", str),
    )


def _parse_conditions(game: Game[Any], reader: JsonReader, name: str) -> list[Condition]:
    return [parse_condition(game, text) for text in _get_optional_list(reader, name, str)]


def _get_optional_list(reader: JsonReader, name: str, item_type: type[Any]) -> list[Any]:
    return reader.get_list(name, item_type) if name in reader.members else []

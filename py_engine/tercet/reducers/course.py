"""The chapter list, the player's progress through the course, and the illustrated rules."""

from contextlib import suppress
from typing import Any

from tercet.api.board_schema import MarkerTone
from tercet.api.board_view import create_move_marker, create_squares_marker, serialize_cells
from tercet.api.lesson_schema import ChapterRow, CourseView, Diagram, RuleCard
from tercet.api.schema import Screen
from tercet.coach.course.model import Chapter, load_course, load_rules
from tercet.core.bitboard import parse_square
from tercet.core.errors import TercetError
from tercet.core.json_reader import JsonReader
from tercet.games.base.game import Game
from tercet.reducers.base import Context, Reducer


def format_chapter_href(game_id: str, key: str) -> str:
    """`key` is the id of a chapter, or a theme that it teaches."""
    return f"#/{game_id}/{Screen.LEARN}?chapter={key}"


def format_puzzles_href(game_id: str, chapter: Chapter) -> str | None:
    return chapter.puzzle_theme and f"#/{game_id}/{Screen.PUZZLES}?theme={chapter.puzzle_theme}"


def build_rule_cards(game: Game[Any]) -> list[RuleCard]:
    cards = []
    for rule in load_rules(game):
        position = game.parse_position(rule.position)
        move = create_move_marker(game, position, position.parse_move(rule.move), MarkerTone.GOOD)
        markers = [create_squares_marker(map(parse_square, rule.marks), MarkerTone.FOCUS), move]
        diagram = Diagram(cells=serialize_cells(position), markers=markers)
        cards.append(RuleCard(title=rule.title, text=rule.text, diagram=diagram))
    return cards


class CourseProgress:
    """The document `chapters/GAME`: the number of solved steps, by chapter id."""

    def __init__(self, context: Context) -> None:
        self.chapters = load_course(context.game)
        self._storage, self._key = context.storage, context.get_key("chapters")
        self._counts: dict[str, int] = {}
        with suppress(TercetError):
            reader = JsonReader(self._storage.read(self._key))
            self._counts = {name: reader.get(name, int) for name in reader.members}

    def get_solved_count(self, chapter: Chapter) -> int:
        return min(self._counts.get(chapter.id, 0), len(chapter.steps))

    def is_finished(self, chapter: Chapter) -> bool:
        return self.get_solved_count(chapter) == len(chapter.steps)

    def find_next_chapter(self, after: Chapter | None = None) -> Chapter | None:
        """The first unfinished chapter, searching from the one that follows `after`."""
        start = self.chapters.index(after) + 1 if after else 0
        chapters = [*self.chapters[start:], *self.chapters[:start]]
        return next((chapter for chapter in chapters if not self.is_finished(chapter)), None)

    def record_step(self, chapter: Chapter, step_index: int) -> None:
        self._counts[chapter.id] = max(self.get_solved_count(chapter), step_index + 1)
        self._storage.write(self._key, self._counts)


class CourseReducer(Reducer[CourseView]):
    is_state_stored = False

    def build_view(self) -> CourseView:
        progress = CourseProgress(self.context)
        count, finished_count = (
            len(progress.chapters),
            sum(map(progress.is_finished, progress.chapters)),
        )
        summary = f"{count} chapters, a few minutes each"
        if finished_count:
            summary = f"{finished_count} of {count} chapters done"
        return CourseView(summary=summary, chapters=build_chapter_rows(self.context.game, progress))


def build_chapter_rows(game: Game[Any], progress: CourseProgress) -> list[ChapterRow]:
    return [_build_row(game, progress, chapter) for chapter in progress.chapters]


def _build_row(game: Game[Any], progress: CourseProgress, chapter: Chapter) -> ChapterRow:
    solved_count, step_count = progress.get_solved_count(chapter), len(chapter.steps)
    label = f"{solved_count} of {step_count} steps" if solved_count else f"{step_count} steps"
    middle_step = chapter.steps[(step_count - 1) // 2]
    cells = serialize_cells(game.parse_position(middle_step.position))
    return ChapterRow(
        title=chapter.title,
        summary=chapter.summary,
        href=format_chapter_href(game.id, chapter.id),
        puzzles_href=format_puzzles_href(game.id, chapter),
        diagram=Diagram(cells=cells, markers=[]),
        solved_count=solved_count,
        step_count=step_count,
        progress_label="Done" if progress.is_finished(chapter) else label,
        is_next=chapter is progress.find_next_chapter(),
    )

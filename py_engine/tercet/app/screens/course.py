"""The chapter list, and the illustrated rules."""

from typing import Never, TypedDict

from tercet.app.documents.course import CourseProgress
from tercet.app.runtime.reducer import NoState, Reducer
from tercet.app.runtime.routes import Href, Screen, format_href
from tercet.app.views.board import create_move_marker, create_squares_marker, serialize_cells
from tercet.app.views.board_types import Marker, MarkerTone
from tercet.coach.course.model import Chapter, load_course, load_rules
from tercet.core.bitboard import parse_square
from tercet.core.rules import Position
from tercet.games.base.game import Game


class Diagram(TypedDict):
    """A static board."""

    cells: dict[str, str]
    markers: list[Marker]


class ChapterRow(TypedDict):
    title: str
    summary: str
    href: Href
    puzzles_href: Href | None
    diagram: Diagram
    solved_count: int
    step_count: int
    progress_label: str
    is_next: bool


class CourseView(TypedDict):
    summary: str
    chapters: list[ChapterRow]


class RuleCard(TypedDict):
    title: str
    text: str
    diagram: Diagram


class CourseReducer(Reducer[NoState, Never, CourseView]):
    state_type = NoState

    def build_view(self) -> CourseView:
        game = self.context.game
        progress, chapters = CourseProgress(self.storage, game.id), load_course(game)
        summary = f"{len(chapters)} chapters, a few minutes each"
        if finished_count := sum(map(progress.is_finished, chapters)):
            summary = f"{finished_count} of {len(chapters)} chapters done"
        return CourseView(summary=summary, chapters=build_chapter_rows(game, progress))


def format_puzzles_href(game_id: str, chapter: Chapter) -> Href | None:
    theme = chapter.puzzle_theme
    return format_href(Screen.PUZZLES, game_id, theme=theme) if theme else None


def build_chapter_rows(game: Game[Position], progress: CourseProgress) -> list[ChapterRow]:
    return [_build_row(game, progress, chapter) for chapter in load_course(game)]


def _build_row(game: Game[Position], progress: CourseProgress, chapter: Chapter) -> ChapterRow:
    solved_count, step_count = progress.get_solved_count(chapter), len(chapter.steps)
    label = f"{solved_count} of {step_count} steps" if solved_count else f"{step_count} steps"
    middle_step = chapter.steps[(step_count - 1) // 2]
    cells = serialize_cells(game.parse_position(middle_step.position))
    return ChapterRow(
        title=chapter.title,
        summary=chapter.summary,
        href=format_href(Screen.LEARN, game.id, chapter=chapter.id),
        puzzles_href=format_puzzles_href(game.id, chapter),
        diagram=Diagram(cells=cells, markers=[]),
        solved_count=solved_count,
        step_count=step_count,
        progress_label="Done" if progress.is_finished(chapter) else label,
        is_next=chapter is progress.find_next_chapter(),
    )


def build_rule_cards(game: Game[Position]) -> list[RuleCard]:
    cards = []
    for rule in load_rules(game):
        position = game.parse_position(rule.position)
        move = create_move_marker(game, position, position.parse_move(rule.move), MarkerTone.GOOD)
        markers = [create_squares_marker(map(parse_square, rule.marks), MarkerTone.FOCUS), move]
        diagram = Diagram(cells=serialize_cells(position), markers=markers)
        cards.append(RuleCard(title=rule.title, text=rule.text, diagram=diagram))
    return cards

"""What each page of a guided review says and shows."""

from collections.abc import Sequence
from typing import NamedTuple

from tercet.app.documents.grades import Grades
from tercet.app.runtime.messages import ButtonStyle, Control
from tercet.app.runtime.routes import Screen, format_href
from tercet.app.text.moves import get_opponent_name
from tercet.app.views.board_types import Marker
from tercet.app.views.controls import create_link
from tercet.app.views.reasons import create_fault_markers, create_reason_markers
from tercet.coach.accuracy import compute_accuracy, estimate_level
from tercet.coach.course.model import find_chapter, load_course
from tercet.coach.moments import Moment, get_demonstration
from tercet.coach.phrases import get_phrase
from tercet.coach.story import Story
from tercet.coach.wording import Names, format_headline
from tercet.core.numbering import get_move_number
from tercet.core.rules import Position, Side
from tercet.games.base.reason import Branch, Scene
from tercet.records.record import WIN_RESULTS, GameRecord


class Page(NamedTuple):
    title: str
    headline: str
    text: str
    ply: int  # The number of the game's moves that are on the board.
    markers: Sequence[Marker] = ()
    moment: Moment | None = None
    line: Sequence[str] = ()  # What Show me plays from there.
    links: Sequence[Control] = ()


class PageBuilder:
    def __init__(self, record: GameRecord, side: Side, opponent: str, grades: Grades) -> None:
        self._match, self._game, self._result = record.match, record.match.game, record.result
        self._side, self._names = side, Names(opponent=opponent)
        self._annotations = grades.get_annotations(self._match)
        self._moments = grades.get_moments(self._match, side)

    def build_pages(self) -> list[Page]:
        ply_count, opponent = len(self._match.moves), self._names.opponent
        if self._moments is None:
            progress = f"{len(self._annotations)} of {ply_count} moves"
            return [Page("Review", "The coach is going over the game…", progress, ply_count)]
        story = Story(self._match, self._annotations, self._moments, self._side)
        summary = story.format_summary(self._result, opponent)
        text = " ".join(filter(None, [story.format_praise(opponent), self._describe_accuracy()]))
        if self._result == WIN_RESULTS[self._side]:
            pages = self._build_win_pages(story, self._moments)
        else:
            pages = [
                self._build_moment_page(moment, f"Moment {number} of {len(self._moments)}")
                for number, moment in enumerate(sorted(self._moments), 1)
            ]
        return [Page("Review", summary, text, ply_count), *pages, self._build_idea_page(story)]

    def _describe_accuracy(self) -> str:
        accuracy = compute_accuracy(self._game, self._annotations, self._side)
        level = estimate_level(self._game, self._annotations, self._side)
        likeness = f": you played like {get_opponent_name(level)}" if level else ""
        return "" if accuracy is None else f"Accuracy {accuracy:.0f}%{likeness}."

    def _build_win_pages(self, story: Story[Position], moments: Sequence[Moment]) -> list[Page]:
        pages = []
        if (ply := story.find_decisive_move()) is not None:
            explanation = story.explain_move(ply)
            text = format_headline(self._game, explanation, self._names) * explanation.is_specific
            markers = create_reason_markers(explanation, Branch.BEST)
            title, moment = (
                self._format_title("Turning point", ply),
                Moment(ply, self._annotations[ply]),
            )
            pages.append(Page(title, "This decided the game.", text, ply + 1, markers, moment))
        if closest := story.find_closest_call(moments):
            pages.append(self._build_moment_page(closest, "Closest call"))
        return pages

    def _build_moment_page(self, moment: Moment, name: str) -> Page:
        game, (ply, annotation) = self._game, moment
        headline = format_headline(game, annotation.explanation, self._names)
        first, separator, rest = headline.partition(". ")
        assert annotation.explanation.fault is not None
        phrase = get_phrase(game, annotation.explanation.fault)
        return Page(
            self._format_title(name, ply),
            first + separator.strip(),
            f"{rest} {phrase.caption}".strip(),
            ply + (phrase.scene is Scene.AFTER),
            create_fault_markers(game, self._match.positions[ply], annotation),
            moment,
            get_demonstration(game, annotation),
        )

    def _build_idea_page(self, story: Story[Position]) -> Page:
        game, topic = self._game, story.find_idea() or self._game.explainer.general_topic
        page = Page("To practise", "Keep playing.", topic.tip or "", len(self._match.moves))
        if not (chapter := find_chapter(load_course(game), topic.theme or "")):
            return page
        href = format_href(Screen.LEARN, game.id, chapter=chapter.id)
        links = [create_link("Lesson", "book", href, ButtonStyle.PRIMARY)]
        if theme := topic.theme if topic.theme in chapter.themes else chapter.puzzle_theme:
            href = format_href(Screen.PUZZLES, game.id, theme=theme)
            links.insert(0, create_link("Puzzles", "puzzle", href, ButtonStyle.DEFAULT))
        return page._replace(headline=f"Practise this: {chapter.title.lower()}.", links=links)

    def _format_title(self, name: str, ply: int) -> str:
        return f"{name} · move {get_move_number(self._match.positions[0], ply).number}"

"""The player's progress through one game's course."""

from tercet.app.documents.document import Document
from tercet.coach.course.model import Chapter, load_course
from tercet.games import get_game


class CourseProgress(Document[dict[str, int]]):
    """The number of solved steps, by chapter id."""

    name = "chapters"
    value_type = dict[str, int]

    def merge(self, current: dict[str, int], other: dict[str, int]) -> dict[str, int]:
        return {key: max(current.get(key, 0), other.get(key, 0)) for key in current | other}

    def get_solved_count(self, chapter: Chapter) -> int:
        return min(self.read().get(chapter.id, 0), len(chapter.steps))

    def is_finished(self, chapter: Chapter) -> bool:
        return self.get_solved_count(chapter) == len(chapter.steps)

    def find_next_chapter(self, after: Chapter | None = None) -> Chapter | None:
        """The first unfinished chapter, searching from the one that follows `after`."""
        course = load_course(get_game(self.game_id))
        start = course.index(after) + 1 if after else 0
        chapters = [*course[start:], *course[:start]]
        return next((chapter for chapter in chapters if not self.is_finished(chapter)), None)

    def record_step(self, chapter: Chapter, step_index: int) -> None:
        self.write(self.merge(self.read(), {chapter.id: step_index + 1}))

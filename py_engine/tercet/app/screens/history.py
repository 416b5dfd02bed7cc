"""My games: finished games with their statistics, and the player's analyses and practice games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias, TypedDict

from tercet.app.documents.grades import Grades
from tercet.app.documents.played import (
    FULL_LIST_TEXT,
    GRADING_VERSION,
    MAX_GAMES,
    Grading,
    PlayedGame,
    PlayedGames,
)
from tercet.app.runtime.actions import Action, Annotate
from tercet.app.runtime.messages import ButtonStyle, Control, NextAction
from tercet.app.runtime.reducer import Context, Reducer, Update, schedule_action
from tercet.app.runtime.routes import Screen, format_href
from tercet.app.screens.analysis.state import open_analysis
from tercet.app.screens.saved_work import DeletedWork, SavedWork, WorkAction, WorkSection
from tercet.app.text.moves import create_tagged_analysis
from tercet.app.views.controls import create_link
from tercet.app.views.game import Statistic, build_statistics
from tercet.coach.course.model import find_chapter, load_course
from tercet.coach.puzzles.library import load_themes
from tercet.core.errors import TercetError
from tercet.games import GAMES
from tercet.play.characters import get_character
from tercet.plurals import format_count

RowResult: TypeAlias = Literal["win", "draw", "loss"]

_RESULTS: dict[float, RowResult] = {1.0: "win", 0.5: "draw", 0.0: "loss"}
_RESULT_VERBS = {"win": "Beat", "draw": "Drew with", "loss": "Lost to"}


class OpenGame(Action):
    id: str


HistoryAction: TypeAlias = OpenGame | Annotate | WorkAction


@dataclass
class HistoryState:
    game_id: str = ""
    deleted: DeletedWork = field(default_factory=DeletedWork)


class HistoryRow(TypedDict):
    action: OpenGame
    result: RowResult
    title: str  # For example "Beat Fox".
    detail: str
    accuracy: str  # Empty until the game has been graded.


class LevelRow(TypedDict):
    level: int
    opponent: str
    wins: int
    draws: int
    losses: int


class Advice(TypedDict):
    title: str
    text: str
    control: Control


class HistoryView(TypedDict):
    game: str  # The selected game's id.
    statistics: list[Statistic]
    note: str  # On the grading under way, or the limit of the list.
    advice: list[Advice]
    levels: list[LevelRow]
    sections: list[WorkSection]
    rows: list[HistoryRow]


class HistoryReducer(Reducer[HistoryState, HistoryAction, HistoryView]):
    state_type = HistoryState
    action_type = HistoryAction

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.document = PlayedGames(self.storage)
        self.select_game(self.state.game_id)

    def select_game(self, game_id: str | None) -> None:
        """By default, the game that was played last, or else one that has saved work."""
        played_ids = [played.game_id for played in self.document.read()]
        saved_ids = [key.split("/")[2] for key in self.storage.list_item_keys()]
        candidates = [game_id, *played_ids, *saved_ids, *GAMES]
        self.game = GAMES[next(each for each in candidates if each and each in GAMES)]
        self.state.game_id = self.game.id
        self.work = SavedWork(self.context, self.game, self.state.deleted)

    def list_games(self) -> list[PlayedGame]:
        return self.document.list_games(self.game.id)

    def list_ungraded_games(self) -> list[PlayedGame]:
        return [played for played in self.list_games() if not played.is_graded]

    def open_screen(self) -> Update:
        self.state.deleted = DeletedWork()
        self.select_game(self.context.query.get("game"))
        yield from ()

    def update(self, action: HistoryAction) -> Update:
        match action:
            case Annotate():
                for played in self.list_ungraded_games()[:1]:
                    try:
                        match = played.to_record().match
                    except TercetError:  # Illegal stored moves must not stall the other games.
                        self.document.update_game(
                            replace(played, grading=Grading(version=GRADING_VERSION))
                        )
                    else:
                        grades = Grades(self.storage, self.game.id)
                        yield from grades.annotate_batch(match, played.side)
            case OpenGame(played_id):
                for played in (each for each in self.list_games() if each.id == played_id):
                    back_href = format_href(Screen.HISTORY, self.game.id)
                    analysis = create_tagged_analysis(played)
                    open_analysis(self.storage, self.game.id, analysis, back_href)
                    self.events.navigate_to(format_href(Screen.REVIEW, self.game.id))
            case _:
                self.work.update(action)

    def get_next_action(self) -> NextAction | None:
        is_pending = bool(self.list_ungraded_games())
        return schedule_action(Annotate(), requires_visibility=True) if is_pending else None

    def build_view(self) -> HistoryView:
        games, count = self.list_games(), len(self.list_ungraded_games())
        whole_games = [played for played in games if played.is_whole_game]
        note = FULL_LIST_TEXT if len(self.document.read()) >= MAX_GAMES else ""
        return HistoryView(
            game=self.game.id,
            statistics=_build_totals(whole_games),
            note=f"{format_count(count, 'game')} to review…" if count else note,
            advice=[*self.build_error_advice(games), *self.build_drill_advice()],
            levels=_build_level_rows(whole_games),
            sections=self.work.build_sections(),
            rows=[_build_row(played) for played in games],
        )

    def build_error_advice(self, games: Sequence[PlayedGame]) -> list[Advice]:
        gradings = filter(None, (played.grading for played in games))
        themes = Counter(theme for grading in gradings for theme in grading.error_themes)
        for theme, count in themes.most_common():
            if chapter := find_chapter(load_course(self.game), theme):
                href = format_href(Screen.LEARN, self.game.id, chapter=chapter.id)
                # A chapter may teach opposite ideas, so the theme's own wording comes first.
                idea = load_themes(self.game.id).get(theme, chapter)
                text = f"{count} of your moves missed this idea. {idea.summary}"
                control = create_link("Open the chapter", "book", href, ButtonStyle.DEFAULT)
                return [Advice(title=f"Commonest error: {idea.title}", text=text, control=control)]
        return []

    def build_drill_advice(self) -> list[Advice]:
        count = len(self.document.list_due_drills(self.game.id))
        href = format_href(Screen.DRILLS, self.game.id)
        advice = Advice(
            title=f"{format_count(count, 'moment')} to put right",
            text="Positions from your own games, as puzzles. Find the move that you missed.",
            control=create_link("Solve them", "puzzle", href, ButtonStyle.PRIMARY),
        )
        return [advice] if count else []


def _get_accuracy(played: PlayedGame) -> int | None:
    return played.grading.accuracy if played.grading and played.is_graded else None


def _build_totals(games: Sequence[PlayedGame]) -> list[Statistic]:
    totals: dict[str, object] = {"Games": len(games), "Won": sum(g.score == 1 for g in games)}
    if accuracies := [value for value in map(_get_accuracy, games) if value is not None]:
        totals["Accuracy"] = f"{sum(accuracies) / len(accuracies):.0f}%"
    return build_statistics(totals) if games else []


def _build_level_rows(games: Sequence[PlayedGame]) -> list[LevelRow]:
    counts = Counter((played.level, _RESULTS[played.score]) for played in games)
    return [
        LevelRow(
            level=level,
            opponent=get_character(level).name,
            wins=counts[level, "win"],
            draws=counts[level, "draw"],
            losses=counts[level, "loss"],
        )
        for level in sorted({played.level for played in games})
    ]


def _build_row(played: PlayedGame) -> HistoryRow:
    result, accuracy = _RESULTS[played.score], _get_accuracy(played)
    mode = "Run" if played.is_run else "Practice" if played.is_whole_game else "From a position"
    return HistoryRow(
        action=OpenGame(played.id),
        result=result,
        title=f"{_RESULT_VERBS[result]} {get_character(played.level).name}",
        detail=f"Level {played.level} · {mode} · {played.date}",
        accuracy="" if accuracy is None else f"{accuracy}%",
    )

"""The list of a game's puzzle themes, with the player's progress in each."""

from typing import Never, TypedDict

from tercet.app.documents.puzzles import PuzzleProgress
from tercet.app.runtime.messages import ButtonStyle, Control
from tercet.app.runtime.reducer import NoState, Reducer
from tercet.app.runtime.routes import Href, Screen, format_href
from tercet.app.views.board import serialize_cells
from tercet.app.views.controls import create_link
from tercet.coach.puzzles.library import Theme, load_themes
from tercet.core.rules import Position
from tercet.games.base.game import Game


class ThemeCard(TypedDict):
    title: str
    summary: str
    href: Href
    cells: dict[str, str]  # Of the theme's next puzzle.
    solved_count: int
    puzzle_count: int


class ThemesView(TypedDict):
    rating: int
    solved_count: int
    puzzle_count: int
    themes: list[ThemeCard]
    links: list[Control]


class ThemesReducer(Reducer[NoState, Never, ThemesView]):
    state_type = NoState

    def build_view(self) -> ThemesView:
        game_id = self.context.game.id
        progress = PuzzleProgress(self.storage, self.context.scores, game_id)
        cards = build_theme_cards(self.context.game, progress)
        href = format_href(Screen.PUZZLES, game_id)
        daily_href = format_href(Screen.PUZZLES, game_id, day=str(self.storage.environment.date))
        return ThemesView(
            rating=progress.rating,
            solved_count=sum(card["solved_count"] for card in cards),
            puzzle_count=sum(card["puzzle_count"] for card in cards),
            themes=cards,
            links=[
                create_link("Mixed puzzles", None, href, ButtonStyle.PRIMARY),
                create_link("Today\u2019s puzzle", None, daily_href, ButtonStyle.DEFAULT),
            ],
        )


def build_theme_cards(game: Game[Position], progress: PuzzleProgress) -> list[ThemeCard]:
    return [_build_card(game, progress, *item) for item in load_themes(game.id).items()]


def _build_card(
    game: Game[Position], progress: PuzzleProgress, theme_id: str, theme: Theme
) -> ThemeCard:
    numbers = [
        number
        for number, puzzle in progress.puzzles.items()
        if puzzle.theme == theme_id and (not puzzle.repeats or progress.is_solved(number))
    ]
    next_puzzle = progress.puzzles[progress.choose_next(theme_id)]
    return ThemeCard(
        title=theme.title,
        summary=theme.summary,
        href=format_href(Screen.PUZZLES, game.id, theme=theme_id),
        cells=serialize_cells(game.parse_position(next_puzzle.position)),
        solved_count=sum(map(progress.is_solved, numbers)),
        puzzle_count=len(numbers),
    )

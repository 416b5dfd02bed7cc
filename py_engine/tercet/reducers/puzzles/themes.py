"""The list of a game's puzzle themes, with the player's progress in each."""

from typing import Any

from tercet.api.board_view import serialize_cells
from tercet.api.puzzle_schema import ThemeCard, ThemesView
from tercet.api.schema import ButtonStyle
from tercet.coach.puzzles.library import Theme, load_themes
from tercet.games.base.game import Game
from tercet.reducers.base import Reducer
from tercet.reducers.controls import create_link
from tercet.reducers.puzzles.progress import PuzzleProgress


class ThemesReducer(Reducer[ThemesView]):
    is_state_stored = False

    def build_view(self) -> ThemesView:
        game_id = self.context.game.id
        progress = PuzzleProgress(self.storage, game_id)
        cards = build_theme_cards(self.context.game, progress)
        href = f"#/{game_id}/puzzles"
        daily_href = f"{href}?day={self.context.date}"
        return ThemesView(
            rating=progress.rating,
            solved_count=sum(card["solved_count"] for card in cards),
            puzzle_count=len(progress.puzzles),
            themes=cards,
            links=[
                create_link("Mixed puzzles", None, href, ButtonStyle.PRIMARY),
                create_link("Today\u2019s puzzle", None, daily_href, ButtonStyle.DEFAULT),
            ],
        )


def build_theme_cards(game: Game[Any], progress: PuzzleProgress) -> list[ThemeCard]:
    return [_build_card(game, progress, *item) for item in load_themes(game.id).items()]


def _build_card(
    game: Game[Any], progress: PuzzleProgress, theme_id: str, theme: Theme
) -> ThemeCard:
    numbers = [n for n, puzzle in progress.puzzles.items() if puzzle.theme == theme_id]
    next_puzzle = progress.puzzles[progress.choose_next(theme_id)]
    return ThemeCard(
        title=theme.title,
        summary=theme.summary,
        href=f"#/{game.id}/puzzles?theme={theme_id}",
        cells=serialize_cells(game.parse_position(next_puzzle.position)),
        solved_count=sum(map(progress.is_solved, numbers)),
        puzzle_count=len(numbers),
    )

"""The part of My games that lists the player's analyses, practice games and games by link."""

from dataclasses import dataclass, field, replace
from typing import TypeAlias, TypedDict

from tercet.app.documents.analyses import Analyses, Analysis
from tercet.app.documents.collection import ID_LENGTH, Collection, Item, W
from tercet.app.documents.friend import FriendGame, FriendGames
from tercet.app.documents.practice import PracticeGame, PracticeGames
from tercet.app.runtime.actions import Action
from tercet.app.runtime.messages import ButtonStyle, Control
from tercet.app.runtime.reducer import Context
from tercet.app.runtime.routes import Screen, format_href
from tercet.app.screens.analysis.state import open_analysis
from tercet.app.views.controls import create_button
from tercet.core.errors import TercetError
from tercet.core.rules import Position
from tercet.games.base.game import Game
from tercet.play.characters import get_character
from tercet.plurals import format_count
from tercet.records.tags import describe_game

MAX_TITLE_LENGTH = 60


class OpenWork(Action):
    revision: str


class RenameWork(Action):
    revision: str
    name: str


class DeleteWork(Action):
    revision: str
    is_undo: bool = False


WorkAction: TypeAlias = OpenWork | RenameWork | DeleteWork


@dataclass
class DeletedWork:
    """What can be brought back until the player leaves the screen."""

    analyses: list[Analysis] = field(default_factory=list)
    practice_games: list[PracticeGame] = field(default_factory=list)
    friend_games: list[FriendGame] = field(default_factory=list)


class WorkRow(TypedDict):
    key: str  # It survives an edit.
    title: str
    detail: str
    open_action: OpenWork | None  # This and `rename_action` are None while it is deleted.
    rename_action: RenameWork | None
    control: Control  # Delete or Undo.


class WorkSection(TypedDict):
    title: str
    rows: list[WorkRow]
    max_name_length: int


class SavedWork:
    def __init__(self, context: Context, game: Game[Position], deleted: DeletedWork) -> None:
        self.context, self.game, self.deleted = context, game, deleted
        self.analyses = Analyses(context.storage, game.id)
        self.practice_games = PracticeGames(context.storage, game.id)
        self.friend_games = FriendGames(context.storage, game.id)

    def update(self, action: WorkAction) -> None:
        events, game_id = self.context.events, self.game.id
        if not isinstance(action, OpenWork):
            _edit_item(self.analyses, self.deleted.analyses, action)
            _edit_item(self.practice_games, self.deleted.practice_games, action)
            _edit_item(self.friend_games, self.deleted.friend_games, action)
        elif analysis := self.analyses.find_item(action.revision):
            back_href = format_href(Screen.HISTORY, game_id)
            events.navigate_to(open_analysis(self.context.storage, game_id, analysis, back_href))
        elif practice_game := self.practice_games.find_item(action.revision):
            self.practice_games.open_game(practice_game)
            events.navigate_to(format_href(Screen.PRACTICE, game_id))
        elif self.friend_games.find_item(action.revision):
            events.navigate_to(format_href(Screen.FRIEND, game_id, saved=action.revision))

    def build_sections(self) -> list[WorkSection]:
        games = [each for each in self.practice_games.list_items() if each.is_listed]
        sections = {
            "With a friend": _build_rows(self.friend_games.list_games(), self.deleted.friend_games),
            "Practice games": _build_rows(games, self.deleted.practice_games),
            "Analyses": _build_rows(self.analyses.list_items(), self.deleted.analyses),
        }
        return [
            WorkSection(title=title, rows=rows, max_name_length=MAX_TITLE_LENGTH)
            for title, rows in sections.items()
            if rows
        ]


def _edit_item(
    collection: Collection[W], deleted: list[W], action: RenameWork | DeleteWork
) -> None:
    if isinstance(action, DeleteWork) and action.is_undo:
        for item in [each for each in deleted if each.revision == action.revision]:
            collection.add_revision(item)
            deleted.remove(item)
    elif (found := collection.find_item(action.revision)) is None:
        return
    elif isinstance(action, DeleteWork):
        deleted.append(collection.delete_item(found))
    elif len(name := " ".join(action.name.split())) > MAX_TITLE_LENGTH:
        raise TercetError(f"a name has at most {MAX_TITLE_LENGTH} characters")
    else:
        collection.add_revision(replace(found, name=name))


def _build_rows(items: list[W], deleted: list[W]) -> list[WorkRow]:
    """A deleted item keeps its row, which offers Undo."""
    rows: list[WorkRow] = []
    for item in sorted([*items, *deleted], key=lambda each: (-each.timestamp, each.revision)):
        revision, is_deleted = item.revision, item in deleted
        title, detail = _describe_item(item)
        label = "Undo" if is_deleted else "Delete"
        action = DeleteWork(revision, is_undo=is_deleted)
        item_id = revision[:ID_LENGTH]
        copy_count = sum(row["key"].startswith(item_id) for row in rows)
        rows.append(
            WorkRow(
                key=f"{item_id}{copy_count}",
                title=item.name or title,
                detail="Deleted" if is_deleted else f"{detail} · {item.date}",
                open_action=None if is_deleted else OpenWork(revision),
                rename_action=None if is_deleted else RenameWork(revision, item.name),
                control=create_button(
                    label, "undo" if is_deleted else "trash", action, ButtonStyle.QUIET
                ),
            )
        )
    return rows


def _describe_item(item: Item) -> tuple[str, str]:
    """Its default title, and its size."""
    if isinstance(item, FriendGame):
        return "Game by link", format_count(len(item.moves), "move")
    if isinstance(item, PracticeGame):
        opponent = get_character(item.level or 1).name
        title = "Two players" if item.player_side is None else f"Unfinished, against {opponent}"
        return title, format_count(len(item.moves), "move")
    assert isinstance(item, Analysis)
    is_played = item.level and item.player_side is not None
    title = f"Your game against {get_character(item.level or 1).name}" if is_played else ""
    sizes = [format_count(len(item.tree) - 1, "move")]
    if comment_count := sum(bool(node.comment) for node in item.tree):
        sizes.append(format_count(comment_count, "comment"))
    return title or describe_game(item.tags) or "Analysis", ", ".join(sizes)

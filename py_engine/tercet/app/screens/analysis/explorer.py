"""The opening explorer: the book's main moves in the position at the cursor."""

from typing import TypedDict

from tercet.app.screens.analysis.actions import PlayLine
from tercet.app.screens.analysis.workspace import Workspace
from tercet.app.text.moves import format_move, format_possessive
from tercet.app.text.results import format_value
from tercet.coach.book import find_book_moves

_BEST_COUNT = 4  # The rows are this many moves by value,
_POPULAR_COUNT = 3  # and this many by game count.
_MIN_SCORED_GAMES = 5  # The score of fewer games would be noise.
_CREDIT = "Games between people, from Boardspace.net\u2019s archive."


class ExplorerRow(TypedDict):
    action: PlayLine
    cells: list[str]  # The first is the move.


class ExplorerView(TypedDict):
    headings: list[str]
    rows: list[ExplorerRow]
    credit: str


def build_explorer_view(workspace: Workspace) -> ExplorerView | None:
    game, position, analysis = workspace.game, workspace.match.position, workspace.analysis
    if workspace.match.outcome() or not (entries := find_book_moves(game, position)):
        return None
    played = [entry for entry in entries if entry.game_count]
    popular = sorted(played, key=lambda entry: -entry.game_count)[:_POPULAR_COUNT]
    owner = format_possessive(workspace.names[position.turn])
    headings = ["Opening", f"{owner} chance", *["Games", "Score"] * bool(played)]
    rows = []
    for entry in filter([*entries[:_BEST_COUNT], *popular].__contains__, entries):
        # Of the equivalent moves, prefer one that the tree already has.
        names = [position.write_move(move) for move in entry.moves]
        name = max(names, key=lambda name: bool(analysis.tree.find_child(analysis.cursor, name)))
        count = entry.game_count
        score = f"{entry.points / count:.0%}" if count >= _MIN_SCORED_GAMES else "\u2013"
        cells = [format_move(name), format_value(entry.value, game.score_type), str(count), score]
        action = PlayLine(analysis.cursor, [name], 0)
        rows.append(ExplorerRow(action=action, cells=cells[: len(headings)]))
    return ExplorerView(headings=headings, rows=rows, credit=_CREDIT if played else "")

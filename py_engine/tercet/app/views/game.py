"""The parts of a view model that every screen with a board shares."""

from collections.abc import Sequence
from typing import TypedDict

from tercet.app.runtime.events import Events
from tercet.app.runtime.messages import Control
from tercet.app.text.moves import describe_last_move, get_side_names
from tercet.app.views.board import build_board_view, serialize_move
from tercet.app.views.board_types import BoardView, Marker
from tercet.app.views.moves import MoveListView
from tercet.app.views.status import Status, StatusKind, build_busy_status
from tercet.core.rules import Position, Side
from tercet.play.characters import get_character
from tercet.play.effects import get_occupied
from tercet.play.match import Match


class Statistic(TypedDict):
    label: str
    value: str


class SideView(TypedDict):
    name: str
    count: int
    character: str | None  # The id of the computer's portrait.
    is_active: bool


class ScoreboardView(TypedDict):
    sides: list[SideView]
    goal: str
    unit: str  # What the sides' counts are of, such as "pieces".
    detail: str  # For example "24 free".
    balance: float  # The first side's share of the bar, from 0 to 1.


class GameView(TypedDict):
    ply: int
    board: BoardView
    scoreboard: ScoreboardView
    status: Status
    optimistic_status: Status  # Shown from the player's move until the response to it.
    last_move_text: str
    statistics: list[Statistic]
    controls: list[Control]
    move_list: MoveListView | None


def build_game_view(
    match: Match[Position],
    player_side: Side | None,
    status: Status,
    *,
    level: int | None = None,
    show_previews: bool = True,
    markers: Sequence[Marker] = (),
) -> GameView:
    """A view without controls. The board takes moves exactly when `status` is the player's turn."""
    names = get_side_names(match.game, player_side, level)
    board = build_board_view(
        match,
        player_side,
        is_interactive=status["kind"] is StatusKind.TURN,
        show_previews=show_previews,
        markers=markers,
    )
    return GameView(
        ply=len(match.moves),
        board=board,
        scoreboard=build_scoreboard(match, player_side, level),
        status=status,
        optimistic_status=build_busy_status("One moment"),
        last_move_text=describe_last_move(match, names),
        statistics=[],
        controls=[],
        move_list=None,
    )


def build_scoreboard(
    match: Match[Position], player_side: Side | None, level: int | None = None
) -> ScoreboardView:
    game, position = match.game, match.position
    counts = position.get_counts()
    main_unit = next(iter(counts))
    unit = game.presentation.minimized_count or main_unit
    first, second = counts[unit]
    share = first / (first + second) if first + second else 0.5
    if unit == main_unit:
        detail = f"{(game.grid.all & ~get_occupied(position)).bit_count()} free"
    else:
        detail = "{}\u2013{} {}".format(*counts[main_unit], main_unit)
    sides = [
        SideView(
            name=name,
            count=counts[unit][side],
            character=(get_character(level).id if level and player_side == side.other else None),
            is_active=position.turn == side and not match.outcome(),
        )
        for side, name in zip(Side, get_side_names(game, player_side, level), strict=True)
    ]
    balance = 1 - share if game.presentation.minimized_count else share
    goal = game.presentation.goal or unit
    return ScoreboardView(sides=sides, goal=goal, unit=unit, detail=detail, balance=balance)


def build_statistics(values: dict[str, object]) -> list[Statistic]:
    return [Statistic(label=label, value=str(value)) for label, value in values.items()]


def animate_last_move(events: Events, match: Match[Position], names: Sequence[str]) -> None:
    """For a move that the player did not make on the board."""
    move = serialize_move(match.game, match.positions[-2], match.moves[-1])
    events.append({"type": "move", "move": move})
    events.announce_text(describe_last_move(match, names))

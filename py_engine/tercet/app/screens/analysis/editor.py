"""The position editor."""

from functools import cached_property
from typing import TypeAlias, TypedDict

from tercet.app.runtime.actions import Action
from tercet.app.runtime.messages import MoveInfo
from tercet.app.screens.analysis.state import EditedPosition
from tercet.app.views.board import build_board_view, create_squares_marker, serialize_cells
from tercet.app.views.board_types import BoardView, MarkerTone
from tercet.app.views.controls import Option
from tercet.app.views.status import Status, StatusKind
from tercet.core.bitboard import format_square, iter_squares, parse_square
from tercet.core.errors import PositionError, TercetError, quote
from tercet.core.fen import Bitboards, format_fen
from tercet.core.rules import Position, Side
from tercet.games.base.game import Game
from tercet.games.base.presentation import describe_termination
from tercet.games.base.setup import SetupProblem
from tercet.play.match import Match

_ERASER = ""


class SelectBrush(Action):
    symbol: str


class SetTurn(Action):
    side: Side


class ClearBoard(Action): ...


class ResetBoard(Action): ...


EditorAction: TypeAlias = SelectBrush | SetTurn | ClearBoard | ResetBoard


class Brush(TypedDict):
    symbol: str  # Empty for the eraser.
    label: str


class EditorView(TypedDict):
    brushes: list[Brush]
    brush: str
    sides: list[Option]
    turn: Side


def copy_position(position: Position) -> EditedPosition:
    first_symbol = next(iter(position.get_bitboards()))
    return EditedPosition(serialize_cells(position), position.turn, first_symbol)


class PositionEditor:
    """Updates `state` in place."""

    def __init__(self, game: Game[Position], state: EditedPosition) -> None:
        self.game, self.state = game, state
        for square, symbol in state.cells.items():
            self._validate_square(square)
            self._validate_symbol(symbol)
        self._validate_symbol(state.brush)

    def update(self, action: EditorAction) -> None:
        match action:
            case SelectBrush(symbol):
                self._validate_symbol(symbol)
                self.state.brush = symbol
            case SetTurn(side):
                self.state.turn = side
            case ClearBoard():
                self.state.cells.clear()
            case ResetBoard():
                start = copy_position(Match(self.game).position)
                self.state.cells, self.state.turn = start.cells, start.turn

    @cached_property
    def symbols(self) -> list[str]:
        return list(self.game.parse_position(self.game.start).get_bitboards())

    @cached_property
    def squares(self) -> list[str]:
        return [format_square(square) for square in iter_squares(self.game.grid.all)]

    @cached_property
    def _start_view(self) -> BoardView:
        return build_board_view(Match(self.game), None, is_interactive=False)

    @property
    def fen(self) -> str:
        return format_fen(self.game.grid, self._get_bitboards(), self.state.turn)

    def paint_square(self, square: str) -> None:
        self._validate_square(square)
        self.state.cells[square] = self._get_painted_symbol(square)
        if self.state.cells[square] == _ERASER:
            del self.state.cells[square]

    def describe_square(self, square: str) -> str:
        return (
            f"{square}, {self._start_view['piece_names'][self.state.cells.get(square, _ERASER)]}."
        )

    def find_problem(self) -> SetupProblem | None:
        if problem := self.game.find_setup_problem(self._get_bitboards(), self.game.sides):
            return problem
        try:
            outcome = self.game.parse_position(self.fen).outcome()
        except PositionError as error:
            return SetupProblem(f"This cannot be played: {error}.")
        if outcome:
            message = f"The game is already over ({describe_termination(outcome.reason)})."
            return SetupProblem(message, outcome.deciding_squares)
        return None

    def build_status(self) -> Status:
        if problem := self.find_problem():
            return Status(text=problem.message, kind=StatusKind.BAD)
        return Status(text="Choose a piece, then tap squares.", kind=StatusKind.NEUTRAL)

    def build_board_view(self) -> BoardView:
        """Each square is the target of a pseudo-move, so the board needs no editing mode."""
        problem = self.find_problem()
        squares = iter_squares(problem.squares if problem else 0)
        return {
            **self._start_view,
            "cells": self.state.cells,
            "moves": [
                create_pseudo_move(square, {square: self._get_painted_symbol(square)})
                for square in self.squares
            ],
            "markers": [create_squares_marker(squares, MarkerTone.BAD)],
            "links": [],
        }

    def build_view(self) -> EditorView:
        names = self._start_view["piece_names"] | {_ERASER: "erase"}
        return EditorView(
            brushes=[
                Brush(symbol=symbol, label=names[symbol].capitalize())
                for symbol in (*self.symbols, _ERASER)
            ],
            brush=self.state.brush,
            sides=[
                Option(label=f"{name} to move", value=side)
                for side, name in enumerate(self.game.sides)
            ],
            turn=self.state.turn,
        )

    def _validate_symbol(self, symbol: str) -> None:
        if symbol not in (*self.symbols, _ERASER):
            raise TercetError(f"{quote(symbol)} is no piece of this game")

    def _validate_square(self, square: str) -> None:
        if square not in self.squares:
            raise TercetError(f"{quote(square)} is not a square of this board")

    def _get_painted_symbol(self, square: str) -> str:
        """Painting a square with the symbol that it holds erases it."""
        return _ERASER if self.state.cells.get(square) == self.state.brush else self.state.brush

    def _get_bitboards(self) -> Bitboards:
        bitboards = dict.fromkeys(self.symbols, 0)
        for square, symbol in self.state.cells.items():
            bitboards[symbol] |= 1 << parse_square(square)
        return bitboards


def create_pseudo_move(square: str, changes: dict[str, str]) -> MoveInfo:
    return MoveInfo(
        move=square,
        sources=[],
        origin=None,
        target=square,
        colour="",
        changes=changes,
        captures=[],
        description="",
        preview_label="",
    )

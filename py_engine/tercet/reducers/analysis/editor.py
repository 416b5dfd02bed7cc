"""The position editor."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from tercet.api.analysis_schema import Brush, EditorView
from tercet.api.board_schema import BoardView, MarkerTone, MoveInfo
from tercet.api.board_view import build_board_view, create_squares_marker, serialize_cells
from tercet.api.view_schema import Option, Status, StatusKind
from tercet.core.bitboard import format_square, iter_squares, parse_square
from tercet.core.errors import PositionError, TercetError, quote
from tercet.core.fen import Bitboards, format_fen
from tercet.core.json_reader import Json, JsonReader
from tercet.core.rules import Position, Side
from tercet.games.base.game import Game
from tercet.games.base.presentation import describe_termination
from tercet.games.base.setup import SetupProblem
from tercet.play.match import Match

_ERASER = ""


@dataclass
class PositionEditor:
    game: Game[Any]
    cells: dict[str, str]  # The symbol on each occupied square, by name.
    turn: Side
    brush: str

    @classmethod
    def from_position(cls, game: Game[Any], position: Position) -> Self:
        first_symbol = next(iter(position.get_bitboards()))
        return cls(game, serialize_cells(position), position.turn, first_symbol)

    @classmethod
    def from_json(cls, game: Game[Any], reader: JsonReader) -> Self:
        editor, cells = cls(game, {}, Side(reader.get("turn", int)), ""), reader.get_object("cells")
        for square in cells.members:
            editor.select_brush(cells.get(square, str))
            editor.paint_square(square)
        editor.select_brush(reader.get("brush", str))
        return editor

    def to_json(self) -> Json:
        return {"cells": self.cells, "turn": self.turn.value, "brush": self.brush}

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
        return format_fen(self.game.grid, self._get_bitboards(), self.turn)

    def select_brush(self, symbol: str) -> None:
        if symbol not in (*self.symbols, _ERASER):
            raise TercetError(f"{quote(symbol)} is no piece of this game")
        self.brush = symbol

    def paint_square(self, square: str) -> None:
        if square not in self.squares:
            raise TercetError(f"{quote(square)} is not a square of this board")
        self.cells[square] = self._get_painted_symbol(square)
        if self.cells[square] == _ERASER:
            del self.cells[square]

    def describe_square(self, square: str) -> str:
        return f"{square}, {self._start_view['piece_names'][self.cells.get(square, _ERASER)]}."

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
            "cells": self.cells,
            "moves": [self._create_pseudo_move(square) for square in self.squares],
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
            brush=self.brush,
            sides=[
                Option(label=f"{name} to move", value=side)
                for side, name in enumerate(self.game.sides)
            ],
            turn=self.turn,
        )

    def _get_painted_symbol(self, square: str) -> str:
        """Painting a square with the symbol that it holds erases it."""
        return _ERASER if self.cells.get(square) == self.brush else self.brush

    def _get_bitboards(self) -> Bitboards:
        bitboards = dict.fromkeys(self.symbols, 0)
        for square, symbol in self.cells.items():
            bitboards[symbol] |= 1 << parse_square(square)
        return bitboards

    def _create_pseudo_move(self, square: str) -> MoveInfo:
        return MoveInfo(
            move=square,
            sources=[],
            origin=None,
            target=square,
            colour="",
            changes={square: self._get_painted_symbol(square)},
            captures=[],
            description="",
            preview_label="",
        )

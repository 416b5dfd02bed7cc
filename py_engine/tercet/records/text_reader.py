"""Splits PGN, positions and informal move lists into games."""

import re

from tercet.core.engine import Task
from tercet.core.errors import quote
from tercet.records.lexer import Lexer
from tercet.records.prose import count_moves, is_remark
from tercet.records.raw_game import RawGame, Token, TokenKind
from tercet.records.record import NO_RESULT
from tercet.records.splitting import split_games
from tercet.records.tree import MAX_NODES, SIZE_ERROR


def parse_text(text: str) -> Task[list[RawGame]]:
    reader, lexer = _TextReader(), Lexer(text)
    for token in lexer.generate_tokens():
        reader.add_token(token)
        if reader.move_count > MAX_NODES + 1:  # The writer may repeat the game's last move.
            reader.abort_game(SIZE_ERROR)
            lexer.skip_game()
        yield
    reader.finish_text()
    games = []
    for game, is_numbered in reader.games:
        is_delimited = is_numbered or game.tags or game.error
        games += [game] if is_delimited else (yield from split_games(game))
        yield
    return games


class _TextReader:
    def __init__(self) -> None:
        self.games: list[tuple[RawGame, bool]] = []  # Each with whether it has move numbers.
        self._prose: list[str] = []  # Pending lines: the next token decides what they are.
        self._begin_game()

    def _begin_game(self) -> None:
        self._game = RawGame()
        self.move_count = 0  # Of the current game, variations included.
        self._depth = 0
        self._last_number = 0
        self._last_numbered_ply = 0
        self._plies_per_number: int | None = None
        self._is_finished = False

    def add_token(self, token: Token) -> None:
        if token.kind is TokenKind.TEXT:
            self._prose.append(token.value)
        elif token.kind is TokenKind.ERROR:
            self._game.set_error(token.value)
        elif token.kind is TokenKind.WARNING:
            self._game.notes.setdefault("semicolon", token.value)
        elif self._depth and token.kind is not TokenKind.TAG:
            self._add_movetext(token)
        else:
            if token.kind is TokenKind.MOVE and self._is_move_number(token.value):
                token = token._replace(kind=TokenKind.MOVE_NUMBER)
            if self._is_game_boundary(token):
                self._end_game()
                self._begin_game()
            self._flush_prose()
            self._add_top_level(token)
        self.move_count += token.kind is TokenKind.MOVE

    def abort_game(self, error: str) -> None:
        self._game.set_error(error)
        self.move_count, self._depth, self._is_finished = 0, 0, True

    def finish_text(self) -> None:
        self._flush_prose()
        self._end_game()

    def _is_move_number(self, word: str) -> bool:
        """Whether `word` is a number without its dot, counting either moves or plies."""
        if not re.fullmatch(r"(?!0000)[0-9]{1,4}", word):
            return False
        ply_count = len(self._game.main_line)
        if not ply_count and "FEN" in self._game.tags:
            return True
        return int(word) in (1, self._last_number + 1, ply_count + 1, ply_count // 2 + 1)

    def _is_game_boundary(self, token: Token) -> bool:
        game = self._game
        is_finished = self._is_finished and bool(game.main_line or game.tags)
        match token.kind:
            case TokenKind.TAG:
                is_repeated = any(
                    token.name.lower() == name.lower() and name in game.tags
                    for name in ("FEN", "Event")
                )
                return is_finished or bool(game.main_line) or is_repeated
            case TokenKind.POSITION:
                return is_finished or bool(game.main_line) or "FEN" in game.tags
            case TokenKind.MOVE_NUMBER if int(token.value) == 1:
                # "1..." numbers the second ply, and may follow a long comment on the first.
                starts_line = bool(self._prose) or "\n" in token.source
                return is_finished or (starts_line and len(game.main_line) > 1)
            case TokenKind.MOVE:
                return is_finished
        return False

    def _flush_prose(self) -> None:
        if not self._prose:
            return
        prose, game = " ".join(self._prose), self._game
        self._prose.clear()
        is_title = not game.main_line and "Event" not in game.tags
        if is_title:
            game.title = game.title or prose
        elif self._is_finished or not game.main_line or is_remark(prose):
            game.tokens.append(Token(TokenKind.TEXT, prose, f" {prose}"))
        else:
            game.add_main_move(Token(TokenKind.MOVE, prose, prose))
        if count_moves(prose) > is_title:  # A title may name one square.
            game.notes.setdefault("remark", f"{quote(prose)} is read as a remark, not as moves.")

    def _add_top_level(self, token: Token) -> None:
        game = self._game
        match token.kind:
            case TokenKind.TAG if token.name:
                game.tags.add_tag(token.name, token.value)
            case TokenKind.POSITION:
                game.tags["FEN"] = token.value
            case TokenKind.MOVE_NUMBER:
                self._add_move_number(int(token.value))
            case TokenKind.MOVE:
                self._is_finished = False
                game.add_main_move(token)
            case TokenKind.RESULT:
                self._is_finished = True
                if token.value != NO_RESULT:
                    game.result = token.value
            case _:
                self._is_finished |= token.kind is TokenKind.RESIGNATION
                self._add_movetext(token)

    def _add_move_number(self, number: int) -> None:
        """Note uneven numbering: without a move, the later ones may be legal for the wrong side."""
        game = self._game
        if number == self._last_number:
            return
        # After a set position, the first number may have only the second side's move.
        if self._last_number and (self._last_numbered_ply or "FEN" not in game.tags):
            ply_count = len(game.main_line) - self._last_numbered_ply
            if self._plies_per_number not in (None, ply_count):
                note = f"A move seems to be missing or extra before number {number}."
                game.notes.setdefault("numbering", note)
            self._plies_per_number = ply_count
        self._last_number, self._last_numbered_ply = number, len(game.main_line)

    def _add_movetext(self, token: Token) -> None:
        self._depth += token.depth_change
        self._game.tokens.append(token)

    def _end_game(self) -> None:
        self.games.append((self._game, bool(self._last_number)))
        if note := self._game.tags.normalize_players(self._game.result):
            self._game.notes["players"] = note
        if self._depth:
            moves = self._game.main_line
            location = f"after {quote(moves[-1])}" if moves else "before the first move"
            self._game.set_error(f"a bracket {location} is never closed with )")

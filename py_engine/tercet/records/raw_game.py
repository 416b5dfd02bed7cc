"""What every reader produces: one game's text as tokens, not yet checked against any rules."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from tercet.records.record import NO_RESULT
from tercet.records.tags import Tags


class TokenKind(Enum):
    # The kinds in `RawGame.tokens`.
    MOVE = auto()
    COMMENT = auto()
    TEXT = auto()  # Prose without delimiters: a title, or a remark between moves.
    NAG = auto()
    BEGIN_VARIATION = auto()
    END_VARIATION = auto()
    RESIGNATION = auto()  # The value is the name of the side, or empty for the side to move.
    CURSOR = auto()
    # The kinds that only pass from the lexer to the text reader.
    TAG = auto()
    POSITION = auto()
    RESULT = auto()
    MOVE_NUMBER = auto()
    WARNING = auto()
    ERROR = auto()


class Token(NamedTuple):
    kind: TokenKind
    value: str = ""
    source: str = ""  # The text as it was written, with the separators before it.
    name: str = ""  # Of a tag.

    @property
    def depth_change(self) -> int:
        return (self.kind is TokenKind.BEGIN_VARIATION) - (self.kind is TokenKind.END_VARIATION)


@dataclass
class RawGame:
    tags: Tags = field(default_factory=Tags)
    title: str = ""  # The prose above the moves.
    tokens: list[Token] = field(default_factory=list)  # The movetext, in PGN order.
    main_line: list[str] = field(default_factory=list)
    result: str = NO_RESULT
    notes: dict[str, str] = field(default_factory=dict)  # One sentence for each kind of problem.
    error: str | None = None  # The first syntax error.
    friend_href: str | None = None  # If the text was a friend link, its URL fragment.

    def add_main_move(self, token: Token) -> None:
        self.tokens.append(token)
        self.main_line.append(token.value)

    def set_error(self, message: str) -> None:
        self.error = self.error or message

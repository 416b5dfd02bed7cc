"""The lexer for PGN, positions and informal move lists.

A word that is nothing else becomes a move token, so that a typo is reported and not skipped.
Time is linear: a pattern that can scan far consumes what it scanned, even if that is malformed.
"""

import re
from collections.abc import Iterator

from tercet.core.errors import quote
from tercet.records.patterns import (
    BOARD,
    DASH,
    FIRST_MOVE,
    MOVE,
    NUMBER_SUFFIX,
    RESIGNATION,
    RESULT,
    SPACE,
    SQUARE,
    TAG_START,
    WORD_END,
)
from tercet.records.prose import (
    is_semicolon_comment,
    measure_inline_remark,
    measure_prose,
    starts_with_move,
)
from tercet.records.raw_game import Token, TokenKind
from tercet.records.tree import NAG_SYMBOLS

_NAGS = {symbol: str(nag) for nag, symbol in NAG_SYMBOLS.items()}
_SEPARATORS = re.compile(
    rf"""(?: [\s,|"'`>\u201c\u201d\u200b\ufeff.\u2026]
           | (?<!\S)(?:{DASH}{{3,}}+|=++|[-\u2022](?=[ ])){WORD_END} )*+""",
    re.VERBOSE,
)
# The rest of an EPD line. The opcodes of perft counts and of comments look like squares.
_EPD_OPERATIONS = rf"""[ \t;]++ (?: D[0-9]++[ ][0-9]++ (?=[ ]*+(?:;|$)) | c[0-9][ ]"
    | (?:[ab]m|id)[ ] | (?!{MOVE}|resign)[a-z]{{2}}\w*+ (?=[^;\n]{{0,200}};) ) .*"""
_TOKEN = re.compile(
    rf"""
      (?P<tag> \[{SPACE}*+ (?P<name>\w++) {SPACE}*+
        (?: " (?P<value>(?:[^\\\n"] | \\. | "(?![ ]*+\]))*+) " [ ]*+ \]
          | [\u201c\u201e] (?P<typeset_value>[^\n\]]*) [\u201c\u201d"] [ ]*+ \] ) )
    | (?P<malformed_tag> {TAG_START}.* )
    # An unclosed comment stops at the next game's tags, so that it spoils only its own game.
    | (?P<comment> \{{ (?P<text>(?:[^}}\n] | \n(?!\n{TAG_START}))*+) (?P<brace>\}})? )
    | (?P<remark> (?:[;\#%]|//) )
    | (?P<resignation> (?P<bracket>\()? {RESIGNATION} (?(bracket)\)) )
    | (?P<begin_variation> \( ) | (?P<end_variation> \) )
    | (?P<position> (?:position:?{SPACE}++)? (?:fen:?{SPACE}++)?
        (?P<fen> startpos\b | {BOARD} (?:\[[a-z]*+\])? (?:{SPACE}++[a-z]{WORD_END})?
          (?:{SPACE}++-{SPACE}++-)? (?:{SPACE}++(?!0000)[0-9]++(?![\w.)/-])){{0,2}} )
        (?: {SPACE}++moves:?{WORD_END} | (?P<operations>{_EPD_OPERATIONS}) )? )
    | (?P<result> {RESULT} )
    | (?P<move_number> (?P<number>[0-9]{{1,6}}) (?:\.0\b | {NUMBER_SUFFIX}) )
    | (?P<nag> \$[0-9]{{1,3}} | [!?]++ )
    | (?P<move> {SQUARE}[ ]?(?:{DASH}|[x\xd7:])[ ]?{SQUARE}{WORD_END} [+\#]*+
              | [^\s,;|(){{}}"`$!?\u200b\u201d]++ | . )
    | (?P<end> \Z )
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_NEXT_GAME = re.compile(rf"\n(?:{TAG_START}|\n{FIRST_MOVE})|\Z", re.IGNORECASE)
_REMARK_CONTINUATION = re.compile(r"(?:\n;(?:[ ].*)?$)*+", re.MULTILINE)


class Lexer:
    def __init__(self, text: str) -> None:
        self._text = "\n".join(line.rstrip() for line in text.splitlines())
        self._offset = 0
        self._line_end = -1
        self._depth = 0  # Of variations.
        self._has_tags = False
        self._line_has_separators = False  # Whether the semicolons of this line separate moves.
        self._line_has_result = False

    def generate_tokens(self) -> Iterator[Token]:
        follows_result = False
        while self._offset < len(self._text):
            previous_end = self._offset
            self._offset = start = self._match(_SEPARATORS).end()
            is_new_line = start > self._line_end
            if is_new_line:
                self._begin_line(start)
            found = self._match(_TOKEN)
            if prose := self._read_prose(found, is_line_start=is_new_line or follows_result):
                yield prose
                continue
            self._offset = found.end()
            for token in self._convert_match(found):
                yield token._replace(source=self._text[previous_end : self._offset])
            follows_result = self._is_first_result_of_line(found)

    def skip_game(self) -> None:
        """Resume at the next game that tags or a numbered paragraph mark."""
        self._offset, self._depth = next(_NEXT_GAME.finditer(self._text, self._offset)).start(), 0

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str]:
        found = pattern.match(self._text, self._offset)
        assert found, "each pattern matches at every offset"
        return found

    def _begin_line(self, offset: int) -> None:
        end = self._text.find("\n", offset)
        self._line_end = len(self._text) if end < 0 else end
        self._line_has_separators = self._line_has_result = False

    def _is_first_result_of_line(self, found: re.Match[str]) -> bool:
        if self._line_has_result or found.lastgroup not in ("result", "resignation"):
            return False
        self._line_has_result = True
        return True

    def _read_prose(self, found: re.Match[str], *, is_line_start: bool) -> Token | None:
        if self._depth:
            return None
        start = self._offset
        # `measure_prose` scans the whole line, so it is called at most twice a line.
        length = measure_prose(self._text, start, self._line_end) if is_line_start else 0
        if not length and found.lastgroup == "move":
            length = measure_inline_remark(self._text, start)
        self._offset += length
        prose = self._text[start : self._offset]
        return Token(TokenKind.TEXT, " ".join(prose.split()).strip(' ,;:"|')) if length else None

    def _convert_match(self, found: re.Match[str]) -> Iterator[Token]:
        match found.lastgroup:
            case "tag":
                self._has_tags, self._depth = True, 0
                value = found["typeset_value"] or found["value"] or ""
                yield Token(TokenKind.TAG, re.sub(r'\\(["\\])', r"\1", value), name=found["name"])
            case "malformed_tag":
                yield Token(TokenKind.TAG)
                yield Token(TokenKind.ERROR, f'the tag {quote(found[0])} is never closed with "]')
            case "comment" if found["brace"]:
                yield Token(TokenKind.COMMENT, _unwrap_comment(found["text"]))
            case "comment":
                yield Token(
                    TokenKind.ERROR, f"the comment {quote(found[0])} is never closed with }}"
                )
            case "remark":
                yield from self._read_remark(found)
            case "resignation":
                yield Token(TokenKind.RESIGNATION, found["resigning_side"] or "")
            case "begin_variation":
                self._depth += 1
                yield Token(TokenKind.BEGIN_VARIATION)
            # Inside a variation, the bracket of "(see move 12)" is no part of a move number.
            case "end_variation" | "move_number" if self._depth and found[0].endswith(")"):
                self._depth -= 1
                yield Token(TokenKind.END_VARIATION)
            case "move_number":
                yield Token(TokenKind.MOVE_NUMBER, found["number"])
            case "position":
                yield Token(TokenKind.POSITION, found["fen"])
                if operations := found["operations"]:
                    yield Token(TokenKind.COMMENT, operations.strip(" \t;"))
            case "result":
                result = re.sub(DASH, "-", found[0]).replace(" ", "")
                yield Token(TokenKind.RESULT, re.sub(r"½|0\.5", "1/2", result))
            case "nag":
                yield Token(TokenKind.NAG, _NAGS.get(found[0][:2], found[0][1:]))
            case "move" | "end_variation":
                move = re.sub(DASH, "-", found[0]).replace("\xd7", "x").replace(" ", "")
                if move := move.rstrip("+#.'"):
                    yield Token(TokenKind.MOVE, move)

    def _read_remark(self, marker: re.Match[str]) -> Iterator[Token]:
        """The comment from `marker` to the end of the line, unless `marker` separates moves."""
        if marker[0] == ";" and self._line_has_separators:
            return
        remainder = self._text[marker.end() : self._line_end]
        if marker[0] == ";" and not self._has_tags:
            previous_character = self._text[marker.start() - 1 : marker.start()] or "\n"
            if not is_semicolon_comment(previous_character, remainder):
                self._line_has_separators = True
                return
            if starts_with_move(remainder):
                text = quote(remainder.strip())
                yield Token(TokenKind.WARNING, f"{text} follows a semicolon, so it is a comment.")
        self._offset = self._line_end
        self._offset = self._match(_REMARK_CONTINUATION).end()
        text = self._text[marker.end() : self._offset].lstrip("; ")
        yield Token(TokenKind.COMMENT, re.sub(r"\n;[ ]?", "\n", text))


def _unwrap_comment(text: str) -> str:
    """A line break is the author's if a blank line or an indent follows, and otherwise a wrap."""
    return re.sub(r"(?<!\n)\n(?=\S)", " ", text).replace("\n ", "\n")

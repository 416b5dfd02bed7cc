"""Heuristics that tell prose from movetext in pasted text.

They err towards movetext: a mistyped move must be reported, never skipped as a title.
"""

import re

from tercet.records import patterns

_FLAGS = re.VERBOSE | re.IGNORECASE
_MAX_TITLE_PREFIX_LENGTH = 300

_MOVE = re.compile(rf"(?<!\w){patterns.MOVE}", _FLAGS)
_POSITION = re.compile(rf"{patterns.BOARD} | \bstartpos\b", _FLAGS)
_SYNTAX_START = re.compile(
    rf"[{{();\#%$] | // | {patterns.TAG_START} | {patterns.RESULT} | {patterns.RESIGNATION}", _FLAGS
)
_NUMBERED = re.compile(r"[0-9]{1,4}[.\u2026):/](?![0-9])")
_FIRST_MOVE_LINE = re.compile(rf"\s*+{patterns.FIRST_MOVE}", _FLAGS)
_AFTER_TITLE = re.compile(
    rf"""{patterns.FIRST_MOVE}
       | (?<=:)[ ]+(?={patterns.MOVE} | {patterns.BOARD} | position[ ])""",
    _FLAGS,
)
# What no mistyped move looks like: a real word, three separate words, or a date.
_PROSE = re.compile(
    r"""[^\W\d_]{4} | \b(?![a-h].[ryb]\b)[^\W\d_]{3} | [^\W\d_a-z]
      | \S\s++\S++\s++\S | [0-9][./-][0-9]{1,2}[./-][0-9]""",
    _FLAGS,
)
_WORD = r"(?!pass\b)[^\W\d_]++(?![\d@])"
# Words inside a line of moves. They end where no move can be part of the same sentence.
_INLINE_REMARK = re.compile(
    rf"""{_WORD} (?:[ ,'\u2019-]{{1,3}}+{_WORD}){{0,60}}+
        (?: [.!?]++ | (?=[ ]*+(?:$ | {_NUMBERED.pattern} | {patterns.RESULT})) )""",
    _FLAGS | re.MULTILINE,
)
_SENTENCE_START = re.compile(rf"{_WORD}[ ,'\u2019]++{_WORD}", _FLAGS)
_REMARK_WORDS = re.compile(
    r"\b(?!pass\b|resign)(?:[^\W\d]{4} | [^\W\d]++[ ][^\W\d]++\b) | ^[^;0-9]*$ | [0-9]\.[0-9]",
    _FLAGS,
)
_ANNOTATED_MOVE = re.compile(rf"\s*{patterns.MOVE}[!?]+\s*", _FLAGS)


def measure_prose(text: str, start: int, end: int) -> int:
    """The length of the prose with which the line `text[start:end]` begins, or 0."""
    line = text[start:end]
    if _SYNTAX_START.match(line):
        return 0
    if movetext := _AFTER_TITLE.search(line, 0, _MAX_TITLE_PREFIX_LENGTH):
        prefix = line[: movetext.start()]
        return len(prefix) if _is_prose(prefix) else 0
    if _is_prose(line):
        return len(line)
    # A sentence may name moves. So may a title directly above move 1, which may be numbered.
    is_sentence = _SENTENCE_START.match(line) and (count_moves(line) < 2 or line[-1] in ".!?")
    is_title = _FIRST_MOVE_LINE.match(text, end) and re.search(r"[^\W\d_]{4}", line)
    is_movetext = _POSITION.search(line) or "{" in line
    return len(line) if (is_sentence or is_title) and not is_movetext else 0


def measure_inline_remark(text: str, start: int) -> int:
    """The length of the remark at `start`, where a move was expected, or 0."""
    found = _INLINE_REMARK.match(text, start)
    return len(found[0]) if found and is_remark(found[0]) else 0


def is_remark(prose: str) -> bool:
    """Whether `prose` is too unlike a move to be a mistyped one."""
    return " " in prose or bool(re.fullmatch(r"\D{4,}", prose.rstrip(".!?")))


def count_moves(text: str) -> int:
    return len(_MOVE.findall(text))


def _is_prose(text: str) -> bool:
    if "{" in text or _NUMBERED.match(text) or _MOVE.search(text) or _POSITION.search(text):
        return False
    return bool(_PROSE.search(text))


def is_semicolon_comment(previous_character: str, remainder: str) -> bool:
    """Whether a line's first semicolon begins a comment, as in PGN, or separates moves.

    `remainder` is the text between the semicolon and the end of the line.
    """
    if _REMARK_WORDS.search(remainder) or _ANNOTATED_MOVE.fullmatch(remainder):
        return True
    return previous_character.isspace() and ";" not in remainder


def starts_with_move(text: str) -> bool:
    return bool(_MOVE.match(text.lstrip()))

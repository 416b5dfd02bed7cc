"""Regular expression fragments for the parts of a game record. They match case-insensitively.

The shapes cover the notations of all games; whether a move is valid is up to the rules.
"""

DASH = r"[-\u2010-\u2015\u2212\u2192]"
SPACE = r"[^\S\n]"
WORD_END = r"(?![\w/-])"
SQUARE = r"[a-h][1-8]"
MOVE = (
    rf"(?:{SQUARE}(?:{DASH}|[x:])?{SQUARE}|{SQUARE}[a-z]?|[LP](?:@|[a-h]?[1-8]?x?){SQUARE}"
    r"|0000|pass)(?!\w)"
)
NUMBER_SUFFIX = r"[ ]?(?:[.\u2026]+|[):/])"
TAG_START = rf'\[{SPACE}*+\w++{SPACE}*+["\u201c\u201e]'
BOARD = r"[\w*-]{1,8}(?:/[\w*-]{1,9}){4,}+"
RESULT = (
    rf"(?:1[ ]?{DASH}[ ]?0|0[ ]?{DASH}[ ]?1|(?:1/2|½|0\.5)[ ]?{DASH}[ ]?(?:1/2|½|0\.5)|\*)"
    rf"{WORD_END}"
)
RESIGNATION = (
    r"(?:(?P<resigning_side>red|blue|black|white|first|second)[ ])?"
    r"(?:resign(?:s|ed)?|forfeit(?:s|ed)?)(?!\w)"
)
# Move number 1 and a move: the surest sign that a game begins.
FIRST_MOVE = rf"(?<![\w.])1(?:{NUMBER_SUFFIX}|{SPACE}){SPACE}*+{MOVE}"

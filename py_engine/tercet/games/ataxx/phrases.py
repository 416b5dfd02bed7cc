"""The wording of the Ataxx reasons."""

from tercet.core.termination import Termination
from tercet.games.base.reason import Phrase, Topic

_JUMP_HOLE = Topic("holes", "Before a jump, count your pieces around the square you leave.")
_HOLE = Topic("holes", "Find the empty square that touches most of your pieces, and guard it.")
_ENEMY_HOLE = Topic("holes", "Look for an empty square surrounded by enemy pieces.")
_REPLY = Topic("material", "Count what the reply takes back, not only what you take.")
_CAPTURE = Topic("material", "Look for the landing square that touches most enemy pieces.")
_CLONE = Topic("material", "Prefer a clone: it gains a piece, and a jump does not.")
_FOLLOW_UP = Topic("material", "Keep pieces close enough to take back after the reply.")
_WIPE_OUT = Topic("material", "A few pieces close together can all be taken at once.")
_SAFE = Topic("safe-pieces", "A piece with no empty square beside it cannot be taken.")
_LAST = Topic("last-squares", "Near the end, count who gets each empty square.")
_REACH = Topic("last-squares", "Squares that only you can reach are spare moves for the end.")

RESULT_TOPICS = {
    ("wins", Termination.NO_PIECES): _WIPE_OUT,
    ("loses", Termination.NO_PIECES): _WIPE_OUT,
    ("wins", Termination.BOARD_FULL): _LAST,
    ("loses", Termination.BOARD_FULL): _LAST,
}

PHRASES = {
    # Faults
    "opens_hole": Phrase(
        "opens a hole on {square}: {their} reply {reply} lands in it and takes {lost}", _JUMP_HOLE
    ),
    "opens_threat": Phrase(
        "opens a hole on {square}, where {them} can land and take {exposed}", _JUMP_HOLE
    ),
    "leaves_hole": Phrase(
        "leaves a hole on {square}: {their} reply {reply} lands in it and takes {lost}", _HOLE
    ),
    "leaves_threat": Phrase(
        "leaves a hole on {square}, where {them} can land and take {exposed}", _HOLE
    ),
    "allows_take": Phrase("lets {them} take {lost:piece/pieces} with {reply}", _REPLY),
    "takes_fewer": Phrase("takes only {taken:piece/pieces}", _CAPTURE),
    "takes_nothing": Phrase("takes nothing", _CAPTURE),
    "jumps": Phrase("is a jump that empties {square}", _CLONE),
    "later_take": Phrase(
        "costs pieces a move later: after {between}, {last} takes {lost} of {our} pieces", _REPLY
    ),
    "weak_follow_up": Phrase(
        "has a weak follow-up: after {reply}, {last} takes {taken:piece/pieces}", _FOLLOW_UP
    ),
    "opens_safe": Phrase(
        "empties {square}, so {opened} of {our} pieces beside it are no longer safe", _SAFE
    ),
    "allows_safe": Phrase(
        "leaves {square} open: {their} reply {reply} fills it, making {safe} pieces safe", _SAFE
    ),
    "makes_fewer_safe": Phrase("makes only {safe} of {our} pieces safe", _SAFE),
    "makes_none_safe": Phrase("makes none of {our} pieces safe", _SAFE),
    "gives_last_square": Phrase(
        "gives {them} the last square, {square}: the game ends with {sequel}", _LAST
    ),
    "runs_out_of_moves": Phrase("leaves {us} with no move after {reply}", _REACH),
    "leaves_in_reach": Phrase("leaves {squares} within {their} reach", _REACH),
    # Merits
    "exploits_hole": Phrase("lands in the hole on {square} and takes {taken}", _ENEMY_HOLE),
    "takes": Phrase("takes {taken:piece/pieces}", _CAPTURE),
    "clones_and_takes": Phrase("takes {taken:piece/pieces} and gains one by cloning", _CAPTURE),
    "wins_exchange": Phrase(
        "takes {taken:piece/pieces}, and {them} can take at most {exposed} in reply", _REPLY
    ),
    "takes_safely": Phrase("takes {taken:piece/pieces}, and {them} can take none in reply", _REPLY),
    "clones": Phrase("gains a piece by cloning and empties no square", _CLONE),
    "clones_safely": Phrase("gains a piece by cloning and leaves {them} nothing to take", _CLONE),
    "limits_loss": Phrase("lets {them} take at most {exposed:piece/pieces} in reply", _REPLY),
    "clones_and_limits": Phrase(
        "is a clone, and lets {them} take at most {exposed} in reply", _CLONE
    ),
    "smaller_hole": Phrase("leaves {them} {exposed:piece/pieces} to take from {square}", _HOLE),
    "is_safe": Phrase("leaves {them} nothing to take", _REPLY),
    "follow_up": Phrase(
        "prepares a capture: after {reply}, {last} takes {taken:piece/pieces}", _FOLLOW_UP
    ),
    "fills_hole": Phrase(
        "fills the hole on {square}, where {them} threatened to take {saved}", _HOLE
    ),
    "makes_safe": Phrase(
        "makes {safe} of {our} pieces safe, with no empty square beside them", _SAFE
    ),
    "gets_there_first": Phrase("gets there first and makes {safe} of {our} pieces safe", _SAFE),
    "gets_last_square": Phrase(
        "gives {us} the last square, {square}: the game ends with {sequel}", _LAST
    ),
    "leaves_no_move": Phrase("leaves {them} with no move", _REACH),
    "shuts_out": Phrase("puts {squares} out of {their} reach", _REACH),
}

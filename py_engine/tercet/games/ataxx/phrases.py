"""The wording of the Ataxx reasons."""

from tercet.core.termination import Termination
from tercet.games.base.reason import Phrase, Scene, Topic

_JUMP_HOLE = Topic(
    "holes",
    "Before a jump, count your pieces around the square you leave.",
    "leaving holes when you jumped",
)
_HOLE = Topic(
    "holes",
    "Find the empty square that touches most of your pieces, and fill it.",
    "leaving holes open",
)
_REPLY = Topic(
    "material",
    "Count what the reply takes back, not only what you take.",
    "overlooking what the reply takes",
)
_CAPTURE = Topic(
    "material",
    "Look for the landing square that touches most enemy pieces.",
    "missing bigger captures",
)
_CLONE = Topic(
    "clone-or-jump",
    "Clones make you grow. Jump only when it pays.",
    "jumping where a clone would do",
)
_WIPE_OUT = Topic(
    "material",
    "A few pieces close together can all be taken at once.",
    "overlooking a wipe-out",
)
_SAFE = Topic(
    "safe-pieces",
    "A piece with no empty square beside it cannot be taken.",
    "losing the race for safe pieces",
)
_LAST = Topic(
    "last-squares", "Near the end, count who gets each empty square.", "miscounting the ending"
)
_REACH = _LAST._replace(tip="Squares that only you can reach are spare moves for the end.")

GENERAL_TOPIC = _REPLY
RESULT_TOPICS = {
    ("wins", Termination.NO_PIECES): _WIPE_OUT,
    ("loses", Termination.NO_PIECES): _WIPE_OUT,
    ("wins", Termination.BOARD_FULL): _LAST,
    ("loses", Termination.BOARD_FULL): _LAST,
}

PHRASES = {
    # Faults
    "opens_hole": Phrase(
        "opens a hole on {square}: {their} reply {reply} lands in it and takes {lost}",
        _JUMP_HOLE,
        "{our} jump left a hole. {them} can land in it and take {lost} pieces.",
    ),
    "leaves_hole": Phrase(
        "leaves a hole on {square}: {their} reply {reply} lands in it and takes {lost}",
        _HOLE,
        "{us} left a hole open. {them} can land in it and take {lost} pieces.",
    ),
    "allows_take": Phrase(
        "lets {them} take {lost:piece/pieces} with {reply}",
        _REPLY,
        "{us} left {lost:piece/pieces} in the open, for {them} to take.",
    ),
    "loses_exchange": Phrase(
        "takes {taken:piece/pieces}, but {their} reply {reply} takes {lost}",
        _REPLY,
        "That was a poor trade. {us} took {taken:piece/pieces}, but {them} can take {lost}.",
    ),
    "takes_fewer": Phrase(
        "takes only {taken:piece/pieces}",
        _CAPTURE,
        "{us} took only {taken:piece/pieces}. Another move takes the {better_taken} marked ones.",
        Scene.CLUE,
    ),
    "takes_nothing": Phrase(
        "takes nothing",
        _CAPTURE,
        "{us} missed a capture. Another move takes the {better_taken:marked piece/marked pieces}.",
        Scene.CLUE,
    ),
    "jumps": Phrase(
        "is a jump, which adds no piece",
        _CLONE,
        "{us} jumped where a clone would do. Only a clone adds a piece.",
        Scene.SOLUTION,
    ),
    "opens_safe": Phrase(
        "empties {square}, so {opened} of {our} pieces beside it are no longer safe",
        _SAFE,
        "{our} jump opened a gap beside {opened} safe pieces. Now those can be taken too.",
    ),
    "allows_safe": Phrase(
        "leaves {square} open: {their} reply {reply} takes {lost} there, and keeps {safe} safe",
        _SAFE,
        "{us} left a gap. {them} can take {lost:piece/pieces} there, and keep {safe} safe.",
    ),
    **{
        f"makes_{amount}_safe": Phrase(
            f"makes {count} of {{our}} pieces safe",
            _SAFE,
            "{us} left a gap. Filling the starred square makes the marked pieces "
            "impossible to take.",
            Scene.SOLUTION,
        )
        for amount, count in (("fewer", "only {safe}"), ("none", "none"))
    },
    "gives_last_square": Phrase(
        "gives {them} the last square, {square}: the game ends with {sequel}",
        _LAST,
        "{us} gave {them} the last square. The starred move keeps it for {us}.",
        Scene.SOLUTION,
    ),
    "runs_out_of_moves": Phrase(
        "leaves {us} with no move after {reply}",
        _REACH,
        "{our} move lets {them} shut {us} in, with no move to make.",
    ),
    "leaves_in_reach": Phrase(
        "leaves {squares} within {their} reach",
        _REACH,
        "{them} can still reach the yellow-ringed space. The starred move would put it too far.",
        Scene.SOLUTION,
    ),
    "later_worse": Phrase(
        "can leave {us} {lead:piece/pieces} after {sequel}",
        Topic("material", "Look past the reply: what can each side take next?"),
        "{ply} moves on, this can leave {us} {lead:piece/pieces} in place of {better_lead}.",
    ),
    "ends_worse": Phrase(
        "can leave {us} {lead:piece/pieces} at the end",
        _LAST,
        "Played out, the starred move can finish {better_lead:piece/pieces}; {our} move, {lead}.",
        Scene.SOLUTION,
    ),
    # Merits
    "exploits_hole": Phrase(
        "lands in a hole< on {square}> and takes {taken} pieces",
        Topic("holes", "Look for an empty square surrounded by enemy pieces."),
        is_notable=True,
    ),
    "takes": Phrase("takes {taken:piece/pieces}", _CAPTURE),
    "clones_and_takes": Phrase("takes {taken:piece/pieces} and adds one by cloning", _CAPTURE),
    "wins_exchange": Phrase(
        "takes {taken:piece/pieces}, and {them} can take at most {exposed} back",
        _REPLY,
        is_notable=True,
    ),
    "takes_safely": Phrase(
        "takes {taken:piece/pieces}, and {them} can take none back", _REPLY, is_notable=True
    ),
    "clones": Phrase("adds a piece by cloning, and empties no square", _CLONE),
    "clones_safely": Phrase("adds a piece by cloning, and leaves {them} nothing to take", _CLONE),
    "limits_loss": Phrase("lets {them} take at most {exposed:piece/pieces} in reply", _REPLY),
    "is_safe": Phrase("leaves {them} nothing to take", _REPLY),
    "fills_hole": Phrase(
        "fills a hole< on {square}> where {them} could take {saved} pieces", _HOLE, is_notable=True
    ),
    "makes_safe": Phrase(
        "makes {safe} pieces safe, with no empty square beside them", _SAFE, is_notable=True
    ),
    "gets_last_square": Phrase(
        "keeps the last square for {us}<: the game ends with {sequel}>", _LAST
    ),
    "leaves_no_move": Phrase("leaves {them} with no move", _REACH, is_notable=True),
    "shuts_out": Phrase("puts empty space< on {squares}> out of {their} reach", _REACH),
    "later_better": Phrase("can leave {us} {lead:piece/pieces} {ply} moves on"),
    "ends_better": Phrase("can leave {us} {lead:piece/pieces} at the end"),
}

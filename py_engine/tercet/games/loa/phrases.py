"""The wording of the Lines of Action reasons."""

from tercet.core.termination import Termination
from tercet.games.base.reason import Phrase, Scene, Topic
from tercet.games.loa.geometry import CENTRE

_CONNECT = Topic(
    "connect", "Look for a move that joins two of your groups.", "missing chances to join up"
)
_FINISH = Topic(
    "connect",
    "With few groups left, look for a move that threatens to connect.",
    "missing the finish",
)
_KEEP_LINKS = Topic(
    "connect",
    "Before you move a piece, see what it is holding together.",
    "breaking up your own groups",
)
_STRAGGLER = Topic("connect", "Bring your outlying pieces in first.", "leaving pieces stranded")
_THREAT = Topic(
    "stop-connection",
    "Check which move would join the other side up, and stop it.",
    "letting {them} join up",
)
_CUT = Topic(
    "cut", "The piece to capture is one that holds a group together.", "missing useful captures"
)
_EXPOSED = Topic(
    "counting-lines",
    "Count along the lines to your pieces to see which can be taken.",
    "leaving pieces to be taken",
)
_NO_CAPTURE = Topic(
    "no-capture",
    "Taking a lone piece does the other side\u2019s work for it.",
    "making captures that helped {them}",
)
_BLOCK = Topic(
    "block",
    "A piece cannot cross an enemy, so standing in its way slows it down.",
    "losing the battle of the walls",
)
_CENTRE = Topic(
    "centre",
    "Gather in the middle 16 squares: they are closest to every piece.",
    "staying out of the centre",
)

GENERAL_TOPIC = _CENTRE
RESULT_TOPICS = {
    ("wins", Termination.CONNECTED): _FINISH,
    ("loses", Termination.CONNECTED): _THREAT,
    ("loses", Termination.CONNECTED_BY_CAPTURE): _NO_CAPTURE,
}

# How a move defeats the opponent's move from `squares[0]` to `squares[1]`.
_PREVENTIONS = {
    "capture": "by taking the piece< on {square}>",
    "block": "by blocking the path< from {square} to {squares[1]}>",
    "count": "by changing the count on its line<, through {square} and {squares[1]}, "
    "from {before} to {after}>",
    "escape": "by moving a piece away< from {squares[1]}>",
}

PHRASES = {
    # Faults
    "helpful_capture": Phrase(
        "takes a lone piece, which helps {them}: {their} groups drop from {before} to {after}",
        _NO_CAPTURE,
        "Taking a lone piece helped {them}: {before} groups to join became {after}.",
    ),
    "allows_cut": Phrase(
        "lets {them} take the link on {square} with {reply}, splitting {us} into {after} groups",
        _EXPOSED,
        "{us} left a link exposed. {them} can take it and split {our} group.",
    ),
    "allows_capture": Phrase(
        "lets {them} take the piece on {square} with {reply}",
        _EXPOSED,
        "{us} left a piece exposed. {them} can land on it and take it.",
    ),
    "lands_in_capture": Phrase(
        "lands where {them} can take it with {reply}",
        _EXPOSED,
        "{our} piece landed where {them} can take it.",
    ),
    "loses_centre": Phrase(
        "lets {them} take the piece on {square} with {reply}, and stand in the centre",
        _EXPOSED,
        "{them} can take {our} piece, and with it a valuable place in the centre.",
        area=CENTRE,
    ),
    "misses_cut": Phrase(
        "misses a capture",
        _CUT,
        "{us} missed a capture. Taking the marked piece splits {their} group apart.",
        Scene.CLUE,
    ),
    "misses_capture": Phrase(
        "misses a capture",
        _CUT,
        "{us} missed a capture. Another move takes the marked piece out of {their} group.",
        Scene.CLUE,
    ),
    "allows_threat": Phrase(
        "lets {them} answer {reply}, threatening to connect from {square} to {squares[1]}",
        _THREAT,
        "{us} let {them} threaten to win. The thick arrow would join all {their} pieces.",
        caption="The thin arrow is played first, and makes the threat.",
        has_arrow=True,
    ),
    "no_threat": Phrase(
        "does not threaten to connect",
        _FINISH,
        "{us} missed a threat. The starred move leaves {us} one move from winning.",
        Scene.SOLUTION,
    ),
    "splits": Phrase(
        "breaks {our} pieces up from {before} groups into {after}",
        _KEEP_LINKS,
        "{our} move broke up a group. That makes {after} groups to join, not {before}.",
    ),
    "stays_apart": Phrase(
        "leaves {us} in {after} groups",
        _CONNECT,
        "{us} missed a link. Moving the marked piece leaves {better_after:group/groups} to join, "
        "not {after}.",
        Scene.CLUE,
    ),
    "allows_join": Phrase(
        "lets {them} join up from {before} groups to {after} with {reply}",
        _THREAT,
        "{our} move lets {them} link up, from {before} groups to {after}. Another prevents it.",
    ),
    "unblocks": Phrase(
        "stops blocking {their} piece on {squares[1]}, which now crosses {square} with {reply}",
        _BLOCK,
        "{our} piece was a wall. Moving it lets {their} piece through.",
    ),
    "allows_block": Phrase(
        "lets {them} answer {reply}, blocking a way to the centre for {our} {squares:piece/pieces}",
        _BLOCK,
        "{them} can block {our} marked {pieces:piece/pieces} from the outlined centre. "
        "Another move avoids that.",
        area=CENTRE,
    ),
    "blocks_nothing": Phrase(
        "keeps none of {their} outlying pieces from the centre",
        _BLOCK,
        "{us} missed a block. The starred move stands between {their} marked "
        "{better_pieces:piece/pieces} and the centre.",
        Scene.SOLUTION,
        area=CENTRE,
    ),
    "leaves_centre": Phrase(
        "moves the piece on {square} out of the centre",
        _CENTRE,
        "{our} piece left the outlined centre, where pieces are easiest to join up.",
        area=CENTRE,
    ),
    "lands_on_edge": Phrase(
        "lands on the edge",
        _CENTRE,
        "{our} piece landed on the edge. Pieces are easier to join in the outlined centre.",
        area=CENTRE,
    ),
    "stays_outside": Phrase(
        "lands outside the centre",
        _CENTRE,
        "{us} stayed outside the outlined centre, where pieces join easily. "
        "The starred move enters it.",
        Scene.SOLUTION,
        area=CENTRE,
    ),
    "leaves_straggler": Phrase(
        "leaves the piece on {square} apart from {our} main group",
        _STRAGGLER,
        "{us} left a piece stranded. The starred move brings it nearer {our} main group.",
        Scene.SOLUTION,
    ),
    "later_worse": Phrase(
        "can leave {us} in {after} groups after {sequel}",
        _KEEP_LINKS._replace(habit=None),
        "{ply} moves on, this can leave {us} in {after} groups in place of {better_after}.",
    ),
    # Merits
    **{
        f"stops_by_{way}": Phrase(f"prevents that reply {text}")
        for way, text in _PREVENTIONS.items()
    },
    **{
        f"saves_by_{way}": Phrase(f"stops {{their}} winning move {text}", _THREAT, is_notable=True)
        for way, text in _PREVENTIONS.items()
    },
    "saves_by_cut": Phrase(
        "stops {their} winning move by taking a piece< on {square}>", _THREAT, is_notable=True
    ),
    "saves": Phrase(
        "stops {their} winning move<, from {square} to {squares[1]}>", _THREAT, is_notable=True
    ),
    "threatens": Phrase(
        "threatens to join all {our} pieces next move<, from {square} to {squares[1]}>",
        _FINISH,
        is_notable=True,
    ),
    "cuts": Phrase(
        "takes a link< on {square}>, splitting {them} into {after} groups", _CUT, is_notable=True
    ),
    "captures": Phrase("takes a piece< on {square}> out of one of {their} groups", _CUT),
    "captures_in_centre": Phrase("takes {their} piece< on {square},> in the centre", _CENTRE),
    "prepares_capture": Phrase(
        "prepares a capture<: after {reply}, {last} takes the piece on {square}>", _CUT
    ),
    "declines_capture": Phrase(
        "leaves a piece< on {square}> alone, as taking it would connect {them}", _NO_CAPTURE
    ),
    "declines_helpful_capture": Phrase(
        "leaves a lone piece< on {square}> be, as taking it would help {them}", _NO_CAPTURE
    ),
    "joins": Phrase(
        "joins {our} pieces up, from {before} groups to {after}", _CONNECT, is_notable=True
    ),
    "escapes": Phrase(
        "saves a piece< on {square}> that {them} could take< from {squares[1]}>", _EXPOSED
    ),
    "blocks": Phrase(
        "blocks a way to the centre for {their} {pieces:piece/pieces}< on {squares}>",
        _BLOCK,
        is_notable=True,
    ),
    "enters_centre": Phrase("brings a piece< from {square}> into the centre", _CENTRE),
    "approaches": Phrase("brings a piece< from {square}> closer to {our} main group", _STRAGGLER),
    "later_better": Phrase("can leave {us} in {after:group/groups} {ply} moves on"),
}

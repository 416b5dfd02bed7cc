"""The wording of the Lines of Action reasons."""

from tercet.core.termination import Termination
from tercet.games.base.reason import Phrase, Topic

_CONNECT = Topic("connect", "Look for a move that joins two of your groups.")
_FINISH = Topic("connect", "With few groups left, look for a move that threatens to connect.")
_KEEP_LINKS = Topic("connect", "Before you move a piece, see what it is holding together.")
_STRAGGLER = Topic("connect", "Bring your outlying pieces in first.")
_THREAT = Topic("stop-connection", "Check which move would join the other side up, and stop it.")
_CUT = Topic("cut", "The piece to capture is one that holds a group together.")
_EXPOSED = Topic(
    "counting-lines", "Count along the lines to your pieces to see which can be taken."
)
_CAPTURE = Topic("cut", "Look for captures inside the other side's groups.")
_NO_CAPTURE = Topic("no-capture", "Taking a lone piece does the other side's work for it.")
_BLOCK = Topic("block", "A piece cannot cross an enemy, so standing in its way slows it down.")
_CENTRE = Topic("centre", "Gather in the middle 16 squares: they are closest to every piece.")

RESULT_TOPICS = {
    ("wins", Termination.CONNECTED): _CONNECT,
    ("loses", Termination.CONNECTED): _THREAT,
    ("loses", Termination.CONNECTED_BY_CAPTURE): _NO_CAPTURE,
}

# How a move defeats the opponent's move from `squares[0]` to `squares[1]`.
_PREVENTIONS = {
    "capture": "by taking the piece on {square}",
    "block": "by blocking the path from {square} to {squares[1]}",
    "count": "by changing the count on the line through {square} and {squares[1]} "
    "from {before} to {after}",
    "escape": "by moving the piece on {squares[1]} away",
}

PHRASES = {
    # Faults
    "helpful_capture": Phrase(
        "takes a lone piece, which helps {them}: {their} groups drop from {before} to {after}",
        _NO_CAPTURE,
    ),
    "allows_cut": Phrase(
        "lets {them} take the link on {square} with {reply}, splitting {us} into {after} groups",
        _EXPOSED,
    ),
    "allows_capture": Phrase("lets {them} take the piece on {square} with {reply}", _EXPOSED),
    "lands_in_capture": Phrase("lands where {them} can take it with {reply}", _EXPOSED),
    "later_capture": Phrase(
        "costs a piece a move later: after {between}, {last} takes it on {square}", _EXPOSED
    ),
    "misses_capture": Phrase("misses a capture", _CAPTURE),
    "captures_nothing": Phrase("takes nothing", _CAPTURE),
    "allows_threat": Phrase(
        "lets {them} answer {reply}, threatening to connect from {square} to {squares[1]}", _THREAT
    ),
    "no_threat": Phrase("does not threaten to connect", _FINISH),
    "splits": Phrase("breaks {our} pieces up from {before} groups into {after}", _KEEP_LINKS),
    "stays_apart": Phrase("leaves {us} in {after} groups", _CONNECT),
    "allows_join": Phrase(
        "lets {them} join up from {before} groups to {after} with {reply}", _THREAT
    ),
    "unblocks": Phrase(
        "stops blocking {their} piece on {squares[1]}, which now crosses {square} with {reply}",
        _BLOCK,
    ),
    "allows_block": Phrase(
        "lets {them} answer {reply}, blocking a way to the centre for {our} {squares:piece/pieces}",
        _BLOCK,
    ),
    "blocks_nothing": Phrase("keeps none of {their} outlying pieces from the centre", _BLOCK),
    "leaves_centre": Phrase("moves the piece on {square} out of the centre", _CENTRE),
    "lands_on_edge": Phrase("lands on the edge", _CENTRE),
    "stays_outside": Phrase("lands outside the centre", _CENTRE),
    "leaves_straggler": Phrase(
        "leaves the piece on {square} apart from {our} main group", _STRAGGLER
    ),
    "allows_centre": Phrase("lets {them} into the centre with {reply}", _CENTRE),
    # Merits
    **{
        f"stops_by_{way}": Phrase(f"prevents that reply {text}")
        for way, text in _PREVENTIONS.items()
    },
    **{
        f"saves_by_{way}": Phrase(f"stops {{them}} connecting next move {text}", _THREAT)
        for way, text in _PREVENTIONS.items()
    },
    "saves_by_cut": Phrase(
        "stops {them} connecting next move by taking the piece on {square}", _THREAT
    ),
    "saves": Phrase("stops {them} connecting with a move from {square} to {squares[1]}", _THREAT),
    "threatens": Phrase("threatens to connect by moving from {square} to {squares[1]}", _FINISH),
    "cuts": Phrase("takes the link on {square}, splitting {them} into {after} groups", _CUT),
    "captures": Phrase("takes the piece on {square} out of one of {their} groups", _CAPTURE),
    "captures_in_centre": Phrase("takes {their} piece on {square}, in the centre", _CENTRE),
    "prepares_capture": Phrase(
        "prepares a capture: after {reply}, {last} takes the piece on {square}", _CAPTURE
    ),
    "declines_capture": Phrase(
        "does not take the piece on {square}, as that would connect {them}", _NO_CAPTURE
    ),
    "declines_helpful_capture": Phrase(
        "does not take the lone piece on {square}, as that would leave {them} fewer groups",
        _NO_CAPTURE,
    ),
    "joins": Phrase("joins {our} pieces up from {before} groups to {after}", _CONNECT),
    "stays_together": Phrase("leaves {us} in {after:group/groups}", _KEEP_LINKS),
    "escapes": Phrase(
        "saves the piece on {square}, which {them} could take from {squares[1]}", _EXPOSED
    ),
    "blocks": Phrase("blocks a way to the centre for {their} {squares:piece/pieces}", _BLOCK),
    "enters_centre": Phrase("brings the piece on {square} into the centre", _CENTRE),
    "approaches": Phrase("brings the piece on {square} closer to {our} main group", _STRAGGLER),
}

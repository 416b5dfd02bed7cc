"""The wording of the Spectra reasons."""

from tercet.core.termination import Termination
from tercet.games.base.reason import Phrase, Scene, Topic

_CAPTURE = Topic(
    "chains",
    "Look for a primary with an empty side, and drop a different colour there.",
    "missing captures",
)
_DOUBLE = Topic(
    "chains",
    "Two primaries beside one empty square can be taken together.",
    "overlooking double captures",
)
_CHAIN = Topic(
    "end-chain",
    "Follow the chain to its dead end, and count whose drop lands there.",
    "giving {them} the last drop of a chain",
)
_DEAD_END = Topic(
    "end-chain",
    "A drop with no empty square beside it can never be taken.",
    "offering dead ends",
)
_REFUSE = Topic(
    "refuse-capture",
    "When a capture gives away the dead end, try not capturing.",
    "taking the bait",
)
_SPLIT = Topic(
    "split-board",
    "When the empty squares split, count who drops last in each part.",
    "misjudging where the board splits",
)
_COUNT = Topic(
    "count-ending",
    "With a few squares left, count who makes the last drop in each area.",
    "miscounting the ending",
)

GENERAL_TOPIC = Topic("dominoes", "Pair up the empty squares, and you always have an answer.")
RESULT_TOPICS = {
    ("wins", Termination.BOARD_FULL): _CHAIN,
    ("loses", Termination.BOARD_FULL): _CHAIN,
}

_RUN = "<: it can run {length} drops to a dead end on {square}>"
_TURNS_CAPTION = "Each numbered drop takes the one before. The last is safe, gaining a mix."

PHRASES = {
    # Faults
    "takes_nothing": Phrase(
        "takes nothing",
        _CAPTURE,
        "{our} drop took nothing. A different colour beside the marked "
        "{better_pieces:piece takes it/pieces takes them}.",
        Scene.CLUE,
    ),
    "takes_fewer": Phrase(
        "takes only {taken:piece/pieces}",
        _DOUBLE,
        "{us} took only {taken:piece/pieces}. One drop takes the {better_taken} marked ones "
        "together.",
        Scene.CLUE,
    ),
    "allows_multiple": Phrase(
        "leaves {lost} primaries beside {square}, and {their} reply {reply} takes them together",
        _DOUBLE,
        "{us} left {lost} pieces beside one empty square. {them} can take them together.",
    ),
    "takes_bait": Phrase(
        "takes a piece that is better left",
        _REFUSE,
        "That piece was bait. Leaving it to {them} wins {us} more at the end.",
    ),
    "gives_chain_at_once": Phrase(
        "offers a dead end on {square}: {their} reply {reply} takes it there "
        "and cannot be taken back",
        _DEAD_END,
        "{us} offered a dead end. {them} can take from there, and cannot be taken back.",
    ),
    "gives_chain": Phrase(
        f"lets {{them}} end the chain{_RUN}",
        _CHAIN,
        "{our} drop began a chain. However it runs, {them} can gain the last capture.",
        caption=_TURNS_CAPTION,
    ),
    "splits_for_opponent": Phrase(
        "cuts off {size:square/squares}, and {them} can drop last in each part",
        _SPLIT,
        "{us} sealed off {size} squares. {us} must enter eventually, so {them} can capture last.",
        caption=_TURNS_CAPTION,
    ),
    "no_split": Phrase(
        "cuts off no empty squares",
        _SPLIT,
        "{us} missed sealing off {better_size} squares. "
        "{them} must enter eventually; {us} can capture last.",
        Scene.SOLUTION,
        caption=_TURNS_CAPTION,
    ),
    "ends_worse": Phrase(
        "leaves {us} {lead:mix/mixes} at the end, with best play",
        _COUNT,
        "With best play, the starred drop finishes {better_lead:mix/mixes}; {our} drop, {lead}.",
        Scene.SOLUTION,
    ),
    # Merits
    "takes": Phrase("takes {taken:piece/pieces}", _CAPTURE),
    "ends_chain_at_once": Phrase(
        "lands on a dead end, where it can never be taken", _DEAD_END, is_notable=True
    ),
    "ends_chain": Phrase(f"lets {{us}} end the chain{_RUN}", _CHAIN),
    "keeps_chain": Phrase("keeps the last drop of the chain for {us}", _CHAIN),
    "refuses": Phrase("declines the capture and leaves it to {them}", _REFUSE, is_notable=True),
    "refuses_for_chain_at_once": Phrase(
        "declines the capture and waits, so that {them} must go first", _REFUSE, is_notable=True
    ),
    "refuses_for_chain": Phrase(
        f"declines the capture so that {{us}} can end the chain{_RUN}", _REFUSE
    ),
    "splits": Phrase("splits the empty squares, cutting off {size:square/squares}", _SPLIT),
    "makes_pocket": Phrase(
        "cuts off {size:square/squares}, which can become {our} dead end<, on {square}>", _SPLIT
    ),
    "splits_for_mover": Phrase(
        "cuts off {size:square/squares}, and {us} can drop last in each part", _SPLIT
    ),
    "avoids_split": Phrase("cuts off no empty squares", _SPLIT),
    "gains_dead_ends": Phrase(
        "can give {us} {count:capture/captures} from a dead end<, on {squares}>", _COUNT
    ),
    "ends_better": Phrase("leaves {us} {lead:mix/mixes} at the end, with best play", _COUNT),
}

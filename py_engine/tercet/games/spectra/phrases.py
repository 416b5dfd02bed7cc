"""The wording of the Spectra reasons."""

from tercet.core.termination import Termination
from tercet.games.base.reason import Phrase, Topic

_CAPTURE = Topic(
    "chains", "Look for a primary with an empty side, and drop a different colour there."
)
_DOUBLE = Topic("chains", "Two primaries beside one empty square can be taken together.")
_CHAIN = Topic("end-chain", "Follow the chain to its dead end, and count whose drop lands there.")
_DEAD_END = Topic("end-chain", "A drop with no empty square beside it can never be taken.")
_REFUSE = Topic("refuse-capture", "When a capture gives away the dead end, try not capturing.")
_SPLIT = Topic("split-board", "When the empty squares split, count each part on its own.")
_MAKE_POCKETS = Topic(
    "split-board", "When the dead ends are yours, cut off pockets: each one is another dead end."
)
_AVOID_POCKETS = Topic(
    "split-board", "When the dead ends go against you, fill pockets as you pass: leave none behind."
)

RESULT_TOPICS = {
    ("wins", Termination.BOARD_FULL): _CHAIN,
    ("loses", Termination.BOARD_FULL): _CHAIN,
}

_RUN = "it can run {length} drops to a dead end on {square}"
_POCKET = "cuts off a pocket of {size:square/squares}, which can become a dead end for"
_LATER_POCKET = "the line leaves a pocket of {size:square/squares} behind, at {square}"
_DEAD_ENDS = "{count:dead-end capture/dead-end captures}"

PHRASES = {
    # Faults
    "takes_nothing": Phrase("mixes nothing", _CAPTURE),
    "takes_fewer": Phrase("takes only {taken:mix/mixes}", _DOUBLE),
    "allows_multiple": Phrase(
        "leaves {lost} primaries beside {square}, and {their} reply {reply} takes them together",
        _DOUBLE,
    ),
    "gives_chain_at_once": Phrase(
        "offers a dead end on {square}: {their} reply {reply} takes it there "
        "and cannot be taken back",
        _DEAD_END,
    ),
    "gives_chain": Phrase(f"lets {{them}} end the chain: {_RUN}", _CHAIN),
    "gives_pocket": Phrase(f"{_POCKET} {{them}}, on {{square}}", _AVOID_POCKETS),
    "concedes_dead_ends": Phrase(f"can give {{them}} {_DEAD_ENDS}, on {{squares}}", _AVOID_POCKETS),
    "concedes_pocket": Phrase(f"can give {{them}} {_DEAD_ENDS}: {_LATER_POCKET}", _AVOID_POCKETS),
    "few_dead_ends": Phrase(f"can leave {{us}} with {_DEAD_ENDS}", _MAKE_POCKETS),
    "no_split": Phrase("cuts off no empty squares", _MAKE_POCKETS),
    # Merits
    "takes": Phrase("takes {taken:mix/mixes}", _CAPTURE),
    "ends_chain_at_once": Phrase("lands on a dead end, where it can never be taken", _DEAD_END),
    "ends_chain": Phrase(f"lets {{us}} end the chain: {_RUN}", _CHAIN),
    "refuses": Phrase("declines the capture and leaves it to {them}", _REFUSE),
    "refuses_for_chain_at_once": Phrase(
        "declines the capture and waits on a dead end, so that {them} must move first", _REFUSE
    ),
    "refuses_for_chain": Phrase(
        f"declines the capture so that {{us}} can end the chain: {_RUN}", _REFUSE
    ),
    "splits": Phrase("splits the empty squares, cutting off {size:square/squares}", _SPLIT),
    "makes_pocket": Phrase(f"{_POCKET} {{us}}, on {{square}}", _MAKE_POCKETS),
    "avoids_split": Phrase("cuts off no empty squares", _AVOID_POCKETS),
    "gains_dead_ends": Phrase(f"can give {{us}} {_DEAD_ENDS}, on {{squares}}", _MAKE_POCKETS),
    "gains_pocket": Phrase(f"can give {{us}} {{count}}: {_LATER_POCKET}", _MAKE_POCKETS),
    "limits_dead_ends": Phrase("can keep that down to {count}", _AVOID_POCKETS),
}

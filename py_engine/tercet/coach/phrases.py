"""The wording of the reasons that apply to every game."""

from tercet.core.rules import P
from tercet.core.termination import Termination
from tercet.games.base.game import Game
from tercet.games.base.reason import Phrase, Reason, Scene, Topic

_CHECK_THREATS = Topic(
    None, "Before you move, check what the other side threatens.", "overlooking a threat"
)
_CHECK_WINS = Topic(
    None, "Look for a way to finish the game before anything else.", "missing a win"
)
_CHECK_RESULT = Topic(
    None, "Check the result before you play a move that ends the game.", "ending the game too soon"
)

PHRASES = {
    "wins_at_once": Phrase("wins at once< ({termination})>", _CHECK_WINS),
    "wins_in": Phrase(
        "wins by force in {move_count:move/moves}<: after {between}, {last} {winning_finish}>",
        _CHECK_WINS,
    ),
    "wins_by_force": Phrase("wins by force"),
    "draws_at_once": Phrase("ends the game in a draw ({termination})", _CHECK_RESULT),
    "loses_at_once": Phrase(
        "loses at once ({termination})",
        _CHECK_RESULT,
        "{our} own move ended the game with {them} the winner: {termination}.",
    ),
    "loses_to_reply": Phrase(
        "lets {them} win: {last} {losing_finish}",
        _CHECK_THREATS,
        "{us} left {them} a winning move. It {losing_finish}.",
    ),
    "loses_in": Phrase(
        "lets {them} force a win in {move_count:move/moves}: "
        "after {between}, {last} {losing_finish}",
        _CHECK_THREATS,
        "{us} allowed a forced win in {move_count:move/moves}. The last {losing_finish}.",
        caption="The arrow is the first. Show me plays the rest.",
    ),
    "loses_by_force": Phrase("loses by force"),
    "loses_from_reply": Phrase(
        "lets {them} force a win, starting with {reply}",
        _CHECK_THREATS,
        "{our} move lets {them} force a win, starting with the reply shown.",
    ),
    "misses_win": Phrase("misses a win", _CHECK_WINS, "{us} missed {better_win}.", Scene.CLUE),
    "no_winning_reply": Phrase("leaves {them} no reply that wins at once"),
    "avoids_reply": Phrase("does not allow that", headline="That avoids the problem."),
    "avoids_fault": Phrase("does not", headline="That avoids the problem."),
    "must_pass": Phrase("is forced: there is no move for {us} to make"),
    "preferred": Phrase("is the coach\u2019s choice"),
    "unexplained_merit": Phrase("is the coach\u2019s choice, for no one reason<{continuation}>"),
    "unexplained_fault": Phrase(
        "does worse, though no single feature explains it{continuation}",
        headline="The starred move was stronger, though no one thing explains why.",
        scene=Scene.SOLUTION,
    ),
}

# What the last move of a won game does. `{loser}` names a side; `{winners}` is a possessive.
FINISHES = {
    Termination.NO_PIECES: "wipes {loser} out",
    Termination.BOARD_FULL: "fills the board with {loser} behind",
    Termination.CONNECTED: "joins all {winners} pieces",
}
DEFAULT_FINISH = "ends the game with {loser} beaten"


def get_phrase(game: Game[P], reason: Reason) -> Phrase:
    """The phrase for `reason`, with the game's theme and tip if it is a generic forced result."""
    if reason.kind not in PHRASES:
        return game.explainer.phrases[reason.kind]
    phrase, topics = PHRASES[reason.kind], game.explainer.result_topics
    verb = reason.kind.partition("_")[0]
    topic = topics.get((verb, reason.termination)) if reason.termination else None
    return phrase._replace(topic=topic) if topic else phrase

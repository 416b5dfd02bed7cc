"""The base of every action, and the actions that several screens accept."""

from tercet.codec import Tagged


class Action(Tagged):
    """Its JSON is `{"type": NAME, ...}`, where NAME is the class's name in snake case."""


class Open(Action):
    """The first action after each navigation."""


class Refresh(Action):
    """Rebuild the view, after storage has changed or an action has failed."""


class PlayMove(Action):
    move: str
    ply: int  # From the view that offered the move. A move from an outdated view is ignored.


class SelectNode(Action):
    node: int  # From the move list. In a game without variations, it is the ply.


class Step(Action):
    is_forward: bool


class FlipBoard(Action): ...


class Annotate(Action):
    """Grade the next few moves of the game."""


class OpenReview(Action): ...


LoadAction = Open | Refresh

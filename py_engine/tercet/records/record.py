"""A validated game with its metadata."""

from dataclasses import dataclass, field

from tercet.core.rules import Position
from tercet.play.match import Match
from tercet.records.tree import ROOT, GameTree, NodeId

NO_RESULT = "*"
WIN_RESULTS = ("1-0", "0-1")  # Indexed by the winning side.
RESULTS = (*WIN_RESULTS, "1/2-1/2")


@dataclass
class GameRecord:
    match: Match[Position]  # The game as it was played.
    tags: dict[str, str] = field(default_factory=dict)
    stated_result: str = NO_RESULT
    tree: GameTree = field(default_factory=GameTree)  # Its main line begins with `match`.
    notes: list[str] = field(default_factory=list)  # Sentences on how the text was interpreted.
    cursor: NodeId | None = None  # The position that a link names.
    error: str | None = None  # Why `read_games` could not read this game. `match` is then empty.

    def __post_init__(self) -> None:
        self.sync_tree()

    @property
    def result(self) -> str:
        """The stated result if there is one, and otherwise the result by the rules."""
        outcome = self.match.outcome()
        return outcome.result if outcome and self.stated_result == NO_RESULT else self.stated_result

    def sync_tree(self) -> NodeId:
        """Make the moves of `match` the main line of `tree`, and return their last node."""
        game_end = self.tree.add_line(ROOT, self.match.notation)
        self.tree.promote_line(game_end)
        return game_end

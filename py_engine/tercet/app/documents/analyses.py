"""Analyses: those that hold the player's own work, and the one that a tab is only looking at."""

from dataclasses import dataclass, field
from operator import attrgetter
from typing import Annotated, Self

from tercet.app.documents.collection import Collection, Item
from tercet.app.documents.document import Document
from tercet.app.documents.storage import TAB_PREFIX
from tercet.codec import Key
from tercet.core.errors import TercetError
from tercet.core.rules import Side
from tercet.games import get_game
from tercet.play.match_cache import get_start_fen, load_match
from tercet.records.record import NO_RESULT, RESULTS, GameRecord
from tercet.records.serialization import StoredNode, build_tree, flatten_tree
from tercet.records.tree import ROOT, NodeId


@dataclass(frozen=True, kw_only=True)
class Analysis(Item):
    start: str | None = None
    result: str = NO_RESULT  # As stated by the game's source.
    tags: dict[str, str] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    player_side: Annotated[Side | None, Key("human")] = None
    level: int | None = None  # Set if the game was played on this page.
    is_reviewed: bool = False  # If not, the game follows the tree's main line.
    tree: tuple[StoredNode, ...] = (StoredNode(ROOT, ROOT, ""),)
    game_end: NodeId = ROOT

    @classmethod
    def from_record(
        cls, record: GameRecord, player_side: Side | None = None, level: int | None = None
    ) -> Self:
        game_end = record.sync_tree()
        return cls(
            start=get_start_fen(record.match),
            result=record.stated_result,
            tags=record.tags,
            notes=tuple(record.notes),
            player_side=player_side,
            level=level,
            is_reviewed=bool(record.match.moves),
            game_end=game_end,
            tree=flatten_tree(record.tree),
        )

    def has_game_of(self, other: "Analysis") -> bool:
        """Whether `other` is this analysis, at most with variations and comments added."""
        fields = attrgetter("start", "result", "player_side", "level", "game_end")
        nodes = {node[:3] for node in other.tree}
        return fields(self) == fields(other) and all(node[:3] in nodes for node in self.tree)

    def to_record(self, game_id: str) -> GameRecord:
        """Raises `TercetError` if the tree is malformed or the game illegal."""
        tree = build_tree(self.tree)
        if self.game_end not in tree.nodes:
            raise TercetError(f"game_end must be a node of the tree, got {self.game_end}")
        match = load_match(get_game(game_id), self.start, tree.get_moves(self.game_end))
        result = self.result if self.result in RESULTS else NO_RESULT
        return GameRecord(match, dict(self.tags), result, tree, list(self.notes))


class Analyses(Collection[Analysis]):
    name = "analysis"
    value_type = tuple[Analysis, ...]

    def validate(self, item: Analysis) -> None:
        item.to_record(self.game_id)


class AnalysisDraft(Document[Analysis]):
    """An analysis without work of the player's: a link, a file or a game, as it was opened."""

    prefix = TAB_PREFIX
    name = "draft"
    value_type = Analysis

    def validate(self, value: Analysis) -> None:
        value.to_record(self.game_id)

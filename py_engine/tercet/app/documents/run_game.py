"""The game on a run's board."""

from dataclasses import dataclass
from typing import Annotated

from tercet.app.documents.document import Document
from tercet.app.documents.scores import ScoreRecord
from tercet.codec import Key
from tercet.games import get_game
from tercet.play.match_cache import load_match
from tercet.play.run import GameToken
from tercet.play.scores import Run


@dataclass(frozen=True)
class RunGame:
    moves: tuple[str, ...] = ()
    token: Annotated[GameToken | None, Key("ticket")] = None
    has_resigned: Annotated[bool, Key("resigned")] = False
    name: str = ""  # As typed in the save form.

    def is_live(self, run: Run) -> bool:
        return self.token is not None and self.token.is_live(run, len(self.moves))

    @property
    def is_finished(self) -> bool:
        return self.token is not None and self.token.is_recorded


class RunGameDocument(Document[RunGame]):
    name = "run"
    value_type = RunGame

    def validate(self, value: RunGame) -> None:
        load_match(get_game(self.game_id), None, value.moves)

    def merge(self, current: RunGame, other: RunGame) -> RunGame:
        """The score record names the live game. A finished one is in My games too."""
        run = ScoreRecord(self.storage)[self.game_id].run
        return max(current, other, key=lambda game: (game.is_live(run), game.is_finished))

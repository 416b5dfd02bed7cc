"""Converts the documents of releases 1.0 and 2.0 that have since been split or renamed.

Each held a whole screen. The player's work goes to its present document, and the rest to the tab.
A tab's state is written as plain JSON, so that this module need not follow a screen's classes.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from tercet.app.documents.analyses import Analyses, Analysis
from tercet.app.documents.document import UNREADABLE_NOTICE
from tercet.app.documents.played import PlayedGames, create_played_game
from tercet.app.documents.practice import PracticeGame, PracticeGames
from tercet.app.documents.puzzles import PuzzleTries
from tercet.app.documents.scores import ScoreRecord
from tercet.app.documents.storage import TAB_PREFIX, Storage, compute_checksum
from tercet.coach.puzzles.training import Result
from tercet.codec import decode, format_json, parse_json
from tercet.core.errors import TercetError
from tercet.core.rules import Position, Side
from tercet.games import get_game
from tercet.games.base.game import Game
from tercet.play.match_cache import load_match
from tercet.play.run import PLAYER_SIDE, RESIGNATION
from tercet.records.comments import add_comments
from tercet.records.record import NO_RESULT, GameRecord
from tercet.records.serialization import StoredNode, build_tree
from tercet.records.tree import ROOT

_Members = dict[str, object]


@dataclass(frozen=True)
class _Game:
    """A practice game, a run's last game, a game to review, or an analysis."""

    moves: tuple[str, ...]
    start: str | None = None
    ply: int | None = None
    human: Side | None = None
    level: int | None = None
    threats: bool = False
    result: str | None = None
    tags: dict[str, str] = field(default_factory=dict)
    comments: dict[str, str] = field(default_factory=dict)  # By ply, in release 1.0.
    notes: tuple[str, ...] = ()
    tree: tuple[StoredNode, ...] = ()
    is_reviewed: bool = True
    cursor: int | None = None
    editor: _Members | None = None


def migrate_documents(storage: Storage) -> None:
    for key in storage.list_legacy_keys():
        _, name, game_id = key.split("/")
        for text in reversed(storage.read_copies(key)):
            try:
                members = decode(_Members, parse_json(text))
                _MIGRATIONS[name](storage, get_game(game_id), members)
            except TercetError:
                storage.set_aside(key, text)
                storage.notices.append(UNREADABLE_NOTICE)
        storage.write(key, None)


def _write_tab_state(storage: Storage, name: str, game: Game[Position], **state: object) -> None:
    storage.write(f"{TAB_PREFIX}{name}/{game.id}", format_json(state))


def _migrate_practice(storage: Storage, game: Game[Position], members: _Members) -> None:
    old, games = decode(_Game, members), PracticeGames(storage, game.id)
    item = PracticeGame(start=old.start, moves=old.moves, player_side=old.human, level=old.level)
    item = replace(item, is_listed=old.human is None or not games.load_match(item).outcome())
    games.validate(item)
    if item.moves:
        item = games.import_item(item, format_json(item))
    cursor = replace(games.open_game(item), ply=old.ply, shows_threats=old.threats)
    games.cursor_document.write(cursor)


def _migrate_analysis(storage: Storage, game: Game[Position], members: _Members) -> None:
    old, revision = decode(_Game, members), ""
    match = load_match(game, old.start, old.moves)
    tree = build_tree(old.tree)
    record = GameRecord(match, old.tags, old.result or NO_RESULT, tree, list(old.notes))
    for ply, node_id in enumerate([ROOT, *tree.get_main_line()]):
        tree[node_id].comment = old.comments.get(str(ply), tree[node_id].comment)
    for node in tree.nodes.values():  # Commands such as `[%clk]` were part of the text.
        text, node.comment = node.comment, ""
        add_comments(node, [text], game.grid)
    item = Analysis.from_record(record, old.human, old.level)
    item = replace(item, is_reviewed=item.is_reviewed and old.is_reviewed)
    if item != Analysis():
        revision = Analyses(storage, game.id).import_item(item, format_json(item)).revision
    state = {"revision": revision, "cursor": old.cursor, "editor": old.editor}
    _write_tab_state(storage, "analysis", game, **state)


def _migrate_last_game(storage: Storage, game: Game[Position], members: _Members) -> None:
    """Release 1.0 had no My games, and neither release had the opponent's memory in the scores."""
    old, played_games, scores = decode(_Game, members), PlayedGames(storage), ScoreRecord(storage)
    match, run = load_match(game, None, old.moves), scores[game.id].run
    outcome = match.outcome() or RESIGNATION
    if outcome.winner == PLAYER_SIDE and run.streak and not run.memory:
        run.memory = game.learn_from_game(match.moves)
        scores.write()
    if old.moves and all(old.moves != each.moves for each in played_games.list_games(game.id)):
        played_id, level = compute_checksum(" ".join(old.moves)), old.level or run.streak or 1
        played_games.add_game(create_played_game(storage, played_id, match, outcome, level))


def _convert_attempt(members: _Members) -> _Members:
    """The open attempt of a lesson or a blunder. A wrong move is taken back."""
    moves = decode(list[str], members.get("moves"))[: decode(int, members.get("accepted_ply"))]
    ply = len(moves) - bool(members.get("solved") and moves)
    return {
        "phase": "judging" if ply < len(moves) or ply % 2 else "playing",
        "moves": moves,
        "correct_ply": ply,
        "ply": len(moves),
        "hint_stage": 3 if members.get("hint") else 0,
        "hint_move": members.get("hint"),
    }


def _migrate_lesson(storage: Storage, game: Game[Position], members: _Members) -> None:
    step = {key: members.get(key) for key in ("chapter", "step", "position")}
    _write_tab_state(storage, "learn", game, **step, attempt=_convert_attempt(members))


def _migrate_drill(storage: Storage, game: Game[Position], members: _Members) -> None:
    if members:
        drill = {"id": members.get("id"), "ply": members.get("ply")}
        _write_tab_state(storage, "blunders", game, **drill, attempt=_convert_attempt(members))


def _migrate_puzzle(storage: Storage, game: Game[Position], members: _Members) -> None:
    number, day = decode(int, members.get("number")), members.get("day")
    if members.get("result") == "hinted":
        PuzzleTries(storage, game.id).add_try(number, Result.HINTED)
    attempt = members | {"comment": members.get("refutation")}
    slot = {"number": number, "day": day, "result": members.get("result"), "attempt": attempt}
    state = {"daily" if day else "rated": slot, "recent": members.get("recent")}
    _write_tab_state(storage, "puzzles", game, **state)


_MIGRATIONS: dict[str, Callable[[Storage, Game[Position], _Members], None]] = {
    "analysis": _migrate_analysis,
    "blunders": _migrate_drill,
    "finished": _migrate_last_game,
    "learn": _migrate_lesson,
    "practice": _migrate_practice,
    "puzzles": _migrate_puzzle,
    "review": _migrate_analysis,
}

"""Replays a `RawGame` under its game's rules, and builds the `GameRecord`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tercet.core.engine import Task, answer
from tercet.core.errors import IllegalMoveError, MalformedMoveError, TercetError, quote
from tercet.core.rules import Move, Position, Side
from tercet.core.termination import Termination
from tercet.games.base.game import Game
from tercet.games.base.presentation import describe_termination
from tercet.play.match import MAX_PLIES, Match
from tercet.records.comments import add_comments
from tercet.records.detection import detect_game, detect_layout, find_variant
from tercet.records.diagnosis import find_move_error
from tercet.records.raw_game import RawGame, Token, TokenKind
from tercet.records.record import NO_RESULT, RESULTS, WIN_RESULTS, GameRecord
from tercet.records.tags import DERIVED_TAGS
from tercet.records.tree import ROOT, GameTree, NodeId

_MAX_NAG = 255
_GENERIC_VARIANTS = ("", "standard", "normal", "from position")
# Other programs play on in these cases, so their records may have further moves.
_DISPUTED_TERMINATIONS = (Termination.REPETITION, Termination.STALEMATE)


def build_record(raw: RawGame, game: Game[Position] | None = None) -> GameRecord:
    return answer(build_record_task(raw, game))


def build_record_task(raw: RawGame, game: Game[Position] | None = None) -> Task[GameRecord]:
    """Raises `TercetError` unless the start position and the whole main line are legal."""
    if raw.error:
        raise TercetError(raw.error)
    if not (raw.main_line or raw.tags.keys() & {"FEN", "Variant"}):
        raise TercetError("there is no position and no move in this text")
    if len(raw.main_line) > MAX_PLIES:
        raise TercetError(f"a game has at most {MAX_PLIES:,} moves")
    notes = list(raw.notes.values())
    builder = _TreeBuilder(_create_match(raw, game, notes))
    try:
        yield from builder.add_tokens(raw.tokens)
    except (MalformedMoveError, IllegalMoveError) as error:
        number = builder.match.format_move_number(len(builder.match.moves))
        cause = find_move_error(builder.match, raw.main_line) or f"move {number}: {error}"
        # An assumption about the game or the start, if wrong, is the cause.
        assumptions = [f"({note})" for note in notes[len(raw.notes) :]]
        raise type(error)(" ".join([cause, *assumptions])) from None
    notes += builder.notes.values()
    stated_results = [raw.result, raw.tags.get("Result", ""), builder.resignation_result]
    result = _choose_result(builder.match, stated_results, notes)
    return GameRecord(
        builder.match, get_record_tags(raw), result, builder.tree, notes, builder.cursor
    )


def get_record_tags(raw: RawGame) -> dict[str, str]:
    tags = {name: value for name, value in raw.tags.items() if name not in DERIVED_TAGS}
    return {"Event": raw.title} | tags if raw.title else tags


def _create_match(raw: RawGame, game: Game[Position] | None, notes: list[str]) -> Match[Position]:
    """A match at the start position. Assumptions are appended to `notes`."""
    variant, fen = (raw.tags.get(name, "").strip() for name in ("Variant", "FEN"))
    named_game, start = find_variant(variant)
    if game not in (None, named_game):
        start = None
    if fen and fen.lower() != "startpos":
        start = fen.replace(" - -", "")  # EPD has chess's castling and en passant fields.
    game = game or named_game or detect_game(start, raw.main_line)
    if not named_game and variant.lower() not in _GENERIC_VARIANTS:
        notes.append(f"Tercet does not know the variant {quote(variant)}, and tried {game.title}.")
    if not fen and start in (None, game.start) and (layout := detect_layout(game, raw.main_line)):
        start = game.variants[layout]
        notes.append(f"The record names no start position. Its moves fit the {layout} layout.")
    match = Match(game, start)
    if problem := game.find_setup_problem(match.position.get_bitboards(), game.sides):
        notes.append(f"Check the start position. {problem.message}")
    return match


def _choose_result(match: Match[Position], candidates: list[str], notes: list[str]) -> str:
    """The first of `candidates` that is a result. Contradictions are appended to `notes`."""
    results = list(dict.fromkeys(result for result in candidates if result in RESULTS))
    if not results:
        return NO_RESULT
    if len(results) > 1:
        notes.append(f"The record gives both {results[0]} and {results[1]}; {results[0]} is used.")
    if (outcome := match.outcome()) and outcome.result != results[0]:
        notes.append(
            f"The record says {results[0]}. Tercet's rules count this game {outcome.result} "
            f"({describe_termination(outcome.reason)})."
        )
    return results[0]


class _OpenVariation(NamedTuple):
    return_node: NodeId  # Where the enclosing line resumes.
    replaced_move: Move | None  # The move to `return_node`, which the variation takes back.
    base_ply: int


class _TreeBuilder:
    """Keeps `match` at the current node, so each token costs one move at most (amortized)."""

    def __init__(self, match: Match[Position]) -> None:
        self.match = match
        self.tree = GameTree()
        self.cursor: NodeId | None = None
        self.resignation_result = NO_RESULT
        self.notes: dict[str, str] = {}  # One for each kind of problem.
        self._node = ROOT
        self._variations: list[_OpenVariation] = []
        self._comments: dict[NodeId, list[str]] = defaultdict(list)
        self._leading_comments: list[str] = []  # Those before a variation's first move.

    def add_tokens(self, tokens: Iterable[Token]) -> Task[None]:
        remaining = iter(tokens)
        for token in remaining:
            match token.kind:
                case TokenKind.MOVE:
                    self._add_move(token, remaining)
                case TokenKind.COMMENT | TokenKind.TEXT:
                    self._add_comment(token.value)
                case TokenKind.NAG:
                    self._add_nag(int(token.value))
                case TokenKind.BEGIN_VARIATION:
                    self._begin_variation()
                case TokenKind.END_VARIATION:
                    self._end_variation()
                case TokenKind.RESIGNATION if not self._variations:
                    self._add_resignation(token.value)
                case TokenKind.CURSOR:
                    self.cursor = self._node
            yield
        for node_id, comments in self._comments.items():
            add_comments(self.tree[node_id], comments, self.match.game.grid)
            yield

    def _add_move(self, token: Token, remaining: Iterator[Token]) -> None:
        try:
            self.match.play(token.value)
        except (MalformedMoveError, IllegalMoveError) as error:
            self._recover_from_error(error, token, remaining)
        else:
            self._node = self.tree.add_move(self._node, self.match.notation[-1])
            if comments := self._leading_comments:
                add_comments(self.tree[self._node], comments, self.match.game.grid, is_leading=True)
                comments.clear()

    def _recover_from_error(
        self, error: TercetError, token: Token, remaining: Iterator[Token]
    ) -> None:
        """Keep the rest of the line as a comment, or raise `error` if the game depends on it."""
        number = self.match.format_move_number(len(self.match.moves))
        outcome = self.match.outcome()
        if self._variations:
            self._add_comment(_skip_line(token, remaining))
            self._end_variation()
            note = f"A variation at move {number} cannot be played, and is kept as a comment."
            if isinstance(error, IllegalMoveError):
                self.notes.setdefault("variation", note)
        elif outcome and outcome.reason in _DISPUTED_TERMINATIONS:
            self._add_comment(_skip_line(token, remaining))
            self.notes["end"] = (
                f"By Tercet's rules the game ends before move {number} "
                f"({describe_termination(outcome.reason)}). The rest is kept as a comment."
            )
        else:
            raise error

    def _add_comment(self, text: str) -> None:
        is_leading = self._variations and len(self.match.moves) == self._variations[-1].base_ply
        (self._leading_comments if is_leading else self._comments[self._node]).append(text)

    def _add_nag(self, nag: int) -> None:
        nags = self.tree[self._node].nags
        if self._node != ROOT and 0 < nag <= _MAX_NAG and nag not in nags:
            nags.append(nag)

    def _add_resignation(self, side_name: str) -> None:
        names = [name.lower() for name in self.match.game.sides]
        is_named = side_name.lower() in names
        loser = Side(names.index(side_name.lower())) if is_named else self.match.position.turn
        self.resignation_result = WIN_RESULTS[loser.other]

    def _begin_variation(self) -> None:
        # A bracket with no move before it in its line has no move to replace.
        line_start = self._variations[-1].base_ply if self._variations else 0
        return_node, replaced_move = self._node, None
        if len(self.match.moves) > line_start:
            replaced_move, self._node = self.match.pop(), self.tree[self._node].parent
        self._variations.append(_OpenVariation(return_node, replaced_move, len(self.match.moves)))

    def _end_variation(self) -> None:
        self._node, replaced_move, base_ply = self._variations.pop()
        while len(self.match.moves) > base_ply:
            self.match.pop()
        if replaced_move:
            self.match.push(replaced_move)
        self._comments[self._node] += self._leading_comments  # The variation had no move.
        self._leading_comments.clear()


def _skip_line(first: Token, tokens: Iterator[Token]) -> str:
    """Consume `tokens` to the end of the variation, and return the source text from `first` on."""
    sources, depth = [first.source], 0
    for token in tokens:
        depth += token.depth_change
        if depth < 0:
            sources.append(token.source.removesuffix(")"))
            break
        sources.append(token.source)
    return " ".join("".join(sources).split())

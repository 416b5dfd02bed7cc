"""`tercet review`: the page's review, in a terminal."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from io import TextIOWrapper
from pathlib import Path

from tqdm import tqdm

from tercet.coach.accuracy import compute_accuracy, estimate_level
from tercet.coach.annotated_record import add_annotations
from tercet.coach.annotation import MoveAnnotation
from tercet.coach.moments import Moment
from tercet.coach.pgn import GameRecord, read_game, write_pgn
from tercet.coach.review import Review
from tercet.coach.story import Story
from tercet.coach.summary import count_errors, find_turning_point
from tercet.coach.wording import OPPONENT, Names, format_headline
from tercet.codec import encode
from tercet.core.engine import answer
from tercet.core.errors import TercetError
from tercet.core.rules import Side
from tercet.games import GAMES
from tercet.games.base.game import ScoreType
from tercet.records.reader import MAX_TEXT_LENGTH
from tercet.records.tags import get_players

_MAX_NAME_WORDS = 2  # A longer name would take a headline past its limit.
_LINE_INDENT = " " * 40  # The column at which the table's reasons start.


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="PGN, SGF, positions, a link or a list of moves")
    parser.add_argument("--game", choices=GAMES, help="default: detected from the file")
    parser.add_argument(
        "--index", type=int, metavar="N", help="which game of several to review, counted from 1"
    )
    output_format = parser.add_mutually_exclusive_group()
    output_format.add_argument("--json", action="store_true", help="print one JSON object")
    output_format.add_argument("--pgn", action="store_true", help="print an annotated PGN")


def run_command(arguments: Namespace) -> None:
    with arguments.file.open("rb") as file:
        data = file.read(MAX_TEXT_LENGTH + 1)
    if len(data) > MAX_TEXT_LENGTH:
        raise TercetError("the file is larger than 1 MB")
    record = read_game(data.decode(errors="replace"), GAMES.get(arguments.game), arguments.index)
    if isinstance(sys.stdout, TextIOWrapper):  # The locale's encoding may lack a player's name.
        sys.stdout.reconfigure(encoding="utf-8")
    for note in record.notes:
        print(note, file=sys.stderr)
    review = Review(record.match)
    pending = filter(None, review.verdicts())
    ply_count = len(record.match.moves)
    annotations = list(tqdm(pending, total=ply_count, unit="move", leave=False, disable=None))
    if arguments.pgn:
        add_annotations(record, annotations)
        print(write_pgn(record), end="")
        return
    moments = [answer(review.find_moments(annotations, side)) for side in Side]
    if arguments.json:
        print(_format_json(record, annotations, moments))
        return
    print(*_format_table(record, annotations), *_format_summary(record, annotations), sep="\n")
    for side in Side:
        if moments[side]:
            print("", *_format_story(record, annotations, moments[side], side), sep="\n")


def _get_opponent_name(record: GameRecord, side: Side) -> str:
    """The name in the record of the opponent of `side`, without a note such as `(level 3)`."""
    name = get_players(record.tags)[side.other].partition(" (")[0]
    is_name = any(map(str.isalpha, name)) and name.lower() not in ("you", "first", "second")
    return name if is_name and len(name.split()) <= _MAX_NAME_WORDS else OPPONENT


def _format_headline(record: GameRecord, annotation: MoveAnnotation) -> str | None:
    if not annotation.reasons:
        return None
    names = Names(opponent=_get_opponent_name(record, annotation.side))
    return format_headline(record.match.game, annotation.explanation, names)


def _format_json(
    record: GameRecord, annotations: Sequence[MoveAnnotation], moments: Sequence[Sequence[Moment]]
) -> str:
    game = record.match.game
    explained = dict(enumerate(annotations)) | dict([*moments[0], *moments[1]])
    moves = [each._replace(headline=_format_headline(record, each)) for each in explained.values()]
    report = {
        "game": game.id,
        "result": record.result,
        "accuracy": [compute_accuracy(game, annotations, side) for side in Side],
        "errors": [count_errors(annotations, side) for side in Side],
        "turning_point": find_turning_point(annotations, game.score_type, record.result),
        "moments": [[moment.ply for moment in each] for each in moments],
        "moves": [
            move._asdict() | {"reasons": [r._asdict() | {"ply": r.ply} for r in move.reasons]}
            for move in moves
        ],
    }
    return json.dumps(encode(report))


def _format_story(
    record: GameRecord, annotations: Sequence[MoveAnnotation], moments: Sequence[Moment], side: Side
) -> Iterator[str]:
    match = record.match
    story = Story(match, annotations, moments, side)
    summary = story.format_summary(record.result, _get_opponent_name(record, side))
    yield f"To {match.game.sides[side]}: {summary}"
    for ply, annotation in moments:
        number = match.format_move_number(ply)
        yield f"{number:>12}  {annotation.move:<6}  {_format_headline(record, annotation)}"


def _format_table(record: GameRecord, annotations: Sequence[MoveAnnotation]) -> Iterator[str]:
    match, game = record.match, record.match.game
    is_probability = game.score_type is ScoreType.WIN_PROBABILITY
    unit = "winning chance" if is_probability else "expected margin"
    yield f"{game.title}, {record.result}. Figures are {game.sides[0]}'s {unit}."
    for ply, annotation in enumerate(annotations):
        value = f"{annotation.value:.0%}" if is_probability else f"{annotation.value:+.1f}"
        columns = f"{match.format_move_number(ply):>12}  {annotation.move:<6}{value:>6}"
        yield f"{columns}  {annotation.grade:<10}  {annotation.why or ''}".rstrip()
        if annotation.is_error:
            yield f"{_LINE_INDENT}What if: {' '.join([annotation.move, *annotation.refutation])}"
            yield f"{_LINE_INDENT}Better: {' '.join(annotation.line)}"


def _format_summary(record: GameRecord, annotations: Sequence[MoveAnnotation]) -> Iterator[str]:
    match, game = record.match, record.match.game
    for side in Side:
        if (accuracy := compute_accuracy(game, annotations, side)) is not None:
            inaccuracies, mistakes, blunders = count_errors(annotations, side).values()
            counts = f"inaccuracies {inaccuracies}, mistakes {mistakes}, blunders {blunders}"
            level = estimate_level(game, annotations, side)
            likeness = f" Played like level {level}." if level else ""
            yield f"{game.sides[side]}: accuracy {accuracy:.0f}%, {counts}.{likeness}"
    if (ply := find_turning_point(annotations, game.score_type, record.result)) is not None:
        error = annotations[ply]
        sentences = " ".join(filter(None, (error.why, error.tip)))
        yield f"Turning point: move {match.format_move_number(ply)}. {sentences}"

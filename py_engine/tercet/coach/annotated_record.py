"""Writes a review into a game record, so that its PGN carries the grades and the reasons."""

from collections.abc import Sequence

from tercet.coach.annotation import MoveAnnotation
from tercet.coach.grade import Grade
from tercet.records.record import GameRecord
from tercet.records.tree import NAG_SYMBOLS

GRADE_NAGS = {Grade.INACCURACY: 6, Grade.MISTAKE: 2, Grade.BLUNDER: 4}


def add_annotations(record: GameRecord, annotations: Sequence[MoveAnnotation]) -> None:
    """Give each error a NAG, a comment and the better line as a variation. It is idempotent."""
    tree = record.tree
    for node_id, annotation in zip(tree.get_main_line(), annotations, strict=False):
        node = tree[node_id]
        node.coach_comment = ""
        if not annotation.is_error:
            continue
        other_nags = [nag for nag in node.nags if nag not in NAG_SYMBOLS]
        node.nags = [GRADE_NAGS[annotation.grade], *other_nags]
        node.coach_comment = f"{annotation.grade.capitalize()}. {annotation.why}"
        tree.add_line(node.parent, annotation.line)

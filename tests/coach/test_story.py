import pytest

from tercet.coach.annotation import MoveAnnotation
from tercet.coach.grade import Grade
from tercet.coach.moments import Moment, get_demonstration, get_scene, select_moments
from tercet.coach.review import Review
from tercet.coach.story import Story
from tercet.core.engine import answer
from tercet.core.rules import Side
from tercet.games.ataxx import ATAXX
from tercet.games.base.reason import Branch, Reason, Scene
from tercet.play.match import Match
from tests.support import create_random_match
from tools.reason_checks import find_false_reasons

MATCH = Match(ATAXX, None, ["f2", "b2", "g2", "a2", "f1", "b1", "b6", "f6"])


def create_annotation(side, before, after, kind=None):
    """`before` and `after` are the first side's win probabilities."""
    reasons = (Reason(kind, ("a1",), (), (), (), {}, line=Branch.PLAYED),) if kind else ()
    grade = Grade.MISTAKE if kind else Grade.BEST
    return MoveAnnotation(
        "a1", Side(side), grade, before, after, abs(before - after), reasons=reasons
    )


def create_story(values, kinds):
    annotations = [
        create_annotation(ply % 2, *values[ply : ply + 2], kinds.get(ply)) for ply in range(8)
    ]
    return Story(MATCH, annotations, [], Side.FIRST)


def test_a_slow_loss_names_its_span_and_its_costliest_habit():
    values = [0.5, 0.5, 0.5, 0.4, 0.4, 0.3, 0.3, 0.15, 0.15]
    story = create_story(values, {2: "jumps", 4: "jumps", 6: "leaves_hole"})
    expected = "You fell behind between moves 2 and 4, by jumping where a clone would do."
    assert story.format_summary("0-1", "Panda") == expected
    assert story.find_idea().theme == "clone-or-jump"


def test_a_comeback_names_the_trouble_and_the_deciding_move():
    story = create_story([0.5, 0.5, 0.5, 0.2, 0.9, 0.9, 0.9, 0.9, 0.9], {2: "jumps"})
    expected = "You were in trouble on move 2, and came back to win. Move 3 decided it."
    assert story.format_summary("1-0", "Panda") == expected


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ("*", "The game is still open."),
        ("1/2-1/2", "The game ended level."),
        ("0-1", "You were still in the game when it ended."),
    ],
)
def test_an_even_game_blames_no_move(result, expected):
    assert create_story([0.5] * 9, {}).format_summary(result, "Panda") == expected


def test_moments_differ_in_kind_where_the_game_allows():
    losses = {"jumps": [0.3, 0.25, 0.2], "leaves_hole": [0.1], "takes_fewer": [0.15]}
    annotations = [
        create_annotation(0, 0.5, 0.5 - loss, kind) for kind in losses for loss in losses[kind]
    ]
    candidates = [Moment(*item) for item in enumerate(annotations)]
    assert [moment.ply for moment in select_moments(ATAXX, candidates)] == [0, 4, 3]
    assert [moment.ply for moment in select_moments(ATAXX, candidates[:4])] == [0, 1, 3]


def test_a_move_without_a_reason_is_a_moment_only_if_no_move_has_one():
    unexplained = Moment(0, create_annotation(0, 0.5, 0.1, "unexplained_fault"))
    explained = Moment(2, create_annotation(0, 0.5, 0.4, "jumps"))
    assert select_moments(ATAXX, [unexplained, explained]) == [explained]
    assert select_moments(ATAXX, [unexplained]) == [unexplained]


def test_moments_are_true_and_their_punishment_is_short_and_legal(game):
    match = create_random_match(game, seed=2, plies=14)
    review = Review(match, 300)
    annotations = list(filter(None, review.verdicts()))
    moments = answer(review.find_moments(annotations, Side.FIRST))
    assert 1 <= len(moments) <= 3
    for ply, annotation in moments:
        prefix = Match(game, None, match.notation[:ply])
        assert list(find_false_reasons(prefix, annotation.explanation)) == []
        is_after = get_scene(game, annotation.explanation) is Scene.AFTER
        line = [*match.notation[: ply + is_after], *get_demonstration(game, annotation)]
        assert len(Match(game, None, line).moves) <= ply + 5

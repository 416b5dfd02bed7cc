import pytest

from tercet.coach.accuracy import compute_accuracy, estimate_level
from tercet.coach.annotated_record import add_annotations
from tercet.coach.annotation import MoveAnnotation
from tercet.coach.grade import Grade
from tercet.coach.pgn import read_game, write_pgn
from tercet.coach.reasons import explain_error
from tercet.coach.review import Review
from tercet.coach.summary import count_errors, find_turning_point
from tercet.coach.wording import format_explanation
from tercet.codec import decode, format_json, parse_json
from tercet.core.engine import answer
from tercet.core.rules import PASS, Side
from tercet.games import GAMES
from tercet.games.base.game import ScoreType
from tercet.games.base.reason import Variation
from tercet.play.match import Match
from tests.noughts import NOUGHTS
from tests.support import create_random_match
from tools.reason_checks import find_false_reasons, is_cause

WIPE_OUT = "f2 b2 b6 g6 e3 b2d4 e2 d4f3 g1e1 f3f1 a5 a2 a5b3 a1a3 b6b4 a2a4 a7a5 b3b5"
RED_MUST_PASS = "7/7/7/7/ooo4/ooo4/xoo4 x"


def review_match(match, nodes=300):
    return list(filter(None, Review(match, nodes).verdicts()))


def create_annotation(side, before, loss, grade=Grade.BLUNDER):
    return MoveAnnotation("a1", Side(side), grade, before, before, loss)


@pytest.fixture(scope="module", params=GAMES)
def reviewed_game(request):
    match = create_random_match(GAMES[request.param], seed=1, plies=16)
    annotations = review_match(match)
    assert any(annotation.is_error for annotation in annotations)
    return match, annotations


def test_each_error_has_two_playable_lines_and_other_moves_have_none(reviewed_game):
    match, annotations = reviewed_game
    assert [annotation.move for annotation in annotations] == match.notation
    for ply, annotation in enumerate(annotations):
        if not annotation.is_error:
            assert (annotation.better, annotation.why, annotation.line) == (None, None, ())
            continue
        assert annotation.line[0] == annotation.better != annotation.move
        for line in (annotation.line, (annotation.move, *annotation.refutation)):
            replayed = Match(match.game, None, [*match.notation[:ply], *line])
            assert len(line) >= 2 or replayed.outcome()
        assert annotation.why.startswith(annotation.fault)
        assert annotation.fault.startswith(annotation.move)


def test_the_first_hint_and_every_error_state_only_what_is_true(reviewed_game):
    match, annotations = reviewed_game
    start = Match(match.game)
    assert not any(find_false_reasons(start, answer(Review(start, 300).find_hint()).explanation))
    for ply, annotation in enumerate(annotations):
        prefix = Match(match.game, None, match.notation[:ply])
        assert list(find_false_reasons(prefix, annotation.explanation)) == []


def test_a_single_ply_on_a_new_review_gives_the_same_annotation(reviewed_game):
    match, annotations = reviewed_game
    for ply in (15, 6):
        assert answer(Review(match, 300).annotate_move(ply)) == annotations[ply]


def test_annotations_round_trip_through_json(reviewed_game):
    _, annotations = reviewed_game
    for annotation in annotations:
        assert decode(MoveAnnotation, parse_json(format_json(annotation))) == annotation


def test_a_retry_accepts_any_move_that_is_as_good():
    match = Match(NOUGHTS, None, ["b2", "b1"])
    review = Review(match, 20_000)
    error = answer(review.annotate_move(1))
    position = match.positions[1]
    better = position.parse_move(error.better)
    accepted = {
        position.write_move(move)
        for move in position.generate_moves()
        if not answer(review.annotate_alternative(1, better, move)).is_error
    }
    assert accepted == {"a1", "a3", "c1", "c3"}


def test_a_forced_loss_takes_precedence_over_material():
    match = Match(GAMES["ataxx"], None, WIPE_OUT.split())
    annotation = answer(Review(match).annotate_move(14))
    assert annotation.fault.startswith("b6b4 lets Blue force a win in two moves: after ")
    assert annotation.fault.endswith(" wipes Red out")
    wording = format_explanation(match.game, annotation.explanation, Side.FIRST)
    assert wording.fault.endswith(" wipes you out")


def test_a_game_without_an_explainer_gets_generic_reasons():
    annotations = review_match(Match(NOUGHTS, None, ["b2", "a1", "c3", "a3", "b1"]), 5000)
    assert annotations[4].why == (
        "b1 lets Noughts win: a2 ends the game with Crosses beaten. "
        "Instead, a2 leaves Noughts no reply that wins at once."
    )


def annotate_ply(game_id, moves, ply, start=None):
    return answer(Review(Match(game_id, start, moves.split())).annotate_move(ply))


def test_a_capture_that_the_better_move_also_allows_is_not_blamed():
    match = Match(
        "loa", None, ["f1-d3", "h6-f4", "d8-f6", "a5-c5", "g1-d4", "a7xd4", "f6xd4", "a2-c4"]
    )
    played, best = (
        Variation(match.position, Match("loa", str(match.position), line.split()).moves)
        for line in ("b8-e5 a6xd3 g8-e6 h7-e4", "d1-b3 a4-c6 e8xc6 a6xc6")
    )
    explanation = explain_error(match.game, played, best)
    assert "a6xd3" not in format_explanation(match.game, explanation).why
    blamed = played.create_reason("allows_capture", 2, [played.moves[1].target])
    assert not is_cause(match, blamed, best.create_reason("avoids_reply"))


def test_a_forced_loss_that_the_better_move_shares_is_not_blamed():
    start = "1xxxxxx1/2oo4/o2oxo2/o1oxxx2/o1x5/o7/o7/8 x"
    match = Match("loa", start, ["b8-b7"])
    better = match.positions[0].parse_move("g8-g7")
    annotation = answer(Review(match).annotate_alternative(0, better, match.moves[0]))
    assert list(find_false_reasons(Match("loa", start), annotation.explanation)) == []
    assert "force" not in annotation.why


def test_a_jump_into_reach_is_explained_by_the_capture():
    annotation = annotate_ply("ataxx", "f2 g7e5", 1)
    assert annotation.explanation.fault.moves == ("g7e5", "f2d4")
    assert annotation.headline == "You left one piece in the open, for your opponent to take."


def test_a_forced_loss_has_the_value_of_a_loss():
    annotation = annotate_ply("ataxx", "g1e1 f6 d2 a1c2 a7c5 d1 c5d3 d1c3", 4)
    assert annotation.is_error
    assert ("by force" in annotation.why) == (annotation.value == 0)


def test_the_first_drop_of_spectra_is_no_error_and_no_moment():
    review = Review(Match("spectra", None, ["f3y"]))
    annotation = answer(review.annotate_move(0))
    assert (annotation.grade, annotation.loss) == (Grade.GOOD, 0)
    assert answer(review.find_moments([annotation], Side.FIRST)) == []


def test_a_move_that_turns_a_proven_win_into_a_draw_is_a_blunder():
    annotation = annotate_ply("spectra", "e1r", 0, "-------/" * 6 + "r1--1-- x")
    assert annotation.grade is Grade.BLUNDER
    assert annotation.before > 0 >= annotation.value


def test_grading_move_by_move_gives_the_same_annotations(reviewed_game):
    match, annotations = reviewed_game
    cache = {}
    for ply, expected in enumerate(annotations[:8]):
        review = Review(Match(match.game, None, match.moves[: ply + 1]), 300, cache=cache)
        next(review.annotate_move(ply), None)  # An abandoned task leaves no partial result.
        assert answer(review.annotate_move(ply)) == expected


def test_a_review_is_written_as_nags_comments_and_variations():
    record = read_game("1. f2! {mine} b2")
    error = MoveAnnotation("f2", 0, Grade.MISTAKE, 0.5, 0.3, why="Why.", line=("g2", "a2"))
    for _ in range(2):
        add_annotations(record, [error])
        text = write_pgn(record)
        assert "1. f2 $2 {mine} {Mistake. Why. [%by Tercet]} ( 1. g2 a2 ) 1... b2 *" in text
        record = read_game(text)


def test_a_pass_is_graded_as_forced():
    annotations = review_match(Match(GAMES["ataxx"], RED_MUST_PASS, ["0000"]))
    assert [annotation.grade for annotation in annotations] == [Grade.FORCED]


def test_a_hint_on_a_forced_pass_says_so():
    hint = answer(Review(Match(GAMES["ataxx"], RED_MUST_PASS)).find_hint())
    why = format_explanation(GAMES["ataxx"], hint.explanation).why
    assert (hint.move, why) == (PASS, "Passing is forced: there is no move for Red to make.")


def test_a_hint_names_the_move_and_the_reason():
    match = Match(GAMES["loa"], "o6o/8/8/3xx3/3x4/8/8/o3x2o x")
    hint = answer(Review(match).find_hint())
    assert hint.line == ("e1-e3",)
    assert (
        format_explanation(match.game, hint.explanation).why
        == "e1-e3 wins at once (all in one group)."
    )


@pytest.mark.parametrize(("result", "expected"), [("1-0", 1), ("0-1", 0), ("*", 0)])
def test_the_turning_point_is_an_error_of_the_side_that_lost(result, expected):
    annotations = [create_annotation(0, 2, 4), create_annotation(1, -2, 2)]
    assert find_turning_point(annotations, ScoreType.MARGIN, result) == expected


def test_there_is_no_turning_point_if_only_the_winner_erred():
    assert find_turning_point([create_annotation(0, 8, 3)], ScoreType.MARGIN, "1-0") is None


@pytest.mark.parametrize(("side", "sign"), [(0, 1), (1, -1)])
def test_an_error_in_a_balanced_position_outranks_a_larger_one_in_a_decided_position(side, sign):
    errors = [create_annotation(side, sign * b, loss) for b, loss in [(9, 4), (1, 2), (-20, 5)]]
    assert find_turning_point(errors, ScoreType.MARGIN, "*") == 1


def test_accuracy_ignores_forced_moves_and_discounts_decided_positions():
    def compute(*annotations):
        return compute_accuracy(NOUGHTS, annotations, Side.FIRST)

    best, blunder = create_annotation(0, 0.5, 0, Grade.BEST), create_annotation(0, 0.5, 0.45)
    after_blunder = create_annotation(0, 0.0, 0, Grade.BEST)
    assert compute(best, create_annotation(1, 0.5, 0.4)) == 100
    assert compute(create_annotation(0, 0.5, 0, Grade.FORCED)) is None
    assert compute(best, blunder) == 50
    assert compute(best, blunder, *[after_blunder] * 10) == 52.4


@pytest.mark.parametrize("game_id", ["ataxx", "loa"])
def test_accuracy_and_level_fall_with_small_steady_losses(game_id):
    games = [[create_annotation(0, 0.5, loss, Grade.GOOD)] * 20 for loss in (0, 0.02, 0.04, 0.2)]
    accuracies = [compute_accuracy(GAMES[game_id], each, Side.FIRST) for each in games]
    levels = [estimate_level(GAMES[game_id], each, Side.FIRST) for each in games]
    assert 100 == accuracies[0] > accuracies[1] > accuracies[2] > 35 > accuracies[3]
    assert 10 == levels[0] > levels[1] > levels[2] > levels[3] == 1


def test_errors_are_counted_for_one_side():
    annotations = [create_annotation(side, 0.5, 0.5) for side in (0, 1, 0)]
    assert count_errors(annotations, Side.FIRST) == {"inaccuracy": 0, "mistake": 0, "blunder": 2}

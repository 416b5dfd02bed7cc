import re
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tercet.coach.phrases import PHRASES
from tercet.coach.reasons import Explanation, explain_error, explain_good_move
from tercet.coach.wording import OPPONENT, YOU, Names, format_explanation, format_headline
from tercet.core.rules import Side
from tercet.games import GAMES
from tercet.games.base.reason import Branch, Variation
from tercet.play.match import Match
from tools.games import play_levels
from tools.reason_checks import CAUSES, CHECKS, find_false_reasons, is_cause, is_true

BEFORE_CUT = "g1-e3 a2-c2 f1-d3 h7xd3 e1-e4 h6xe3 e4-e7 h5-f3"


def create_random_variation(position, random, ply_count):
    """Prefer moves that change the counts, since uniformly random ones trigger few detectors."""
    moves, end, sample_size = [], position, random.choice([1, 10, 200])
    while len(moves) < ply_count and (legal_moves := end.generate_moves()):
        sample = random.choices(legal_moves, k=sample_size)
        counts = end.get_counts()
        moves.append(next((m for m in sample if end.play(m).get_counts() != counts), sample[0]))
        end = end.play(moves[-1])
    return Variation(position, moves)


@cache
def play_cached_game(game, seed):
    return play_levels(game, (seed % 2, 1), seed)


def check_headline(game, explanation):
    for names in (Names(), Names(OPPONENT, YOU)):
        headline = format_headline(game, explanation, names)
        assert len(headline.split()) <= 16, headline
        assert not re.search(r"[a-h][1-8]|[<>{]|First|Second", headline), headline


def check_random_variations(game, seed):
    random = Random(seed)
    whole = play_cached_game(game, seed % 8)
    ply = len(whole.moves) - 1 - random.randrange(random.choice([6, len(whole.moves)]))
    match = whole.replay(None, whole.notation[:ply])
    ply_count = random.choice([1, 2, 4, 4, 6, 6, 16])
    played, best = (create_random_variation(match.position, random, ply_count) for _ in range(2))
    pairs = [(None, merit) for merit in game.explainer.find_merits(best)]
    pairs += game.explainer.find_contrasts(played, best)
    for fault, merit in pairs:
        if fault:
            assert fault.kind in CAUSES[game.id]
            assert is_cause(match, fault, merit), (str(match.position), fault, merit)
            check_headline(
                game, Explanation(best.side, (fault._replace(line=Branch.PLAYED), merit))
            )
        check_headline(game, Explanation(best.side, (merit,)))
        for reason in filter(None, (fault, merit)):
            assert is_true(match, reason, fault), (str(match.position), reason)
            explanation = Explanation(best.side, (reason,))
            sentence = format_explanation(game, explanation).why
            named = set(re.findall(r"[a-h][1-8]", sentence))
            assert named <= {
                *explanation.get_squares(),
                *re.findall(r"[a-h][1-8]", str(reason.moves)),
            }
    for explanation in (explain_error(game, played, best), explain_good_move(game, best)):
        assert list(find_false_reasons(match, explanation)) == [], str(match.position)
        assert format_explanation(game, explanation).why.endswith(".")
        check_headline(game, explanation)
    return pairs


@pytest.mark.parametrize("game_id", GAMES)
@settings(max_examples=60)
@given(seed=st.integers(0, 1 << 32))
@pytest.mark.slow
def test_every_detected_reason_is_true_of_the_replayed_position(game_id, seed):
    check_random_variations(GAMES[game_id], seed)


@pytest.mark.parametrize("game_id", GAMES)
def test_every_phrase_has_a_check(game_id):
    assert set(CHECKS[game_id]) == {*PHRASES, *GAMES[game_id].explainer.phrases}


def test_a_group_count_is_that_of_the_position_after_the_move():
    match = Match(GAMES["loa"], None, BEFORE_CUT.split())
    variation = Variation(match.position, [match.position.parse_move("c1xe3")])
    [reason] = explain_good_move(match.game, variation).reasons
    assert variation.positions[1].get_counts()["groups"][Side.SECOND] == 4
    assert (reason.kind, reason.ply, reason.numbers) == ("cuts", 1, {"after": 4})
    assert not is_true(match, reason._replace(numbers={"after": 5}))

"""Every claim in the course data holds under the rules, or by exhaustive search."""

import pytest

from tercet.coach.course.conditions import find_violation, parse_condition
from tercet.coach.course.judge import (
    create_puzzle,
    refute_move,
)
from tercet.coach.course.model import (
    find_chapter,
    find_named_squares,
    load_course,
    load_rules,
    parse_chapter,
)
from tercet.coach.puzzles.judge import find_defence, find_hint, is_solved
from tercet.coach.puzzles.library import load_themes
from tercet.core.bitboard import format_square, iter_squares, parse_square
from tercet.core.engine import answer
from tercet.core.errors import TercetError
from tercet.games import GAMES
from tercet.play.effects import pass_turn
from tercet.play.match import Match
from tercet.play.opponent import get_engine
from tests.support import find_accepted_moves

THEMES = {
    "ataxx": ["holes", "safe-pieces", "last-squares", "material"],
    "loa": ["connect", "stop-connection", "block", "no-capture", "centre", "cut"],
    "spectra": ["end-chain", "refuse-capture", "split-board", "count-ending"],
}

# Stored progress is a count of solved steps by chapter id, so these steps must keep their order.
RELEASE_2_SOLUTIONS = {
    "ataxx": {
        "rules": "d4 b2d3 d4 d4",
        "clone-or-jump": "b2 d2 b1 d3b2 c5e4",
        "holes": "d3f2 f2 e2d4 c6e6",
        "count-the-reply": "b4a2 c4 c2 g6",
        "safe-pieces": "b2 c2 b2 g6 e3c5",
        "endgame-count": "a5 c3 f6 a1 g7e7",
    },
    "loa": {
        "rules": "a4-d4 c4xc6 e1-e3 c2-c3",
        "counting-lines": "c1xa3 e2-e5 d2-d5 e3-f4 d4-e3",
        "centre": "d1-d3 d3-d5 g7-d4 h1-e4",
        "walls": "b1-b3 c4-a2 e4-c2 g7-e5",
        "when-not-to-capture": "c6-e6 c8xe6 c4-d4 c8xf8",
        "stopping-a-connection": "a2-b2 a8-b7 b3-b6 f7xf4 c1-a3",
        "finishing": "a5-c5 c6xc2 e6-d5 a2-c4 c2-e2",
    },
    "spectra": {
        "rules": "c4r d4b a7r d4y",
        "chains": "e4r e4b e4r c4r d5r",
        "dead-ends": "b5r d4r d4r e4r",
        "parity": "d4r e6r b3r c4r",
        "dominoes": "c4r b4r c2r d4r d4r",
        "refusing-a-capture": "b5r c2r d5r c4r",
        "splitting-the-board": "e4r d4r d4r c3r",
    },
}


def parametrize_steps(predicate=lambda step: True):
    return pytest.mark.parametrize(
        ("game", "step"),
        [
            pytest.param(game, step, id=f"{game.id}-{chapter.id}-{number}")
            for game in GAMES.values()
            for chapter in load_course(game)
            for number, step in enumerate(chapter.steps, start=1)
            if predicate(step)
        ],
    )


def is_winning_move(position, move):
    outcome = position.play(move).outcome()
    return outcome is not None and outcome.winner == position.turn


def test_course_has_eight_chapters_of_four_to_eight_steps_and_starts_with_the_rules(game):
    chapters = load_course(game)
    assert len({chapter.id for chapter in chapters}) == len(chapters) >= 8
    assert chapters[0].id == "rules"
    assert all(4 <= len(chapter.steps) <= 8 for chapter in chapters)


def test_each_theme_and_chapter_id_resolves_to_a_chapter(game):
    chapters = load_course(game)
    assert all(theme in find_chapter(chapters, theme).themes for theme in THEMES[game.id])
    assert all(find_chapter(chapters, chapter.id) is chapter for chapter in chapters)
    assert find_chapter(chapters, "unknown") is None


def test_each_tip_of_the_coach_links_to_a_chapter_and_each_chapter_to_puzzles(game):
    chapters = load_course(game)
    topics = {phrase.topic for phrase in game.explainer.phrases.values() if phrase.topic.tip}
    assert [topic for topic in topics if not find_chapter(chapters, topic.theme)] == []
    assert all(chapter.puzzle_theme in load_themes(game.id) for chapter in chapters[1:])


@parametrize_steps()
def test_claims_hold_for_every_accepted_move(game, step):
    match = Match(game, step.position)
    accepted = find_accepted_moves(step, match)
    assert answer(find_hint(create_puzzle(step), match)) in accepted
    assert len(accepted) < len(match.legal_moves())
    for move in accepted:
        assert find_violation(step.claims, match.position, move) is None


@parametrize_steps()
@pytest.mark.slow
def test_every_other_move_is_refuted_and_none_wins_at_once(game, step):
    match = Match(game, step.position)
    accepted = find_accepted_moves(step, match)
    for move in match.legal_moves():
        refutation = answer(refute_move(step, match, move))
        assert (refutation is None) == (move in accepted)
        if refutation:
            assert not is_winning_move(match.position, move)
            assert refutation.reply in [None, *match.position.play(move).generate_moves()]


@parametrize_steps(lambda step: step.goal)
def test_each_square_that_a_goal_lists_belongs_to_an_accepted_move(game, step):
    accepted = find_accepted_moves(step, Match(game, step.position))
    for condition in step.goal:
        keyword, *names = condition.text.split()
        if keyword in ("from", "to"):
            squares = {move.origin if keyword == "from" else move.target for move in accepted}
            assert set(names) == set(map(format_square, squares))


@parametrize_steps(lambda step: step.win_within)
def test_move_limit_is_stated_unless_no_game_can_exceed_it(game, step):
    if game.id == "spectra":
        assert game.parse_position(step.position).free.bit_count() <= 2 * step.win_within
    else:
        assert f"in {['one', 'two', 'three'][step.win_within - 1]} move" in step.instruction


def test_release_2_steps_keep_their_chapter_and_index(game):
    solutions = {
        chapter.id: " ".join(step.solution for step in chapter.steps)
        for chapter in load_course(game)
    }
    assert RELEASE_2_SOLUTIONS[game.id].items() <= solutions.items()


def test_whole_game_is_continuous_from_the_start_to_a_forced_win(game):
    match = Match(game)
    steps = find_chapter(load_course(game), "whole-game").steps
    for step in steps:
        assert str(match.position) == step.lead_in.position
        match = match.replay(None, [*match.notation, *step.lead_in.moves])
        assert str(match.position) == step.position
        match.play(step.solution)
    assert [bool(step.win_within) for step in steps] == [False] * (len(steps) - 1) + [True]


@parametrize_steps(lambda step: step.mistakes)
def test_authored_reasons_are_true_and_replace_the_computed_ones(game, step):
    match = Match(game, step.position)
    for mistake in step.mistakes:
        assert mistake.claims
        for move in map(match.position.parse_move, mistake.moves):
            assert find_violation(mistake.claims, match.position, move) is None
            assert answer(refute_move(step, match, move)).reason == mistake.reason


@parametrize_steps(lambda step: step.win_within)
def test_following_the_hints_wins_in_time(game, step):
    match = Match(game, step.position)
    while not is_solved(create_puzzle(step), match):
        is_player_turn = match.position.turn == match.positions[0].turn
        match.push(
            answer(find_hint(create_puzzle(step), match))
            if is_player_turn
            else answer(find_defence(create_puzzle(step), match))
        )
    assert match.outcome().winner == match.positions[0].turn
    assert len(match.moves) <= 2 * step.win_within


@parametrize_steps(lambda step: step.threat and not step.win_within)
def test_defence_leaves_the_opponent_no_forced_win_in_two(game, step):
    position = Match(game, step.position, [step.solution]).position
    engine = get_engine(game)
    assert not any(answer(engine.wins(position, reply, 2)) for reply in position.generate_moves())


@parametrize_steps(lambda step: step.threat)
def test_threat_is_legal_and_wins_where_the_instruction_says_so(game, step):
    position = pass_turn(game, game.parse_position(step.position))
    threat = position.parse_move(step.threat)
    assert is_winning_move(position, threat) == ("win" in step.instruction.lower())


@parametrize_steps(lambda step: step.dominoes)
def test_dominoes_tile_the_free_squares_and_the_piece_to_take(game, step):
    position = game.parse_position(step.position)
    pairs = [[parse_square(name) for name in domino.split("-")] for domino in step.dominoes]
    expected = list(iter_squares(position.free | sum(position.primaries)))
    assert sorted(square for pair in pairs for square in pair) == expected
    assert all(game.grid.get_orthogonal_neighbours(1 << a) >> b & 1 for a, b in pairs)


def test_rule_diagrams_show_what_they_claim(game):
    rules = load_rules(game)
    assert len(rules) >= 4
    for rule in rules:
        position = game.parse_position(rule.position)
        assert rule.claims
        assert find_violation(rule.claims, position, position.parse_move(rule.move)) is None


def test_find_named_squares_ignores_other_words():
    assert find_named_squares("Take d4, then a1; lose 22 to 27.", "Be2 or e44") == ["a1", "d4"]


@pytest.mark.parametrize(
    ("text", "message"),
    [("captures > 1", "must be METRIC"), ("to", "must be METRIC"), ("size == 1", "metric 'size'")],
)
def test_malformed_condition_is_rejected(text, message):
    with pytest.raises(TercetError, match=message):
        parse_condition(GAMES["ataxx"], text)


def test_malformed_step_error_names_its_chapter_and_number():
    with pytest.raises(TercetError, match="ataxx chapter holes, step 1: position must be"):
        parse_chapter(GAMES["ataxx"], {"id": "holes", "steps": [{}]})

"""The contract of every game, checked on random play, including a minimal fourth game."""

from contextlib import suppress
from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tercet.app.views.board import build_board_view
from tercet.core.engine import MAX_LEVEL, conclusion
from tercet.core.errors import IllegalMoveError, PositionError, TercetError
from tercet.games import GAMES
from tercet.play.match import Match
from tercet.play.opponent import get_engine
from tests.noughts import NOUGHTS
from tests.support import create_random_match
from tools.games import choose_level_move

seeds = st.integers(0, 10**6)
lengths = st.integers(0, 120)


@pytest.fixture(params=[*GAMES.values(), NOUGHTS], ids=lambda game: game.id)
def game(request):
    return request.param


def create_unfinished_match(game, seed, plies):
    match = create_random_match(game, seed, plies)
    return match.replay(None, match.notation[:-1]) if match.outcome() else match


def test_the_first_side_starts(game):
    position = Match(game).position
    assert (str(position), position.turn, position.outcome()) == (game.start, 0, None)


@given(seeds)
def test_positions_are_well_formed_and_round_trip_through_notation(game, seed):
    for ply, position in enumerate(create_random_match(game, seed, 80).positions):
        assert game.parse_position(str(position)) == position
        assert position.turn == ply % 2
        bitboards = position.get_bitboards().values()
        assert sum(bitboards).bit_count() == sum(board.bit_count() for board in bitboards)
        assert not sum(bitboards) & ~game.grid.all


@given(seeds, lengths)
def test_moves_are_distinct_and_round_trip_through_notation(game, seed, plies):
    position = create_random_match(game, seed, plies).position
    moves = position.generate_moves()
    texts = [position.write_move(move) for move in moves]
    assert len(set(texts)) == len(moves)
    assert [position.parse_move(text.upper()) for text in texts] == moves
    assert bool(moves) == (position.outcome() is None)


@given(seeds, lengths, seeds)
def test_a_move_from_another_game_is_legal_here_or_changes_nothing(game, seed, plies, other):
    match = create_unfinished_match(game, seed, plies)
    before = match.positions[:]
    for text in create_random_match(game, other, 30).notation:
        with suppress(IllegalMoveError):
            assert match.position.parse_move(text) in match.legal_moves()
    with pytest.raises(TercetError):
        match.play("z9")
    assert match.positions == before


@given(st.data())
def test_a_corrupted_position_is_parsed_or_rejected(game, data):
    index = data.draw(st.integers(0, len(game.start)))
    text = game.start[:index] + data.draw(st.text(max_size=3)) + game.start[index + 1 :]
    with suppress(PositionError):
        position = game.parse_position(text)
        assert game.parse_position(str(position)) == position


@given(seeds, lengths)
def test_the_view_lists_exactly_what_each_move_changes(game, seed, plies):
    match = create_unfinished_match(game, seed, plies)
    view = build_board_view(match, None, is_interactive=True)
    assert len(view["moves"]) == len(match.legal_moves())
    for move in view["moves"][::7]:
        child = match.replay(None, [*match.notation, move["move"]])
        after = build_board_view(child, None, is_interactive=False)
        expected = view["cells"] | move["changes"]
        assert after["cells"] == {square: symbol for square, symbol in expected.items() if symbol}
        assert after["last_move"] == move


@given(seeds, lengths, seeds)
def test_replay_equals_playing_from_the_start(game, seed, plies, other):
    match, expected = (
        create_random_match(game, seed, plies),
        create_random_match(game, seed + other % 2, 20),
    )
    replayed = match.replay(None, expected.notation)
    assert (replayed.positions, replayed.occurrences) == (expected.positions, expected.occurrences)


def test_a_finished_game_takes_no_more_moves(game):
    match = create_random_match(game, 3, 2000)
    assert match.outcome().reason
    with pytest.raises(IllegalMoveError, match="already over"):
        match.play(match.notation[-1])


@given(seeds, lengths, st.integers(1, MAX_LEVEL + 5))
def test_a_search_can_stop_after_any_slice_with_a_legal_move(game, seed, plies, level):
    match = create_unfinished_match(game, seed, plies)
    thoughts = list(islice(get_engine(game).choose(match.positions, level, Random(seed)), 12))
    assert thoughts
    assert {thought.move for thought in thoughts} <= set(match.legal_moves())


@given(seeds, lengths)
def test_analysis_is_restricted_to_among(game, seed, plies):
    match = create_unfinished_match(game, seed, plies)
    among = match.legal_moves()[::5]
    engine = get_engine(game)
    assert conclusion(engine.analyse(match.positions, nodes=300, among=among)).move in among


def test_games_repeat_under_a_seed_and_vary_between_seeds(game):
    def play_opening(seed):
        match, random = Match(game), Random(seed)
        for _ in range(5):
            match.push(choose_level_move(match, 5, random))
        return tuple(match.notation)

    first = play_opening(0)
    assert len({play_opening(seed) for seed in range(8)}) > 2
    assert play_opening(0) == first

from functools import cache, partial
from random import Random

import pytest

from tercet.core.bitboard import iter_squares
from tercet.games.spectra import SPECTRA
from tercet.games.spectra.matching import DARK_SQUARES, Matcher
from tercet.games.spectra.opponent_model import OpponentModel
from tercet.games.spectra.rules import NEIGHBOURS
from tercet.play.match import Match
from tests.app.support import get_listed_moves, set_run_moves
from tools.games import play_levels
from tools.headless import HeadlessTab
from tools.tilings import (
    adapt_tiling,
    choose_colour,
    create_random_layout,
    create_regular_layouts,
    follow_layout,
    is_win,
    play_game,
    play_run,
)


@cache
def can_order(dominoes):
    """By brute force, whether each dark square but the last can precede a light neighbour."""
    return len(dominoes) == 1 or any(
        NEIGHBOURS[(domino & DARK_SQUARES).bit_length() - 1] & sum(rest) and can_order(rest)
        for domino in dominoes
        for rest in [dominoes - {domino}]
    )


def test_a_unique_sink_exists_exactly_when_the_dominoes_can_be_ordered():
    matcher, results = Matcher(), []
    for seed in range(150):
        squares = create_random_layout(Random(seed))[1:]
        dominoes = [1 << a | 1 << b for a, b in zip(squares[::2], squares[1::2], strict=True)]
        subset = frozenset(sorted(dominoes)[: 2 + seed % 9])
        results.append(can_order(subset))
        sink = matcher.find_unique_sink(sum(subset))
        assert bool(sink) == results[-1]
        assert set(iter_squares(sink)) <= set(iter_squares(sum(subset) & DARK_SQUARES))
    assert 20 < sum(results) < 130


@pytest.mark.parametrize("seed", range(8))
def test_a_repeated_tiling_is_held_to_a_draw_in_any_orientation(seed):
    layout = create_random_layout(Random(seed))
    previous = play_game(partial(follow_layout, layout), 1, seed)
    image = list(SPECTRA.grid.generate_symmetries(layout))[seed]
    memory = SPECTRA.learn_from_game(previous.moves)
    match = play_game(partial(follow_layout, image), 6 + seed, seed, memory)
    assert is_win(previous)
    assert match.outcome().winner is None


def test_the_first_draw_search_levels_hold_most_unseen_regular_tilings():
    layouts = create_regular_layouts()[::33]
    streaks = [play_run(layout, seed, 5) for seed, layout in enumerate(layouts)]
    assert min(streaks) == 2
    assert streaks.count(5) <= len(streaks) // 4


def test_the_draw_search_varies_with_the_seed():
    strategy = partial(follow_layout, create_regular_layouts()[0])
    matches = [play_game(strategy, 3, seed) for seed in range(6)]
    assert len({tuple(move.target for move in match.moves[:20]) for match in matches}) > 2


@pytest.mark.parametrize("level", [3, 6, 8])
def test_a_player_who_adapts_the_tiling_still_wins(level):
    strategy = partial(adapt_tiling, Random(level))
    memory = SPECTRA.learn_from_game(play_game(strategy, 1, 0).moves)
    assert any(is_win(play_game(strategy, level, seed, memory)) for seed in range(8))


def test_classic_is_not_mistaken_for_a_tiling_player():
    positions = play_levels(SPECTRA, (1, 1)).positions
    models = [OpponentModel(positions[:length], [], 0) for length in range(1, 50)]
    assert not any(model.follows_tiling() for model in models)


def play_page_game(tab, layout):
    while not (match := Match(SPECTRA, None, get_listed_moves(tab))).outcome():
        tab.play(str(choose_colour(match.position, follow_layout(layout, match))), settle=False)
        if len(match.moves) < 48:
            tab.run_next_action()
    return match


def test_run_remembers_the_previous_tiling_after_its_tab_is_closed():
    layout, tab = create_random_layout(Random(0)), HeadlessTab()
    winning_moves = play_game(partial(follow_layout, layout), 1, 0).notation
    for _ in range(5):
        set_run_moves(tab, winning_moves, SPECTRA).open("spectra")
    assert play_page_game(HeadlessTab(tab.device).open("spectra"), layout).outcome().winner is None


@pytest.mark.parametrize("memory", [[7], [999, 1, 2], [0, 1, 1, 1]])
def test_corrupt_memory_is_ignored(memory):
    run = {"streak": 6, "memory": memory}
    tab = HeadlessTab().write("scores", {"format": 1, "games": {"spectra": {"run": run}}})
    assert tab.open("spectra").play("a1r").view["ply"] == 2

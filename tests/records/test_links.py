"""Games in links."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tercet.coach.pgn import read_game, read_games
from tercet.core.errors import TercetError
from tercet.records.links import format_link
from tests.records.support import create_annotated_record
from tests.support import create_random_match

SITE = "https://example.org/tercet/"


@given(st.integers(0, 10**6), st.sampled_from(["*", "1-0", "1/2-1/2"]), st.data())
def test_round_trip(game, seed, result, data):
    start = str(create_random_match(game, seed + 1, seed % 3).position)
    expected = create_annotated_record(game, seed, start)
    expected.stated_result = result
    cursor = data.draw(st.sampled_from(list(expected.tree.nodes)))
    actual = read_game(SITE + format_link(expected, cursor))
    assert (actual.match.positions, actual.result) == (expected.match.positions, result)
    assert actual.tree.get_moves(actual.cursor) == expected.tree.get_moves(cursor)


@pytest.mark.parametrize(
    "template",
    [
        "Was f2 bad? See {}.",
        "(here: {})",
        "<{}>, thanks",
        "[{0}]({0})",
        "Hi,\n\n_{}_\n\nAnn",
        "_{}_ ok",
    ],
)
def test_a_review_link_is_found_in_a_sentence(template):
    link = f"{SITE}#/ataxx/review?start=x5o/7/7/3-3/7/7/o5x+o+0+1&moves=a2_g1e3"
    record = read_game(template.format(link))
    assert str(record.match.position) == "x5o/7/7/3-3/4x2/o6/o6 o 1 2"
    assert record.cursor is None


def test_several_links_are_several_games():
    records = read_games(f"{SITE}#/loa/review?moves=b1-b3 or {SITE}#/spectra/analysis?moves=d4r")
    assert [record.match.notation for record in records] == [["b1-b3"], ["d4r"]]


@pytest.mark.parametrize("template", ['[Site "{}"]\n1. g2', "g2 {{compare {}}}"])
def test_a_link_that_a_game_cites_is_not_opened(template):
    text = template.format(f"{SITE}#/ataxx/review?moves=f2")
    assert read_game(text).match.notation == ["g2"]


def test_a_link_to_an_unknown_game_is_rejected():
    with pytest.raises(TercetError, match="unknown game, 'chess'"):
        read_game(f"{SITE}#/chess/review?moves=f2")


@pytest.mark.parametrize("query", ["moves=f2_\nb2_e2", "moves=f2_b2\n> _e2", "mo\nves=f2_b\n2_e2"])
def test_wrapped_link_is_read_whole(query):
    record = read_game(f"{SITE}#/ataxx/analysis?{query}\na2 was better")
    assert record.match.notation == ["f2", "b2", "e2"]

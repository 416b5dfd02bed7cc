"""Links that pass the turn to a friend."""

import textwrap
from urllib.parse import parse_qsl

import pytest

from tercet.core.engine import answer
from tercet.core.errors import TercetError
from tercet.core.rules import Side
from tercet.games import GAMES
from tercet.records.builder import build_record
from tercet.records.links import FriendLink, format_friend_link, parse_friend_query
from tercet.records.reader import parse_games_task
from tests.support import create_random_match

SITE = "https://example.org/tercet/"


def create_link(game):
    start = str(create_random_match(game, 1, 2).position)
    moves = create_random_match(game, 2, 12, start).notation
    return FriendLink(game.id, tuple(moves), start, Side.SECOND, "k3x9")


def parse_href(href):
    """As the page's router does."""
    path, _, query = href.partition("?")
    return parse_friend_query(path.split("/")[1], dict(parse_qsl(query, keep_blank_values=True)))


def read_text(text):
    [raw] = answer(parse_games_task(text))
    return raw


def test_round_trip(game):
    for link in (create_link(game), FriendLink(game.id), FriendLink(game.id, (), None, Side.FIRST)):
        assert parse_href(format_friend_link(link)) == link


@pytest.mark.parametrize("suffix", ["", ".", ").", "!", "%E2%80%A6"])
def test_written_link_ignores_what_follows_it(game, suffix):
    link = create_link(game)
    assert parse_href(format_friend_link(link) + suffix) == link


@pytest.mark.parametrize("query", ["moves=G1F2_b2", "moves=f2_b2).", "moves=f2_%0Ab2&utm=x"])
def test_handwritten_link_needs_only_moves(query):
    assert parse_href(f"#/ataxx/friend?{query}") == FriendLink("ataxx", ("f2", "b2"))


def test_every_truncation_is_rejected(game):
    href = format_friend_link(create_link(game))
    for length in range(href.index("?") + 1, len(href)):
        with pytest.raises(TercetError, match="cut short"):
            parse_href(href[:length])
        assert "cut short" in read_text(f"{SITE}{href[:length]} {'your turn ' * 9}").error


def test_altered_link_is_rejected():
    href = format_friend_link(FriendLink("ataxx", ("f2", "b2")))
    with pytest.raises(TercetError, match="changed"):
        parse_href(href.replace("f2_b2", "g2_b2"))


def test_illegal_move_is_named():
    with pytest.raises(TercetError, match=r"move 1 \(Blue\): f2 is not empty"):
        parse_href("#/ataxx/friend?moves=f2_f2")


@pytest.mark.parametrize("separator", ["\n", "\r\n> ", " ", "\u200b"])
def test_wrapped_link_is_read_from_a_message(game, separator):
    link = create_link(game)
    href = format_friend_link(link)
    for width in range(20, 80, 3):
        wrapped = separator.join(textwrap.wrap(SITE + href, width, break_on_hyphens=False))
        raw = read_text(f"Your move: ({wrapped}\nbe quick & win)")
        assert raw.friend_href == href
    record = build_record(raw)
    assert (tuple(record.match.notation), record.result) == (link.moves, "1-0")


def test_analysis_link_is_not_a_friend_link():
    assert read_text(f"{SITE}#/ataxx/analysis?moves=f2").friend_href is None


def test_long_game_fits_in_a_chat_message():
    moves = create_random_match(GAMES["loa"], 0, 5000).notation
    href = format_friend_link(FriendLink("loa", tuple((moves * 300)[:300]), match_id="k3x9k3x9"))
    assert len(SITE + href) < 2000

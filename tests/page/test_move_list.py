"""The list of moves fills as it is needed. Whatever part is in sight must be right."""

import pytest
from playwright.sync_api import expect

from tercet.play.match import Match
from tests.page.conftest import PHONE
from tests.page.steps import ATAXX
from tools.benchmarks.inputs import get_long_game, get_typical_game

DESKTOP = {"width": 1024, "height": 768}
SCROLL_TO = """(list, fraction) =>
  list.scrollTo(fraction * (list.scrollWidth - list.clientWidth), fraction * list.scrollHeight)"""


def get_row(tab, number):
    return tab.screen.locator(f"[role=listitem]:has(.number:text-is('{number}'))")


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["strip", "column"])
def test_a_long_list_is_built_only_where_it_is_read(open_tab, viewport):
    moves = get_long_game()
    tab = open_tab(viewport=viewport)
    tab.resume_game("loa", moves, "practice", ply=1000, human=None, level=1)
    expect(get_row(tab, 500)).to_be_in_viewport()
    assert tab.screen.locator(".move").count() < 200
    for fraction, number in [(0, 1), (0.5, 251)]:
        tab.page.get_by_role("list", name="Moves").evaluate(SCROLL_TO, fraction)
        expect(get_row(tab, number)).to_be_in_viewport()
        expect(get_row(tab, number).locator(".move")).to_have_text(
            moves[2 * number - 2 : 2 * number]
        )
    get_row(tab, 251).get_by_role("button").first.click()
    expect(get_row(tab, 251).locator("[aria-current]")).to_have_text(moves[500])


def test_a_list_that_the_second_side_begins_runs_on_across_its_blocks(open_tab):
    first, *moves = get_typical_game("ataxx")[:33]
    start = str(Match(ATAXX, None, [first]).position)
    tab = open_tab(viewport=DESKTOP)
    tab.resume_game("ataxx", moves, "practice", start=start, ply=32, human=None, level=1)
    rows = ["1…" + moves[0], *(f"{n}{''.join(moves[2 * n - 3 : 2 * n - 1])}" for n in range(2, 18))]
    expect(tab.screen.locator("[role=listitem]")).to_have_text(rows)
    tab.click_controls("New", "Start")
    expect(tab.screen.locator(".moves [role=list] *")).to_have_count(0)

"""The move list, as a strip and as a column."""

import pytest
from playwright.sync_api import expect

from tercet.app.views.moves import WINDOW_RADIUS
from tercet.play.match import Match
from tests.page.conftest import PHONE
from tests.page.steps import ATAXX
from tools.benchmarks.inputs import get_long_game, get_typical_game

DESKTOP = {"width": 1024, "height": 768}


def get_row(tab, number):
    return tab.screen.locator(f"[role=listitem]:has(.number:text-is('{number}.'))")


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["strip", "column"])
def test_a_long_list_is_cut_around_the_cursor(open_tab, viewport):
    moves = get_long_game()
    tab = open_tab(viewport=viewport)
    tab.resume_game("loa", moves, "practice", ply=1000, human=None, level=1)
    expect(get_row(tab, 500)).to_be_in_viewport()
    expect(tab.screen.locator(".move")).to_have_text(["…", *moves[-WINDOW_RADIUS:]])
    tab.screen.get_by_role("button", name="…").click()
    expect(get_row(tab, 450).locator("[aria-current]")).to_have_text(moves[899])
    expect(get_row(tab, 450)).to_be_in_viewport()


def test_a_list_that_the_second_side_begins_has_one_row_for_each_number(open_tab):
    first, *moves = get_typical_game("ataxx")[:33]
    start = str(Match(ATAXX, None, [first]).position)
    tab = open_tab(viewport=DESKTOP)
    tab.resume_game("ataxx", moves, "practice", start=start, ply=32, human=None, level=1)
    rows = [
        "1…" + moves[0],
        *(f"{n}.{''.join(moves[2 * n - 3 : 2 * n - 1])}" for n in range(2, 18)),
    ]
    expect(tab.screen.locator("[role=listitem]")).to_have_text(rows)
    tab.click_controls("New", "Start")
    expect(tab.screen.locator(".moves [role=list] *")).to_have_count(0)

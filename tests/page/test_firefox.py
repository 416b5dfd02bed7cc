import pytest

from tests.page.scenarios import Driver, check_scenarios
from tools.browsers import find_firefox, launch_firefox

pytestmark = pytest.mark.skipif(not find_firefox(), reason="needs firefox-esr, or TERCET_FIREFOX")


class PlaywrightDriver(Driver):
    def __init__(self, page):
        self._page = page

    def load(self, url):
        self._page.goto(url)

    def evaluate(self, expression):
        return self._page.evaluate(expression)

    def click(self, xpath):
        self._page.locator(f"xpath={xpath}").click()


@pytest.fixture(scope="module")
def browser(playwright):
    with launch_firefox(playwright) as browser:
        yield browser


@pytest.mark.parametrize("mode", ["hosted", "offline", "from disk"])
def test_run_review_and_puzzle(open_tab, mode, host, single_file):
    tab = open_tab(reduced_motion="no-preference")
    check_scenarios(PlaywrightDriver(tab.page), mode, host, single_file)

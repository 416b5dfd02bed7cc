"""Every test here also checks that the console shows no error and no request leaves the origin."""

import pytest
from playwright.sync_api import sync_playwright

from tools.app_page import FAST_TIMERS_SCRIPT, AppPage
from tools.browsers import launch_for_tests
from tools.host import Host

PHONE = {"width": 360, "height": 640}


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    with launch_for_tests(playwright) as browser:
        yield browser


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture(scope="package")
def single_file(site, tmp_path_factory):
    path = tmp_path_factory.mktemp("my games") / "tercet.html"
    path.write_bytes(site["tercet.html"])
    return path.as_uri()


@pytest.fixture
def errors():
    """A test that causes an error on purpose clears this."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def open_tab(browser, host, single_file, errors):
    contexts = []

    def check_request_origin(request):
        if not request.url.startswith((host.url, single_file, "blob:", "data:")):
            errors.append(f"a request for {request.url}")

    def open_tab(*, sibling=None, from_disk=False, fast_timers=True, script="", **options):
        """A tab on a new device, or on the device of `sibling`."""
        if sibling:
            context = sibling.page.context
        else:
            # Animations take an eighth of a typical test's CPU time.
            motion = "reduce" if fast_timers else "no-preference"
            context = browser.new_context(**{"viewport": PHONE, "reduced_motion": motion} | options)
            context.add_init_script(FAST_TIMERS_SCRIPT if fast_timers else "")
            context.on("request", check_request_origin)
            contexts.append(context)
        page = context.new_page()
        page.add_init_script(script)
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        return AppPage(page, single_file if from_disk else host.url)

    yield open_tab
    for context in contexts:
        context.close()


@pytest.fixture
def tab(open_tab):
    return open_tab()


@pytest.fixture(params=["hosted", "from disk"])
def either_tab(request, open_tab):
    return open_tab(from_disk=request.param == "from disk")

"""The memory snapshot, from which a return visit starts Python."""

import pytest

from tests.page.scenarios import check_scenarios, wait_until
from tests.page.test_firefox import PlaywrightDriver
from tests.page.test_webkit import display, driver, driver_port  # noqa: F401 (fixtures)
from tools.browsers import find_firefox, find_webkit_driver, launch_firefox

# WebDriver's scripts cannot use `await` at the top level, so each is a promise.
READ_SNAPSHOT_SCRIPT = "caches.match('snapshot').then((response) => response?.arrayBuffer())"
READ_HASH_SCRIPT = (
    "caches.match('snapshot').then((response) => response?.headers.get('ETag') ?? null)"
)
HAS_FETCHED_WHEEL_SCRIPT = (
    "performance.getEntriesByType('resource').some(({ name }) => name.endsWith('.whl'))"
)
FIND_TEXTS_SCRIPT = f"""async (texts) => {{
  const memory = new TextDecoder("latin1").decode(await {READ_SNAPSHOT_SCRIPT});
  return texts.filter((text) => memory.includes(text));
}}"""
EDIT_SNAPSHOT_SCRIPT = """async ([edit, isRehashed]) => {
  const cache = await caches.open((await caches.keys())[0]);
  const response = await cache.match("snapshot");
  let bytes = new Uint8Array(await response.arrayBuffer());
  if (edit === "flip a bit") bytes[bytes.length >> 1] ^= 1;
  if (edit === "clear the header") bytes.fill(0, 0, 4);
  if (edit === "clear the heap") bytes.fill(0, 100_000);
  if (edit === "enlarge") bytes = new Uint8Array(bytes.buffer.transfer(50_000_000));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const ETag = isRehashed ? `sha256-${btoa(String.fromCharCode(...digest))}` : "sha256-stale";
  await cache.put("snapshot", new Response(bytes, { headers: { ETag } }));
  return ETag;
}"""
REFUSE_SNAPSHOT_SCRIPT = """if (isSecureContext) {
  const { put } = Cache.prototype;
  Cache.prototype.put = async function (key, response) {
    if (key !== "snapshot") return put.call(this, key, response);
    window.isRefused = true;
    throw new DOMException("", "QuotaExceededError");
  };
}"""


def wait_for_snapshot(page_driver, old_hash=None):
    wait_until(
        lambda: page_driver.evaluate(READ_HASH_SCRIPT) not in (None, old_hash),
        lambda: "no new snapshot was stored",
    )


def is_restored(page_driver, url):
    """Visit again. Only a start without the snapshot needs the wheel."""
    page_driver.load("about:blank")
    page_driver.open_app(url)
    return not page_driver.evaluate(HAS_FETCHED_WHEEL_SCRIPT)


def check_return_visit(page_driver, host):
    assert not is_restored(page_driver, host.url)
    wait_for_snapshot(page_driver)
    assert is_restored(page_driver, host.url)
    page_driver.load("about:blank")
    check_scenarios(page_driver, "offline", host, None)
    assert not page_driver.evaluate(HAS_FETCHED_WHEEL_SCRIPT)


def test_return_visit_in_chromium(tab, host):
    check_return_visit(PlaywrightDriver(tab.page), host)


@pytest.mark.skipif(not find_firefox(), reason="needs firefox-esr, or TERCET_FIREFOX")
def test_return_visit_in_firefox(playwright, host):
    with launch_firefox(playwright) as firefox:
        check_return_visit(PlaywrightDriver(firefox.new_page()), host)


@pytest.mark.serial
@pytest.mark.skipif(not find_webkit_driver(), reason="needs WebKitWebDriver and Xvfb")
def test_return_visit_in_webkit(driver, host):  # noqa: F811
    check_return_visit(driver, host)


def test_snapshot_has_no_text_of_a_request(tab):
    tab.visit("ataxx/analysis?moves=f2&name=PlayersSecret").wait_for_engine()
    wait_for_snapshot(PlaywrightDriver(tab.page))
    texts = ["PlayersSecret", "tercet.bridge"]
    assert tab.page.evaluate(FIND_TEXTS_SCRIPT, texts) == ["tercet.bridge"]


@pytest.mark.parametrize(
    ("edit", "is_rehashed"),
    [("flip a bit", False), ("clear the header", True), ("clear the heap", True)],
)
def test_unusable_snapshot_is_bypassed_and_replaced(tab, host, errors, edit, is_rehashed):
    page_driver = PlaywrightDriver(tab.visit().page)
    wait_for_snapshot(page_driver)
    old_hash = tab.page.evaluate(EDIT_SNAPSHOT_SCRIPT, [edit, is_rehashed])
    assert not is_restored(page_driver, host.url)
    wait_for_snapshot(page_driver, old_hash)
    assert is_restored(page_driver, host.url)
    errors.clear()


def test_snapshot_may_exceed_the_initial_memory(tab, host):
    page_driver = PlaywrightDriver(tab.visit().page)
    wait_for_snapshot(page_driver)
    tab.page.evaluate(EDIT_SNAPSHOT_SCRIPT, ["enlarge", True])
    assert is_restored(page_driver, host.url)


def test_page_works_when_storage_refuses_the_snapshot(open_tab, host):
    tab = open_tab(script=REFUSE_SNAPSHOT_SCRIPT)
    page_driver = PlaywrightDriver(tab.visit().page)
    page_driver.wait_until(lambda: page_driver.evaluate("window.isRefused"))
    assert not is_restored(page_driver, host.url)

"""The service worker: offline play, unusual hosts, and the change from one release to the next."""

import json
import re
from threading import Event

import pytest
from playwright.sync_api import expect

from tercet.site.builder import build_site_files
from tests.page.steps import (
    LOA,
    SPECTRA,
    expect_move_count,
    install_site,
    play_first_turn,
    read_scores,
    resign_game,
    win_game,
)
from tools.host import SUB_PATH

# Resolves to the state that the newest service worker has after its installation.
WAIT_FOR_INSTALLATION_SCRIPT = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((done) => (worker.onstatechange = done));
  return worker?.state ?? "redundant";
}"""
START_UPDATE_SCRIPT = "async () => void await (await navigator.serviceWorker.ready).update()"
WAIT_FOR_CACHED_PAGE_SCRIPT = """async () => {
  while (!(await caches.match("index.html"))) await new Promise(requestAnimationFrame);
}"""
OVERWRITE_CACHED_FILE_SCRIPT = """async ([name, text]) =>
  (await caches.open((await caches.keys())[0])).put(name, new Response(text))"""
READ_NEWEST_COPY_SCRIPT = """async (name) =>
  (await caches.match(name, { cacheName: (await caches.keys()).at(-1) })).text()"""
PERSIST_SPY_SCRIPT = """window.persistCount = 0;
navigator.storage.persist = async () => ++persistCount > 0;"""


@pytest.fixture(scope="module")
def releases(site):
    """Releases 1, 2 and 3. Any change to the page, here its public URL, makes a new release."""
    return {1: site} | {number: build_site_files(f"https://{number}.invalid") for number in (2, 3)}


def publish(tab, host, files):
    """Change the host's files, and return the state in which the new service worker ends."""
    host.files = dict(files)
    tab.page.evaluate(START_UPDATE_SCRIPT)
    return tab.page.evaluate(WAIT_FOR_INSTALLATION_SCRIPT)


def expect_release(tab, number):
    image_url = "preview.png" if number == 1 else f"https://{number}.invalid/preview.png"
    expect(tab.page.locator("meta[property='og:image']")).to_have_attribute("content", image_url)
    expect(tab.page.get_by_role("heading", level=1)).to_be_visible()


def go_offline(tab, host):
    host.stop()
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")


def edit_page(files):
    """As a host does that rewrites links and injects its own markup."""
    page = files["index.html"].replace(b'href="tercet.html"', b"href='/tercet'")
    return files | {"index.html": page.replace(b"</body>", b"<!-- The host's --></body>")}


def test_everything_works_offline_after_one_visit(tab, host, open_tab):
    install_site(tab)
    names = [name for name, _ in host.responses]
    assert not {"tercet.html", "preview.png"} & set(names)
    assert sum(size for _, size in host.responses) <= 6_000_000
    go_offline(tab, host)
    later_tab = open_tab(sibling=tab)
    tab.page.close()
    play_first_turn(later_tab)
    later_tab.visit().click_controls("Settings", "Licences")  # A chunk that loads on demand.
    expect(later_tab.page.get_by_text("Mozilla Public License 2.0").first).to_be_attached()


def test_site_is_installable(tab, host):
    report = tab.visit().page.context.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert report["errors"] == []
    assert report["manifest"]["startUrl"].startswith(host.url)
    manifest = json.loads(report["data"])
    assert manifest["display"] == "standalone"
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    assert "maskable" in [icon.get("purpose") for icon in manifest["icons"]]
    assert all(icon["src"] in host.files for icon in manifest["icons"])


@pytest.mark.parametrize(
    ("redirects", "index_name", "entry"),
    [
        ({"": "index.html"}, None, ""),
        ({"index.html": "./"}, "index.html", ""),
        ({}, None, "index.html"),
    ],
    ids=["redirects to index.html", "redirects from index.html", "has no directory index"],
)
def test_second_visit_works_offline_on_a_host_that(tab, host, redirects, index_name, entry):
    host.redirects, host.index_name = redirects, index_name
    tab.url += entry
    install_site(tab)
    go_offline(tab, host)
    tab.page.goto("about:blank")
    expect_release(tab.visit(), 1)


def test_host_that_edits_the_page_installs_and_updates(tab, host, releases):
    host.files = edit_page(releases[1])
    install_site(tab)
    assert publish(tab, host, edit_page(releases[2])) == "installed"
    go_offline(tab, host)
    tab.click_controls("Update")
    expect_release(tab, 2)


def test_edited_hashed_file_is_refused_with_a_message(tab, host):
    [name] = [name for name in host.files if name.startswith("app/notices-")]
    host.files[name] += b"// Edited."
    tab.visit().expect_text("could not be saved for offline play")
    assert tab.page.evaluate("navigator.serviceWorker.controller") is None


def alter_worker(host):
    """Change `worker.js` but not its length or behaviour, and return its name and former bytes."""
    [name] = [name for name in host.files if name.endswith("/worker.js")]
    original = host.files[name]
    host.files[name] = original.removesuffix(b"\n") + b" "
    return name, original


def test_engine_file_of_the_right_length_and_wrong_hash_is_not_cached(tab, host, errors):
    name, _ = alter_worker(host)
    tab.visit().expect_text("could not be saved for offline play")
    assert tab.page.evaluate("async (name) => !(await caches.match(name))", name)
    errors.clear()


def test_damaged_copy_is_not_carried_into_the_next_release(tab, host, releases):
    install_site(tab)
    name, original = alter_worker(host)
    tab.page.evaluate(OVERWRITE_CACHED_FILE_SCRIPT, [name, host.files[name].decode()])
    assert publish(tab, host, releases[2]) == "installed"
    assert tab.page.evaluate(READ_NEWEST_COPY_SCRIPT, name) == original.decode()


def test_release_with_a_stale_page_is_refused_with_a_message(tab, host, releases):
    install_site(tab)
    stale_files = releases[2] | {"index.html": releases[1]["index.html"]}
    assert publish(tab, host, stale_files) == "redundant"
    tab.expect_text("A new release could not be downloaded")
    go_offline(tab, host)
    tab.page.reload()
    expect_release(tab, 1)


def test_release_waits_for_home_and_deletes_only_our_old_cache(tab, host, releases):
    install_site(tab)
    [old_name] = tab.page.evaluate("caches.keys()")
    other_names = ["another project", "tercet:/someone/fork/:1"]
    tab.page.evaluate("names => Promise.all(names.map((name) => caches.open(name)))", other_names)
    play_first_turn(tab)
    assert publish(tab, host, releases[2]) == "installed"
    expect(tab.get_control("Update")).to_have_count(0)
    tab.page.reload()
    expect_release(tab.visit(), 1)
    tab.click_controls("Update")
    expect_release(tab, 2)
    expect_move_count(tab.visit("ataxx"), 2)
    names = tab.page.evaluate("caches.keys()")
    assert names[:-1] == other_names
    assert names[-1] != old_name
    assert names[-1].startswith(f"tercet:{SUB_PATH}:")


@pytest.mark.parametrize("trigger", ["visibilitychange", "an hour"])
def test_open_tab_checks_for_a_release(tab, host, releases, trigger):
    tab.page.clock.install()
    install_site(tab)
    host.files = releases[2]
    if trigger == "an hour":
        tab.page.clock.fast_forward("01:00:00")
    else:
        tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(tab.get_control("Update")).to_be_visible()


def test_update_stays_available_while_a_second_tab_is_open(tab, host, open_tab, releases):
    install_site(tab)
    second_tab = open_tab(sibling=tab).visit()
    assert publish(tab, host, releases[2]) == "installed"
    tab.click_controls("Update")
    tab.expect_text("Close Tercet\N{RIGHT SINGLE QUOTATION MARK}s other tabs")
    second_tab.page.goto(f"{host.url}NOTICES.txt")  # In the scope, but not the game.
    tab.click_controls("Update")
    expect_release(tab, 2)


def test_activation_keeps_the_cache_of_a_release_that_is_installing(tab, host, releases):
    install_site(tab)
    assert publish(tab, host, releases[2]) == "installed"
    is_downloading, may_finish = Event(), Event()

    def hold_page(name):
        if name == "index.html":
            is_downloading.set()
            may_finish.wait(60)

    host.files, host.on_half_sent = releases[3], hold_page
    tab.page.evaluate(START_UPDATE_SCRIPT)
    assert is_downloading.wait(60)
    tab.click_controls("Update")
    expect_release(tab, 2)
    may_finish.set()
    assert tab.page.evaluate(WAIT_FOR_INSTALLATION_SCRIPT) == "installed"
    go_offline(tab, host)
    tab.click_controls("Update")
    expect_release(tab, 3)


def test_deleted_cache_refills(tab, host):
    install_site(tab)
    tab.page.evaluate("async () => caches.delete((await caches.keys())[0])")
    tab.page.reload()
    tab.page.evaluate(WAIT_FOR_CACHED_PAGE_SCRIPT)
    tab.wait_for_engine()
    go_offline(tab, host)
    tab.page.reload()
    play_first_turn(tab)


def test_persistent_storage_is_requested_only_after_the_player_agrees(open_tab):
    tab = open_tab(script=PERSIST_SPY_SCRIPT)
    play_first_turn(tab)
    resign_game(tab)
    assert tab.page.evaluate("persistCount") == 0
    tab.click_controls("Keep")
    assert tab.page.evaluate("persistCount") == 1


def test_single_file_plays_all_three_games_without_a_network(open_tab):
    tab = open_tab(from_disk=True, offline=True)
    play_first_turn(tab, LOA)
    play_first_turn(tab, SPECTRA)
    win_game(tab)
    tab.page.reload()
    assert read_scores(tab)["best"] == 1


def test_site_opened_from_disk_names_the_single_file(browser, site, tmp_path):
    (tmp_path / "index.html").write_bytes(site["index.html"])
    with browser.new_page() as page:
        page.goto((tmp_path / "index.html").as_uri())
        hint = page.get_by_text(re.compile(r"To play from disk, open\s+tercet.html"))
        expect(hint).to_be_visible()

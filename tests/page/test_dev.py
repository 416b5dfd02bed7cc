"""The developer's loop."""

from playwright.sync_api import expect

from tests.page.steps import expect_move_count, play_first_turn
from tools import dev


def test_saved_change_reloads_the_page_and_a_failed_build_does_not(tab, host, site, monkeypatch):
    dev.publish_files(host, site)
    play_first_turn(tab)
    changed_page = site["index.html"].replace(b'<html lang="en">', b'<html lang="en-GB">')
    builds = iter([None, site | {"index.html": changed_page}])
    monkeypatch.setattr(dev, "build_files", lambda: next(builds))
    dev.rebuild_on_changes(host, ["a syntax error", "its fix"])
    expect(tab.page.locator("html")).to_have_attribute("lang", "en-GB")
    expect_move_count(tab, 2)

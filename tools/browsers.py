"""Finds the browsers for tests and benchmarks. Run as a program, it installs a missing Chromium."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Browser, Playwright, sync_playwright

_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Chromium without its toolbar and menus, which it would build again for every test.
_HEADLESS_SHELL = "chromium-headless-shell"


def find_chromium(playwright: Playwright, *preferred: str) -> str | None:
    if setting := os.environ.get("TERCET_CHROMIUM"):
        return shutil.which(setting) or sys.exit(f"TERCET_CHROMIUM is not an executable: {setting}")
    names = (*preferred, *_CHROMIUM_NAMES, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, names)), None)


def find_firefox() -> str | None:
    return shutil.which(os.environ.get("TERCET_FIREFOX", "firefox-esr"))


def find_webkit_driver() -> str | None:
    """WebKitGTK has no headless mode, so its driver is of use only together with Xvfb."""
    return shutil.which("Xvfb") and shutil.which("WebKitWebDriver")


def launch_chromium(playwright: Playwright) -> Browser:
    """Chromium with default settings, for timings and screenshots."""
    return playwright.chromium.launch(executable_path=find_chromium(playwright))


def launch_for_tests(playwright: Playwright) -> Browser:
    """Most tests end before optimising Python's WebAssembly would pay, so that is off."""
    return playwright.chromium.launch(
        executable_path=find_chromium(playwright, _HEADLESS_SHELL),
        args=["--js-flags=--liftoff-only"],
    )


def launch_firefox(playwright: Playwright) -> Browser:
    # Playwright would let local files share an origin, which a player's Firefox does not.
    return playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=find_firefox(),
        firefox_user_prefs={"security.fileuri.strict_origin_policy": True},
    )


def main() -> None:
    attempts = [[[sys.executable, "-m", "playwright", "install", "chromium"]]]
    if shutil.which("apt-get") and os.geteuid() == 0:
        install = ["apt-get", "install", "--yes", "chromium", _HEADLESS_SHELL]
        attempts.append([["apt-get", "update"], install])
    with sync_playwright() as playwright:
        while not find_chromium(playwright, _HEADLESS_SHELL):
            if not attempts:
                raise SystemExit(
                    "The tests need Chromium. Install it (on Debian: sudo apt-get install "
                    "chromium), or set TERCET_CHROMIUM to the path of Chromium or Chrome."
                )
            for command in attempts.pop(0):
                subprocess.call(command)
        launch_for_tests(playwright).close()  # One clear failure now, not one for each test.


if __name__ == "__main__":
    main()

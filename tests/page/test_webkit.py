"""WebKitGTK substitutes for Safari. Playwright cannot drive it, so these tests use WebDriver."""

import json
import os
import socket
import subprocess
from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.page.scenarios import Driver, check_scenarios, wait_until
from tools.browsers import find_webkit_driver

pytestmark = [
    pytest.mark.serial,
    pytest.mark.skipif(not find_webkit_driver(), reason="needs WebKitWebDriver and Xvfb"),
]

# Under Xvfb, compositing runs on Mesa's software driver, which can crash the web process.
_WEBKIT_ENVIRONMENT = {
    "GDK_BACKEND": "x11",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}


class WebDriver(Driver):
    """One session of the W3C WebDriver protocol."""

    def __init__(self, port):
        self._port, self._session_path = port, "/session"
        self._session_path += "/" + self._send_command("", capabilities={})["sessionId"]

    def close(self):
        self._send_command("", method="DELETE")

    def load(self, url):
        self._send_command("/url", url=url)

    def evaluate(self, expression):
        return self._send_command("/execute/sync", script=f"return {expression}", args=[])

    def click(self, xpath):
        element = self._send_command("/element", using="xpath", value=xpath)
        steps = [
            {"type": "pointerMove", "origin": element, "x": 0, "y": 0},
            *({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")),
        ]
        self._send_command(
            "/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}]
        )

    def _send_command(self, path, method="POST", **body):
        with closing(HTTPConnection("127.0.0.1", self._port)) as connection:
            connection.request(method, self._session_path + path, json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture(scope="module")
def driver_port(display):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [find_webkit_driver(), f"--port={port}", "--host=127.0.0.1"]
    environment = os.environ | _WEBKIT_ENVIRONMENT | {"DISPLAY": display}
    with subprocess.Popen(command, env=environment) as server:
        try:
            wait_until(lambda: is_listening(port), lambda: "WebKitWebDriver did not start")
            yield port
        finally:
            server.terminate()


@pytest.fixture
def driver(driver_port):
    with closing(WebDriver(driver_port)) as driver:
        yield driver


@pytest.mark.parametrize("mode", ["hosted", "offline", "from disk"])
def test_run_review_and_puzzle(driver, mode, host, single_file):
    check_scenarios(driver, mode, host, single_file)
    # WebKit knows only the prefixed property, which the bundler adds.
    square = "document.querySelector('[role=gridcell]')"
    assert driver.evaluate(f"getComputedStyle({square}).webkitUserSelect") == "none"

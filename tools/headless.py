"""The page's controller and storage without a browser, for tests and benchmarks of screens.

It mirrors `web/controller.js` and `web/platform/documents.js`.
"""

import json
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Self
from urllib.parse import parse_qsl

from tercet.app.documents.storage import PROGRESS_PREFIX, SCORES_KEY, TAB_PREFIX
from tercet.bridge import handle_request
from tercet.core.errors import TercetError
from tercet.games import GAMES

_clock = count(1_800_000_000)


def send_request(op: str, **request: object) -> Any:
    """The result of an operation. An error response is raised as a `TercetError`."""
    *_, last_message = handle_request(json.dumps({"op": op, **request}))
    response = json.loads(last_message)
    if "traceback" in response:
        raise AssertionError(response["traceback"])
    if "error" in response:
        raise TercetError(response["error"])
    return response["result"]


def _list_progress(texts: dict[str, str]) -> list[tuple[str, str]]:
    return [(key, text) for key, text in texts.items() if key.startswith(PROGRESS_PREFIX)]


def _parse_leniently(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        return text


@dataclass
class Device:
    local: dict[str, str] = field(default_factory=dict)
    keeps_progress: bool = False
    date: str = "2027-01-02"


class HeadlessTab:
    def __init__(self, device: Device | None = None) -> None:
        self.device = device or Device()
        self.session: dict[str, str] = {}
        self.route: dict[str, Any] = {}
        self.response: dict[str, Any] = {}
        self.events: list[Any] = []  # Since the player's last action.

    @property
    def view(self) -> Any:
        return self.response["view_model"]

    @property
    def status(self) -> str:
        return str(self.view["status"]["text"])

    @property
    def state(self) -> Any:
        """What this tab is looking at on its present screen."""
        return self.read(
            TAB_PREFIX + "/".join(filter(None, map(self.route.get, ["screen", "game"])))
        )

    def duplicate(self) -> Self:
        copy = type(self)(self.device)
        copy.session, copy.route, copy.response = dict(self.session), self.route, self.response
        return copy

    def open(self, path: str, *, settle: bool = True) -> Self:
        """Navigate to `#/path`."""
        path, _, query = path.removeprefix("#/").partition("?")
        first, _, second = path.replace("/review", "/analysis").partition("/")
        game, screen = (first, second or "run") if first in GAMES else (None, first or "home")
        self.route = {"screen": screen, "game": game, "query": dict(parse_qsl(query, True))}
        return self.dispatch("open", settle=settle)

    def dispatch(self, action_type: str, *, settle: bool = True, **arguments: object) -> Self:
        return self.send({"type": action_type, **arguments}, settle=settle)

    def send(self, action: dict[str, object], *, settle: bool = True) -> Self:
        """Follow any navigation. With `settle`, also run the background actions that follow."""
        self.events = []
        self._send_action(action)
        for href in self.get_events("navigate", "href"):
            return self.open(href, settle=settle)
        while settle and self.response["next_action"]:
            self.run_next_action()
        return self

    def run_next_action(self) -> None:
        self._send_action(self.response["next_action"]["action"])

    def play(self, move: str, *, settle: bool = True) -> Self:
        return self.dispatch("play_move", move=move, ply=self.view["ply"], settle=settle)

    def get_control(self, label: str) -> Any:
        """From the control bar, or else from the screen's other lists of controls."""
        lists = [self.view.get(name, []) for name in ("controls", "shortcuts", "tools")]
        controls = {control["label"]: control for each in lists[::-1] for control in each}
        return controls[label]

    def click(self, label: str, *, settle: bool = True) -> Self:
        """Activate a control. A prompt is answered with its last choice."""
        control = self.get_control(label)
        assert control["is_enabled"], f"{label} is disabled"
        if "href" in control:
            return self.open(control["href"], settle=settle)
        action = control.get("action") or control["prompt"]["choices"][-1]["action"]
        return self.send(action, settle=settle)

    def get_events(self, event_type: str, member: str = "text") -> list[Any]:
        return [event[member] for event in self.events if event["type"] == event_type]

    def read(self, key: str) -> Any:
        return json.loads(self.session.get(key) or self.device.local.get(key, "null"))

    def write(self, key: str, value: object) -> Self:
        self.session[key] = json.dumps(value)
        return self

    def set_keeps_progress(self, keep: bool, *listening_tabs: "HeadlessTab") -> None:
        """`listening_tabs` get the `storage` events of the progress that leaves the device."""
        self.device.keeps_progress = keep
        for key, text in [] if keep else _list_progress(self.device.local):
            del self.device.local[key]
            for tab in (self, *listening_tabs):
                tab.session[f"{key}#{next(_clock)}" if key in tab.session else key] = text
        for key, _ in _list_progress(self.session) if keep else []:
            if key not in self.device.local and "#" not in key:
                self.device.local[key] = self.session.pop(key)

    def create_backup(self) -> str:
        progress: dict[str, object] = {}
        for key, text in [*_list_progress(self.device.local), *_list_progress(self.session)]:
            progress[f"{key}#tab" if key in progress else key] = _parse_leniently(text)
        return json.dumps(
            {"format": 1, "games": {}, **(self.read(SCORES_KEY) or {})} | {"progress": progress}
        )

    def request(self, op: str, **body: object) -> Any:
        """Send a request with this tab's storage, and commit its writes."""
        device, timestamp = self.device, next(_clock)
        environment = {
            "date": device.date,
            "timestamp": timestamp,
            "seed": timestamp,
            "keeps_progress": device.keeps_progress,
        }
        storage = {"local": device.local, "session": self.session}
        result = send_request(op, storage=storage, environment=environment, **body)
        for write in result.get("writes", ()):
            key, text = write["key"], write["text"]
            self.session.pop(key, None)
            if text is None:
                device.local.pop(key, None)
            else:
                (self.session if write["is_session_only"] else device.local)[key] = text
        return result

    def _send_action(self, action: dict[str, object]) -> None:
        self.response = self.request("dispatch", **self.route, action=action)
        self.events += self.response["events"]

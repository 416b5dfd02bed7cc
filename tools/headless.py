"""The page's controller and storage without a browser, for tests and benchmarks of reducers."""

import json
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Self
from urllib.parse import parse_qsl

from tercet.bridge import handle_request
from tercet.core.errors import TercetError
from tercet.games import GAMES
from tercet.reducers.storage import SCORES_KEY

_clock = count(1_800_000_000)


def send_request(op: str, **request: object) -> Any:
    """The result of an operation. An error response is raised as a `TercetError`."""
    *_, last_message = handle_request(json.dumps({"op": op, **request}))
    response = json.loads(last_message)
    if "error" in response:
        raise TercetError(response["error"])
    return response["result"]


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

    def open(self, path: str, *, settle: bool = True) -> Self:
        """Navigate to `#/path`."""
        path, _, query = path.removeprefix("#/").partition("?")
        first, _, second = path.replace("/review", "/analysis").partition("/")
        game, screen = (first, second or "run") if first in GAMES else (None, first or "home")
        self.route = {"screen": screen, "game": game, "query": dict(parse_qsl(query, True))}
        self.response = {}
        return self.dispatch("open", settle=settle)

    def dispatch(self, action_type: str, *, settle: bool = True, **arguments: object) -> Self:
        """With `settle`, also run the background actions that follow, and follow a navigation."""
        self.events = []
        self._send_action({"type": action_type, **arguments})
        for href in self.get_events("navigate", "href"):
            return self.open(href, settle=settle)
        while settle and self.response["next_action"]:
            self.run_next_action()
        return self

    def run_next_action(self) -> None:
        self._send_action(self.response["next_action"]["action"])

    def play(self, move: str, *, settle: bool = True) -> Self:
        return self.dispatch("move", move=move, ply=self.view["ply"], settle=settle)

    def get_control(self, label: str) -> Any:
        [control] = [control for control in self.view["controls"] if control["label"] == label]
        return control

    def click(self, label: str, *, settle: bool = True) -> Self:
        """Activate a control. A prompt is answered with its last choice."""
        control = self.get_control(label)
        assert control["is_enabled"], f"{label} is disabled"
        if "href" in control:
            return self.open(control["href"], settle=settle)
        action = dict(control.get("action") or control["prompt"]["choices"][-1]["action"])
        return self.dispatch(action.pop("type"), settle=settle, **action)

    def get_events(self, event_type: str, member: str = "text") -> list[Any]:
        return [event[member] for event in self.events if event["type"] == event_type]

    def read(self, key: str) -> Any:
        return json.loads(self.session.get(key) or self.device.local.get(key, "null"))

    def write(self, key: str, value: object) -> Self:
        self.session[key] = json.dumps(value)
        return self

    def request(self, op: str, **body: object) -> Any:
        """Send a request with this tab's storage, and commit its writes."""
        local = self.device.local
        result = send_request(op, storage={"local": local, "session": self.session}, **body)
        for write in result.get("writes", ()):
            key, text = write["key"], write["text"]
            self.session.pop(key, None)
            is_persistent = key == SCORES_KEY or self.device.keeps_progress
            if text is None:
                local.pop(key, None)
            elif is_persistent and not write["is_session_only"]:
                local[key] = text
            else:
                self.session[key] = text
        return result

    def _send_action(self, action: dict[str, object]) -> None:
        timestamp = next(_clock)
        environment = {
            "date": self.device.date,
            "timestamp": timestamp,
            "seed": timestamp,
            "keeps_progress": self.device.keeps_progress,
        }
        state = self.response.get("state")
        self.response = self.request(
            "dispatch", **self.route, state=state, action=action, environment=environment
        )
        self.events += self.response["events"]

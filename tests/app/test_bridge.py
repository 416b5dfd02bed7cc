import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tercet.app.runtime.operations import OPERATIONS, REDUCERS
from tercet.app.runtime.routes import Screen
from tercet.app.screens.home import HomeReducer
from tercet.bridge import handle_request
from tercet.core.errors import TercetError
from tools.games import get_won_game
from tools.headless import send_request

VALID_REQUEST = {
    "screen": "run",
    "game": "ataxx",
    "query": {},
    "action": {"type": "open"},
    "environment": {"date": "2027-01-02", "timestamp": 1, "seed": 1, "keeps_progress": False},
    "storage": {"local": {}, "session": {}},
    "backup": '{"format": 1, "games": {}}',
    "text": "f2",
    "index": None,
    "offset": 0,
}
json_values = st.recursive(
    st.none() | st.booleans() | st.integers(-5, 5) | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=3,
)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"op": None}, "op must be a string"),
        ({"op": "dance"}, "unknown operation 'dance'"),
        ({"screen": "attic"}, "screen must be one of home, .* got 'attic'"),
        ({"game": "go"}, "game 'go'"),
        ({"action": {"type": "fly"}}, "type must be one of .*resign.* got 'fly'"),
        ({"action": {"type": "play_move", "move": "d4", "ply": 0}}, "no piece next to d4"),
    ],
)
def test_an_invalid_request_gets_its_cause(changes, message):
    with pytest.raises(TercetError, match=message):
        send_request(**{"op": "dispatch"} | VALID_REQUEST | changes)


def test_every_screen_has_a_reducer():
    assert set(REDUCERS) == set(Screen)


@settings(max_examples=300)
@given(st.sampled_from(sorted(OPERATIONS)), st.sampled_from(sorted(VALID_REQUEST)), json_values)
def test_a_wrong_value_anywhere_gets_a_result_or_a_validation_error(op, name, value):
    *_, last_message = handle_request(json.dumps({"op": op, **VALID_REQUEST, name: value}))
    assert "something went wrong" not in json.loads(last_message).get("error", "")


def test_an_unexpected_exception_fails_only_its_own_request(monkeypatch):
    monkeypatch.setattr(HomeReducer, "build_view", lambda self: 1 / 0)
    *_, message = handle_request(json.dumps({"op": "dispatch", **VALID_REQUEST, "screen": "home"}))
    assert json.loads(message)["error"].startswith("something went wrong (ZeroDivisionError")
    assert "in dispatch_action" in json.loads(message)["traceback"]
    assert send_request("dispatch", **VALID_REQUEST)["view_model"]["ply"] == 0


def test_a_cancelled_search_does_not_change_the_next_one(game):
    def build_request(level):
        state = {"moves": get_won_game(game)[:4], "ply": 4, "human": 1, "level": level}
        changes = {"screen": "practice", "game": game.id, "action": {"type": "automatic_move"}}
        storage = {"local": {}, "session": {f"games/practice/{game.id}": json.dumps(state)}}
        return {"op": "dispatch", **VALID_REQUEST, **changes, "storage": storage}

    expected = send_request(**build_request(7))
    assert next(handle_request(json.dumps(build_request(99)))) == "{}"
    assert send_request(**build_request(7)) == expected

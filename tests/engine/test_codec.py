"""The annotation-driven JSON codec."""

from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Literal, NamedTuple

import pytest

from tercet.codec import (
    SPARSE,
    DecodeError,
    Key,
    Signed,
    Tagged,
    Words,
    decode,
    encode,
    format_json,
    parse_json,
)
from tercet.core.errors import TercetError
from tercet.core.rules import Side


class Point(NamedTuple):
    ply: int
    change: Signed = 0


class StepBack(Tagged): ...


class GoTo(Tagged):
    ply: int


@dataclass(frozen=True)
class Sample:
    run_id: Annotated[str, Key("run")]
    moves: Words = ()
    side: Side | None = Side.FIRST
    day: Annotated[date | None, SPARSE] = None
    value: float = 0
    points: tuple[Point, ...] = ()
    pair: tuple[str, bool] = ("", False)
    solved: frozenset[int] = frozenset()
    counts: dict[str, int] = field(default_factory=dict)
    result: Literal["1-0", "0-1"] = "1-0"
    action: StepBack | GoTo | None = None


def test_record_round_trips_under_its_declared_keys():
    members = {
        "run": "a",
        "moves": "f2 b2",
        "side": None,
        "day": "2027-01-02",
        "value": 0.5,
        "points": [{"ply": 1, "change": -2}],
        "pair": ["b", True],
        "solved": [1, 8],
        "counts": {"rules": 2},
        "result": "0-1",
        "action": {"type": "go_to", "ply": 3},
    }
    sample = decode(Sample, members)
    assert (sample.moves, sample.points, sample.action) == (("f2", "b2"), (Point(1, -2),), GoTo(3))
    assert parse_json(format_json(sample)) == members


def test_missing_keys_take_defaults_and_sparse_keys_are_omitted():
    sample = decode(Sample, {"run": "a", "unknown": 1})
    assert sample == Sample("a")
    assert "day" not in encode(sample)


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"run": None}, "run must be a string"),
        ({"side": True}, "side must be one of 0, 1"),
        ({"day": "today"}, "day must be a date"),
        ({"value": float("nan")}, "value must be a finite number"),
        ({"value": 10**400}, "value must be a finite number"),
        ({"points": [{"ply": -1}]}, "points.ply must be a non-negative integer"),
        ({"counts": {"rules": True}}, "counts.rules must be a non-negative integer"),
        ({"pair": ["a"]}, "pair must be a list of 2 items"),
        ({"result": []}, "result must be one of 1-0, 0-1"),
        ({"action": {"type": "fly"}}, "action.type must be one of step_back, go_to, got 'fly'"),
    ],
)
def test_invalid_member_is_named_by_its_path(members, message):
    with pytest.raises(DecodeError, match=message):
        decode(Sample, {"run": "a"} | members)


def test_deep_nesting_is_refused():
    with pytest.raises(TercetError, match="nested more than 64"):
        parse_json("[" * 100_000)

"""The JSON codec for stored documents, requests and seeds, driven by field annotations.

A record is a dataclass or a NamedTuple. Its fields may be `bool`, `int`, `float`, `str`, `date`,
an enum, a `Literal`, a record, a collection of those, a union with None, or a union of `Tagged`
records. An `int` is non-negative unless it is `Signed`. Unknown keys are ignored, and a missing key
takes the field's default.
"""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from datetime import date
from enum import Enum
from functools import cache, partial
from itertools import accumulate
from math import isfinite
from types import NoneType, UnionType
from typing import (
    Annotated,
    ClassVar,
    Literal,
    NamedTuple,
    TypeAlias,
    TypeVar,
    Union,
    cast,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
)

from tercet.core.errors import TercetError, quote

T = TypeVar("T")
Decoder: TypeAlias = Callable[[object], object]

Signed: TypeAlias = Annotated[int, "signed"]
Words: TypeAlias = Annotated[tuple[str, ...], "words"]  # A field stored as one spaced string.

_MAX_INTEGER = 1 << 40
_MAX_DEPTH = 64
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([][{}])')
_TYPE_NAMES: dict[type, str] = {
    bool: "true or false",
    str: "a string",
    list: "a list",
    dict: "an object",
}


class Key(NamedTuple):
    """`Annotated[T, Key("name")]` names a field's key, which is otherwise the field's name."""

    name: str = ""
    is_sparse: bool = False  # The key is omitted while the value is falsy, as its default must be.


SPARSE = Key(is_sparse=True)


@dataclass_transform(frozen_default=True)
class Tagged:
    """A frozen dataclass whose JSON has its class name, in snake case, under the key `type`."""

    tag: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.tag = re.sub("(?<=.)(?=[A-Z])", "_", cls.__name__).lower()
        dataclass(frozen=True)(cls)


class DecodeError(TercetError):
    """A JSON value that does not have its declared type."""

    def __init__(self, expected: str, path: str = "") -> None:
        super().__init__(f"{path or 'the value'} must be {expected}")
        self.expected, self.path = expected, path


class _Field(NamedTuple):
    name: str
    key: str
    annotation: object
    is_required: bool
    is_sparse: bool
    is_words: bool


def parse_json(text: str) -> object:
    """Like `json.loads`, but limited in depth: recursion in its C parser crashes Pyodide."""
    brackets = "".join(_STRING_OR_BRACKET.findall(text))
    depths = accumulate([1 if bracket in "[{" else -1 for bracket in brackets])
    if max(depths, default=0) > _MAX_DEPTH:
        raise TercetError(f"JSON is nested more than {_MAX_DEPTH} levels deep")
    try:
        return json.loads(text)
    except ValueError:
        raise TercetError("text is not valid JSON") from None


def format_json(value: object) -> str:
    return json.dumps(encode(value), separators=(",", ":"))


def encode(value: object) -> object:
    """`value` as dicts, lists and scalars."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Mapping):
        return {key: encode(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        value = sorted(value)
    if isinstance(value, list | tuple) and not _is_record(type(value)):
        return [encode(item) for item in value]
    members: dict[str, object] = {"type": value.tag} if isinstance(value, Tagged) else {}
    record_type: type = type(value)
    for field in list_fields(record_type):
        if (item := getattr(value, field.name)) or not field.is_sparse:
            members[field.key] = " ".join(item) if field.is_words else encode(item)
    return members


def decode(annotation: type[T], value: object) -> T:
    """Parsed JSON as an `annotation`. Raises `DecodeError`, with the path of the invalid member."""
    return cast(T, get_decoder(cast(object, annotation))(value))


@cache
def list_fields(record_type: type) -> list[_Field]:
    annotations = get_type_hints(record_type, include_extras=True)
    if is_dataclass(record_type):
        required = {f.name: f.default is f.default_factory is MISSING for f in fields(record_type)}
    else:
        required = {name: name not in vars(record_type)["_field_defaults"] for name in annotations}
    result = []
    for name, is_required in required.items():
        metadata = getattr(annotation := annotations[name], "__metadata__", ())
        key = next((item for item in metadata if isinstance(item, Key)), Key())
        is_words = "words" in metadata
        result.append(
            _Field(name, key.name or name, annotation, is_required, key.is_sparse, is_words)
        )
    return result


@cache
def get_decoder(annotation: object) -> Decoder:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        if "words" in arguments:
            return lambda value: tuple(_check_type(str, value).split())
        is_signed = "signed" in arguments
        return partial(_decode_integer, -_MAX_INTEGER) if is_signed else get_decoder(arguments[0])
    if origin is Literal:
        return partial(_decode_choice, {choice: choice for choice in arguments})
    if origin in (Union, UnionType):
        return _create_union_decoder(arguments)
    if isinstance(origin, type):
        return _create_collection_decoder(origin, arguments)
    if not isinstance(annotation, type):
        return get_decoder(vars(annotation)["__supertype__"])  # A `NewType`.
    if issubclass(annotation, Enum):
        return partial(_decode_choice, {member.value: member for member in annotation})
    if _is_record(annotation):
        record_type: type = annotation
        decoders = [(field, get_decoder(field.annotation)) for field in list_fields(record_type)]
        return partial(_decode_record, annotation, decoders)
    scalar_decoders: dict[type, Decoder] = {
        object: lambda value: value,
        int: partial(_decode_integer, 0),
        float: _decode_number,
        date: _decode_date,
    }
    return scalar_decoders.get(annotation) or partial(_check_type, annotation)


def _is_record(value_type: type) -> bool:
    return is_dataclass(value_type) or hasattr(value_type, "_fields")


def _create_union_decoder(members: tuple[type, ...]) -> Decoder:
    choices = [member for member in members if member is not NoneType]
    if len(choices) == 1:
        decode_choice = get_decoder(choices[0])
    else:
        decode_choice = partial(_decode_tagged, {vars(choice)["tag"]: choice for choice in choices})
    return lambda value: None if value is None and NoneType in members else decode_choice(value)


def _create_collection_decoder(origin: type, arguments: tuple[object, ...]) -> Decoder:
    if issubclass(origin, Mapping):
        decode_key, decode_item = map(get_decoder, arguments)
        return lambda value: {
            decode_key(key): _decode_member(key, decode_item, item)
            for key, item in _check_type(dict, value).items()
        }
    if origin is tuple and arguments[-1] is not Ellipsis:
        return partial(_decode_fixed_tuple, [*map(get_decoder, arguments)])
    container = origin if origin in (list, set, frozenset) else tuple
    decode_item = get_decoder(arguments[0])
    return lambda value: container([decode_item(item) for item in _check_type(list, value)])


def _decode_record(
    record_type: type, decoders: list[tuple[_Field, Decoder]], value: object
) -> object:
    members = _check_type(dict, value)
    return record_type(
        **{
            field.name: _decode_member(field.key, decoder, members.get(field.key))
            for field, decoder in decoders
            if field.is_required or field.key in members
        }
    )


def _decode_member(key: str, decoder: Decoder, value: object) -> object:
    try:
        return decoder(value)
    except DecodeError as error:
        raise DecodeError(error.expected, f"{key}.{error.path}".rstrip(".")) from None


def _decode_tagged(choices: Mapping[object, object], value: object) -> object:
    tag = _check_type(dict, value).get("type")
    return get_decoder(_decode_member("type", partial(_decode_choice, choices), tag))(value)


def _decode_fixed_tuple(decoders: list[Decoder], value: object) -> object:
    if len(items := _check_type(list, value)) != len(decoders):
        raise DecodeError(f"a list of {len(decoders)} items")
    return tuple([decoder(item) for decoder, item in zip(decoders, items, strict=True)])


def _decode_choice(choices: Mapping[object, object], value: object) -> object:
    if type(value) not in (str, int) or value not in choices:
        raise DecodeError(f"one of {', '.join(map(str, choices))}, got {quote(str(value))}")
    return choices[value]


def _decode_integer(minimum: int, value: object) -> int:
    if type(value) is not int or not minimum <= value <= _MAX_INTEGER:
        raise DecodeError("an integer" if minimum else "a non-negative integer")
    return value


def _decode_number(value: object) -> float:
    """JavaScript writes 1.0 as 1, and cannot parse what Python writes for NaN or an infinity."""
    if type(value) is float and isfinite(value):
        return value
    if type(value) is int and abs(value) <= _MAX_INTEGER:
        return value
    raise DecodeError("a finite number")


def _decode_date(value: object) -> date:
    try:
        return date.fromisoformat(_check_type(str, value))
    except ValueError:
        raise DecodeError("a date as YYYY-MM-DD") from None


def _check_type(expected_type: type[T], value: object) -> T:
    if type(value) is not expected_type:
        raise DecodeError(_TYPE_NAMES[expected_type])
    return value

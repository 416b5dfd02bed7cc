"""The parameters of a game's networks, one for each phase of the game, and their file format.

A file is a magic string and a zlib stream. For each network, that holds a header, the low bytes of
the int16 value weights, their high bytes, and the int8 policy weights.
"""

import struct
import zlib
from array import array
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tercet.core.errors import TercetError

SCALE = 1024  # Score units in one unit of log-odds.
POLICY_SIZE = 128  # A policy output for each target square, then for each origin square.

_MAGIC = b"TercetNN3"
# Row count, hidden unit count, and the fields of `Weights` that follow its matrices.
_HEADERS = {_MAGIC: struct.Struct("<HHhB?"), b"TercetNN2": struct.Struct("<HHhB")}
_FORMAT_1_HEADER = struct.Struct("<HHh")
_MAX_UNITS = 4096
_MAX_FILE_BYTES = 1 << 24  # After decompression.


class Weights(NamedTuple):
    """Each matrix has a row for each input feature, then a row of biases."""

    value_rows: list["array[int]"]  # int16, a column for each hidden unit.
    policy_rows: list["array[int]"]  # int8, `POLICY_SIZE` columns. Low outputs are searched first.
    output_bias: int
    output_multiplier: int = 1  # Lets a network with a wide range use coarser weights.
    is_squared: bool = False  # The activation is a clipped square, and not a ReLU.


def serialize_weights(networks: Sequence[Weights]) -> bytes:
    body = b""
    for value_rows, policy_rows, *output in networks:
        values = b"".join(value_rows)
        body += _HEADERS[_MAGIC].pack(len(value_rows), len(value_rows[0]), *output)
        body += values[0::2] + values[1::2] + b"".join(policy_rows)  # Compresses better apart.
    return _MAGIC + zlib.compress(body, 9)


def parse_weights(data: bytes) -> list[Weights]:
    header = _HEADERS[data[: len(_MAGIC)]]
    try:
        body = zlib.decompressobj().decompress(data[len(_MAGIC) :], _MAX_FILE_BYTES)
    except zlib.error as error:
        raise TercetError(f"invalid weights file: {error}") from None
    networks = []
    while body:
        row_count, unit_count, *output = _parse_header(header, body, POLICY_SIZE)
        size, body = row_count * unit_count, body[header.size :]
        values = bytearray(2 * size)
        values[0::2], values[1::2] = body[:size], body[size : 2 * size]
        end = 2 * size + row_count * POLICY_SIZE
        policy_rows = _split_rows(array("b", body[2 * size : end]), POLICY_SIZE)
        value_rows = _split_rows(array("h", values), unit_count)
        networks.append(Weights(value_rows, policy_rows, output[0], output[1], any(output[2:])))
        body = body[end:]
    return networks


def load_weights(
    default_path: Path, path: Path | None, input_counts: Sequence[int]
) -> list[Weights]:
    """Read `default_path`, or `path`, which must have the same phases.

    `input_counts` has the game's input count in each format, from 1 up. Each format has appended
    inputs, and those that a file lacks get zero weights. Format 1 has one network and no policy.
    """
    networks = parse_weights(default_path.read_bytes())
    if path:
        data, phase_count = path.read_bytes(), len(networks)
        if data.startswith(tuple(_HEADERS)):
            networks, expected = parse_weights(data), input_counts[1:]
        else:
            networks, expected = [_migrate_format_1(data, n) for n in networks], input_counts[:1]
        found = [len(weights.value_rows) - 1 for weights in networks]
        if len(found) != phase_count or not set(found).issubset(expected):
            raise TercetError(
                f"the weights are for another game: input counts {found}, "
                f"expected {[expected[-1]] * phase_count}"
            )
    return [_pad_inputs(weights, input_counts[-1]) for weights in networks]


def _pad_inputs(weights: Weights, input_count: int) -> Weights:
    value_rows, policy_rows = (
        [*rows, *[array(biases.typecode, [0]) * len(biases)] * (input_count - len(rows)), biases]
        for *rows, biases in (weights.value_rows, weights.policy_rows)
    )
    return weights._replace(value_rows=value_rows, policy_rows=policy_rows)


def _migrate_format_1(data: bytes, default: Weights) -> Weights:
    """Format 1 is a header and the value weights at twice `SCALE`, with a range beyond 16 bits."""
    row_count, unit_count, output_bias = _parse_header(_FORMAT_1_HEADER, data, policy_size=0)
    body = data[_FORMAT_1_HEADER.size :][: 2 * row_count * unit_count]
    values = array("h", [round(weight / 4) for weight in array("h", body)])
    return Weights(_split_rows(values, unit_count), default.policy_rows, output_bias // 4, 2)


def _parse_header(header: struct.Struct, data: bytes, policy_size: int) -> tuple[int, ...]:
    fields = header.unpack_from(data.ljust(header.size, b"\0"))
    row_count, unit_count, *_ = fields
    expected_size = header.size + row_count * (2 * unit_count + policy_size)
    if unit_count not in range(2, _MAX_UNITS + 1, 2) or not row_count or len(data) < expected_size:
        raise TercetError(f"invalid weights file: the header does not describe {len(data)} bytes")
    return fields


def _split_rows(matrix: "array[int]", width: int) -> list["array[int]"]:
    return [matrix[start : start + width] for start in range(0, len(matrix), width)]

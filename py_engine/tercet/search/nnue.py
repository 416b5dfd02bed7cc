"""An incrementally updated neural network, with Python's big integers as the vector unit.

The inputs are planes of 64 bits. An accumulator is one integer, so adding an input's weights to
every unit is one addition. From its lowest bit, it holds:

- a 16-bit lane for each hidden unit. Even units count for the side to move and odd ones against
  it; the magnitude of each output weight is folded into its unit.
- a constant lane that centres the output of ReLU units.
- an 8-bit lane for each policy output, which is linear in the inputs and orders moves.
- a guard lane, above which a game's adapter may keep counters of its own.

Training penalizes lanes and outputs near their limits. An overflow affects one score, and cannot
corrupt an accumulator, since the additions themselves are exact.
"""

from collections.abc import Callable, Sequence
from zlib import adler32

from tercet.core.bitboard import Bitboard
from tercet.search.weights import POLICY_SIZE, Weights

PLANE_SIZE = 64

_LANE_BITS = 16
_SIGN_SHIFT = _LANE_BITS - 1
# 2**16 is -1 modulo this, so one remainder adds the even lanes and subtracts the odd ones.
_MODULUS = (1 << _LANE_BITS) + 1
_OUTPUT_OFFSET = 0x7F00  # The remainder is never negative; the output ranges over about +-this.

# A squared unit's output is `clip(high_byte, 0, SQUARE_CLIP) ** 2 >> SQUARE_SHIFT`, a byte.
SQUARE_CLIP, SQUARE_SHIFT = 45, 3
_SQUARES = bytes([min(max(byte - 128, 0), SQUARE_CLIP) ** 2 >> SQUARE_SHIFT for byte in range(256)])


class Network:
    """`evaluate(bias + accumulate_features(planes))` is the score of `planes` for the mover."""

    def __init__(self, weights: Weights) -> None:
        unit_count = len(weights.value_rows[0])
        policy_shift = _LANE_BITS * (unit_count + 1)
        # Each lane is offset by half its range, so its top bit is set unless it is negative.
        value_signs = int.from_bytes(b"\0\x80" * (unit_count + 1), "little")
        signs = value_signs | int.from_bytes(b"\x80" * (POLICY_SIZE + 1), "little") << policy_shift
        *rows, biases = [
            (int.from_bytes(b"\0\0".join([bytes(value), bytes(policy)]), "little") ^ signs) - signs
            for value, policy in zip(weights.value_rows, weights.policy_rows, strict=True)
        ]
        self.rows = [rows[start : start + PLANE_SIZE] for start in range(0, len(rows), PLANE_SIZE)]
        self.bias = signs + biases + (_OUTPUT_OFFSET << _LANE_BITS * unit_count)
        self.bit_length = signs.bit_length()
        self.evaluate = (
            _create_squared_evaluator(weights)
            if weights.is_squared
            else _create_relu_evaluator(value_signs, weights)
        )
        self._policy_shift = policy_shift
        self._policy_mask = (1 << 8 * POLICY_SIZE) - 1

    @property
    def accumulator_bytes(self) -> int:
        return self.bit_length // 30 * 4  # An integer stores 30 bits in 4 bytes.

    def accumulate_features(self, planes: Sequence[Bitboard], first: int = 0, step: int = 1) -> int:
        """The sum of the rows of every bit of `planes`, numbered `first`, `first + step`, ..."""
        total = 0
        for plane in planes:
            while plane:  # Runs on cache misses in the search, where `iter_squares` is too slow.
                bit = plane.bit_length() - 1
                total += self.rows[first][bit]
                plane ^= 1 << bit
            first += step
        return total

    def get_policy(self, accumulator: int) -> bytes:
        policy = accumulator >> self._policy_shift & self._policy_mask
        return policy.to_bytes(POLICY_SIZE, "little")


def _create_squared_evaluator(weights: Weights) -> Callable[[int], int]:
    bias, multiplier = weights.output_bias, weights.output_multiplier
    byte_count = 2 * len(weights.value_rows[0])
    mask = (1 << 8 * byte_count) - 1

    def evaluate(accumulator: int) -> int:
        lanes = (accumulator & mask).to_bytes(byte_count, "little")
        # The low 16 bits of Adler-32 are a sum of bytes, and ten times as fast as `sum`.
        positive = adler32(lanes[1::4].translate(_SQUARES)) & 0xFFFF
        negative = adler32(lanes[3::4].translate(_SQUARES)) & 0xFFFF
        return (positive - negative + bias) * multiplier

    return evaluate


def _create_relu_evaluator(signs: int, weights: Weights) -> Callable[[int], int]:
    offset, multiplier = weights.output_bias - _OUTPUT_OFFSET, weights.output_multiplier

    def evaluate(accumulator: int) -> int:
        active = accumulator & signs
        relu_mask = active - (active >> _SIGN_SHIFT)
        return ((accumulator & relu_mask) % _MODULUS + offset) * multiplier

    return evaluate

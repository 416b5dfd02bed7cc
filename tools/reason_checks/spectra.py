"""Checks of the Spectra reasons."""

from itertools import pairwise

from tools.reason_checks.replay import EMPTY, Check, Replay, find_regions, find_squares, get_offset

_PRIMARIES = "ryb"


def _is_adjacent(first: str, second: str) -> bool:
    return sum(map(abs, get_offset(first, second))) == 1


def _find_mixed(r: Replay, index: int) -> set[str]:
    before, after = (find_squares(board, _PRIMARIES) for board in r.boards[index : index + 2])
    return before - after


def _is_dead_end(r: Replay, index: int) -> bool:
    return not any(_is_adjacent(r.targets[index], s) for s in find_squares(r.boards[index], EMPTY))


def _takes(r: Replay, index: int, name: str) -> bool:
    mixed = _find_mixed(r, index)
    return r.square == r.targets[index] and mixed == r.pieces and len(mixed) == r.numbers[name]


def _ends_chain(r: Replay, symbol: str) -> bool:
    """Each move mixes the one before, and `symbol` makes the last one on a dead end."""
    chain, last = r.reason.chain, r.reason.ply - 1
    return (
        chain == tuple(r.targets)
        and (r.numbers["length"], r.square) == (len(chain), chain[-1])
        and all(chain[a] in _find_mixed(r, b) for a, b in pairwise(range(len(chain))))
        and _is_dead_end(r, last)
        and r.get_symbol(last) == symbol
    )


def _refuses(r: Replay) -> bool:
    primaries, free = (find_squares(r.boards[0], symbols) for symbols in (_PRIMARIES, EMPTY))
    return not _find_mixed(r, 0) and any(_is_adjacent(a, b) for a in primaries for b in free)


def _find_dead_ends(r: Replay, symbol: str) -> set[str]:
    indices = [index for index in range(r.reason.ply) if r.get_symbol(index) == symbol]
    return {r.targets[i] for i in indices if _is_dead_end(r, i) and _find_mixed(r, i)}


def _counts_dead_ends(r: Replay, symbol: str) -> bool:
    squares = _find_dead_ends(r, symbol)
    is_counted = squares == set(r.reason.squares) and len(squares) == r.numbers["count"]
    return is_counted and EMPTY not in r.boards[-1].values()


def _find_parts(r: Replay) -> list[set[str]]:
    """The regions of empty squares that the first move's square used to join."""
    regions = find_regions(find_squares(r.boards[1], EMPTY), _is_adjacent)
    return [region for region in regions if any(_is_adjacent(r.targets[0], s) for s in region)]


def _leaves_pocket(r: Replay, symbol: str) -> bool:
    dead_ends = _find_dead_ends(r, symbol)
    is_counted = (len(dead_ends), len(r.pieces)) == (r.numbers["count"], r.numbers["size"])
    partitions = (find_regions(find_squares(board, EMPTY), _is_adjacent) for board in r.boards[1:])
    is_cut_off = any(len(regions) > 1 and r.pieces in regions for regions in partitions)
    return is_counted and is_cut_off and r.square in dead_ends & r.pieces


def _splits(r: Replay) -> bool:
    parts = _find_parts(r)
    return len(parts) > 1 and r.pieces in parts and len(r.pieces) == r.numbers["size"]


CHECKS: dict[str, Check] = {
    "takes_nothing": lambda r: not _find_mixed(r, 0),
    "takes_fewer": lambda r: len(_find_mixed(r, 0)) == r.numbers["taken"],
    "allows_multiple": lambda r: _takes(r, 1, "lost"),
    "gives_chain_at_once": lambda r: _ends_chain(r, r.them),
    "gives_chain": lambda r: _ends_chain(r, r.them),
    "gives_pocket": lambda r: _splits(r) and r.square in r.pieces & _find_dead_ends(r, r.them),
    "concedes_dead_ends": lambda r: _counts_dead_ends(r, r.them),
    "concedes_pocket": lambda r: _leaves_pocket(r, r.them),
    "gains_pocket": lambda r: _leaves_pocket(r, r.us),
    "few_dead_ends": lambda r: _counts_dead_ends(r, r.us),
    "no_split": lambda r: len(_find_parts(r)) < 2,
    "takes": lambda r: _takes(r, 0, "taken"),
    "ends_chain_at_once": lambda r: _is_dead_end(r, 0),
    "ends_chain": lambda r: _ends_chain(r, r.us),
    "refuses": _refuses,
    "refuses_for_chain_at_once": lambda r: _refuses(r) and _is_dead_end(r, 0),
    "refuses_for_chain": lambda r: _refuses(r) and _ends_chain(r, r.us),
    "splits": _splits,
    "makes_pocket": lambda r: _splits(r) and r.square in r.pieces & _find_dead_ends(r, r.us),
    "avoids_split": lambda r: len(_find_parts(r)) < 2,
    "gains_dead_ends": lambda r: _counts_dead_ends(r, r.us),
    "limits_dead_ends": lambda r: _counts_dead_ends(r, r.them),
}

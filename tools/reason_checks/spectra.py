"""Checks of the Spectra reasons."""

from itertools import pairwise, product

from tools.reason_checks.replay import (
    EMPTY,
    Cause,
    Check,
    Replay,
    find_regions,
    find_squares,
    get_offset,
)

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


def _count_dominoes(squares: set[str]) -> int:
    """The size of a maximum matching, by augmenting paths from one chequer colour."""
    partners: dict[str, str] = {}

    def augment_path(square: str, visited: set[str]) -> bool:
        for other in [s for s in squares if _is_adjacent(square, s)]:
            if other not in visited:
                visited.add(other)
                if other not in partners or augment_path(partners[other], visited):
                    partners[other] = square
                    return True
        return False

    return sum(augment_path(s, set()) for s in squares if sum(get_offset("a1", s)) % 2)


def _is_tiled(squares: set[str]) -> bool:
    return 2 * _count_dominoes(squares) == len(squares)


def _is_chain_lost(r: Replay) -> bool:
    """The opponent ends the chain exactly if every maximum matching covers the first drop."""
    free = find_squares(r.boards[1], EMPTY)
    return _count_dominoes(free | {r.targets[0]}) > _count_dominoes(free)


def _is_tiled_after_reply(r: Replay) -> bool:
    free = find_squares(r.boards[1], EMPTY)
    return any(_is_tiled(free - {s}) for s in free if _is_adjacent(s, r.targets[0]))


def _offers_dead_end(r: Replay) -> bool:
    free = find_squares(r.boards[1], EMPTY)
    dead_ends = (s for s in free if not any(_is_adjacent(s, other) for other in free))
    return any(_is_adjacent(square, r.targets[0]) for square in dead_ends)


def _count_threat(r: Replay) -> int:
    board = r.boards[1]
    primaries = find_squares(board, _PRIMARIES)
    return max(
        (
            sum(_is_adjacent(square, s) and board[s] != colour for s in primaries)
            for square, colour in product(find_squares(board, EMPTY), _PRIMARIES)
        ),
        default=0,
    )


def _get_lead(r: Replay) -> int:
    first, second = (len(find_squares(r.boards[-1], mixes)) for mixes in ("OGP", "ogp"))
    return second - first if r.side else first - second


def _splits(r: Replay) -> bool:
    parts = _find_parts(r)
    return len(parts) > 1 and r.pieces in parts and len(r.pieces) == r.numbers["size"]


def _fills_part(r: Replay) -> bool:
    """The chain stays in the part, and the side that enters second ends it on a dead end."""
    chain = r.reason.chain
    return (
        _splits(r)
        and set(chain) <= r.pieces
        and len(chain) % 2 == 0
        and all(_is_adjacent(*pair) for pair in pairwise(chain))
        and not any(_is_adjacent(chain[-1], square) for square in r.pieces - set(chain))
    )


CHECKS: dict[str, Check] = {
    "takes_nothing": lambda r: not _find_mixed(r, 0),
    "takes_fewer": lambda r: len(_find_mixed(r, 0)) == r.numbers["taken"],
    "allows_multiple": lambda r: _takes(r, 1, "lost"),
    "gives_chain_at_once": lambda r: _ends_chain(r, r.them),
    "gives_chain": lambda r: _ends_chain(r, r.them) and _is_chain_lost(r),
    "takes_bait": lambda r: _find_mixed(r, 0) == r.pieces != set(),
    "splits_for_opponent": lambda r: _fills_part(r) and _is_tiled_after_reply(r),
    "splits_for_mover": lambda r: _fills_part(r) and _is_tiled(find_squares(r.boards[1], EMPTY)),
    "keeps_chain": lambda r: not _is_chain_lost(r),
    **dict.fromkeys(
        ("ends_worse", "ends_better"),
        lambda r: r.match.outcome() and _get_lead(r) == r.numbers["lead"],
    ),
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
}

CAUSES = {
    **dict.fromkeys(
        ("takes_nothing", "takes_fewer"),
        Cause(lambda r: -len(_find_mixed(r, 0)), "takes", min_difference=1),
    ),
    "allows_multiple": Cause(_count_threat, "avoids_reply", min_difference=1),
    "takes_bait": Cause(lambda r: bool(_find_mixed(r, 0)), "refuses"),
    "gives_chain_at_once": Cause(_offers_dead_end, "keeps_chain avoids_reply"),
    "gives_chain": Cause(_is_chain_lost, "keeps_chain"),
    "splits_for_opponent": Cause(lambda r: len(_find_parts(r)) > 1, "avoids_split"),
    "no_split": Cause(lambda r: len(_find_parts(r)) < 2, "splits_for_mover"),
    "ends_worse": Cause(lambda r: -_get_lead(r), "ends_better", min_difference=1),
}

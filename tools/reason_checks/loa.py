"""Checks of the Lines of Action reasons."""

from itertools import product

from tools.reason_checks.replay import (
    EMPTY,
    Board,
    Cause,
    Check,
    Replay,
    compute_distance,
    find_regions,
    find_squares,
    get_offset,
)

_CENTRE = {file + rank for file, rank in product("cdef", "3456")}


def _find_groups(board: Board, symbol: str) -> list[set[str]]:
    return find_regions(find_squares(board, symbol), lambda a, b: compute_distance(a, b) == 1)


def _find_line(board: Board, start: str, end: str) -> set[str]:
    files, ranks = get_offset(start, end)
    offsets = {square: get_offset(start, square) for square in board}
    return {square for square, (file, rank) in offsets.items() if file * ranks == rank * files}


def _find_path(board: Board, start: str, end: str) -> set[str]:
    """The squares strictly between `start` and `end`."""
    length = compute_distance(start, end)
    return {
        square
        for square in _find_line(board, start, end) - {start, end}
        if compute_distance(start, square) + compute_distance(square, end) == length
    }


def _count_line(board: Board, start: str, end: str) -> int:
    return len(_find_line(board, start, end) & find_squares(board, "xo"))


def _can_move(board: Board, symbol: str, start: str, end: str) -> bool:
    files, ranks = get_offset(start, end)
    if (
        board[start] != symbol
        or board[end] in (symbol, "-")
        or files * ranks * (files**2 - ranks**2)
    ):
        return False
    is_clear = all(
        board[square] in (EMPTY, "-", symbol) for square in _find_path(board, start, end)
    )
    return is_clear and _count_line(board, start, end) == compute_distance(start, end)


def _connects(board: Board, symbol: str, start: str, end: str) -> bool:
    after = board | {start: EMPTY, end: symbol}
    return _can_move(board, symbol, start, end) and len(_find_groups(after, symbol)) == 1


def _can_connect(board: Board, symbol: str) -> bool:
    return any(
        _connects(board, symbol, *move) for move in product(find_squares(board, symbol), board)
    )


def _has_groups(r: Replay, symbol: str, direction: int) -> bool:
    """The last move changes the groups of `symbol` in `direction`, by the stated numbers."""
    before, after = (len(_find_groups(board, symbol)) for board in r.boards[-2:])
    is_counted = (before, after) == (r.numbers.get("before", before), r.numbers["after"])
    return is_counted and (not direction or (after - before) * direction > 0)


def _captures(r: Replay, index: int) -> bool:
    is_capture = r.boards[index][r.targets[index]] == r.get_symbol(index + 1)
    return is_capture and r.square in ("", r.targets[index])


def _find_blocked(r: Replay, index: int) -> set[str]:
    board, symbol = r.boards[index], r.get_symbol(index + 1)
    return {
        start
        for group in _find_groups(r.boards[index + 1], symbol)
        if not group & _CENTRE
        for start, end in product(group, _CENTRE)
        if _can_move(board, symbol, start, end)
        and r.targets[index] in _find_path(board, start, end)
    }


def _prevents(r: Replay, way: str) -> bool:
    before, after = r.boards[:2]
    start, end = r.reason.squares
    is_way = {
        "capture": r.targets[0] == start,
        "escape": r.origins[0] == end,
        "block": r.targets[0] in _find_path(before, start, end),
        "count": [_count_line(board, start, end) for board in (before, after)]
        == [r.numbers.get("before"), r.numbers.get("after")],
    }[way]
    if way == "escape":  # The move may still be legal, but it no longer captures.
        return is_way and _can_move(before, r.them, start, end)
    return (
        is_way
        and _can_move(before, r.them, start, end)
        and not _can_move(after, r.them, start, end)
    )


def _saves(r: Replay) -> bool:
    return _connects(r.boards[0], r.them, *r.reason.squares) and not _can_connect(
        r.boards[1], r.them
    )


def _check_stop(way: str) -> Check:
    def check(r: Replay) -> bool:
        assert r.fault is not None
        reply = r.fault.moves[1]
        return (reply[:2], reply[-2:]) == r.reason.squares and _prevents(r, way)

    return check


def _check_save(way: str) -> Check:
    return lambda r: _saves(r) and _prevents(r, way)


def _count_groups_after_capture(r: Replay) -> int:
    """The opponent's groups if the piece on the named square were captured, as it could be."""
    board = r.boards[0]
    is_possible = any(_can_move(board, r.us, start, r.square) for start in board)
    assert is_possible
    assert board[r.square] == r.boards[1][r.square] == r.them
    return len(_find_groups(board | {r.square: r.us}, r.them))


def _find_main_group(board: Board, symbol: str) -> set[str]:
    *others, largest = sorted(_find_groups(board, symbol), key=len)
    assert all(len(group) < len(largest) for group in others)
    return largest


def _approaches(r: Replay) -> bool:
    group = _find_main_group(r.boards[0], r.us)
    before, after = (min(compute_distance(a, b) for b in group) for a in (r.square, r.targets[0]))
    return r.square == r.origins[0] and after < before


def _escapes(r: Replay) -> bool:
    before, after = r.boards[:2]
    is_safe = not any(_can_move(after, r.them, start, r.targets[0]) for start in after)
    was_attacked = _can_move(before, r.them, r.reason.squares[1], r.square)
    return r.square == r.origins[0] and was_attacked and is_safe


def _unblocks(r: Replay) -> bool:
    is_crossed = r.square in _find_path(r.boards[0], r.origins[1], r.targets[1])
    return is_crossed and r.reason.squares == tuple(r.origins)


def _count_groups(r: Replay, symbol: str, ply: int = -1) -> int:
    return len(_find_groups(r.boards[ply], symbol))


def _is_capturable(r: Replay) -> bool:
    """Whether the piece that the fault names can be taken, wherever the first move leaves it."""
    assert r.fault is not None
    is_moved = r.square in (r.origins[0], r.fault.moves[0][-2:])
    squares = {r.square, r.targets[0]} if is_moved else {r.square}
    board = r.boards[1]
    return any(
        board[end] == r.us and _can_move(board, r.them, start, end)
        for start, end in product(board, squares)
    )


def _create_reply_cause(is_present: Check) -> Cause:
    return Cause(lambda r: r.reason.ply > 1 and bool(is_present(r)), "avoids_reply")


_WAYS = ("capture", "escape", "block", "count")

CHECKS: dict[str, Check] = {
    "helpful_capture": lambda r: (
        {r.square} in _find_groups(r.boards[0], r.them)
        and _captures(r, 0)
        and _has_groups(r, r.them, -1)
    ),
    "allows_cut": lambda r: _captures(r, 1) and _has_groups(r, r.us, 1),
    "allows_capture": lambda r: _captures(r, 1),
    "loses_centre": lambda r: _captures(r, 1) and r.square in _CENTRE,
    "lands_in_capture": lambda r: _captures(r, 1) and r.targets[0] == r.targets[1],
    "misses_capture": lambda r: not _captures(r, 0),
    "misses_cut": lambda r: not _captures(r, 0),
    "allows_threat": lambda r: _connects(r.boards[2], r.them, *r.reason.squares),
    "no_threat": lambda r: not _can_connect(r.boards[1], r.us),
    "splits": lambda r: _has_groups(r, r.us, 1),
    "stays_apart": lambda r: _has_groups(r, r.us, 0),
    "allows_join": lambda r: _has_groups(r, r.them, -1),
    "unblocks": _unblocks,
    "allows_block": lambda r: _find_blocked(r, 1) == set(r.reason.squares),
    "blocks_nothing": lambda r: not _find_blocked(r, 0),
    "leaves_centre": lambda r: (
        r.square == r.origins[0] and r.square in _CENTRE and r.targets[0] not in _CENTRE
    ),
    "lands_on_edge": lambda r: set(r.targets[0]) & set("ah18"),
    "stays_outside": lambda r: r.targets[0] not in _CENTRE,
    "leaves_straggler": lambda r: (
        r.square in find_squares(r.boards[1], r.us) - _find_main_group(r.boards[1], r.us)
    ),
    **dict.fromkeys(
        ("later_worse", "later_better"), lambda r: _count_groups(r, r.us) == r.numbers["after"]
    ),
    **{f"stops_by_{way}": _check_stop(way) for way in _WAYS},
    **{f"saves_by_{way}": _check_save(way) for way in _WAYS},
    "saves_by_cut": lambda r: (
        _captures(r, 0)
        and _can_connect(r.boards[0], r.them)
        and not _can_connect(r.boards[1], r.them)
    ),
    "saves": _saves,
    "threatens": lambda r: _connects(r.boards[1], r.us, *r.reason.squares),
    "cuts": lambda r: _captures(r, 0) and _has_groups(r, r.them, 1),
    "captures": lambda r: _captures(r, 0) and {r.square} not in _find_groups(r.boards[0], r.them),
    "captures_in_centre": lambda r: _captures(r, 0) and r.square in _CENTRE,
    "prepares_capture": lambda r: _captures(r, 2),
    "declines_capture": lambda r: _count_groups_after_capture(r) == 1,
    "declines_helpful_capture": lambda r: (
        _count_groups_after_capture(r) < len(_find_groups(r.boards[0], r.them))
    ),
    "joins": lambda r: _has_groups(r, r.us, -1),
    "escapes": _escapes,
    "blocks": lambda r: _find_blocked(r, 0) == set(r.reason.squares),
    "enters_centre": lambda r: (
        r.square == r.origins[0] and r.square not in _CENTRE and r.targets[0] in _CENTRE
    ),
    "approaches": _approaches,
}

CAUSES = {
    "helpful_capture": Cause(
        lambda r: _count_groups(r, r.them, 1) < _count_groups(r, r.them, 0), "avoids_fault"
    ),
    **dict.fromkeys(
        ("allows_cut", "allows_capture", "lands_in_capture", "loses_centre"),
        Cause(_is_capturable, "avoids_reply stops_by_ saves"),
    ),
    **dict.fromkeys(
        ("misses_cut", "misses_capture"),
        Cause(lambda r: r.boards[0][r.targets[0]] != r.them, "cuts captures"),
    ),
    "allows_threat": _create_reply_cause(lambda r: _can_connect(r.boards[2], r.them)),
    "no_threat": Cause(lambda r: not _can_connect(r.boards[1], r.us), "threatens"),
    "splits": Cause(
        lambda r: _count_groups(r, r.us, 1) > _count_groups(r, r.us, 0), "avoids_fault"
    ),
    "stays_apart": Cause(lambda r: _count_groups(r, r.us), "joins", min_difference=1),
    "allows_join": _create_reply_cause(
        lambda r: _count_groups(r, r.them, 2) < _count_groups(r, r.them, 1)
    ),
    "unblocks": _create_reply_cause(
        lambda r: r.square in _find_path(r.boards[1], r.origins[1], r.targets[1])
    ),
    "allows_block": _create_reply_cause(lambda r: _find_blocked(r, 1)),
    "blocks_nothing": Cause(lambda r: not _find_blocked(r, 0), "blocks"),
    "leaves_centre": Cause(
        lambda r: r.origins[0] in _CENTRE and r.targets[0] not in _CENTRE, "avoids_fault"
    ),
    "lands_on_edge": Cause(lambda r: bool(set(r.targets[0]) & set("ah18")), "avoids_fault"),
    "stays_outside": Cause(lambda r: r.targets[0] not in _CENTRE, "enters_centre"),
    "leaves_straggler": Cause(lambda r: r.square != r.origins[0], "approaches"),
    "later_worse": Cause(lambda r: _count_groups(r, r.us), "later_better", min_difference=1),
}

"""Checks of the Ataxx reasons."""

from tools.reason_checks.replay import (
    EMPTY,
    Board,
    Cause,
    Check,
    Replay,
    compute_distance,
    find_squares,
)


def _find_near(board: Board, square: str, symbol: str, distance: int = 1) -> set[str]:
    return {s for s in find_squares(board, symbol) if 0 < compute_distance(s, square) <= distance}


def _find_targets(board: Board, symbol: str) -> set[str]:
    return {s for s in find_squares(board, EMPTY) if _find_near(board, s, symbol, 2)}


def _find_safe(board: Board, symbol: str) -> set[str]:
    return {s for s in find_squares(board, symbol) if not _find_near(board, s, EMPTY)}


def _takes(r: Replay, index: int, name: str) -> bool:
    """The move at `index` flips exactly the marked pieces, from the named square."""
    flipped = find_squares(r.boards[index], r.get_symbol(index + 1))
    flipped &= find_squares(r.boards[index + 1], r.get_symbol(index))
    is_at_square = r.square in ("", r.targets[index])
    return is_at_square and flipped == r.pieces and len(flipped) == r.numbers[name]


def _threatens(r: Replay, ply: int, name: str) -> bool:
    """After `ply` moves, the opponent can flip exactly the marked pieces from the named square."""
    board = r.boards[ply]
    is_counted = _find_near(board, r.square, r.us) == r.pieces and len(r.pieces) == r.numbers[name]
    return is_counted and r.square in _find_targets(board, r.them)


def _count_threat(r: Replay) -> int:
    board = r.boards[1]
    return max((len(_find_near(board, s, r.us)) for s in _find_targets(board, r.them)), default=0)


def _limits_loss(r: Replay) -> bool:
    return _count_threat(r) == r.numbers.get("exposed", 0)


def _count_flips(r: Replay, index: int) -> int:
    return len(_find_near(r.boards[index], r.targets[index], r.get_symbol(index + 1)))


def _get_lead(r: Replay) -> int:
    return len(find_squares(r.boards[-1], r.us)) - len(find_squares(r.boards[-1], r.them))


def _count_safe_change(r: Replay, symbol: str, start: int, end: int) -> int:
    """The pieces that are safe after `end` moves, but not after `start`."""
    return len(_find_safe(r.boards[end], symbol) - _find_safe(r.boards[start], symbol))


def _makes_safe(r: Replay, index: int) -> bool:
    before, after = (_find_safe(r.boards[i], r.get_symbol(index)) for i in (index, index + 1))
    is_counted = after - before == r.pieces and len(r.pieces) == r.numbers["safe"]
    return is_counted and r.square in ("", r.targets[index])


def _opens_safe(r: Replay) -> bool:
    opened = _find_safe(r.boards[0], r.us) - _find_safe(r.boards[1], r.us) - {r.square}
    is_counted = opened == r.pieces and len(opened) == r.numbers["opened"]
    return is_counted and _is_jump_origin(r) and opened <= _find_near(r.boards[1], r.square, r.us)


def _fills_board(r: Replay, symbol: str) -> bool:
    is_last = find_squares(r.boards[-2], EMPTY) == {r.square} and EMPTY not in r.boards[-1].values()
    return is_last and r.get_symbol(r.reason.ply - 1) == symbol


def _is_clone(r: Replay) -> bool:
    before, after = (find_squares(board, EMPTY) for board in r.boards[:2])
    return after < before


def _is_jump_origin(r: Replay) -> bool:
    return (r.boards[0][r.square], r.boards[1][r.square]) == (r.us, EMPTY)


def _shuts_out(r: Replay) -> bool:
    before, after = (_find_targets(board, r.them) for board in r.boards[:2])
    return set(r.reason.squares) <= (before - after) & find_squares(r.boards[1], EMPTY)


def _count_safe_flips(r: Replay) -> int:
    return len(_find_safe(r.boards[2], r.them) & find_squares(r.boards[1], r.us))


CHECKS: dict[str, Check] = {
    "opens_hole": lambda r: _is_jump_origin(r) and _takes(r, 1, "lost"),
    "leaves_hole": lambda r: _takes(r, 1, "lost"),
    "allows_take": lambda r: _takes(r, 1, "lost"),
    "takes_fewer": lambda r: _takes(r, 0, "taken"),
    "takes_nothing": lambda r: _takes(r, 0, "taken") and not r.pieces,
    "jumps": _is_jump_origin,
    "loses_exchange": lambda r: _takes(r, 1, "lost") and _count_flips(r, 0) == r.numbers["taken"],
    **dict.fromkeys(("later_worse", "later_better"), lambda r: _get_lead(r) == r.numbers["lead"]),
    **dict.fromkeys(
        ("ends_worse", "ends_better"),
        lambda r: r.match.outcome() and _get_lead(r) == r.numbers["lead"],
    ),
    "opens_safe": _opens_safe,
    "allows_safe": lambda r: _takes(r, 1, "lost") and _count_safe_flips(r) == r.numbers["safe"],
    "makes_fewer_safe": lambda r: _makes_safe(r, 0),
    "makes_none_safe": lambda r: _makes_safe(r, 0) and not r.pieces,
    "gives_last_square": lambda r: _fills_board(r, r.them),
    "runs_out_of_moves": lambda r: not _find_targets(r.boards[2], r.us),
    "leaves_in_reach": lambda r: set(r.reason.squares) <= _find_targets(r.boards[1], r.them),
    "exploits_hole": lambda r: _takes(r, 0, "taken"),
    "takes": lambda r: _takes(r, 0, "taken"),
    "clones_and_takes": lambda r: _is_clone(r) and _takes(r, 0, "taken"),
    "wins_exchange": lambda r: _takes(r, 0, "taken") and _limits_loss(r),
    "takes_safely": lambda r: (
        _takes(r, 0, "taken") and _limits_loss(r) and not r.numbers["exposed"]
    ),
    "clones": _is_clone,
    "clones_safely": lambda r: _is_clone(r) and _limits_loss(r),
    "limits_loss": _limits_loss,
    "is_safe": lambda r: _limits_loss(r) and not r.numbers["exposed"],
    "fills_hole": lambda r: r.square == r.targets[0] and _threatens(r, 0, "saved"),
    "makes_safe": lambda r: _makes_safe(r, 0),
    "gets_last_square": lambda r: _fills_board(r, r.us),
    "leaves_no_move": lambda r: not _find_targets(r.boards[1], r.them),
    "shuts_out": _shuts_out,
}

CAUSES = {
    **dict.fromkeys(
        ("opens_hole", "leaves_hole", "allows_take"),
        Cause(_count_threat, "limits_loss is_safe fills_hole"),
    ),
    "loses_exchange": Cause(lambda r: _count_threat(r) - _count_flips(r, 0), "wins_exchange"),
    **dict.fromkeys(
        ("takes_fewer", "takes_nothing"), Cause(lambda r: -_count_flips(r, 0), "takes")
    ),
    "jumps": Cause(lambda r: not _is_clone(r), "clones clones_safely"),
    "opens_safe": Cause(
        lambda r: (
            len(_find_safe(r.boards[0], r.us) - _find_safe(r.boards[1], r.us) - {r.origins[0]}) > 1
        ),
        "avoids_fault",
    ),
    "allows_safe": Cause(
        lambda r: (
            r.reason.ply > 1
            and _count_safe_change(r, r.them, 1, 2) > 1
            and bool(_count_safe_flips(r))
        ),
        "avoids_reply",
    ),
    **dict.fromkeys(
        ("makes_fewer_safe", "makes_none_safe"),
        Cause(lambda r: -_count_safe_change(r, r.us, 0, 1), "makes_safe"),
    ),
    "gives_last_square": Cause(lambda r: r.reason.ply % 2 == 0, "gets_last_square"),
    "runs_out_of_moves": Cause(
        lambda r: (
            r.reason.ply > 1 and not r.match.outcome() and not _find_targets(r.boards[2], r.us)
        ),
        "avoids_reply",
    ),
    "leaves_in_reach": Cause(
        lambda r: set(r.reason.squares) <= _find_targets(r.boards[1], r.them), "shuts_out"
    ),
    "later_worse": Cause(lambda r: -_get_lead(r), "later_better"),
    "ends_worse": Cause(lambda r: -_get_lead(r), "ends_better", min_difference=1),
}

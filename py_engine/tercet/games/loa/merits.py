"""What a Lines of Action move achieves: captures, groups, blocks and the centre."""

from collections.abc import Iterator
from typing import TypeAlias

from tercet.core.bitboard import iter_squares
from tercet.core.rules import Move
from tercet.games.base.reason import Reason, Variation
from tercet.games.loa.geometry import (
    compute_distance,
    find_blocked_pieces,
    find_main_group,
    find_slide,
    find_winning_moves,
    get_origin,
    is_central,
    pass_turn,
)
from tercet.games.loa.rules import LoaPosition, find_groups, is_connected

LoaVariation: TypeAlias = Variation[LoaPosition]

_MAX_ENDGAME_GROUPS = 3


def find_merits(line: LoaVariation) -> Iterator[Reason]:
    reasons = [
        find_stopped_connection(line),
        find_cut(line),
        _find_declined_connection(line),
        None if line.is_longest else find_connection_threat(line, 1, "threatens"),
        find_capture(line),
        find_join(line),
        _find_escape(line),
        find_block(line, 0, "blocks"),
        _find_declined_capture(line),
        find_centralization(line),
        find_approach(line),
        _find_capture_threat(line),
    ]
    yield from filter(None, reasons)


def describe_prevention(line: LoaVariation, threat: Move, prefix: str) -> Reason | None:
    """How the first move of `line` defeats `threat`, a legal move of the opponent before it."""
    move, origin = line.moves[0], get_origin(threat)
    squares = [origin, threat.target]
    if move.target == origin:
        return line.create_reason(f"{prefix}_by_capture", 1, squares)
    if move.origin == threat.target:
        return line.create_reason(f"{prefix}_by_escape", 1, squares)
    old = find_slide(pass_turn(line.positions[0]), threat)
    if move.target in old.path[:-1]:
        return line.create_reason(f"{prefix}_by_block", 1, squares)
    before, after = old.distance, find_slide(line.positions[1], threat).distance
    if before != after:
        return line.create_reason(f"{prefix}_by_count", 1, squares, before=before, after=after)
    return None


def find_connection_threat(line: LoaVariation, ply: int, kind: str) -> Reason | None:
    """A move with which the side that made move number `ply` would connect on its next turn."""
    threats = find_winning_moves(pass_turn(line.positions[ply])) if ply <= len(line.moves) else []
    if not threats:
        return None
    return line.create_reason(kind, ply, [get_origin(threats[0]), threats[0].target])


def find_cut(line: LoaVariation) -> Reason | None:
    before, after = (count_groups(line, ply)[1] for ply in (0, 1))
    if after <= before:
        return None
    target = line.moves[0].target
    return line.create_reason("cuts", 1, [target], 1 << target, after=after)


def find_capture(line: LoaVariation) -> Reason | None:
    """A capture that neither splits the opponent nor removes a whole group."""
    if not is_capture(line, 0) or count_groups(line, 0)[1] != count_groups(line, 1)[1]:
        return None
    target = line.moves[0].target
    kind = "captures_in_centre" if is_central(target) else "captures"
    return line.create_reason(kind, 1, [target], 1 << target)


def _find_capture_threat(line: LoaVariation) -> Reason | None:
    """The mover's second move captures a piece that is not alone, after a quiet reply."""
    if not is_capture(line, 2) or is_capture(line, 1):
        return None
    if count_groups(line, 3)[1] < count_groups(line, 2)[1]:
        return None
    return line.create_reason("prepares_capture", 3, [line.moves[2].target])


def find_join(line: LoaVariation) -> Reason | None:
    before, after = (count_groups(line, ply)[0] for ply in (0, 1))
    if after >= before:
        return None
    return line.create_reason("joins", 1, [line.moves[0].target], before=before, after=after)


def find_block(line: LoaVariation, index: int, kind: str) -> Reason | None:
    if index >= len(line.moves):
        return None
    pieces = find_blocked_pieces(line.positions[index], line.moves[index])
    return line.create_reason(kind, index + 1, iter_squares(pieces), pieces) if pieces else None


def find_centralization(line: LoaVariation) -> Reason | None:
    origin, target = get_origin(line.moves[0]), line.moves[0].target
    if is_central(origin) or not is_central(target):
        return None
    return line.create_reason("enters_centre", 1, [origin, target])


def find_approach(line: LoaVariation) -> Reason | None:
    """A piece outside the largest group moves closer to it."""
    origin, target = get_origin(line.moves[0]), line.moves[0].target
    main_group = find_main_group(line.positions[0].own)
    if not main_group or compute_distance(target, main_group) >= compute_distance(
        origin, main_group
    ):
        return None
    return line.create_reason("approaches", 1, [origin])


def is_capture(line: LoaVariation, index: int) -> bool:
    return index < len(line.moves) and line.positions[index].enemy != line.positions[index + 1].own


def count_groups(line: LoaVariation, ply: int) -> tuple[int, int]:
    """The groups of the mover and of the opponent after `ply` moves, or at the end of `line`."""
    counts = line.positions[min(ply, len(line.moves))].get_counts()["groups"]
    return counts[line.side], counts[line.side.other]


def find_stopped_connection(line: LoaVariation) -> Reason | None:
    threats = find_winning_moves(pass_turn(line.positions[0]))
    if not threats or line.positions[1].outcome() or find_winning_moves(line.positions[1]):
        return None
    threat = threats[0]
    if is_capture(line, 0) and line.moves[0].target != threat.origin:
        return line.create_reason("saves_by_cut", 1, [line.moves[0].target])
    return describe_prevention(line, threat, "saves") or line.create_reason(
        "saves", 1, [get_origin(threat), threat.target]
    )


def _find_escape(line: LoaVariation) -> Reason | None:
    """A piece that could be captured moves to a square where it cannot be."""
    move = line.moves[0]
    threats = pass_turn(line.positions[0]).generate_moves()
    attacker = next((threat.origin for threat in threats if threat.target == move.origin), None)
    replies = line.positions[1].generate_moves()
    if attacker is None or not replies or any(reply.target == move.target for reply in replies):
        return None
    return line.create_reason("escapes", 1, [get_origin(move), attacker])


def _find_declined_connection(line: LoaVariation) -> Reason | None:
    """A capture, not played, that would connect the opponent alone."""
    position = line.positions[0]
    if not is_capture(line, 0):
        for move in position.generate_moves():
            after = position.play(move)
            if is_connected(after.own) and not is_connected(after.enemy):
                return line.create_reason("declines_capture", 1, [move.target])
    return None


def _find_declined_capture(line: LoaVariation) -> Reason | None:
    """A capture, not played, of an isolated piece of a nearly connected opponent."""
    position = line.positions[0]
    groups = find_groups(position.enemy)
    if not is_capture(line, 0) and len(groups) <= _MAX_ENDGAME_GROUPS:
        for move in position.generate_moves():
            if 1 << move.target in groups:
                return line.create_reason("declines_helpful_capture", 1, [move.target])
    return None

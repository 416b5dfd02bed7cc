"""Why one Lines of Action move is worse than another."""

from collections.abc import Iterator

from tercet.games.base.reason import Contrast, Explainer, Reason
from tercet.games.loa.geometry import (
    EDGE,
    find_main_group,
    find_slide,
    get_origin,
    is_central,
    pass_turn,
)
from tercet.games.loa.merits import (
    LoaVariation,
    count_groups,
    describe_prevention,
    find_approach,
    find_block,
    find_capture,
    find_capture_threat,
    find_centralization,
    find_connection_threat,
    find_cut,
    find_join,
    find_merits,
    find_stopped_connection,
    is_capture,
)
from tercet.games.loa.phrases import PHRASES, RESULT_TOPICS


def find_contrasts(played: LoaVariation, best: LoaVariation) -> Iterator[Contrast]:
    yield from _contrast_captures(played, best)
    yield from _contrast_threats(played, best)
    yield from _contrast_groups(played, best)
    if _is_moved_piece_captured(played) and not _is_moved_piece_captured(best):
        yield _describe_loss(played), None
    yield from _contrast_centralization(played, best)
    yield from _contrast_blocks(played, best)
    yield from _contrast_later_moves(played, best)


def find_defence(played: LoaVariation, best: LoaVariation) -> Reason | None:
    threats = pass_turn(best.positions[0]).generate_moves()
    if len(played.moves) < 2 or played.moves[1] not in threats:
        return None
    return describe_prevention(best, played.moves[1], "stops") or find_stopped_connection(best)


def _contrast_captures(played: LoaVariation, best: LoaVariation) -> Iterator[Contrast]:
    before, after = (count_groups(played, ply)[1] for ply in (0, 1))
    if after < min(before, count_groups(best, 1)[1]):
        square = played.moves[0].target
        yield played.create_reason("helpful_capture", 1, [square], before=before, after=after), None
    if is_capture(played, 1):
        square, after = played.moves[1].target, count_groups(played, 2)[0]
        is_net_loss = _count_net_captures(played) < _count_net_captures(best)
        if after > max(count_groups(played, 1)[0], count_groups(best, 2)[0]):
            fault = played.create_reason("allows_cut", 2, [square], after=after)
            yield fault, find_defence(played, best)
        elif is_net_loss and not is_capture(best, 1):
            yield _describe_loss(played), find_defence(played, best)
    if not is_capture(played, 0) and (merit := find_cut(best) or find_capture(best)):
        yield played.create_reason("misses_capture"), merit


def _contrast_threats(played: LoaVariation, best: LoaVariation) -> Iterator[Contrast]:
    fault = find_connection_threat(played, 2, "allows_threat")
    if fault and not find_connection_threat(best, 2, "allows_threat"):
        yield fault, find_defence(played, best)
    merit = find_connection_threat(best, 1, "threatens")
    is_over = played.positions[1].outcome()
    if merit and not is_over and not find_connection_threat(played, 1, "threatens"):
        yield played.create_reason("no_threat"), merit


def _contrast_groups(played: LoaVariation, best: LoaVariation) -> Iterator[Contrast]:
    before, after = (count_groups(played, ply)[0] for ply in (0, 1))
    best_count = count_groups(best, 1)[0]
    if after > max(before, best_count):
        fault = played.create_reason(
            "splits", 1, [played.moves[0].target], before=before, after=after
        )
        yield fault, find_join(best) or best.create_reason("stays_together", after=best_count)
    if after > best_count and (merit := find_join(best)):
        yield played.create_reason("stays_apart", after=after), merit
    before, after = (count_groups(played, ply)[1] for ply in (1, 2))
    if after < min(before, count_groups(best, 2)[1]):
        square = played.moves[1].target
        fault = played.create_reason("allows_join", 2, [square], before=before, after=after)
        yield fault, find_defence(played, best)


def _contrast_centralization(played: LoaVariation, best: LoaVariation) -> Iterator[Contrast]:
    origin, target = get_origin(played.moves[0]), played.moves[0].target
    best_origin, best_target = get_origin(best.moves[0]), best.moves[0].target
    merit = find_centralization(best)
    if not is_central(target):
        if is_central(origin) and (is_central(best_target) or not is_central(best_origin)):
            yield played.create_reason("leaves_centre", 1, [origin]), merit
        elif EDGE >> target & 1 and not EDGE >> best_target & 1:
            yield played.create_reason("lands_on_edge", 1, [target]), merit
        elif merit:
            yield played.create_reason("stays_outside", 1, [target]), merit


def _contrast_blocks(played: LoaVariation, best: LoaVariation) -> Iterator[Contrast]:
    if len(played.moves) < 2:
        return
    origin, reply = get_origin(played.moves[0]), played.moves[1]
    slide = find_slide(pass_turn(played.positions[0]), reply)
    was_blocked = (
        slide.obstacle == origin and origin in find_slide(played.positions[1], reply).path[:-1]
    )
    if was_blocked and best.moves[0].origin != origin:
        yield played.create_reason("unblocks", 2, [origin, get_origin(reply)]), None
    merit = find_block(best, 0, "blocks")
    if merit and not find_block(played, 0, "blocks"):
        yield played.create_reason("blocks_nothing"), merit
    fault = find_block(played, 1, "allows_block")
    if fault and not find_block(best, 1, "allows_block"):
        yield fault, find_defence(played, best)


def _contrast_later_moves(played: LoaVariation, best: LoaVariation) -> Iterator[Contrast]:
    straggler = get_origin(best.moves[0])
    main_group = find_main_group(played.positions[1].enemy)
    is_left_out = straggler != played.moves[0].origin and not main_group >> straggler & 1
    merit = find_approach(best) or find_centralization(best)
    if merit and main_group and is_left_out:
        yield played.create_reason("leaves_straggler", 1, [straggler]), merit
    if _count_net_captures(played) < _count_net_captures(best):
        if is_capture(played, 1):
            yield _describe_loss(played), None
        elif is_capture(played, 3):
            yield played.create_reason("later_capture", 4, [played.moves[3].target]), None
        elif not is_capture(played, 0) and (merit := find_capture_threat(best)):
            yield played.create_reason("captures_nothing"), merit
    if merit := find_defence(played, best):
        reply = played.moves[1]
        if is_capture(played, 1):
            yield _describe_loss(played), merit
        elif is_central(reply.target) and not is_central(get_origin(reply)):
            yield played.create_reason("allows_centre", 2, [reply.target]), merit


def _describe_loss(line: LoaVariation) -> Reason:
    kind = "lands_in_capture" if _is_moved_piece_captured(line) else "allows_capture"
    return line.create_reason(kind, 2, [line.moves[1].target])


def _is_moved_piece_captured(line: LoaVariation) -> bool:
    return is_capture(line, 1) and line.moves[1].target == line.moves[0].target


def _count_net_captures(line: LoaVariation) -> int:
    """The mover's captures less the opponent's, in the first four plies."""
    return sum((-1) ** index * is_capture(line, index) for index in range(4))


EXPLAINER = Explainer(
    phrases=PHRASES,
    result_topics=RESULT_TOPICS,
    find_merits=find_merits,
    find_contrasts=find_contrasts,
    find_defence=find_defence,
    review_nodes=52_000,
)

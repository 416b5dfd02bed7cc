"""Why one Lines of Action move is worse than another."""

from collections.abc import Iterator

from tercet.core.bitboard import format_square
from tercet.games.base.reason import Contrast, Explainer, Reason, contrast_avoided
from tercet.games.loa.geometry import (
    CENTRE,
    EDGE,
    find_main_group,
    find_slide,
    get_origin,
    is_central,
    pass_turn,
)
from tercet.games.loa.lines import GRID
from tercet.games.loa.merits import (
    LoaVariation,
    count_groups,
    describe_prevention,
    find_approach,
    find_block,
    find_capture,
    find_centralization,
    find_connection_threat,
    find_cut,
    find_join,
    find_merits,
    find_stopped_connection,
    is_capture,
)
from tercet.games.loa.phrases import GENERAL_TOPIC, PHRASES, RESULT_TOPICS

_COMPARED_PLIES = (4, 6)  # Where the lines are compared if no feature explains the loss.


def find_contrasts(played: LoaVariation, best: LoaVariation) -> Iterator[Contrast]:
    yield from contrast_avoided(played, best, _find_helpful_capture)
    yield from _contrast_losses(played, best)
    if not is_capture(played, 0) and (merit := find_cut(best)):
        yield played.create_reason("misses_cut"), merit
    yield from contrast_avoided(played, best, _find_allowed_threat)
    merit = find_connection_threat(best, 1, "threatens")
    is_over = played.positions[1].outcome()
    if merit and not is_over and not find_connection_threat(played, 1, "threatens"):
        yield played.create_reason("no_threat"), merit
    is_capture_missed = not is_capture(played, 0) and _has_fewer_captures(played, best)
    if is_capture_missed and (merit := find_capture(best)):
        yield played.create_reason("misses_capture"), merit
    yield from contrast_avoided(played, best, _find_split, _find_centre_exit, _find_unblock)
    yield from _contrast_omissions(played, best)
    yield from contrast_avoided(played, best, _find_edge_move, _find_allowed_join)
    yield from contrast_avoided(played, best, lambda line: find_block(line, 1, "allows_block"))
    yield from _contrast_later_groups(played, best)


def find_defence(played: LoaVariation, best: LoaVariation) -> Reason | None:
    threats = pass_turn(best.positions[0]).generate_moves()
    if len(played.moves) < 2 or played.moves[1] not in threats:
        return None
    return describe_prevention(best, played.moves[1], "stops") or find_stopped_connection(best)


def _contrast_losses(played: LoaVariation, best: LoaVariation) -> Iterator[Contrast]:
    """A capture in reply to `played`, if neither that piece nor the moved one hangs in `best`."""
    if not is_capture(played, 1) or is_capture(best, 1):
        return
    square, count = played.moves[1].target, count_groups(played, 2)[0]
    is_moved_piece = square == played.moves[0].target
    has_moved = is_moved_piece or square == best.moves[0].origin
    after = best.positions[1]
    attacked = {reply.target for reply in after.generate_moves() if after.enemy >> reply.target & 1}
    if square in attacked or (has_moved and best.moves[0].target in attacked):
        return
    merit = find_defence(played, best) or best.create_reason("avoids_reply")
    if count > count_groups(played, 1)[0]:
        yield played.create_reason("allows_cut", 2, [square], after=count), merit
    elif _has_fewer_captures(played, best):
        if count == count_groups(played, 1)[0]:
            kind = "lands_in_capture" if is_moved_piece else "allows_capture"
            yield played.create_reason(kind, 2, [square]), merit
        elif is_central(square):  # The loss of a lone piece is no harm in itself.
            yield played.create_reason("loses_centre", 2, [square]), merit


def _contrast_omissions(played: LoaVariation, best: LoaVariation) -> Iterator[Contrast]:
    """The quiet merits of `best` that `played` lacks."""
    count = count_groups(played, 1)[0]
    if count > count_groups(best, 1)[0] and (merit := find_join(best)):
        yield played.create_reason("stays_apart", after=count), merit
    if is_capture(best, 0):  # Its point is the capture, whatever else it does.
        return
    block = _find_missed_block(played, best)
    if block and len(block.squares) > 1:
        yield played.create_reason("blocks_nothing"), block
    is_outside = not (is_central(played.moves[0].target) or is_capture(played, 0))
    if is_outside and _is_centre_useful(played) and (merit := find_centralization(best)):
        yield played.create_reason("stays_outside", 1, [played.moves[0].target]), merit
    if block:
        yield played.create_reason("blocks_nothing"), block
    straggler, pieces = get_origin(best.moves[0]), played.positions[1].enemy
    is_alone = GRID.dilate(1 << straggler) & pieces == 1 << straggler
    if (
        is_alone
        and find_main_group(pieces)
        and not find_approach(played)
        and (merit := find_approach(best))
    ):
        yield played.create_reason("leaves_straggler", 1, [straggler]), merit


def _find_missed_block(played: LoaVariation, best: LoaVariation) -> Reason | None:
    """A block by `best`, of a piece that can move into the centre after `played`."""
    if find_block(played, 0, "blocks") or not (block := find_block(best, 0, "blocks")):
        return None
    replies = played.positions[1].generate_moves()
    entering = {format_square(get_origin(move)) for move in replies if is_central(move.target)}
    return block if entering.intersection(block.pieces) else None


def _contrast_later_groups(played: LoaVariation, best: LoaVariation) -> Iterator[Contrast]:
    for ply in _COMPARED_PLIES:
        count, best_count = count_groups(played, ply)[0], count_groups(best, ply)[0]
        if ply <= min(len(played.moves), len(best.moves)) and best_count < count:
            yield (
                played.create_reason("later_worse", ply, after=count),
                best.create_reason("later_better", ply, after=best_count),
            )


def _find_helpful_capture(line: LoaVariation) -> Reason | None:
    return _find_group_change(line, "helpful_capture", 1, is_movers=False)


def _find_split(line: LoaVariation) -> Reason | None:
    return _find_group_change(line, "splits", 1, is_movers=True)


def _find_allowed_join(line: LoaVariation) -> Reason | None:
    return _find_group_change(line, "allows_join", 2, is_movers=False)


def _find_group_change(
    line: LoaVariation, kind: str, ply: int, *, is_movers: bool
) -> Reason | None:
    """Move number `ply` adds to the mover's groups, or reduces the opponent's."""
    before, after = (count_groups(line, index)[not is_movers] for index in (ply - 1, ply))
    if after == before or (after > before) != is_movers:
        return None
    return line.create_reason(kind, ply, [line.moves[ply - 1].target], before=before, after=after)


def _find_allowed_threat(line: LoaVariation) -> Reason | None:
    return find_connection_threat(line, 2, "allows_threat")


def _find_centre_exit(line: LoaVariation) -> Reason | None:
    origin = get_origin(line.moves[0])
    is_exit = is_central(origin) and not is_central(line.moves[0].target)
    return (
        line.create_reason("leaves_centre", 1, [origin])
        if is_exit and _is_centre_useful(line)
        else None
    )


def _find_edge_move(line: LoaVariation) -> Reason | None:
    target = line.moves[0].target
    is_edge_move = EDGE >> target & 1 and _is_centre_useful(line)
    return line.create_reason("lands_on_edge", 1, [target]) if is_edge_move else None


def _is_centre_useful(line: LoaVariation) -> bool:
    """False once most of the mover's pieces have gathered outside the centre."""
    pieces = line.positions[0].own
    group = find_main_group(pieces)
    return bool(group & CENTRE) or 3 * group.bit_count() < 2 * pieces.bit_count()


def _find_unblock(line: LoaVariation) -> Reason | None:
    """The reply crosses the square that the first move has left."""
    origin = get_origin(line.moves[0])
    for reply in line.moves[1:2]:
        if origin in find_slide(line.positions[1], reply).path[:-1]:
            return line.create_reason("unblocks", 2, [origin, get_origin(reply)])
    return None


def _has_fewer_captures(played: LoaVariation, best: LoaVariation) -> bool:
    """Compare the mover's captures less the opponent's, in the first four plies."""
    signs = enumerate((1, -1, 1, -1))
    return sum(sign * (is_capture(played, i) - is_capture(best, i)) for i, sign in signs) < 0


EXPLAINER = Explainer(
    phrases=PHRASES,
    result_topics=RESULT_TOPICS,
    general_topic=GENERAL_TOPIC,
    ladder_qualities=(0.307, 0.928),
    find_merits=find_merits,
    find_contrasts=find_contrasts,
    find_defence=find_defence,
    review_nodes=2_000,
)

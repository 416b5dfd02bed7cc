"""Why one Ataxx move is worse than another."""

from collections.abc import Iterator

from tercet.core.bitboard import Bitboard, iter_squares, parse_square
from tercet.core.rules import PASS, get_lead
from tercet.games.ataxx.merits import (
    MIN_HOLE_PIECES,
    MIN_STABLE_GAIN,
    AtaxxVariation,
    count_flips,
    describe_capture,
    describe_clone,
    find_filled_hole,
    find_forced_pass,
    find_last_square,
    find_merits,
    find_shut_out,
    find_stable_gain,
    find_threat,
    get_exposed_pieces,
    get_flips,
    get_stable_gain,
)
from tercet.games.ataxx.phrases import PHRASES, RESULT_TOPICS
from tercet.games.ataxx.rules import NEAR, get_reachable_squares, get_stable_squares
from tercet.games.base.reason import Contrast, Explainer, Reason

_LARGE_DEFICIT = 4  # A swing in the lead that outweighs every positional idea.


def find_contrasts(played: AtaxxVariation, best: AtaxxVariation) -> Iterator[Contrast]:
    if best.moves[0] == PASS:  # A pass is the only legal move, so there is nothing to compare.
        return
    for fault, merit in _find_faults(played, best):
        yield fault, merit or _find_advantage(played, best) or _find_smaller_hole(best, fault)


def _find_faults(played: AtaxxVariation, best: AtaxxVariation) -> Iterator[Contrast]:
    deficit = _get_lead_after(best, 2) - _get_lead_after(played, 2)
    if deficit >= _LARGE_DEFICIT:
        yield from _contrast_exchanges(played, best)
    yield from _contrast_endings(played, best)
    if deficit > 0:
        yield from _contrast_exchanges(played, best)
    yield from _contrast_stability(played, best)
    yield from _contrast_holes(played, best)
    origin = played.moves[0].origin
    if origin is not None and best.moves[0].origin is None:
        yield played.create_reason("jumps", 1, [origin]), describe_clone(best)
    merit, count = find_stable_gain(best, 0, "makes_safe"), get_stable_gain(played, 0).bit_count()
    if merit and merit.numbers["safe"] >= count + MIN_STABLE_GAIN:
        kind = "makes_fewer_safe" if count else "makes_none_safe"
        yield played.create_reason(kind, 1, (), get_stable_gain(played, 0), safe=count), merit
    yield from _contrast_second_exchanges(played, best)
    yield from _contrast_exchanges(played, best)


def _find_advantage(played: AtaxxVariation, best: AtaxxVariation) -> Reason | None:
    """A respect in which the first move of `best` beats that of `played`."""
    played_threat, best_threat = (find_threat(line.positions[1])[0] for line in (played, best))
    after, target = played.positions[1], best.moves[0].target
    if after.empty >> target & 1 and (merit := find_filled_hole(best)):
        return merit
    if count_flips(best, 0) > count_flips(played, 0):
        return describe_capture(best)
    if best_threat < played_threat:
        is_clone_for_jump = best.moves[0].origin is None and played.moves[0].origin is not None
        kind = "clones_and_limits" if is_clone_for_jump else "limits_loss"
        return best.create_reason(kind if best_threat else "is_safe", exposed=best_threat)
    if played.moves[0].origin is not None and (merit := describe_clone(best)):
        return merit
    if get_stable_gain(best, 0).bit_count() > get_stable_gain(played, 0).bit_count():
        return find_stable_gain(best, 0, "makes_safe")
    return None


def _find_smaller_hole(best: AtaxxVariation, fault: Reason) -> Reason | None:
    """After `best`, the opponent can flip fewer pieces from the square where `fault` loses some."""
    if "lost" not in fault.numbers or fault.ply > 2:
        return None
    after, square = best.positions[1], parse_square(fault.squares[0])
    pieces = get_exposed_pieces(after.enemy, after.own, square) if after.empty >> square & 1 else 0
    if pieces.bit_count() >= fault.numbers["lost"]:
        return None
    return best.create_reason("smaller_hole", 1, [square], pieces, exposed=pieces.bit_count())


def _contrast_exchanges(played: AtaxxVariation, best: AtaxxVariation) -> Iterator[Contrast]:
    """Compare what each move and its reply flip."""
    taken, lost = count_flips(played, 0), count_flips(played, 1)
    extra_lost, extra_taken = lost - count_flips(best, 1), count_flips(best, 0) - taken
    if lost >= 2:
        target, flips = played.moves[1].target, get_flips(played, 1)
        is_vacated = target == played.moves[0].origin and target != best.moves[0].origin
        if is_vacated and extra_lost >= 0:
            yield played.create_reason("opens_hole", 2, [target], flips, lost=lost), None
        elif extra_lost >= max(1, extra_taken):
            kind = "leaves_hole" if lost >= MIN_HOLE_PIECES else "allows_take"
            yield played.create_reason(kind, 2, [target], flips, lost=lost), None
    if extra_taken > 0:
        kind = "takes_fewer" if taken else "takes_nothing"
        fault = played.create_reason(kind, 1, (), get_flips(played, 0), taken=taken)
        yield fault, describe_capture(best)


def _contrast_second_exchanges(played: AtaxxVariation, best: AtaxxVariation) -> Iterator[Contrast]:
    """Compare the second pair of moves of each variation."""
    if _get_lead_after(best, 4) <= _get_lead_after(played, 4):
        return
    lost, regained = count_flips(played, 3), count_flips(best, 2)
    extra_regained = regained - count_flips(played, 2)
    if lost >= 2 and lost - count_flips(best, 3) >= max(1, extra_regained):
        target, flips = played.moves[3].target, get_flips(played, 3)
        yield played.create_reason("later_take", 4, [target], flips, lost=lost), None
    elif regained >= 2 and extra_regained > 0 and played.moves[2:3] not in ((), (PASS,)):
        yield _describe_follow_up(played, "weak_follow_up"), _describe_follow_up(best, "follow_up")


def _describe_follow_up(line: AtaxxVariation, kind: str) -> Reason:
    flips = get_flips(line, 2)
    return line.create_reason(kind, 3, [line.moves[2].target], flips, taken=flips.bit_count())


def _contrast_endings(played: AtaxxVariation, best: AtaxxVariation) -> Iterator[Contrast]:
    fault = find_last_square(played, "gives_last_square", is_movers=False)
    merit = find_last_square(best, "gets_last_square", is_movers=True)
    if fault and merit:
        yield fault, merit
    fault = find_forced_pass(played, "runs_out_of_moves", 2)
    if fault and not find_forced_pass(best, "runs_out_of_moves", 2):
        yield fault, None
    reachable = _get_reply_targets(played) & ~_get_reply_targets(best) & best.positions[1].empty
    if reachable and (merit := find_shut_out(best)):
        yield played.create_reason("leaves_in_reach", 1, iter_squares(reachable)), merit


def _contrast_stability(played: AtaxxVariation, best: AtaxxVariation) -> Iterator[Contrast]:
    origin, opened = played.moves[0].origin, _get_stable_loss(played)
    count, merit = opened.bit_count(), find_stable_gain(best, 0, "makes_safe")
    if origin is not None and count >= _get_stable_loss(best).bit_count() + MIN_STABLE_GAIN:
        yield played.create_reason("opens_safe", 1, [origin], opened, opened=count), merit
    fault = find_stable_gain(played, 1, "allows_safe")
    if fault and fault.numbers["safe"] >= get_stable_gain(best, 1).bit_count() + MIN_STABLE_GAIN:
        is_same_square = played.moves[1].target == best.moves[0].target
        yield fault, find_stable_gain(best, 0, "gets_there_first") if is_same_square else merit


def _contrast_holes(played: AtaxxVariation, best: AtaxxVariation) -> Iterator[Contrast]:
    """Compare the captures that each move leaves, whether or not the variations play them."""
    after, origin = played.positions[1], played.moves[0].origin
    if origin is not None:
        pieces = _get_vacated_pieces(played)
        count = pieces.bit_count()
        if count >= MIN_HOLE_PIECES and count > _get_vacated_pieces(best).bit_count():
            yield played.create_reason("opens_threat", 1, [origin], pieces, exposed=count), None
    count, square = find_threat(after)
    if count >= MIN_HOLE_PIECES and count > find_threat(best.positions[1])[0]:
        pieces = after.enemy & NEAR[square]
        yield played.create_reason("leaves_threat", 1, [square], pieces, exposed=count), None


def _get_vacated_pieces(line: AtaxxVariation) -> Bitboard:
    """The pieces that the opponent can flip from the origin of the first move."""
    after, origin = line.positions[1], line.moves[0].origin
    return 0 if origin is None else get_exposed_pieces(after.enemy, after.own, origin)


def _get_stable_loss(line: AtaxxVariation) -> Bitboard:
    """The mover's pieces that had no empty neighbour before the first move, and now have one."""
    before, after = line.positions[:2]
    stable_pieces = before.own & after.enemy & get_stable_squares(before.empty)
    return stable_pieces & ~get_stable_squares(after.empty)


def _get_reply_targets(line: AtaxxVariation) -> Bitboard:
    after = line.positions[1]
    return get_reachable_squares(after.own) & after.empty


def _get_lead_after(line: AtaxxVariation, ply: int) -> int:
    """The mover's lead in pieces after `ply` moves, or at the end of a shorter variation."""
    return get_lead(line.positions[min(ply, len(line.moves))], line.side)


EXPLAINER = Explainer(
    phrases=PHRASES,
    result_topics=RESULT_TOPICS,
    find_merits=find_merits,
    find_contrasts=find_contrasts,
    review_nodes=125_000,
)

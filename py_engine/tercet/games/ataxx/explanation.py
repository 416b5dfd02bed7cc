"""Why one Ataxx move is worse than another."""

from collections.abc import Iterator

from tercet.core.bitboard import iter_squares
from tercet.core.rules import PASS
from tercet.games.ataxx.merits import (
    MIN_HOLE_PIECES,
    MIN_STABLE_GAIN,
    AtaxxVariation,
    count_flips,
    count_threat,
    describe_clone,
    find_filled_hole,
    find_forced_pass,
    find_last_square,
    find_merits,
    find_shut_out,
    find_stable_gain,
    get_flips,
    get_stable_gain,
)
from tercet.games.ataxx.phrases import GENERAL_TOPIC, PHRASES, RESULT_TOPICS
from tercet.games.ataxx.rules import AtaxxPosition, get_reachable_squares, get_stable_squares
from tercet.games.base.reason import (
    Contrast,
    Explainer,
    Reason,
    contrast_avoided,
    contrast_results,
    is_clearly_smaller,
)

_LARGE_DEFICIT = 4  # A swing in the lead that outweighs every positional idea.
_COMPARED_PLIES = (4, 6)  # Where the lines are compared if no feature explains the loss.
# A side with few pieces can be wiped out by force, which takes a deeper search to see.
_MAX_OPENING_PIECES, _OPENING_NODE_FACTOR = 9, 3


def find_contrasts(played: AtaxxVariation, best: AtaxxVariation) -> Iterator[Contrast]:
    if best.moves[0] == PASS:  # A pass is the only legal move, so there is nothing to compare.
        return
    deficit = best.get_lead(2) - played.get_lead(2)
    if deficit < _LARGE_DEFICIT:
        yield from _contrast_endings(played, best)
    if deficit > 0:
        yield from _contrast_exchanges(played, best)
    yield from _contrast_stability(played, best)
    yield from contrast_results(played, best)
    yield from _contrast_later_leads(played, best)


def _contrast_exchanges(played: AtaxxVariation, best: AtaxxVariation) -> Iterator[Contrast]:
    """Compare what each move flips, and the reply to `played` with any reply to `best`."""
    taken, lost = count_flips(played, 0), count_flips(played, 1)
    best_taken, exposed = count_flips(best, 0), count_threat(best.positions[1])
    origin, flips = played.moves[0].origin, get_flips(played, 1)
    if is_clearly_smaller(exposed, lost) and lost - exposed >= abs(best_taken - taken):
        target = played.moves[1].target
        kind = "leaves_hole" if lost >= MIN_HOLE_PIECES else "allows_take"
        kind = "opens_hole" if target == origin and lost > 1 else kind
        merit = find_filled_hole(best) if best.moves[0].target == target else None
        yield (
            played.create_reason(kind, 2, [target], flips, lost=lost),
            merit or best.create_reason("limits_loss" if exposed else "is_safe", exposed=exposed),
        )
    if is_clearly_smaller(taken, best_taken):
        kind = "takes_fewer" if taken else "takes_nothing"
        yield (
            played.create_reason(kind, 1, (), get_flips(played, 0), taken=taken),
            best.create_reason("takes", 1, (), get_flips(best, 0), taken=best_taken),
        )
    if origin is not None and best_taken >= taken and (merit := describe_clone(best)):
        yield played.create_reason("jumps", 1, [origin]), merit
    if lost > taken > 0 and best_taken - exposed >= taken - lost + 2 and best_taken and exposed:
        target = played.moves[1].target
        yield (
            played.create_reason("loses_exchange", 2, [target], flips, taken=taken, lost=lost),
            best.create_reason(
                "wins_exchange", 1, (), get_flips(best, 0), taken=best_taken, exposed=exposed
            ),
        )


def _contrast_endings(played: AtaxxVariation, best: AtaxxVariation) -> Iterator[Contrast]:
    fault = find_last_square(played, "gives_last_square", is_movers=False)
    merit = find_last_square(best, "gets_last_square", is_movers=True)
    if fault and merit:
        yield fault, merit
    yield from contrast_avoided(played, best, _find_own_pass)
    after = played.positions[1]
    if merit := find_shut_out(best):
        reachable = get_reachable_squares(after.own) & after.empty & best.positions[1].empty
        if reachable := reachable & ~get_reachable_squares(best.positions[1].own):
            yield played.create_reason("leaves_in_reach", 1, iter_squares(reachable)), merit


def _contrast_stability(played: AtaxxVariation, best: AtaxxVariation) -> Iterator[Contrast]:
    yield from contrast_avoided(played, best, _find_stable_loss, _find_enemy_stable_gain)
    merit, gain = find_stable_gain(best, 0, "makes_safe"), get_stable_gain(played, 0)
    if merit and merit.numbers["safe"] >= gain.bit_count() + MIN_STABLE_GAIN:
        kind = "makes_fewer_safe" if gain else "makes_none_safe"
        yield played.create_reason(kind, 1, (), gain, safe=gain.bit_count()), merit


def _contrast_later_leads(played: AtaxxVariation, best: AtaxxVariation) -> Iterator[Contrast]:
    for ply in _COMPARED_PLIES:
        lead, best_lead = played.get_lead(ply), best.get_lead(ply)
        if ply <= min(len(played.moves), len(best.moves)) and best_lead - lead >= _LARGE_DEFICIT:
            yield (
                played.create_reason("later_worse", ply, lead=lead),
                best.create_reason("later_better", ply, lead=best_lead),
            )


def _find_own_pass(line: AtaxxVariation) -> Reason | None:
    return find_forced_pass(line, "runs_out_of_moves", 2)


def _find_enemy_stable_gain(line: AtaxxVariation) -> Reason | None:
    """The reply makes pieces safe, and some of them are pieces that it flips."""
    flips, gain = get_flips(line, 1), get_stable_gain(line, 1)
    if gain.bit_count() < MIN_STABLE_GAIN or not flips & gain:
        return None
    lost, safe = flips.bit_count(), (flips & gain).bit_count()
    return line.create_reason("allows_safe", 2, [line.moves[1].target], flips, lost=lost, safe=safe)


def _find_stable_loss(line: AtaxxVariation) -> Reason | None:
    """The mover's pieces that had no empty neighbour before the first move, and now have one."""
    (before, after), origin = line.positions[:2], line.moves[0].origin
    pieces = before.own & after.enemy & get_stable_squares(before.empty)
    pieces &= ~get_stable_squares(after.empty)
    if origin is None or pieces.bit_count() < MIN_STABLE_GAIN:
        return None
    return line.create_reason("opens_safe", 1, [origin], pieces, opened=pieces.bit_count())


def _get_node_factor(position: AtaxxPosition) -> int:
    is_opening = (position.own | position.enemy).bit_count() <= _MAX_OPENING_PIECES
    return _OPENING_NODE_FACTOR if is_opening else 1


EXPLAINER = Explainer(
    phrases=PHRASES,
    result_topics=RESULT_TOPICS,
    general_topic=GENERAL_TOPIC,
    ladder_qualities=(0.535, 0.933),
    find_merits=find_merits,
    find_contrasts=find_contrasts,
    get_node_factor=_get_node_factor,
)

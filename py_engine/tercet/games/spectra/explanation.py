"""Detectors for the ideas of Spectra: captures, chains, dead ends and splitting the board."""

from collections.abc import Iterator
from typing import TypeAlias

from tercet.core.bitboard import Bitboard, Square, find_components, iter_squares
from tercet.core.rules import Move
from tercet.games.base.reason import Contrast, Explainer, Reason, Variation, contrast_results
from tercet.games.spectra.matching import Matcher
from tercet.games.spectra.phrases import GENERAL_TOPIC, PHRASES, RESULT_TOPICS
from tercet.games.spectra.rules import GRID, NEIGHBOURS, PRIMARIES, SpectraPosition
from tercet.games.spectra.search_state import count_max_captures, create_state

SpectraVariation: TypeAlias = Variation[SpectraPosition]

# Playouts always capture, so they misjudge endings. These get enough nodes for an exact solution.
_MAX_SOLVED_SQUARES = 13
_SOLVER_NODE_FACTOR = 10
_MAX_COUNTED_SQUARES = 6  # Of an area that a beginner can count out.
_MAX_VISIBLE_DROPS = 8  # Before the ending, a person cannot foresee a longer line.


def find_merits(line: SpectraVariation) -> Iterator[Reason]:
    taken = _count_captures(line, 0)
    reasons = [
        _describe_capture(line) if taken > 1 else None,
        _find_refusal(line),
        _find_chain(line, "ends_chain", is_movers=True),
        _find_pocket(line) or _find_split(line),
        _find_dead_ends(line),
        _describe_capture(line) if taken == 1 else None,
    ]
    yield from (reason for reason in reasons if reason and _is_visible(line, reason))


def find_contrasts(played: SpectraVariation, best: SpectraVariation) -> Iterator[Contrast]:
    taken, lost = _count_captures(played, 0), _count_captures(played, 1)
    if _count_captures(best, 0) > taken:
        kind = "takes_fewer" if taken else "takes_nothing"
        yield played.create_reason(kind, taken=taken), _describe_capture(best)
    if lost > max(1, count_max_captures(create_state(best.positions[1]))):
        square, pieces = played.moves[1].target, _get_captures(played, 1)
        fault = played.create_reason("allows_multiple", 2, [square], pieces, lost=lost)
        yield fault, best.create_reason("avoids_reply")
    if taken and _find_refusal(best) and _is_ending(played):
        pieces = _get_captures(played, 0)
        yield played.create_reason("takes_bait", 1, (), pieces), best.create_reason("refuses")
    yield from _contrast_chains(played, best)
    yield from _contrast_pockets(played, best)
    if _is_ending(played):
        yield from contrast_results(played, best)


def _contrast_chains(played: SpectraVariation, best: SpectraVariation) -> Iterator[Contrast]:
    """A short chain that the opponent can force, and cannot after `best`."""
    line, best_line = (_find_lost_chain(variation) for variation in (played, best))
    fault = line and _find_chain(line, "gives_chain", is_movers=False)
    after, target = best.positions[1], best.moves[0].target
    keeps_chain = not NEIGHBOURS[target] & Matcher().inessential_squares[after.free]
    if fault and keeps_chain:
        yield fault, best.create_reason("keeps_chain")
    elif fault and fault.ply == 2 and not best_line:
        yield fault, best.create_reason("avoids_reply")


def _contrast_pockets(played: SpectraVariation, best: SpectraVariation) -> Iterator[Contrast]:
    """A side that leaves the free squares tiled by dominoes drops last in each of their regions."""
    split, best_split = _find_split(played), _find_split(best)
    if any(each and each.numbers["size"] > _MAX_COUNTED_SQUARES for each in (split, best_split)):
        return
    free, is_tiled = played.positions[1].free, Matcher().has_perfect_matching
    if split and not best_split:
        outside = free & ~_list_parts(played)[0]
        replies = iter_squares(NEIGHBOURS[played.moves[0].target] & outside)
        if any(is_tiled(free ^ 1 << square) for square in replies):
            yield (
                _describe_pocket(played, "splits_for_opponent"),
                best.create_reason("avoids_split"),
            )
    if best_split and not split and is_tiled(best.positions[1].free):
        yield played.create_reason("no_split"), _describe_pocket(best, "splits_for_mover")


def _describe_pocket(line: SpectraVariation, kind: str) -> Reason:
    """The smallest part, which dominoes tile, with the longest chain that the second side ends."""
    pocket, entrances = _list_parts(line)[0], NEIGHBOURS[line.moves[0].target]
    chains = (
        [entry, *(_search_chain(pocket ^ 1 << entry, entry, _MAX_COUNTED_SQUARES) or ())]
        for entry in iter_squares(pocket)
    )
    chain = max(chains, key=lambda squares: (len(squares), entrances >> squares[0] & 1))
    return line.create_reason(kind, 1, (), pocket, chain, size=pocket.bit_count())


def _find_lost_chain(line: SpectraVariation) -> SpectraVariation | None:
    """The first move and a visible chain from it that the opponent ends, whatever the captures."""
    move = line.moves[0]
    squares = _search_chain(line.positions[1].free, move.target, _MAX_VISIBLE_DROPS - 1)
    if not squares:
        return None
    colours = PRIMARIES.replace(move.colour, "")[0], move.colour
    drops = (Move(square, None, colours[index % 2]) for index, square in enumerate(squares))
    return Variation(line.positions[0], [move, *drops])


def _search_chain(free: Bitboard, last: Square, depth: int) -> list[Square] | None:
    """The quickest forced way for the side to move to end the chain, within `depth` drops."""
    chains = []
    for square in iter_squares(NEIGHBOURS[last] & free if depth > 0 else 0):
        remaining, longest = free ^ 1 << square, [square]
        for reply in iter_squares(NEIGHBOURS[square] & remaining):
            if not (rest := _search_chain(remaining ^ 1 << reply, reply, depth - 2)):
                break
            longest = max(longest, [square, reply, *rest], key=len)
        else:
            chains.append(longest)
    return min(chains, key=len, default=None)


def _is_ending(line: SpectraVariation) -> bool:
    return line.positions[0].free.bit_count() <= _MAX_SOLVED_SQUARES


def _is_visible(line: SpectraVariation, reason: Reason) -> bool:
    return reason.ply <= _MAX_VISIBLE_DROPS or _is_ending(line)


def _describe_capture(line: SpectraVariation) -> Reason:
    pieces = _get_captures(line, 0)
    return line.create_reason("takes", 1, [line.moves[0].target], pieces, taken=pieces.bit_count())


def _find_refusal(line: SpectraVariation) -> Reason | None:
    """The move captures nothing although it could."""
    if _count_captures(line, 0) or not count_max_captures(create_state(line.positions[0])):
        return None
    chain = _find_chain(line, "refuses_for_chain", is_movers=True)
    return chain or line.create_reason("refuses")


def _find_chain(line: SpectraVariation, kind: str, *, is_movers: bool) -> Reason | None:
    """The chain that starts at the first move, if the given side ends it in a dead end."""
    length = 1
    while _get_captures(line, length) >> line.moves[length - 1].target & 1:
        length += 1
    if length % 2 != is_movers or not _is_dead_end(line, length - 1):
        return None
    chain = [move.target for move in line.moves[:length]]
    kind = f"{kind}_at_once" if length <= 2 else kind
    return line.create_reason(kind, length, chain[-1:], chain=chain, length=length)


def _find_split(line: SpectraVariation) -> Reason | None:
    parts = _list_parts(line)
    if len(parts) < 2:
        return None
    return line.create_reason("splits", 1, (), parts[0], size=parts[0].bit_count())


def _find_pocket(line: SpectraVariation) -> Reason | None:
    """A part that the first move cuts off, in which the mover later takes a dead end."""
    pocket, *other_parts = _list_parts(line) or [0]
    for index in _list_dead_ends(line) if other_parts else ():
        if pocket >> (square := line.moves[index].target) & 1:
            size = pocket.bit_count()
            return line.create_reason("makes_pocket", index + 1, [square], pocket, size=size)
    return None


def _list_parts(line: SpectraVariation) -> list[Bitboard]:
    """The regions of free squares next to the first move, smallest first."""
    regions = find_components(line.positions[1].free, GRID.get_orthogonal_neighbours)
    neighbours = NEIGHBOURS[line.moves[0].target]
    return sorted((region for region in regions if region & neighbours), key=int.bit_count)


def _find_dead_ends(line: SpectraVariation) -> Reason | None:
    squares = [line.moves[index].target for index in _list_dead_ends(line)]
    if not (line.outcome and squares):
        return None
    return line.create_reason("gains_dead_ends", len(line.moves), squares, count=len(squares))


def _list_dead_ends(line: SpectraVariation) -> list[int]:
    """The indices of the mover's moves that capture from a dead end."""
    indices = range(0, len(line.moves), 2)
    return [index for index in indices if _is_dead_end(line, index) and _get_captures(line, index)]


def _is_dead_end(line: SpectraVariation, index: int) -> bool:
    return not NEIGHBOURS[line.moves[index].target] & line.positions[index].free


def _get_captures(line: SpectraVariation, index: int) -> Bitboard:
    if index >= len(line.moves):
        return 0
    before, after = line.positions[index : index + 2]
    return sum(before.primaries) & ~sum(after.primaries)


def _count_captures(line: SpectraVariation, index: int) -> int:
    return _get_captures(line, index).bit_count()


def _get_node_factor(position: SpectraPosition) -> int:
    return _SOLVER_NODE_FACTOR if position.free.bit_count() <= _MAX_SOLVED_SQUARES else 1


EXPLAINER = Explainer(
    phrases=PHRASES,
    result_topics=RESULT_TOPICS,
    general_topic=GENERAL_TOPIC,
    find_merits=find_merits,
    find_contrasts=find_contrasts,
    variation_lengths=(2,),
    review_nodes=2_400,
    requires_contrast=True,
    get_node_factor=_get_node_factor,
)

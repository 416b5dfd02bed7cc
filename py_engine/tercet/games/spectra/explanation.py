"""Detectors for the ideas of Spectra: captures, chains, dead ends and splitting the board."""

from collections.abc import Iterator
from typing import TypeAlias

from tercet.core.bitboard import Bitboard, find_components
from tercet.games.base.reason import Contrast, Explainer, Reason, Variation
from tercet.games.spectra.phrases import PHRASES, RESULT_TOPICS
from tercet.games.spectra.rules import GRID, NEIGHBOURS, SpectraPosition
from tercet.games.spectra.search_state import count_max_captures, create_state

SpectraVariation: TypeAlias = Variation[SpectraPosition]

# Playouts always capture, so they misjudge endings. These get enough nodes for an exact solution.
_MAX_SOLVED_SQUARES = 13
_SOLVER_NODE_FACTOR = 10
_MAX_POCKET_SQUARES = 10


def find_merits(line: SpectraVariation) -> Iterator[Reason]:
    taken = _count_captures(line, 0)
    has_dead_ends = line.outcome and _list_dead_ends(line, is_movers=True)
    reasons = [
        _describe_capture(line) if taken > 1 else None,
        _find_refusal(line),
        _find_chain(line, "ends_chain", is_movers=True),
        _find_pocket(line, "makes_pocket", is_movers=True) or _find_split(line),
        _describe_dead_ends(line, "gains_dead_ends", is_movers=True) if has_dead_ends else None,
        _describe_capture(line) if taken == 1 else None,
    ]
    yield from filter(None, reasons)


def find_contrasts(played: SpectraVariation, best: SpectraVariation) -> Iterator[Contrast]:
    taken, lost = _count_captures(played, 0), _count_captures(played, 1)
    best_taken = _count_captures(best, 0)
    chain_merit = _find_chain(best, "ends_chain", is_movers=True)
    if best_taken > taken:
        missed = _get_captures(best, 0) & ~_get_captures(played, 0)
        kind = "takes_fewer" if taken else "takes_nothing"
        yield played.create_reason(kind, 1, (), missed, taken=taken), _describe_capture(best)
    if lost > max(1, _count_captures(best, 1)):
        square, pieces = played.moves[1].target, _get_captures(played, 1)
        yield played.create_reason("allows_multiple", 2, [square], pieces, lost=lost), None
    merit = (_find_refusal(best) if taken else None) or chain_merit
    fault = _find_chain(played, "gives_chain", is_movers=False)
    if fault and (merit or not _find_chain(best, "gives_chain", is_movers=False)):
        yield fault, merit
    if played.outcome and best.outcome:
        yield from _contrast_dead_ends(played, best)


def _contrast_dead_ends(played: SpectraVariation, best: SpectraVariation) -> Iterator[Contrast]:
    """Each region of free squares holds a dead end, so splits favour the side that gets them."""
    missed_count, conceded_count = (
        len(_list_dead_ends(more, is_movers=is_movers))
        - len(_list_dead_ends(fewer, is_movers=is_movers))
        for more, fewer, is_movers in ((best, played, True), (played, best, False))
    )
    if conceded_count > 0:
        fault = _find_pocket(played, "gives_pocket", is_movers=False)
        if fault and not _find_split(best):
            yield fault, best.create_reason("avoids_split")
        fault = _find_later_pocket(played, best, "concedes_pocket", is_movers=False)
        fault = fault or _describe_dead_ends(played, "concedes_dead_ends", is_movers=False)
        yield fault, _describe_dead_ends(best, "limits_dead_ends", is_movers=False)
    if missed_count > 0:
        merit = _find_pocket(best, "makes_pocket", is_movers=True)
        if merit and not _find_split(played):
            yield played.create_reason("no_split"), merit
        merit = _find_later_pocket(best, played, "gains_pocket", is_movers=True)
        merit = merit or _describe_dead_ends(best, "gains_dead_ends", is_movers=True)
        yield _describe_dead_ends(played, "few_dead_ends", is_movers=True), merit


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


def _find_pocket(line: SpectraVariation, kind: str, *, is_movers: bool) -> Reason | None:
    """A part that the first move cuts off, in which the given side later takes a dead end."""
    parts = _list_parts(line)
    if len(parts) > 1:
        for index in _list_dead_ends(line, is_movers=is_movers):
            square = line.moves[index].target
            if parts[0] >> square & 1:
                return line.create_reason(
                    kind, index + 1, [square], parts[0], size=parts[0].bit_count()
                )
    return None


def _find_later_pocket(
    line: SpectraVariation, other: SpectraVariation, kind: str, *, is_movers: bool
) -> Reason | None:
    """The first pocket, cut off in `line` but not in `other`, with a dead end of the given side."""
    dead_ends = [line.moves[index].target for index in _list_dead_ends(line, is_movers=is_movers)]
    shared_pockets = _list_pockets(other)
    for pocket in _list_pockets(line):
        squares = [square for square in dead_ends if pocket >> square & 1]
        if squares and pocket not in shared_pockets and pocket.bit_count() <= _MAX_POCKET_SQUARES:
            size, count = pocket.bit_count(), len(dead_ends)
            return line.create_reason(
                kind, len(line.moves), squares[:1], pocket, size=size, count=count
            )
    return None


def _list_pockets(line: SpectraVariation) -> list[Bitboard]:
    """For each move that splits its region, the smallest part that the next move stays out of."""
    pockets = []
    for index, next_move in enumerate(line.moves[1:]):
        parts = _list_parts(line, index)
        if len(parts) > 1:
            pockets.append(next(part for part in parts if not part >> next_move.target & 1))
    return pockets


def _list_parts(line: SpectraVariation, index: int = 0) -> list[Bitboard]:
    """The regions of free squares next to the move at `index`, smallest first."""
    regions = find_components(line.positions[index + 1].free, GRID.get_orthogonal_neighbours)
    neighbours = NEIGHBOURS[line.moves[index].target]
    return sorted((region for region in regions if region & neighbours), key=int.bit_count)


def _describe_dead_ends(line: SpectraVariation, kind: str, *, is_movers: bool) -> Reason:
    squares = [line.moves[index].target for index in _list_dead_ends(line, is_movers=is_movers)]
    return line.create_reason(kind, len(line.moves), squares, count=len(squares))


def _list_dead_ends(line: SpectraVariation, *, is_movers: bool) -> list[int]:
    """The indices of the given side's moves that capture from a dead end."""
    return [
        index
        for index in range(not is_movers, len(line.moves), 2)
        if _is_dead_end(line, index) and _get_captures(line, index)
    ]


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
    find_merits=find_merits,
    find_contrasts=find_contrasts,
    variation_lengths=(2, GRID.size**2),
    review_nodes=115_000,
    get_node_factor=_get_node_factor,
)

"""What the opponent says to a newcomer, who is the first side, on each of their turns."""

from tercet.core.rules import PASS, Position, Side
from tercet.games.base.presentation import MoveKind
from tercet.play.effects import get_captures, get_changes
from tercet.play.match import Match
from tercet.plurals import format_count


def choose_tip(match: Match[Position]) -> str:
    """Explain each kind of move once, when it is made. Otherwise say who is ahead, and advise."""
    tips = match.game.presentation.tips
    tip, untaught = tips.opening, dict(tips.moves)
    for ply in range(0, len(match.moves) - 1, 2):
        counts = dict(_classify_move(match, index) for index in (ply, ply + 1))
        tip = ""
        if key := next((key for key in untaught if key in counts), None):
            tip = untaught.pop(key).format(count=format_count(counts[key], *tips.capture_noun))
    if tip:
        return tip
    # Each piece of advice stays for three turns, long enough to be read and tried.
    return f"{_describe_lead(match)} {tips.advice[len(match.moves) // 6 % len(tips.advice)]}"


def _classify_move(match: Match[Position], ply: int) -> tuple[tuple[Side, MoveKind], int]:
    """A key of `Tips.moves`, and the move's capture count."""
    before, after, move = match.positions[ply], match.positions[ply + 1], match.moves[ply]
    count = len(get_captures(before, move, get_changes(before, after)))
    kind: MoveKind = "placement" if move.origin is None else "relocation"
    return (before.turn, "pass" if move == PASS else "capture" if count else kind), count


def _describe_lead(match: Match[Position]) -> str:
    counts, minimized_count = match.position.get_counts(), match.game.presentation.minimized_count
    unit = minimized_count or next(iter(counts))
    player, opponent = counts[unit]
    if player == opponent:
        return f"We are level on {unit}."
    if (player > opponent) != bool(minimized_count):
        return f"You lead on {unit}, {player} to {opponent}."
    return f"I lead on {unit}, {opponent} to {player}."

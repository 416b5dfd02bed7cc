"""Selecting the reasons for a move: a forced result first, then the game's own ideas."""

from collections.abc import Iterable
from typing import NamedTuple

from tercet.coach.phrases import get_phrase
from tercet.core.rules import PASS, P, Side
from tercet.core.termination import Termination
from tercet.games.base.game import Game
from tercet.games.base.reason import Branch, Reason, Variation

_QUOTED_PLIES = 4  # How much of a variation a sentence quotes when no feature explains it.
_COUNTED_TERMINATIONS = (Termination.BOARD_FULL, Termination.NO_MOVES, Termination.HALFMOVE_CLOCK)


class Explanation(NamedTuple):
    """The reasons for a move by `side`. For an error, those on `Branch.PLAYED` come first."""

    side: Side
    reasons: tuple[Reason, ...]

    @property
    def theme(self) -> str | None:
        return next((reason.theme for reason in self.reasons if reason.theme), None)

    @property
    def fault(self) -> Reason | None:
        """The most concrete reason against the move played."""
        return self._find_last(Branch.PLAYED)

    @property
    def merit(self) -> Reason | None:
        return self._find_last(Branch.BEST)

    @property
    def is_specific(self) -> bool:
        """Whether a forced result, a feature or a count explains the move."""
        return not self.reasons[0].kind.startswith("unexplained")

    def _find_last(self, line: Branch) -> Reason | None:
        return next((reason for reason in reversed(self.reasons) if reason.line is line), None)

    def get_squares(self, line: Branch | None = None) -> list[str]:
        """The squares to mark: all that the reasons on `line`, or on both, name or count."""
        reasons = [reason for reason in self.reasons if line in (None, reason.line)]
        return sorted({square for reason in reasons for square in reason.squares + reason.pieces})

    def find_chain_reason(self, line: Branch) -> Reason | None:
        return next((each for each in self.reasons if each.line is line and each.chain), None)


def explain_good_move(game: Game[P], best: Variation[P], theme: str | None = None) -> Explanation:
    """Explain the first move of `best`, by a merit of `theme` if it has one."""
    merits = [] if _ends_game(best) else game.explainer.find_merits(best)
    merit = max(merits, key=lambda m: bool(theme) and _get_theme(game, m) == theme, default=None)
    if best.moves[0] == PASS:
        reasons = [best.create_reason("must_pass")]
    else:
        reasons = _combine_reasons(best, _find_win(best), merit, keeps_idea=theme is not None)
    reasons = reasons or [best.create_reason("unexplained_merit", _QUOTED_PLIES)]
    return Explanation(best.side, _label_reasons(game, Branch.BEST, reasons))


def explain_error(game: Game[P], played: Variation[P], best: Variation[P]) -> Explanation:
    """Explain why the first move of `played` is worse than that of `best`, from one position."""
    loss = None if _find_forced_result(best, best.side.other, "loses") else _find_loss(played)
    win = None if _find_win(played) else _find_win(best)
    contrast = next(iter(game.explainer.find_contrasts(played, best)), None)

    if loss and (_is_knockout(loss) or loss.ply == 1 or not contrast) and loss.termination:
        faults, merits = [loss], [win or _find_defence(game, played, best, loss)]
    elif win and (_is_knockout(win) or _ends_game(best) or not contrast):
        faults, merits = [played.create_reason("misses_win")], [win]
    elif contrast:
        faults = _combine_reasons(played, loss, contrast[0])
        merits = _combine_reasons(best, win, contrast[1])
    else:
        kind, ply = ("loses_from_reply", 2) if loss else ("unexplained_fault", _QUOTED_PLIES)
        faults, merits = [played.create_reason(kind, ply)], [best.create_reason("preferred")]
    reasons = _label_reasons(game, Branch.PLAYED, faults)
    return Explanation(played.side, reasons + _label_reasons(game, Branch.BEST, merits))


def _get_theme(game: Game[P], reason: Reason) -> str | None:
    return get_phrase(game, reason).topic.theme


def _list_reasons(*reasons: Reason | None) -> list[Reason]:
    return [reason for reason in reasons if reason]


def _label_reasons(game: Game[P], line: Branch, reasons: Iterable[Reason]) -> tuple[Reason, ...]:
    return tuple(reason._replace(line=line, theme=_get_theme(game, reason)) for reason in reasons)


def _find_win(variation: Variation[P]) -> Reason | None:
    return _find_forced_result(variation, variation.side, "wins")


def _find_loss(variation: Variation[P]) -> Reason | None:
    if _ends_game(variation) and variation.outcome and variation.outcome.winner is None:
        return variation.create_reason("draws_at_once")
    return _find_forced_result(variation, variation.side.other, "loses")


def _find_forced_result(variation: Variation[P], winner: Side, verb: str) -> Reason | None:
    outcome, ply = variation.outcome, len(variation.moves)
    if outcome and outcome.winner == winner:
        if ply == 1:
            return variation.create_reason(f"{verb}_at_once", pieces=outcome.deciding_squares)
        is_winners_move = variation.positions[-2].turn == winner
        if is_winners_move and (ply == 2 or variation.is_longest):
            kind = "loses_to_reply" if ply == 2 else f"{verb}_in"
            target = variation.moves[-1].target
            squares = [] if variation.moves[-1] == PASS else [target]
            return variation.create_reason(kind, ply, squares, move_count=(ply + 1) // 2)
    if variation.forced_winner == winner:
        return variation.create_reason(f"{verb}_by_force")
    return None


def _ends_game(variation: Variation[P]) -> bool:
    return len(variation.moves) == 1 and variation.outcome is not None


def _is_knockout(result: Reason) -> bool:
    """Whether `result` quotes a finish that wins outright, as opposed to on the count."""
    return result.termination is not None and result.termination not in _COUNTED_TERMINATIONS


def _combine_reasons(
    variation: Variation[P], result: Reason | None, idea: Reason | None, *, keeps_idea: bool = False
) -> list[Reason]:
    """A forced result and an idea, such that only one of them quotes a line."""
    if not (result and idea and result.termination):
        return _list_reasons(result, idea)
    if result.ply == 1 or (_is_knockout(result) and not keeps_idea):
        return [result]
    verb = result.kind.partition("_")[0]
    return [variation.create_reason(f"{verb}_by_force"), idea]


def _find_defence(game: Game[P], played: Variation[P], best: Variation[P], loss: Reason) -> Reason:
    """How `best` avoids the short forced loss of `played`."""
    after = best.positions[1]
    outcomes = (after.play(reply).outcome() for reply in after.generate_moves())
    if loss.ply == 1 or any(outcome and outcome.winner == after.turn for outcome in outcomes):
        return best.create_reason("preferred")
    kind = "no_winning_reply" if loss.ply == 2 else "avoids_reply"
    return game.explainer.find_defence(played, best) or best.create_reason(kind)

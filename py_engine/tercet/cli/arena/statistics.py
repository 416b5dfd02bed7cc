"""Match statistics. The two games of an opening are correlated, so a pair is one sample."""

from dataclasses import dataclass, field
from math import log, log10, sqrt
from statistics import fmean, pvariance

Z_95 = 1.96
_ERROR_RATE = 0.05
SPRT_BOUND = log((1 - _ERROR_RATE) / _ERROR_RATE)


def to_elo(score: float) -> float:
    score = min(max(score, 0.001), 0.999)
    return 400 * log10(score / (1 - score))


def to_expected_score(elo_difference: float) -> float:
    return float(1 / (1 + 10 ** (-elo_difference / 400)))


@dataclass
class MatchStatistics:
    pairs: list[tuple[float, float]] = field(default_factory=list)

    def count_results(self, result: float) -> int:
        return sum(pair.count(result) for pair in self.pairs)

    @property
    def score(self) -> float:
        return fmean(map(fmean, self.pairs))

    @property
    def _variance(self) -> float:
        # A prior of one lost and one won pair keeps the variance of a short match above zero.
        return pvariance([*map(fmean, self.pairs), 0.0, 1.0])

    def compute_interval(self) -> tuple[float, float]:
        """The score's 95% confidence interval."""
        radius = Z_95 * sqrt(self._variance / len(self.pairs))
        return max(0, self.score - radius), min(1, self.score + radius)

    def compute_llr(self, low_elo: float, high_elo: float) -> float:
        """The log-likelihood ratio of `high_elo` to `low_elo`, for the SPRT."""
        low, high = to_expected_score(low_elo), to_expected_score(high_elo)
        return len(self.pairs) * (high - low) * (self.score - (low + high) / 2) / self._variance

    def __str__(self) -> str:
        low, high = self.compute_interval()
        return (
            f"+{self.count_results(1)} ={self.count_results(0.5)} -{self.count_results(0)}, "
            f"score {self.score:.1%} ({low:.1%} to {high:.1%}), "
            f"Elo {to_elo(self.score):+.0f} ({to_elo(low):+.0f} to {to_elo(high):+.0f})"
        )

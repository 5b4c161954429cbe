"""Confidence intervals for figures that are gathered deal by deal.

The games on one deal share their cards, and a game's rounds its players, so neither are
independent. Deals are, and every interval rests on how much they differ from one another.
"""

from fractions import Fraction
from math import inf, sqrt

from handfoot.bots._results import Estimate

_Z = 1.959964  # 95% of a normal distribution lies within so many standard deviations.
_T_FOR_FEW = (12.706, 4.303, 3.182, 2.776, 2.571)


def student_t(freedom: int) -> float:
    """What stands for `_Z` when the variance is estimated: a table, then Fisher's expansion."""
    if freedom <= len(_T_FOR_FEW):
        return _T_FOR_FEW[freedom - 1]
    return _Z + (2.37227 + (2.8225 + 2.55585 / freedom) / freedom) / freedom


class Ratio:
    """An amount per game or per round. It keeps a few exact sums, however many deals there are."""

    def __init__(self) -> None:
        self.deals = self.count = self._count_squares = 0
        self.amount = self._amount_squares = self._products = Fraction()

    def add(self, amount: Fraction | int, count: int) -> None:
        """Record a deal: its amount in all, over so many games or rounds."""
        self.deals += 1
        self.amount += amount
        self.count += count
        self._amount_squares += amount * amount
        self._count_squares += count * count
        self._products += amount * count

    def _scatter(self) -> float:
        """The sum of the deals' squared distances from the ratio, each weighted by its size."""
        ratio = self.amount / self.count
        squares = self._amount_squares - 2 * ratio * self._products + ratio**2 * self._count_squares
        return float(squares * Fraction(self.deals, self.count) ** 2)

    def mean(self) -> Estimate:
        """The ratio, with Student's interval."""
        value, freedom = float(self.amount / self.count), self.deals - 1
        margin = (
            student_t(freedom) * sqrt(self._scatter() / freedom / self.deals) if freedom else inf
        )
        return Estimate(value=value, low=value - margin, high=value + margin)

    def rate(self) -> Estimate:
        """A ratio from 0 to 1, with Wilson's interval for as many trials as the deals are worth."""
        value = float(self.amount / self.count)
        variance, prior = value * (1 - value), _Z * _Z
        # At worst a deal's games all go the same way, and it is worth one trial. Counting in a few
        # such deals keeps a short run that happens to be even from claiming to be precise.
        trials = float(self.deals)
        if variance:
            trials *= (self.deals - 1 + prior) / (self._scatter() / variance + prior)
        centre = (value * trials + prior / 2) / (trials + prior)
        margin = _Z * sqrt(variance * trials + prior / 4) / (trials + prior)
        low = centre - margin if value > 0 else 0.0
        high = centre + margin if value < 1 else 1.0
        return Estimate(value=value, low=low, high=high)

"""Means and their confidence intervals, from running totals."""

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

Z_95 = NormalDist().inv_cdf(0.975)


def z_for(tests: int) -> float:
    """Returns the margin, in standard errors, with a 5% risk that any of the tests is wrong."""
    return NormalDist().inv_cdf(1 - 0.025 / max(tests, 1))


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


@dataclass(slots=True)
class Sample:
    """A ratio of totals over games. Games are independent; the turns within one are not."""

    games: int = 0
    total: float = 0.0
    cases: float = 0.0
    total_squares: float = 0.0
    case_squares: float = 0.0
    products: float = 0.0

    def add(self, total: float, cases: float = 1.0) -> None:
        self.games += 1
        self.total += total
        self.cases += cases
        self.total_squares += total * total
        self.case_squares += cases * cases
        self.products += total * cases

    def merge(self, other: "Sample") -> None:
        self.games += other.games
        self.total += other.total
        self.cases += other.cases
        self.total_squares += other.total_squares
        self.case_squares += other.case_squares
        self.products += other.products

    @property
    def mean(self) -> float:
        return self.total / self.cases if self.cases else 0.0

    @property
    def error(self) -> float:
        """The standard error of the mean, by the delta method."""
        if self.games < 2 or not self.cases:
            return math.inf
        mean = self.mean
        spread = self.total_squares - 2 * mean * self.products + mean * mean * self.case_squares
        return math.sqrt(max(spread, 0.0) * self.games / (self.games - 1)) / self.cases

    def estimate(self, is_share: bool, z: float = Z_95) -> Estimate:
        mean, error = self.mean, self.error
        if not is_share:
            return Estimate(mean, mean - z * error, mean + z * error)
        if not self.cases:
            return Estimate(0.0, 0.0, 1.0)
        # Wilson's interval, which still has a width when the thing never happened.
        spread = mean * (1 - mean)
        one_case_each = self.cases == self.case_squares == self.games
        n = (
            self.games
            if one_case_each or not spread or error in (0, math.inf)
            else spread / error**2
        )
        centre = (mean + z * z / (2 * n)) / (1 + z * z / n)
        half = z * math.sqrt(max(spread, 0.0) / n + z * z / (4 * n * n)) / (1 + z * z / n)
        return Estimate(
            mean, max(min(centre - half, mean), 0.0), min(max(centre + half, mean), 1.0)
        )

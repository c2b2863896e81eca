"""The paired t interval. It is written here because scipy is too large to install for this."""

import math
from collections.abc import Sequence
from functools import cache
from statistics import fmean, stdev

_CONFIDENCE = 0.95


def paired_interval(gains: Sequence[float]) -> tuple[float, float] | None:
    """Returns the 95% interval of the mean gain, or None if there are fewer than two gains."""
    if len(gains) < 2:
        return None
    mean = fmean(gains)
    margin = t_quantile(len(gains) - 1) * stdev(gains) / math.sqrt(len(gains))
    return mean - margin, mean + margin


@cache
def t_quantile(freedom: int) -> float:
    """Returns the t for which 95% of Student's distribution lies between -t and t."""
    low, high = 0.0, math.pi / 2
    for _ in range(55):  # each round halves the range, down to the precision of a float
        middle = (low + high) / 2
        if _share_within(middle, freedom) < _CONFIDENCE:
            low = middle
        else:
            high = middle
    return math.sqrt(freedom) * math.tan(high)


def _share_within(angle: float, freedom: int) -> float:
    """Returns the share of the distribution within ±√freedom × tan(angle), by its finite series."""
    is_odd, cosine = freedom % 2, math.cos(angle)
    total, term = 0.0, cosine if is_odd else 1.0
    for power in range(is_odd, freedom - 1, 2):
        total += term
        term *= cosine * cosine * (power + 1) / (power + 2)
    series = math.sin(angle) * total
    return (angle + series) * 2 / math.pi if is_odd else series

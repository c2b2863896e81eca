"""Writes numbers for reports. A small number is never rounded to 0."""

import math

from kitpress.engine.statistics import Estimate

_HALVES_UP = 1 + 1e-12  # without this, 0.975 would be written as 98% but as 0.97


def percent(share: float) -> str:
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    decimals = 1 if 0 < share < 0.01 or 0.99 < share < 1 else 0
    return f"{share * _HALVES_UP:.{decimals}%}"


def amount(value: float) -> str:
    size = abs(value) * _HALVES_UP
    if 0 < size < 0.1:
        text = f"{size:.{-math.floor(math.log10(size)) + 1}f}"
    else:
        text = f"{size:,.{2 if size < 1 else 1 if size < 100 else 0}f}"
    return "−" * (value < 0) + (text.rstrip("0").rstrip(".") if "." in text else text)


def figure(value: float, is_share: bool) -> str:
    return percent(value) if is_share else amount(value)


def interval(estimate: Estimate, is_share: bool) -> str:
    if not math.isfinite(estimate.high):
        return "too few games"
    return f"{figure(estimate.low, is_share)} to {figure(estimate.high, is_share)}"


def signed(value: float) -> str:
    return "+" * (value > 0) + amount(value)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def round_step(least: float) -> float:
    """Returns the first of ..., 0.2, 0.5, 1, 2, 5, 10, 20, ... that is at least this."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(step * power for step in (1, 2, 5, 10) if step * power >= least * (1 - 1e-9))

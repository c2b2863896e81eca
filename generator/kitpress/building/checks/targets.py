"""Checks that a kit's targets name bots and measures that exist."""

import math
from dataclasses import replace

from kitpress.diagnostics import InputError, Report, fault, suggest
from kitpress.engine import Game
from kitpress.engine.simulation import Match
from kitpress.engine.summary import Summary
from kitpress.kit import Kit
from kitpress.kit.targets import Target


def check_target_names(kit: Kit, game: Game, report: Report) -> None:
    """Finds the mistakes in the targets that show without playing a game."""
    for target in kit.targets:
        if not target.changes and (not target.variants or kit.variant in (None, *target.variants)):
            with report.gathering():
                measure_names(target, empty_summary(game, Match(target.bot), target))


def empty_summary(game: Game, match: Match, target: Target) -> Summary:
    """A summary of no games. An unknown bot is reported at the target's own line."""
    try:
        return match.empty_summary(game)
    except InputError as error:
        span = (target.bot or target).span
        raise InputError(replace(found, span=span) for found in error.diagnostics) from None


def measure_names(target: Target, summary: Summary) -> list[str]:
    names = summary.measures_like(target.measure)
    if not names:
        hint = suggest(target.measure, summary.measures)
        raise fault(
            target.measure.span,
            "unknown-measure",
            f"nothing called '{target.measure}' is measured",
            hint,
        )
    bounds = [bound for bound in (target.low, target.high) if math.isfinite(bound)]
    if summary.measures[names[0]].is_share and max(bounds) > 1:
        message = f"{target.measure} is a share, so it cannot reach {max(bounds):g}"
        raise fault(target.span, "bad-value", message, "write it with a per cent sign, as 47%")
    return names

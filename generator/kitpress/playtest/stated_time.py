"""Compares the playing time on a cover with the length of simulated games."""

from kitpress.diagnostics import Report
from kitpress.engine.summary import Summary
from kitpress.kit import Kit

_ABOUT = 0.25  # how far a game may be from "about 20 minutes"


def check_stated_time(kit: Kit, summary: Summary, report: Report) -> None:
    """Warns if the average game is clearly shorter or longer than the cover says."""
    if not (stated := kit.playing_time) or summary.games == summary.unfinished:
        return
    slack = _ABOUT * stated.high if stated.low == stated.high else 0
    mean, low, high = summary.estimate("minutes")
    if high < stated.low - slack or low > stated.high + slack:
        said = f"about {stated.high}" if slack else f"{stated.low} to {stated.high}"
        where = f" of the variant {kit.variant}" if kit.variant else ""
        message = (
            f"the cover{where} says {said} minutes, "
            f"but {summary.games:,} simulated games took {mean:.0f} on average"
        )
        hint = "change cover.minutes, or the minutes that `playtest` allows for a turn"
        report.warning(stated.span, "wrong-playing-time", message, hint)

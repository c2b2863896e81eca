"""What another version of the kit changes."""

import math
from collections.abc import Iterator, Sequence

from kitpress.engine.comparison import Difference
from kitpress.playtest.report.numerals import counted, figure, signed
from kitpress.playtest.report.parts import Entry, Listing, Part, Title, Words
from kitpress.playtest.report.playtest import Playtest

_ABOUT_ONE_PIECE = {"used": "Games that use", "short": "Games short of"}


def comparison_section(playtest: Playtest) -> Iterator[Part]:
    if not (comparison := playtest.comparison):
        return
    differences = comparison.differences()
    yield Title("Compared with another version")
    yield Words(
        f"Both versions played {counted(comparison.after.games, 'game')} with the same luck. "
        "The rest of this report is about the version before the change."
    )
    if playtest.changes:
        yield Listing(("What changed",), [[Entry(change)] for change in playtest.changes])
    yield Title("Real differences: beyond noise", 3)
    if clear := [one for one in differences if one.beyond_noise]:
        yield Words(
            "These differences are too large to be luck. Their ranges are widened to allow for "
            f"the {len(differences)} measures that were compared."
        )
        yield _listing(clear, playtest)
    else:
        yield Words("No difference is larger than luck could make it.")
    if unclear := [one for one in differences if not one.beyond_noise]:
        general = [one for one in unclear if not _is_about_one_piece(one, playtest)]
        yield Title("Perhaps luck: within noise", 3)
        others = len(unclear) - len(general)
        also = f", as may those in {counted(others, 'measure')} of single pieces" if others else ""
        yield Words(f"The differences below may be luck{also}. More games would tell.")
        if general:
            yield _listing(general, playtest)


def _is_about_one_piece(difference: Difference, playtest: Playtest) -> bool:
    kind, _, piece = difference.name.partition(".")
    return (
        kind in _ABOUT_ONE_PIECE and bool(piece) and difference.name not in playtest.game.measures
    )


def _listing(differences: Sequence[Difference], playtest: Playtest) -> Listing:
    rows = []
    for one in differences:
        label, is_share = one.measure
        if _is_about_one_piece(one, playtest):
            kind, _, piece = one.name.partition(".")
            label = f"{_ABOUT_ONE_PIECE[kind]} {playtest.full_name(piece)}"
        change, low, high = (round(end * (100 if is_share else 1), 6) for end in one.change)
        spread = f"{signed(low)} to {signed(high)}" if math.isfinite(high) else "too few games"
        rows.append(
            [
                Entry(label),
                Entry(figure(one.before, is_share)),
                Entry(figure(one.after, is_share)),
                Entry(signed(change) + " points" * is_share, spread, one.beyond_noise),
            ]
        )
    return Listing(("Measure", "Before", "After", "Change"), rows)

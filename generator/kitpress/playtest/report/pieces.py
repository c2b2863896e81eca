"""How much the printed pieces are used, and whether there are enough of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from kitpress.engine.summary import usable_pieces
from kitpress.layout.pictures import fitted
from kitpress.playtest.report.charts import Pen
from kitpress.playtest.report.numerals import amount, counted, percent
from kitpress.playtest.report.parts import (
    Drawing,
    Entry,
    Listing,
    Note,
    Part,
    Tile,
    Tiles,
    Title,
    Words,
)
from kitpress.playtest.report.playtest import Playtest

_PICTURE_SIZE = 16.0


def supply_section(playtest: Playtest, pen: Pen) -> Iterator[Part]:
    summary = playtest.summary
    if not summary.stock:
        return
    rows: list[list[Entry | Drawing]] = []
    shortages = []
    for name, printed in summary.stock.items():
        peak, short = summary.need(name), summary.estimate(f"short.{name}").value
        if short:
            shortages.append(f"{playtest.full_name(name)} ({percent(short)} of games)")
        rows.append(
            [
                Entry(playtest.full_name(name), is_strong=short > 0),
                pen.need_bar(peak, printed),
                Entry(f"{peak:,}", is_strong=short > 0),
                Entry(f"{summary.need(name, 0.99):,}"),
                Entry(f"{printed:,}"),
            ]
        )
    yield Title("Are there enough pieces?")
    yield Words(
        ("" if shortages else "Yes: no game needed more than is printed. ")
        + "The outline is what is printed. The bar is the peak: the most that any game needed at "
        "one time. The 99% column is enough for 99 games in 100."
    )
    if shortages:
        yield Note("These ran short:", f"{'; '.join(shortages)}.", is_warning=True)
    yield Listing(("Pieces", "", "Peak", "99%", "Printed"), rows)


def use_section(playtest: Playtest, pen: Pen) -> Iterator[Part]:
    summary, usable = playtest.summary, usable_pieces(playtest.game)
    if not usable:
        return
    yield Title("How often each piece is used")
    unused = [playtest.full_name(piece) for piece in usable if not summary.uses[piece]]
    yield Words(
        ("" if unused else "Every piece below was used at least once. ")
        + "The percentage is the share of games that use it. Its copies are counted together."
    )
    if unused:
        yield Note(
            f"Never used in {counted(summary.games, 'game')}:",
            f"{'; '.join(unused)}. People, or more games, may yet use these.",
            is_warning=True,
        )
    components: defaultdict[str, list[str]] = defaultdict(list)
    for piece in usable:
        components[piece.partition(".")[0]].append(piece)
    for component, pieces in components.items():
        yield Title(playtest.component_title(component), 3)
        named = all(map(playtest.printed_name, pieces))
        yield _by_name(pieces, playtest, pen) if named else _by_picture(pieces, playtest)


def _by_name(pieces: Sequence[str], playtest: Playtest, pen: Pen) -> Listing:
    summary = playtest.summary
    shares = {piece: summary.estimate(f"used.{piece}").value for piece in pieces}
    rows: list[list[Entry | Drawing]] = [
        [
            Entry(playtest.short_name(piece), is_strong=not shares[piece]),
            pen.share_bar(shares[piece]),
            Entry(percent(shares[piece]) if shares[piece] else "never", is_strong=True),
            Entry(amount(summary.uses[piece] / summary.games)),
        ]
        for piece in sorted(pieces, key=lambda piece: (-shares[piece], -summary.uses[piece]))
    ]
    return Listing(("Name", "", "Games", "Uses a game"), rows)


def _by_picture(pieces: Sequence[str], playtest: Playtest) -> Tiles:
    summary, tiles = playtest.summary, []
    for piece in pieces:
        top: str | Drawing = "–"
        if picture := playtest.picture(piece):
            top = picture._replace(frame=fitted(picture.frame, 1.5 * _PICTURE_SIZE, _PICTURE_SIZE))
        share = percent(summary.estimate(f"used.{piece}").value)
        uses = f"{share} of games\n{amount(summary.uses[piece] / summary.games)} a game"
        tiles.append(
            Tile(top, playtest.short_name(piece), uses if summary.uses[piece] else "never")
        )
    return Tiles(tiles, 5 if len(tiles) > 8 else 4)

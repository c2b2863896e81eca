"""The sections on how often each piece is used, and whether there are enough pieces."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from kitpress.documents.charts import explanation, share_bar, table, warning
from kitpress.documents.numerals import amount, counted, percent
from kitpress.documents.tree import Bar, Block, Bold, Cell, Heading, Table, Tile, Tiles
from kitpress.engine.summary import usable_pieces
from kitpress.kit import PieceName
from kitpress.playtest.report.results import PlaytestResults


def supply_section(results: PlaytestResults) -> Iterator[Block]:
    summary = results.summary
    if not summary.stock:
        return
    rows: list[list[Cell]] = []
    shortages = []
    for name, printed in summary.stock.items():
        peak, short = summary.need(name), summary.estimate(f"short.{name}").value
        title, most = results.full_name(name), max(peak, printed, 1)
        if short:
            shortages.append(f"{title} ({percent(short)} of games)")
        bar = Bar(peak / most, f"{peak} needed, {printed} printed", limit=printed / most)
        shown, usual = Bold if short else str, summary.need(name, 0.99)
        rows.append([shown(title), bar, shown(f"{peak:,}"), f"{usual:,}", f"{printed:,}"])
    yield Heading(2, "Are there enough pieces?")
    yield explanation(
        ("" if shortages else "Yes: no game needed more than is printed. ")
        + "The outline is what is printed. The bar is the peak: the most that any game needed at "
        "one time. The 99% column is enough for 99 games in 100."
    )
    if shortages:
        yield warning("These ran short:", f"{'; '.join(shortages)}.")
    yield table(("Pieces", "", "Peak", "99%", "Printed"), rows)


def use_section(results: PlaytestResults) -> Iterator[Block]:
    summary, usable = results.summary, usable_pieces(results.game)
    if not usable:
        return
    yield Heading(2, "How often each piece is used")
    unused = [results.full_name(piece) for piece in usable if not summary.uses[piece]]
    yield explanation(
        ("" if unused else "Every piece below was used at least once. ")
        + "The percentage is the share of games that use it. Its copies are counted together."
    )
    if unused:
        yield warning(
            f"Never used in {counted(summary.games, 'game')}:",
            f"{'; '.join(unused)}. People, or more games, may yet use these.",
        )
    components: defaultdict[str, list[str]] = defaultdict(list)
    for piece in usable:
        components[PieceName.read(piece).component].append(piece)
    for component, pieces in components.items():
        yield Heading(3, results.component_title(component))
        named = all(map(results.printed_name, pieces))
        yield _by_name(pieces, results) if named else _by_picture(pieces, results)


def _by_name(pieces: Sequence[str], results: PlaytestResults) -> Table:
    summary = results.summary
    shares = {piece: summary.estimate(f"used.{piece}").value for piece in pieces}
    rows: list[list[Cell]] = [
        [
            results.short_name(piece) if shares[piece] else Bold(results.short_name(piece)),
            share_bar(shares[piece]),
            Bold(percent(shares[piece]) if shares[piece] else "never"),
            amount(summary.uses[piece] / summary.games),
        ]
        for piece in sorted(pieces, key=lambda piece: (-shares[piece], -summary.uses[piece]))
    ]
    return table(("Name", "", "Games", "Uses a game"), rows)


def _by_picture(pieces: Sequence[str], results: PlaytestResults) -> Tiles:
    summary, tiles = results.summary, []
    for piece in pieces:
        top = results.picture(piece) or "–"
        share = percent(summary.estimate(f"used.{piece}").value)
        uses = f"{share} of games\n{amount(summary.uses[piece] / summary.games)} a game"
        tiles.append(Tile(top, results.short_name(piece), uses if summary.uses[piece] else "never"))
    return Tiles(tiles, 5 if len(tiles) > 8 else 4)

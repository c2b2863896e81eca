"""The order of the report, and its sections on wins, length and endings."""

from collections.abc import Iterator, Mapping

from kitpress.documents.charts import ChartPainter, explanation, share_bar, table, warning
from kitpress.documents.numerals import amount, counted, figure, interval, percent
from kitpress.documents.tree import (
    Bar,
    Block,
    Bold,
    Callout,
    Cell,
    Drawing,
    Heading,
    Paragraph,
    Table,
    Tile,
    Tiles,
)
from kitpress.engine.statistics import Estimate
from kitpress.engine.translatable import listed
from kitpress.playtest.report.differences import comparison_section
from kitpress.playtest.report.heat import heat_section
from kitpress.playtest.report.histogram import histogram
from kitpress.playtest.report.origins import origin_section
from kitpress.playtest.report.pieces import supply_section, use_section
from kitpress.playtest.report.results import PlaytestResults


def report_blocks(results: PlaytestResults) -> list[Block]:
    """Returns the whole report. A section that has no data is left out."""
    return [
        *_opening(results),
        *comparison_section(results),
        *_wins(results),
        *_length(results),
        *_endings(results),
        *_game_measures(results),
        *heat_section(results),
        *supply_section(results),
        *use_section(results),
        *origin_section(results),
    ]


def _opening(results: PlaytestResults) -> Iterator[Block]:
    kit, summary = results.kit, results.summary
    yield Heading(1, results.title)
    bots = listed(list(dict.fromkeys(name.strip() for name in summary.bot.split(","))))
    variant = f" in the variant ‘{kit.variant}’" if kit.variant else ""
    yield explanation(
        f"{counted(summary.games, 'game')} for {counted(results.game.players, 'player')}"
        f"{variant}, played by {bots} bots with the printed pieces (seed {summary.seed})."
    )
    if results.comparison:
        yield Paragraph(Bold("These figures are for the changed game.", "; ".join(results.changes)))
    headlines = ["win_rate"]
    headlines += ["minutes", "turns"] if summary.lengths else []
    headlines += ["shortage"] if summary.stock else []
    tiles = []
    for name in headlines:
        (label, is_share), estimate = summary.measures[name], summary.estimate(name)
        tiles.append(Tile(figure(estimate.value, is_share), label, interval(estimate, is_share)))
    yield Tiles(tiles, len(tiles))
    caution = Bold(
        "These are bots’ results, not people’s.",
        "They show whether the rules and pieces work, not whether the game is fun or what it "
        "teaches. Try it with people before you print many copies. The range beside a figure is "
        "its 95% interval: more games would very likely give a figure within it.",
    )
    yield Callout("note", [Paragraph(caution)])
    if summary.unfinished:
        yield warning(
            f"{counted(summary.unfinished, 'game')} never finished.",
            "Such a game counts as won by nobody, and is left out of the lengths.",
        )


def _wins(results: PlaytestResults) -> Iterator[Block]:
    game, summary = results.game, results.summary
    yield Heading(2, "Who wins")
    bars = "Each bar runs from 0 to 100%, and the line across its end is the 95% interval."
    if game.cooperative:
        yield explanation(
            f"The players win or lose together, so every seat has the same chance. {bars}"
        )
        seats = {"The whole team": summary.estimate("win_rate")}
        against = "Each kind of bot also played as the whole team."
    else:
        yield explanation(f"Seat 1 moves first, and a shared win counts as half. {bars}")
        numbers = range(1, game.players + 1)
        seats = {f"Seat {n}": summary.estimate(f"win_rate.seat{n}") for n in numbers}
        rival = game.default_bot
        against = f"Each kind of bot also played against {rival} bots, with seats alternating."
    yield _rates("Seat", seats)
    if results.by_bot:
        yield explanation(
            f"{against} The wider the gaps between them, the more good choices matter."
        )
        yield _rates("Bot", results.by_bot)


def _rates(head: str, rates: Mapping[str, Estimate]) -> Table:
    rows: list[list[Cell]] = []
    for name, rate in rates.items():
        wins, low, high = map(percent, rate)
        bar = Bar(rate.value, f"{wins}, between {low} and {high}", (rate.low, rate.high))
        rows.append([name, bar, Bold(wins), interval(rate, True)])
    return table((head, "", "Wins", "95% interval"), rows)


def _length(results: PlaytestResults) -> Iterator[Block]:
    lengths, pace = results.summary.lengths, results.game.minutes_per_turn
    if not lengths:
        return
    low, high = map(results.summary.turns_within, (0.1, 0.9))
    spread = (
        f"At least eight games in ten take {_from_to(low, high)} turns, or about "
        f"{_from_to(low * pace, high * pace)} minutes. The shortest took "
        f"{counted(min(lengths), 'turn')} and the longest {max(lengths):,}."
    )
    yield Heading(2, "How long a game takes")
    unit = "minute" if pace == 1 else "minutes"
    yield explanation(f"{spread} Minutes are an estimate, at {amount(pace)} {unit} a turn.")
    chart = histogram(ChartPainter(results.compositor), lengths, pace)
    yield Drawing(chart, f"A histogram of the games’ lengths. {spread}")


def _from_to(low: float, high: float) -> str:
    return " to ".join(dict.fromkeys(f"{end:,.0f}" for end in (low, high)))


def _endings(results: PlaytestResults) -> Iterator[Block]:
    summary = results.summary
    endings = [*summary.endings.most_common(), ("never finished", summary.unfinished)]
    rows: list[list[Cell]] = [
        [
            ending[:1].upper() + ending[1:],
            share_bar(games / summary.games),
            Bold(percent(games / summary.games)),
            f"{games:,}",
        ]
        for ending, games in endings
        if games
    ]
    yield Heading(2, "How games end")
    yield table(("Ending", "", "Share", "Games"), rows)


def _game_measures(results: PlaytestResults) -> Iterator[Block]:
    summary = results.summary
    rows: list[list[Cell]] = []
    for name, (label, is_share) in results.game.measures.items():
        estimate = summary.estimate(name)
        if name in summary.samples and summary.samples[name].cases:
            value = Bold(figure(estimate.value, is_share))
            rows.append([label, value, interval(estimate, is_share)])
        else:
            rows.append([label, "–", "never arose"])
    if rows:
        yield Heading(2, "What happens in a game")
        yield table(("Measure", "Average", "95% interval"), rows)

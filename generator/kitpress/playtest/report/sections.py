"""The report's order, its opening, and what it says of wins, length and endings."""

from collections.abc import Iterator, Mapping

from kitpress.engine.statistics import Estimate
from kitpress.playtest.report.charts import Pen
from kitpress.playtest.report.differences import comparison_section
from kitpress.playtest.report.heat import heat_section
from kitpress.playtest.report.numerals import amount, counted, figure, interval, listed, percent
from kitpress.playtest.report.origins import origin_section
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
from kitpress.playtest.report.pieces import supply_section, use_section
from kitpress.playtest.report.playtest import Playtest


def report_parts(playtest: Playtest) -> list[Part]:
    """The first part is the title. A section with nothing to say is left out."""
    pen = Pen(playtest.compositor)
    return [
        *_opening(playtest),
        *comparison_section(playtest),
        *_wins(playtest, pen),
        *_length(playtest, pen),
        *_endings(playtest, pen),
        *_own_measures(playtest),
        *heat_section(playtest, pen),
        *supply_section(playtest, pen),
        *use_section(playtest, pen),
        *origin_section(playtest),
    ]


def _opening(playtest: Playtest) -> Iterator[Part]:
    kit, summary = playtest.kit, playtest.summary
    yield Title(playtest.title, 1)
    bots = listed(list(dict.fromkeys(name.strip() for name in summary.bot.split(","))))
    variant = f" in the variant ‘{kit.variant}’" if kit.variant else ""
    yield Words(
        f"{counted(summary.games, 'game')} for {counted(playtest.game.players, 'player')}"
        f"{variant}, played by {bots} bots with the printed pieces (seed {summary.seed})."
    )
    headlines = ["win_rate"]
    headlines += ["minutes", "turns"] if summary.lengths else []
    headlines += ["shortage"] if summary.stock else []
    tiles = []
    for name in headlines:
        (label, is_share), estimate = summary.measures[name], summary.estimate(name)
        tiles.append(Tile(figure(estimate.value, is_share), label, interval(estimate, is_share)))
    yield Tiles(tiles, len(tiles))
    yield Note(
        "These are bots’ results, not people’s.",
        "They show whether the rules and pieces work, not whether the game is fun or what it "
        "teaches. Try it with people before you print many copies. The range beside a figure is "
        "its 95% interval: more games would very likely give a figure within it.",
    )
    if summary.unfinished:
        yield Note(
            f"{counted(summary.unfinished, 'game')} never finished.",
            "Such a game counts as won by nobody, and is left out of the lengths.",
            is_warning=True,
        )


def _wins(playtest: Playtest, pen: Pen) -> Iterator[Part]:
    game, summary = playtest.game, playtest.summary
    yield Title("Who wins")
    bars = "Each bar runs from 0 to 100%, and the line across its end is the 95% interval."
    if game.cooperative:
        yield Words(f"The players win or lose together, so every seat has the same chance. {bars}")
        seats = {"The whole team": summary.estimate("win_rate")}
        against = "Each kind of bot also played as the whole team."
    else:
        yield Words(f"Seat 1 moves first, and a shared win counts as half. {bars}")
        numbers = range(1, game.players + 1)
        seats = {f"Seat {n}": summary.estimate(f"win_rate.seat{n}") for n in numbers}
        rival = game.default_bot
        against = f"Each kind of bot also played against {rival} bots, with seats alternating."
    yield _rates("Seat", seats, pen)
    if playtest.by_bot:
        yield Words(f"{against} The wider the gaps between them, the more good choices matter.")
        yield _rates("Bot", playtest.by_bot, pen)


def _rates(head: str, rates: Mapping[str, Estimate], pen: Pen) -> Listing:
    rows: list[list[Entry | Drawing]] = [
        [
            Entry(name),
            pen.share_bar(rate),
            Entry(percent(rate.value), is_strong=True),
            Entry(interval(rate, True)),
        ]
        for name, rate in rates.items()
    ]
    return Listing((head, "", "Wins", "95% interval"), rows)


def _length(playtest: Playtest, pen: Pen) -> Iterator[Part]:
    lengths, pace = playtest.summary.lengths, playtest.game.minutes_per_turn
    if not lengths:
        return
    low, high = (_quantile(lengths, share) for share in (0.1, 0.9))
    spread = (
        f"At least eight games in ten take {_span(low, high)} turns, or about "
        f"{_span(low * pace, high * pace)} minutes. The shortest took "
        f"{counted(min(lengths), 'turn')} and the longest {max(lengths):,}."
    )
    yield Title("How long a game takes")
    unit = "minute" if pace == 1 else "minutes"
    yield Words(f"{spread} Minutes are an estimate, at {amount(pace)} {unit} a turn.")
    yield Drawing(pen.histogram(lengths, pace), f"A histogram of the games’ lengths. {spread}")


def _span(low: float, high: float) -> str:
    return " to ".join(dict.fromkeys(f"{end:,.0f}" for end in (low, high)))


def _quantile(lengths: Mapping[int, int], share: float) -> int:
    wanted, covered = share * sum(lengths.values()), 0
    return next(
        turns for turns in sorted(lengths) if (covered := covered + lengths[turns]) >= wanted
    )


def _endings(playtest: Playtest, pen: Pen) -> Iterator[Part]:
    summary = playtest.summary
    endings = [*summary.endings.most_common(), ("never finished", summary.unfinished)]
    rows: list[list[Entry | Drawing]] = [
        [
            Entry(ending[:1].upper() + ending[1:]),
            pen.share_bar(games / summary.games),
            Entry(percent(games / summary.games), is_strong=True),
            Entry(f"{games:,}"),
        ]
        for ending, games in endings
        if games
    ]
    yield Title("How games end")
    yield Listing(("Ending", "", "Share", "Games"), rows)


def _own_measures(playtest: Playtest) -> Iterator[Part]:
    summary, rows = playtest.summary, []
    for name, (label, is_share) in playtest.game.measures.items():
        estimate = summary.estimate(name)
        if name in summary.samples and summary.samples[name].cases:
            value = Entry(figure(estimate.value, is_share), is_strong=True)
            rows.append([Entry(label), value, Entry(interval(estimate, is_share))])
        else:
            rows.append([Entry(label), Entry("–"), Entry("never arose")])
    if rows:
        yield Title("What happens in a game")
        yield Listing(("Measure", "Average", "95% interval"), rows)

"""Draws a game's board and cards, checks it, and has bots measure its length."""

import threading
from pathlib import Path
from typing import Any

from kitpress.building.plugins import playable_game
from kitpress.building.proof import make_proof
from kitpress.building.request import BuildRequest, open_kit
from kitpress.diagnostics import Diagnostic, Report
from kitpress.engine import Game
from kitpress.engine.pool import Pool
from kitpress.engine.simulation import Match, play_on
from kitpress.engine.summary import Summary
from kitpress.export import svg_text
from kitpress.frame import polygon
from kitpress.kit import KIT_FILE, Kit, Message, Row
from kitpress.layout import Compositor, Context, LayoutCache
from kitpress.playtest.stated_time import check_stated_time
from kitpress.studio.answers import diagnostics_json
from kitpress.studio.context import studio
from kitpress.studio.jobs import Job
from kitpress.studio.make.game import EditedGame
from kitpress.studio.make.village import place_in_village
from kitpress.studio.naming import in_page_language, namer

_GAMES_AT_A_TIME, _MOST_GAMES = 40, 120
_CLOSE_ENOUGH = 0.05  # as a share of the minutes
_OPENING = threading.Lock()  # the drawings and the check ask for the same kit at the same time


def opened(game: EditedGame) -> tuple[Kit | None, list[Diagnostic]]:
    """Returns as much of the kit as can be read. It is kept until a file changes."""

    def read() -> tuple[Kit | None, list[Diagnostic]]:
        with (report := Report()).gathering():
            return open_kit(BuildRequest(game.folder), report), list(report)
        return None, list(report)

    stamp = game.folder, game.revision, studio().workspace.stamp(game.folder)
    with _OPENING:
        return studio().kept("game being made", read, stamp)


def drawings(game: EditedGame, message: int) -> list[dict[str, str]]:
    """Returns the cards of one message, and the kit's first piece, such as its board or pile."""
    kit, _ = opened(game)
    drawn: list[dict[str, str]] = []
    with (report := Report()).gathering():
        if kit:
            kit = in_page_language(kit) if game.has_village else kit
            compositor = Compositor(Context.of(kit, report, studio().layout_cache), report)
            for row in _rows_to_show(kit, game.table().lines[message : message + 1]):
                if piece := compositor.piece(row):
                    title = namer(kit)(kit.components[row.component].title)
                    svg = svg_text(piece.front, title=title, clip=polygon(piece.outline))
                    drawn.append({"title": title, "svg": svg})
    return drawn


def _rows_to_show(kit: Kit, lines: list[int]) -> list[Row]:
    def is_chosen(row: Row) -> bool:
        title = row.fields.get("title")
        return bool(title and title.span.cell and title.span.line in lines)

    parts = [component.rows for component in kit.components.values() if component.rows]
    chosen = [row for rows in parts for row in rows if is_chosen(row)]
    if not parts or any(row.component == parts[0][0].component for row in chosen):
        return chosen
    piles = [row.fields.get("pile") for row in chosen]
    return [next((row for row in parts[0] if row.id in piles), parts[0][0]), *chosen]


def building_pictures(game: EditedGame) -> dict[str, str]:
    """Returns the picture that is printed for each building, also where its row names none."""
    kit = opened(game)[0] if game.has_village else None
    rows = kit.components["buildings"].rows if kit and "buildings" in kit.components else ()
    return {row.id: str(row.fields.get("picture", "")) for row in rows}


def building_names(game: EditedGame) -> dict[str, str]:
    """Returns each building's name in the page's language."""
    kit = opened(game)[0] if game.has_village else None
    if not (kit and "buildings" in kit.components):
        return {}
    name = namer(kit)
    names = ((row.id, row.fields.get("name")) for row in kit.components["buildings"].rows)
    return {id: name(own) for id, own in names if isinstance(own, Message)}


def verdict(
    game: EditedGame, kit: Kit | None, found: list[Diagnostic], cache: LayoutCache, job: Job
) -> dict[str, Any]:
    """Runs a build's checks. A game that passes them is played, to see how long it takes."""
    report, minutes = Report(), None
    report.extend(found)
    with report.gathering():
        if kit:
            # If the rules refuse the kit, its pages would only repeat that, and slowly.
            rules = playable_game(kit, report)
            make_proof(kit, BuildRequest(game.folder), report, job.progress, cache)
            summary = _played(rules, job)
            check_stated_time(kit, summary, report)
            if summary.games > summary.unfinished:
                minutes = summary.estimate("minutes").value
    return {"diagnostics": _with_places(game, report), "minutes": minutes}


def first_findings(
    game: EditedGame, kit: Kit | None, found: list[Diagnostic]
) -> list[dict[str, Any]]:
    """Returns what the rules say, which is known long before the pages are laid out."""
    (report := Report()).extend(found)
    with report.gathering():
        if kit:
            playable_game(kit, report)
    return _with_places(game, report)


def _with_places(game: EditedGame, report: Report) -> list[dict[str, Any]]:
    lines, shown = game.table().lines, zip(report, diagnostics_json(report), strict=True)
    return [{**one, "place": _place(game, lines, found)} for found, one in shown]


def _played(rules: Game, job: Job) -> Summary:
    """Plays until the length of an average game is known well enough."""
    match = Match().for_game(rules)
    summary = match.empty_summary(rules)
    with Pool(1) as pool:
        while summary.games < _MOST_GAMES:
            job.progress(0)
            play_on(summary, rules, match, _GAMES_AT_A_TIME, pool)
            if summary.games == summary.unfinished:
                break
            minutes, _, most = summary.estimate("minutes")
            if most - minutes < minutes * _CLOSE_ENOUGH:
                break
    return summary


def _place(game: EditedGame, lines: list[int], found: Diagnostic) -> dict[str, object]:
    """Says which part of the page a diagnostic is about."""
    span, content = found.span, game.tree
    if game.sheet and span.file == game.sheet.name:
        if span.line in lines:
            return {"message": lines.index(span.line)}
        return {"heading": game.table().headings[span.column - 1] if span.cell else ""}
    if Path(span.file).name != KIT_FILE:
        return {"file": Path(span.file).name}
    for prefix, group in (
        ("", content),
        ("", content.get("numbers")),
        ("cover_", content.get("cover")),
    ):
        for key, value in group.items() if isinstance(group, dict) else ():
            if not isinstance(value, dict) and value.span.line == span.line:
                return {"control": prefix + key}
    return place_in_village(content, span) if game.has_village else {}

"""Joins a saved game to the rules, numbers and pieces that it was played with."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kitpress import bundled
from kitpress.building.plugins import open_game, playable_game
from kitpress.building.request import KitChoice, open_kit
from kitpress.diagnostics import Choose, InputError, Report, Span, fault
from kitpress.engine import Game
from kitpress.engine.saved import NOT_SAVED_HINT, SavedGame, read_saved
from kitpress.engine.snapshot import KEYS, as_played, as_shown, snapshot_of
from kitpress.kit import Kit, find_folder, load_kit
from kitpress.kit.overrides import overridden, parse_setting
from kitpress.source import Fields, Folder

AS_IT_WAS = (
    "use the kit as it was when the game was saved",
    Choose("settings", purpose="to put back a number that has changed"),
)


def new_saved(kit: Kit, settings: tuple[str, ...], seed: int, seats: tuple[str, ...]) -> SavedGame:
    return SavedGame(kit.id, kit.variant, settings, seed, seats, played_with=snapshot_of(kit))


def open_saved(choice: KitChoice, path: Path) -> tuple[Kit, Game, SavedGame]:
    """Opens the game as it was saved, and then makes the chosen changes. Raises InputError."""
    real = path.resolve()
    if not real.is_file():
        raise fault(Span(str(path)), "missing-file", "there is no such saved game", NOT_SAVED_HINT)
    saved = read_saved(Folder(real.parent).read(real.name, Span(str(path))))
    usual = load_kit(folder := find_folder(choice.kit), Report())
    if usual.id != saved.kit:
        message = f"this is a game of '{saved.kit}', not of '{usual.id}'"
        raise fault(saved.span("kit"), "wrong-kit", message, "name the kit that it was played with")
    variant, settings = choice.variant or saved.variant, (*saved.settings, *choice.settings)
    whole = replace(choice, variant=variant, settings=settings)
    if saved.played_with is not None and variant == saved.variant:
        snapshot = _changed(saved.played_with, choice.settings)
    else:
        # Format 1 holds no numbers, and a bundled kit's have changed since it was written.
        record = None if saved.played_with else bundled.first_release(folder)
        snapshot = snapshot_of(open_game(replace(whole, kit=record or choice.kit))[0])
    kit, game = _open_with(snapshot, whole, usual.variants)
    if len(saved.seats) != game.players:
        message = f"this game has {len(saved.seats)} players, but the kit is for {game.players}"
        raise fault(saved.span("seats"), "wrong-kit", message, *AS_IT_WAS)
    return kit, game, replace(saved, variant=variant, settings=settings, played_with=snapshot)


def _is_for_rules(setting: str) -> bool:
    return setting.partition("=")[0].partition(".")[0].strip() in KEYS


def _changed(snapshot: Fields, settings: Sequence[str]) -> Fields:
    report = Report()
    for setting in filter(_is_for_rules, settings):
        with report.gathering():
            snapshot = overridden(snapshot, *parse_setting(setting, report))
    report.stop_on_errors()
    return snapshot


def _open_with(snapshot: Fields, choice: KitChoice, variants: Sequence[str]) -> tuple[Kit, Game]:
    """Today's kit gives only the words and pictures, so its variant may be gone."""
    variant = choice.variant if choice.variant in variants else None
    settings = tuple(setting for setting in choice.settings if not _is_for_rules(setting))
    with (report := Report()).gathering():
        today = open_kit(replace(choice, variant=variant, settings=settings), report)
        played = as_played(replace(today, variant=choice.variant), snapshot, report)
        return as_shown(today, played), playable_game(played, report)
    raise InputError(report)

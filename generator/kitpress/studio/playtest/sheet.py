"""A kit's versions, and the numbers of one of them, as the page lists them."""

from collections import Counter
from dataclasses import replace
from typing import Any

from kitpress.building.plugins import open_game
from kitpress.building.request import KitChoice, open_kit
from kitpress.diagnostics import Report
from kitpress.kit import Kit
from kitpress.kit.languages import languages_of
from kitpress.playtest.length import length_ranges
from kitpress.playtest.read_aloud import KitText
from kitpress.source import Scalar, scalars
from kitpress.studio.kits import variant_titles
from kitpress.studio.playtest.numbers import Group, Line, Number, number_groups


def number_sheet(usual: KitChoice, wanted: str, language: str) -> dict[str, Any]:
    """Returns the numbers of the wanted variant, or else of the usual game."""
    versions = _versions(usual)
    variant = wanted if wanted in versions else next(iter(versions))
    kit, game = open_game(replace(usual, variant=variant or None))
    groups = number_groups(kit, game)
    numbers = [number for group in groups for line in group.lines for number in line.numbers]
    uses = Counter(number.value.span for number in numbers)
    shared = {span: at for at, span in enumerate(uses, 1) if uses[span] > 1}
    set_here = {value.span for value in scalars(kit.tree["variants"])} if variant else set()
    if kit.own_edition:
        in_kit = {value.span for value in scalars(open_kit(usual, Report()).tree)}
        set_here |= {number.value.span for number in numbers} - in_kit

    def shown(number: Number) -> dict[str, Any]:
        return {
            "path": number.path,
            "label": number.label,
            "value": number.value,
            "place": shared.get(number.value.span),
            "original": any(f"{number.path}.".startswith(f"{path}.") for path in kit.original),
            "own": number.value.span in set_here,
        }

    names = _translated_names(kit, usual, language)

    def titled(part: Group | Line) -> dict[str, Any]:
        return {"id": part.id, "title": names.get(part.id, part.title), "about": part.about}

    def listed(lines: list[Line]) -> list[dict[str, Any]]:
        return [titled(line) | {"numbers": list(map(shown, line.numbers))} for line in lines]

    return {
        "variant": variant,
        "versions": list(versions.items()),
        "sets_length": any(length_ranges(kit, game, 1)),
        "groups": [
            titled(group)
            | {"original_total": _stated_total(kit, group.id), "lines": listed(group.lines)}
            for group in groups
        ],
    }


def edition_lasting(choice: KitChoice, minutes: int) -> dict[str, Any] | None:
    """Returns another edition whose cover gives this playing time, if there is one."""
    kit = open_kit(replace(choice, variant=None, settings=()), Report())
    for name, title in variant_titles(kit).items():
        if name != choice.variant and kit.variant_by_name[name].file:
            time = open_kit(replace(choice, variant=name, settings=()), Report()).playing_time
            if time and time.low <= minutes <= time.high:
                return {"variant": name, "title": title, "low": time.low, "high": time.high}
    return None


def _versions(usual: KitChoice) -> dict[str, str]:
    """Returns the titles by name. A variant that changes nothing stands for the usual game."""
    kit = open_kit(usual, Report())
    titles = variant_titles(kit)
    plain = (name for name in titles if not kit.variant_by_name[name].file)
    same = (n for n in plain if open_kit(replace(usual, variant=n), Report()).tree == kit.tree)
    return {next(same, ""): "", **titles}


def _translated_names(source: Kit, choice: KitChoice, language: str) -> dict[str, str]:
    """Returns the printed names of components and rows, by path, in the studio's language."""
    names: dict[str, str] = {}
    if language not in languages_of(source.files):
        return names
    with Report().gathering():  # the game can be played even if its translation has errors
        kit = open_kit(replace(choice, language=language, fallback=True), Report())
        say = KitText(kit).say
        for id, component in kit.components.items():
            names[f"components.{id}"] = say(component.title)
            for row in component.rows:
                if isinstance(name := row.fields.get("name", row.fields.get("title")), Scalar):
                    names[f"components.{id}.rows.{row.id}"] = say(name, card=row.fields)
    return names


def _stated_total(kit: Kit, path: str) -> int | None:
    stated = f"{path}.expect" in kit.original
    return kit.components[path.partition(".")[2]].pieces if stated else None

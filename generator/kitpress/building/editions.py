"""Finds the editions that a check of the whole kit covers."""

from collections.abc import Iterable, Sequence
from dataclasses import fields, replace

from kitpress.building.request import BuildRequest, KitChoice
from kitpress.diagnostics import Diagnostic, InputError, Report
from kitpress.kit import find_folder, load_kit

_FIT_EVERY_EDITION = ("kit", "language", "fallback")


def editions_covered(choice: KitChoice) -> list[KitChoice]:
    """Returns a choice for each edition, or none if an option is meant for one game's parts."""
    plain = KitChoice(choice.kit)
    names = (field.name for field in fields(plain) if field.name not in _FIT_EVERY_EDITION)
    if any(getattr(choice, name) != getattr(plain, name) for name in names):
        return []
    if isinstance(choice, BuildRequest) and (choice.only or choice.sites):
        return []
    try:
        kit = load_kit(find_folder(choice.kit), Report())
    except InputError:
        return []  # the check of the usual game says what is wrong
    return [replace(choice, variant=edition.name) for edition in kit.editions]


def new_in_edition(
    found: Iterable[Diagnostic], earlier: Sequence[Diagnostic], edition: KitChoice
) -> list[Diagnostic]:
    """Returns what the usual game did not have, with the edition's name in each message."""
    return [
        replace(one, message=f"in the edition '{edition.variant}', {one.message}")
        for one in found
        if one not in earlier
    ]

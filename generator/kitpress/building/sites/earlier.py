"""Finds the sites of an earlier build: those to update, and those that would be left outdated."""

import json
from pathlib import Path
from typing import NamedTuple

from kitpress.building.output.folder import MANIFEST, listed_files
from kitpress.building.sites.names import SITES, comparable
from kitpress.diagnostics import InputError, Span, fault
from kitpress.kit import Kit
from kitpress.quiz.deck.record import MANIFEST_FORMAT
from kitpress.source import Folder
from kitpress.source.file_names import as_text, on_disk


class EarlierSite(NamedTuple):
    folder: Path
    copies: int | None  # None if it was not in the last sheet


def built_sites(folder: Path) -> dict[str, Path]:
    """Returns the folders in this one that hold a built kit, by their comparable names."""
    manifests = sorted(folder.glob(f"*/{MANIFEST}"))
    built = (file.parent for file in manifests if listed_files(file, "kit") is not None)
    return {comparable(as_text(site.name)): site for site in built}


def earlier_sites(given: Path, kit: Kit) -> dict[str, EarlierSite]:
    """`given` is the folder of sites, a file of its summary, or a folder above it."""
    steps = (on_disk(kit.edition), kit.languages, SITES)
    below = (given.joinpath(*steps[depth:]) for depth in range(len(steps) + 1))
    for folder in [given.parent] if given.is_file() else below:
        if (copies := _copies_listed(folder)) is not None:
            break
    else:
        message = "this is not the folder or the summary of an earlier build for several sites"
        hint = f"give the folder called '{SITES}' that the earlier build wrote"
        raise fault(Span(str(given)), "bad-manifest", message, hint)
    built = built_sites(folder)
    copies_by_name = {comparable(name): count for name, count in copies.items()}
    if lost := [name for name in copies if comparable(name) not in built]:
        message = f"the manifests that say what these sites have are gone: {', '.join(lost)}"
        raise fault(Span(str(folder)), "missing-file", message, "put their folders back")
    return {
        name: EarlierSite(folder=site, copies=copies_by_name.get(name))
        for name, site in built.items()
    }


def _copies_listed(folder: Path) -> dict[str, int] | None:
    """Returns each site's copies by its folder's name, or None if there is no summary here."""
    span = Span(str(folder / MANIFEST))
    try:
        summary = json.loads(Folder(folder).read(MANIFEST, span).text())
        if summary["format"] <= MANIFEST_FORMAT:
            return {str(site["folder"]): int(site["copies"]) for site in summary["sites"]}
    except (InputError, ValueError, LookupError, TypeError, RecursionError, OverflowError):
        return None
    message = "this manifest was written by a newer kitpress"
    raise fault(span, "unknown-format", message, "install that version")

"""Checks or builds what a request asks for."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from kitpress.building.card_sizes import Progress, no_progress
from kitpress.building.editions import editions_covered, new_in_edition
from kitpress.building.output import write_outputs
from kitpress.building.printing.press import Press
from kitpress.building.proof import make_proof
from kitpress.building.reprint import spare_the_full_deck
from kitpress.building.request import BuildRequest, KitChoice, PrintOptions, open_kit
from kitpress.building.sites.proofs import make_site_proofs
from kitpress.building.sites.summary import make_summary
from kitpress.building.sites.writing import report_sites_beside, write_sites
from kitpress.diagnostics import Diagnostic, InputError, Report
from kitpress.engine.pool import Pool
from kitpress.export import pdf_bytes
from kitpress.kit import find_folder, load_kit
from kitpress.kit.languages import languages_of
from kitpress.layout import Compositor, LayoutCache

_MOST_PROCESSES = 8


@dataclass(frozen=True)
class Built:
    pdf: Path  # everything to print, or the summary of several sites
    manifest: dict[str, Any]  # its `files` are in the same folder
    manifest_file: Path
    diagnostics: tuple[Diagnostic, ...]  # warnings and notices

    @property
    def folder(self) -> Path:
        return self.pdf.parent


def check(choice: KitChoice) -> list[Diagnostic]:
    """Returns everything that a build would find, also in the editions. It writes no file."""
    found = _check_one(choice)
    editions = editions_covered(choice)
    for edition in editions:
        found += new_in_edition(_check_one(edition), found, edition)
    # A cover warns of an edition that it cannot read, but that mistake is now an error already.
    return [one for one in found if not (editions and one.code == "edition-not-listed")]


def _check_one(choice: KitChoice) -> list[Diagnostic]:
    report, request = Report(), spare_the_full_deck(BuildRequest(**vars(choice)))
    with report.gathering():
        if request.sites:
            make_summary(make_site_proofs(request, report), (), request)
        else:
            make_proof(open_kit(request, report), request, report)
    return list(report)


def build(
    request: BuildRequest, progress: Progress = no_progress, cache: LayoutCache | None = None
) -> Built:
    """Runs every check, and then writes the files. Raises InputError.

    Give the same `cache` to each build of a series, and only what has changed is laid out again.
    """
    report, request = Report(), spare_the_full_deck(request)
    with report.gathering():
        if request.sites:
            written = write_sites(
                make_site_proofs(request, report, cache, progress), request, report
            )
        else:
            proof = make_proof(open_kit(request, report), request, report, progress, cache)
            written = write_outputs(proof, request, report, progress)
            if not request.is_deck:
                report_sites_beside(written[0].parent, report)
        return Built(*written, tuple(report))
    raise InputError(report)


def build_all(
    requests: Sequence[BuildRequest], cache: LayoutCache | None = None
) -> Iterator[tuple[BuildRequest, Built | InputError]]:
    """The language `all` means each language that the kit has. Those are built side by side."""
    editions = [edition for request in requests for edition in _editions(request)]
    processes = min(os.cpu_count() or 1, len(editions), _MOST_PROCESSES)
    if len(editions) == len(requests):
        yield from ((edition, _try_to_build(edition, cache)) for edition in editions)
        return
    with Pool(processes) as pool:
        yield from zip(editions, pool.map(_try_to_build, editions), strict=True)


def _editions(request: BuildRequest) -> list[BuildRequest]:
    if request.language != "all":
        return [request]
    try:
        kit = load_kit(find_folder(request.kit), Report())
    except InputError:
        return [replace(request, language=None)]  # its build will say what is wrong
    tags = dict.fromkeys((kit.source_language, *languages_of(kit.files)))
    return [replace(request, language=tag) for tag in tags]


def _try_to_build(request: BuildRequest, cache: LayoutCache | None = None) -> Built | InputError:
    try:
        return build(request, cache=cache)
    except InputError as error:
        return error


def cover_pdf(choice: KitChoice) -> bytes:
    """Returns only the kit's cover, which is much quicker than a build."""
    compositor = Compositor(open_kit(choice, report := Report()), report)
    press = Press(compositor, PrintOptions())
    if not (pages := press.cover(press.printing())):
        raise InputError(report)
    return pdf_bytes(pages, title=compositor.kit.id, language=compositor.kit.language)

"""Writes the folder of sites. It is swapped in whole, so the summary always matches the kits."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from kitpress.building.output import all_files, kit_folder
from kitpress.building.output.folder import MANIFEST, listed_files, write_folder
from kitpress.building.request import BuildRequest
from kitpress.building.sites.earlier import built_sites
from kitpress.building.sites.names import SITES, SUMMARY_PAGE, comparable
from kitpress.building.sites.proofs import SiteProof, listed
from kitpress.building.sites.summary import make_summary
from kitpress.diagnostics import Choose, Report, Span
from kitpress.source import lock
from kitpress.source.file_names import as_text


def write_sites(
    proofs: Sequence[SiteProof], request: BuildRequest, report: Report
) -> tuple[Path, dict[str, Any], Path]:
    """Returns the summary's page, its manifest as it was written, and the manifest's path."""
    above = kit_folder(proofs[0].proof.kit, request)
    folder = above / SITES
    with lock(above):  # an ordinary build replaces that folder
        built = built_sites(folder)
        proofs = [_in_its_old_folder(each, built) for each in proofs]
        current = {each.site.folder for each in proofs}
        outdated = [name for site in built.values() if (name := as_text(site.name)) not in current]
        summary = make_summary(proofs, outdated, request)
        inner = {
            each.site.folder: (all_files(each.proof, request), each.proof.products.manifest)
            for each in proofs
        }
        written = write_folder(folder, summary.files.items(), summary.manifest, inner)
    if outdated:
        message = f"these sites are not in the sheet, and were not updated: {listed(outdated)}"
        hint = "delete their folders, or put them back in the sheet"
        report.warning(Span(str(folder)), "outdated-kit", message, hint)
    if listed_files(above / MANIFEST, "kit") is not None:
        message = "this kit is from an earlier build without the sites, and was not updated"
        hint = f"print from the folder '{SITES}'"
        report.warning(Span(str(above / "kit.pdf")), "outdated-kit", message, hint)
    return folder / SUMMARY_PAGE, written, folder / MANIFEST


def _in_its_old_folder(each: SiteProof, built: dict[str, Path]) -> SiteProof:
    """A name whose capitals have changed keeps its folder, as it must on Windows."""
    old = built.get(comparable(each.site.folder))
    return replace(each, site=replace(each.site, folder=as_text(old.name))) if old else each


def report_sites_beside(folder: Path, report: Report) -> None:
    """Warns that an ordinary build into this folder has left the sites' kits as they were."""
    if names := [as_text(site.name) for site in built_sites(folder / SITES).values()]:
        message = f"these sites are from an earlier build, and were not updated: {listed(names)}"
        again = Choose("sites", purpose="to update them")
        report.warning(Span(str(folder / SITES)), "outdated-kit", message, again)

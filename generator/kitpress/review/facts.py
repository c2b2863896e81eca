"""The local facts to review: those of one place, or those of every site in a sheet."""

from pathlib import Path

from kitpress.building.request import BuildRequest
from kitpress.building.sites.sheet import read_sites
from kitpress.diagnostics import Report
from kitpress.kit import Kit
from kitpress.quiz.deck import LocalFacts
from kitpress.quiz.for_review import Material, facts_for_review


def facts_material(target: str, local: Path | None, sites: Path | None, report: Report) -> Material:
    def read(kit: Kit, shared: LocalFacts | None) -> dict[str, LocalFacts]:
        found = read_sites(BuildRequest(target, sites=sites), kit, shared, report)
        return {site.name: site.local for site in found}

    return facts_for_review(target, local, report, read if sites else None)

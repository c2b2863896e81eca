"""Runs every check on each site's kit, before any of them is written."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from kitpress.building.card_sizes import Progress, no_progress
from kitpress.building.proof import Proof, make_proof
from kitpress.building.request import BuildRequest, read_kit
from kitpress.building.sites.earlier import EarlierSite, earlier_sites
from kitpress.building.sites.names import comparable
from kitpress.building.sites.sheet import Site, read_sites
from kitpress.diagnostics import Diagnostic, Report, Subject
from kitpress.kit import Kit
from kitpress.layout import LayoutCache
from kitpress.quiz.deck import DeckOptions
from kitpress.quiz.deck.record import DeckRecord, read_record
from kitpress.quiz.in_kit import add_decks, deck_of, local_facts_for

_MOST_NAMED = 12


@dataclass(frozen=True)
class SiteProof:
    site: Site
    proof: Proof
    is_update: bool  # whether the site has a kit already, and needs only the changes


def make_site_proofs(
    request: BuildRequest,
    report: Report,
    cache: LayoutCache | None = None,
    progress: Progress = no_progress,
) -> list[SiteProof]:
    """Raises InputError, with the mistakes of all the sites, if any of them must not be printed."""
    kit, options = read_kit(replace(request, changed_since=None), report)
    kit.files.read_each_once()
    sites = read_sites(request, kit, local_facts_for(kit, report, options), report)
    earlier = earlier_sites(request.changed_since, kit) if request.changed_since else {}
    cache, proofs = cache or LayoutCache(), []
    found = {str(site.name): Report() for site in sites}
    for site in sites:
        progress(0)
        with (faults := found[site.name]).gathering():
            since = earlier.get(comparable(site.folder))
            own = _options_for(site, options, since, earlier, faults)
            printing = replace(request, copies=site.copies)
            proof = make_proof(add_decks(kit, faults, own), printing, faults, cache=cache)
            proofs.append(SiteProof(site, proof, since is not None))
    report.extend(_with_site_names(found))
    report.stop_on_errors()
    _compare_tests(proofs, report)
    return proofs


def _options_for(
    site: Site,
    shared: DeckOptions,
    since: EarlierSite | None,
    earlier: Mapping[str, EarlierSite],
    report: Report,
) -> DeckOptions:
    options, subject = replace(shared, local=site.local), Subject("", site.name)
    if since:
        if since.copies and site.copies > since.copies:
            message = f"there are {site.copies} copies now, and only {since.copies} were printed"
            hint = "the changes only update a kit, so print the others from this site's kit.pdf"
            report.warning(site.name.span, "more-copies", message, hint, subject=subject)
        return replace(options, since=read_record(since.folder))
    if others := [read_record(other.folder) for other in earlier.values() if other.copies]:
        message = "this site is new, so it gets a whole kit"
        report.notice(site.name.span, "new-site", message, subject=subject)
        return replace(options, like=min(others, key=partial(_facts_apart, site)))
    return options


def _facts_apart(site: Site, deck: DeckRecord) -> int:
    """Counts the kinds of facts that only one of the two has. Those change the pick."""
    return len(site.local.facts.keys() ^ (deck.local.facts.keys() if deck.local else ()))


def _with_site_names(found: Mapping[str, Report]) -> list[Diagnostic]:
    """Gives each diagnostic once. If only some of the sites have it, it names them."""
    having: dict[Diagnostic, list[str]] = {}
    for name, report in found.items():
        for diagnostic in report:
            having.setdefault(diagnostic, []).append(name)
    return [
        diagnostic
        if len(names) == len(found)
        else replace(diagnostic, message=f"for {listed(names)}: {diagnostic.message}")
        for diagnostic, names in having.items()
    ]


def listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
    return ", ".join(f"'{name}'" for name in names[:_MOST_NAMED]) + more


def _compare_tests(proofs: Sequence[SiteProof], report: Report) -> None:
    """Warns of each site whose tests ask other questions than those of most sites."""
    asked = [_test_questions(each.proof.kit) for each in proofs]
    usual = Counter(asked).most_common(1)[0][0]
    model = proofs[asked.index(usual)].site.name
    for each, questions in zip(proofs, asked, strict=True):
        if questions != usual:
            message = (
                f"the tests of '{each.site.name}' have only {len(questions & usual)} of the "
                f"{len(usual)} questions that '{model}' has, so their scores are less comparable"
            )
            hint = "give both sites the same kinds of local facts"
            report.warning(each.site.name.span, "different-tests", message, hint)


def _test_questions(kit: Kit) -> frozenset[str]:
    deck = deck_of(kit)
    return frozenset(card.question.id for card in deck.tests.before) if deck else frozenset()

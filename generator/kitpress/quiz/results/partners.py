"""Says where the papers with no partner are, since many of them are typing mistakes."""

from collections import defaultdict
from collections.abc import Sequence

from kitpress.diagnostics import Report
from kitpress.quiz.results.papers import Paper

_MOST_LISTED = 10


def report_lone_papers(papers: Sequence[Paper], report: Report) -> None:
    by_pupil: dict[tuple[str, str], list[Paper]] = defaultdict(list)
    for paper in papers:
        by_pupil[paper.site, paper.pupil].append(paper)
    lone = [own[0] for own in by_pupil.values() if len(own) == 1]
    paired_sites = {site for (site, _), own in by_pupil.items() if len(own) > 1}
    if not lone or not paired_sites:  # with no pairs at all, another warning says so
        return
    first_of_site = {paper.site: paper for paper in reversed(lone)}
    for site, paper in reversed(first_of_site.items()):
        if site and site not in paired_sites:
            message = "no pupil of this row's site has both tests, so the whole site is left out"
            hint = "check that the site is spelt in the same way in every row"
            report.warning(paper.span, "lone-site", message, hint)
    message = "this paper has no partner, and is left out"
    if others := lone[1:]:
        places = ", ".join(str(paper.span) for paper in others[:_MOST_LISTED])
        more = f" and {len(others) - _MOST_LISTED:,} more" if len(others) > _MOST_LISTED else ""
        message += f". The same is true of {places}{more}"
    hint = "if the pupil took both tests, give both rows the same site and pupil code"
    report.notice(lone[0].span, "no-partner", message, hint)

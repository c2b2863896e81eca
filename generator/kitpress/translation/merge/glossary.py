"""Adds a translator's agreed words to the glossary of a language."""

from collections.abc import Iterable, Mapping

from kitpress.diagnostics import Choose, Report
from kitpress.translation.formats.handout import Term, folded
from kitpress.translation.merge.conflicts import OnConflict


def changed_terms(
    glossary: Mapping[str, str], terms: Iterable[Term], on_conflict: OnConflict, report: Report
) -> dict[str, str]:
    """Returns the new and the changed words. A sheet cannot show which side changed a word."""
    changed: dict[str, str] = {}
    spellings = {folded(term).casefold(): term for term in glossary}
    for typed, word, span in terms:
        term = spellings.setdefault(folded(typed).casefold(), typed)
        old = changed.get(term) or glossary.get(term, "")
        if folded(old) == folded(word):
            continue
        if not old or (on_conflict.every == "replace" and term not in changed):
            changed[term] = word
        else:
            message = f"the glossary already has '{old}' for '{term}', so '{word}' is not imported"
            remedy = Choose("on_conflict", "replace", "to take the file's words")
            report.warning(span, "glossary-conflict", message, remedy)
    return changed

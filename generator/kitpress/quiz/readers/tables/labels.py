"""Removes labels such as "A)" from options, because cards add their own."""

import re
from collections.abc import Mapping, Sequence

from kitpress.diagnostics import Report
from kitpress.quiz.readers.tables.notation import without_labels
from kitpress.source import Scalar
from kitpress.source.rich_text import located

_BRACKETED = re.compile(r"\(?[^\W\d]\s?[)）、]")
_SURE_RUN = 4  # so many initials in the order of the alphabet are not names


def without_option_labels(
    questions: Sequence[Mapping[int, Scalar]], report: Report
) -> list[Mapping[int, Scalar]]:
    """Returns each question's options. "A. Lincoln" stays, unless most questions have labels."""
    bare = [without_labels(options) for options in questions]
    usual = 2 * sum(map(bool, bare)) > len(questions)
    results, removed = [], []
    for options, texts in zip(questions, bare, strict=True):
        first = next(iter(options.values()))
        if first[0].isdecimal() and not (all(bare) and len(bare) > 1):
            texts = {}
        if texts and (usual or len(texts) >= _SURE_RUN or _BRACKETED.match(first)):
            removed.append((first, next(iter(texts.values()))))
            options = {at: located(text, options[at].span) for at, text in texts.items()}
        elif texts:
            message = f"'{first}' is printed in full, because most questions have no labels"
            hint = "if it starts with a label, remove that: cards add their own"
            report.warning(first.span, "label-kept", message, hint)
        results.append(options)
    for written, text in removed[:1]:
        message = f"the labels of options are removed, so '{written}' is printed as '{text}'"
        report.notice(written.span, "labels-removed", message)
    return results

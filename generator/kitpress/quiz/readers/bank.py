"""Reads kitpress's own YAML: a kit's bank, or only its list of questions."""

from bisect import bisect_right
from dataclasses import replace

from kitpress.diagnostics import Report
from kitpress.quiz.question import read_bank
from kitpress.quiz.readers.reading import Reading
from kitpress.source import Fields, Items, Node, Scalar

_STAND_IN = "unnamed-question-"


def read_own_bank(tree: Node, report: Report) -> Reading:
    bank = Fields(tree.span, [("questions", tree)]) if isinstance(tree, Items) else tree
    listed = bank.get("questions") if isinstance(bank, Fields) else None
    entries = listed if isinstance(listed, Items) else []
    for number, entry in enumerate(entries, 1):
        if isinstance(entry, Fields):
            entry.setdefault("id", Scalar(f"{_STAND_IN}{number}", entry.span))
    reading = Reading("kitpress YAML")
    for question in read_bank(bank, report):
        has_id = not question.id.startswith(_STAND_IN)
        reading.questions.append(
            question if has_id else replace(question, id=Scalar("", question.span))
        )
    # An error belongs to the entry above it, unless a top-level key such as `sources` is nearer.
    starts = sorted(entry.span for entry in entries)
    others = [bank.key_span(key) for key in bank] if isinstance(bank, Fields) else []
    for span in (error.span for error in report.errors if error.span.file == tree.span.file):
        at = bisect_right(starts, span)
        in_entry = at and not any(starts[at - 1] < other <= span for other in others)
        reading.belongs_to[span] = starts[at - 1] if in_entry else span._replace(line=0, column=0)
    return reading

"""Our own YAML: a kit's bank, or just its list of questions."""

from dataclasses import replace

from kitpress.diagnostics import Report
from kitpress.quiz.question import read_bank
from kitpress.quiz.readers.reading import Reading
from kitpress.source import Fields, Items, Scalar, read_yaml

_STAND_IN = "unnamed-question-"


def read(text: str, file: str, report: Report) -> Reading:
    tree = read_yaml(text, file, report)
    bank = Fields(tree.span, [("questions", tree)]) if isinstance(tree, Items) else tree
    entries = bank.get("questions") if isinstance(bank, Fields) else None
    for number, entry in enumerate(entries if isinstance(entries, Items) else (), 1):
        if isinstance(entry, Fields):
            entry.setdefault("id", Scalar(f"{_STAND_IN}{number}", entry.span))
    questions = [
        replace(one, id=Scalar("", one.span)) if one.id.startswith(_STAND_IN) else one
        for one in read_bank(bank, report)
    ]
    return Reading("kitpress YAML", questions)

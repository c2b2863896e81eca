"""Reads keys that call an option by its own label or id, as in `{"id": "x7", "text": …}`."""

from kitpress.diagnostics import Choose, Report, fault
from kitpress.quiz.readers.records.names import place_named
from kitpress.quiz.readers.records.rows import FlatRecord
from kitpress.quiz.words import folded


def mark_by_labels(records: list[FlatRecord], given: str | None, report: Report) -> None:
    """Marks the options that the keys name, if the whole file names them by their labels.

    Otherwise the keys are left to the table reader, which counts places.
    """
    labelled = [r for r in records if not r.is_marked and any(o.label for o in r.options)]
    names = dict.fromkeys(name for r in labelled for name in r.named("right", "answer"))
    if not names or given not in (None, "letter"):
        return
    name = next(iter(names))
    keyed = [record for record in labelled if record.cells.get(name)]
    found = [_named(record, record.cells[name]) for record in keyed]
    in_order, labels = all(map(_is_in_order, keyed)), _labels(keyed)
    if in_order and all(len(label) == 1 and label.isalpha() for label in labels):
        return  # these are the table reader's own letters
    counted = in_order and any(label.isdecimal() for label in labels)
    if not any(map(any, found)) or (counted and not all(map(any, found))):
        return
    if counted and "index" in folded(name) and "0" not in labels:
        return
    as_text = [[option.text == r.cells[name] for option in r.options] for r in keyed]
    if not given and all(map(any, as_text)) and as_text != found:
        if not all(map(any, found)):
            return
        message = "the keys can be read in more than one way: as options' labels, or as their texts"
        ways = Choose("key", "letter", "for labels"), Choose("key", "text", "for texts")
        raise fault(keyed[0].cells[name].span, "ambiguous-key", message, *ways)
    for record, rights in zip(keyed, found, strict=True):
        key = record.cells.pop(name)
        record.mark(rights)
        if not any(rights):
            problem = f"has the key '{key}', which is not the label of one of its options"
            report.extend(record.fault("bad-key", problem, "correct the key").diagnostics)
            records.remove(record)


def _named(record: FlatRecord, key: str) -> list[bool]:
    labels = [option.label.casefold() for option in record.options]
    parts = {part.strip() for part in key.casefold().replace(",", "\n").split("\n")}
    return [label in parts and parts <= {*labels} for label in labels]


def _labels(records: list[FlatRecord]) -> set[str]:
    return {option.label for record in records for option in record.options}


def _is_in_order(record: FlatRecord) -> bool:
    places = [place_named(option.label) for option in record.options]
    return places in (list(range(len(places))), list(range(1, len(places) + 1)))

"""Writes XLIFF 1.2 and 2.0."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from kitpress.translation.formats.handout import Handout, Unit

KIT_SUFFIX = ".kitpress"  # tells our `original` from one that another tool has put there
_KEEP_SPACES = {"xml:space": "preserve"}
_STATES_1 = {"stale": "needs-review-translation", "draft": "translated", "reviewed": "final"}
_STATES_2 = {"stale": "initial", "draft": "translated", "reviewed": "reviewed"}


def write_1(handout: Handout) -> bytes:
    root = Element("xliff", xmlns="urn:oasis:names:tc:xliff:document:1.2", version="1.2")
    languages = {"source-language": handout.source_language, "target-language": handout.language}
    original = handout.kit + KIT_SUFFIX
    file = SubElement(root, "file", languages, original=original, datatype="plaintext")
    body = SubElement(file, "body")
    for unit in handout.units:
        entry = unit.entry
        element = SubElement(body, "trans-unit", _KEEP_SPACES, id=entry.id, resname=entry.id)
        if entry.state == "reviewed":
            element.set("approved", "yes")
        SubElement(element, "source").text = entry.source
        if entry.state != "missing":
            SubElement(element, "target", state=_STATES_1[entry.state]).text = entry.text
        for author, note in _notes(unit, handout):
            SubElement(element, "note", {"from": author}).text = note
    return _saved(root)


def write_2(handout: Handout) -> bytes:
    languages = {"srcLang": handout.source_language, "trgLang": handout.language}
    root = Element("xliff", languages, xmlns="urn:oasis:names:tc:xliff:document:2.0", version="2.0")
    file = SubElement(root, "file", id="kit", original=handout.kit + KIT_SUFFIX)
    for number, unit in enumerate(handout.units, 1):
        entry = unit.entry
        # An `id` may hold only some signs, and a `name` any.
        element = SubElement(file, "unit", _KEEP_SPACES, id=f"u{number}", name=entry.id)
        notes = SubElement(element, "notes")
        for author, note in _notes(unit, handout):
            SubElement(notes, "note", category=author).text = note
        segment = SubElement(element, "segment")
        SubElement(segment, "source").text = entry.source
        if entry.state != "missing":
            segment.set("state", _STATES_2[entry.state])
            SubElement(segment, "target").text = entry.text
    return _saved(root)


def _notes(unit: Unit, handout: Handout) -> Iterator[tuple[str, str]]:
    entry = unit.entry
    old = [f"Translated when the source said: {entry.previous}"] if entry.previous else []
    yield "developer", "\n".join([*old, *handout.advice(unit)])
    if entry.comment:
        yield "translator", entry.comment


def _saved(root: Element) -> bytes:
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()

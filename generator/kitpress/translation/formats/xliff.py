"""Writes XLIFF 1.2 and 2.0, and reads them with the segments and inline tags that tools add."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from kitpress.diagnostics import Span, fault
from kitpress.source.xml_document import XmlDocument
from kitpress.translation.formats.handout import GivenState, Handout, Reply, Returned, Stamp, Unit
from kitpress.translation.formats.po import REVIEWED

_KIT_SUFFIX = ".kitpress"  # marks an `original` as ours, because other tools write their own
_KEEP_SPACES = {"xml:space": "preserve"}
_STATES_1 = {"stale": "needs-review-translation", "draft": "translated", "reviewed": "final"}
_STATES_2 = {"stale": "initial", "draft": "translated", "reviewed": "reviewed"}
# Every other state, such as needs-review-translation or a tool's own, is unfinished.
_FINISHED: dict[str, GivenState] = {
    "translated": "draft",
    "reviewed": "reviewed",
    "signed-off": "reviewed",
    "final": "reviewed",
}
_UNFINISHED_IN_TRADOS = ("Draft", "RejectedTranslation", "RejectedSignOff")
_WORST_FIRST: tuple[GivenState, ...] = ("stale", "unmarked", "draft", "reviewed")
_PLACEHOLDER_TAGS = ("x", "bx", "ex", "ph", "sc", "ec")
_COMMENTERS = ("translator", "po-translator", "reviewer")
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_INDENT = re.compile(r"[ \t]*\n[ \t]+")  # added by a program that indents XML


def read(text: str, name: str) -> Returned:
    document = XmlDocument(text, name)
    root = document.root
    if root.tag != "xliff":
        message = f"this XML holds <{root.tag}>, where a translation holds <xliff>"
        raise fault(Span(name, 1), "unknown-format", message, "save it as XLIFF 1.2 or 2.0")
    files = root.findall("file")
    originals = {file.get("original", "") for file in files}
    kits = {name.removesuffix(_KIT_SUFFIX) for name in originals if name.endswith(_KIT_SUFFIX)}
    languages = {file.get("target-language") or root.get("trgLang", "") for file in files}
    units = (
        node
        for node in root.iter()
        if node.tag in ("trans-unit", "unit") and node.get("restype") != "x-gettext-domain-header"
    )
    phases = (
        phase for phase in root.iter("phase") if "review" in phase.get("process-name", "").lower()
    )
    reviewer = next((phase.get("contact-name", "") for phase in phases), "")
    replies = [_reply(node, document)._replace(reviewer=reviewer) for node in units]
    return Returned.of(Span(name), replies, kits, languages)


def _reply(unit: Element, document: XmlDocument) -> Reply:
    parts = [node for node in unit if node.tag in ("segment", "ignorable")] or [unit]
    codes = {f"#{data.get('id')}": data.text or "" for data in unit.iter("data")}
    sources = [_text(part.find("source"), codes) for part in parts]
    targets = [_text(part.find("target"), codes) for part in parts]
    given_states = [
        _given_state(part) if target.strip() else "stale"  # half of a text must not be printed
        for part, target in zip(parts, targets, strict=True)
        if part.tag != "ignorable"
    ]
    if _has_unfinished_segment(unit, codes):
        given_states.append("stale")
    pieces = (
        target or (source if part.tag == "ignorable" else "")
        for part, source, target in zip(parts, sources, targets, strict=True)
    )
    text = "".join(piece for _, piece in sorted(zip(_order(parts, document), pieces, strict=True)))
    if not any(node.get(_SPACE) == "preserve" for node in (document.root, *unit.iter())):
        text = _INDENT.sub(" ", text).strip()
    place = parts[0].find("target")
    stamp = Stamp.within(" ".join(note.text or "" for note in unit.iter("note")))
    id = unit.get("resname") or unit.get("name") or unit.get("id", "")
    given = next((given for given in _WORST_FIRST if given in given_states), _WORST_FIRST[0])
    comment = _comments(unit.iter("note"))
    return Reply(
        "" if stamp and "." not in id else id,  # a converter made up this id; the stamp has ours
        "".join(sources),
        text if "".join(targets).strip() else "",
        "reviewed" if given == "draft" and REVIEWED.search(comment) else given,
        document.spans[unit if place is None else place],
        "\n".join(line for line in comment.splitlines() if not line.startswith("kitpress:")),
        stamp,
    )


def _order(parts: list[Element], document: XmlDocument) -> list[int]:
    """Returns each part's place in the translation, which XLIFF 2.0 lets a translator change."""
    usual = [str(number) for number in range(1, len(parts) + 1)]
    order = [
        next((target.get("order", number).strip() for target in part.findall("target")), number)
        for part, number in zip(parts, usual, strict=True)
    ]
    if sorted(order) != sorted(usual):
        message = f"the segments of this text have the order {', '.join(order)}"
        hint = f"use each number from 1 to {len(parts)} once"
        raise fault(document.spans[parts[0]], "segment-order", message, hint)
    return list(map(int, order))


def _has_unfinished_segment(unit: Element, codes: dict[str, str]) -> bool:
    """Looks at the segments of XLIFF 1.2, and at the state that Trados gives to each."""
    wanted, given = (
        {
            mark.get("mid"): _text(mark, codes).strip()
            for mark in unit.iterfind(f"{tag}//mrk[@mtype='seg']")
        }
        for tag in ("seg-source", "target")
    )
    is_marked = any(seg.get("conf") in _UNFINISHED_IN_TRADOS for seg in unit.iter("seg"))
    needed = [mid for mid, words in wanted.items() if words] if wanted else list(given)
    return is_marked or bool(given and not all(map(given.get, needed)))


def _given_state(part: Element) -> GivenState:
    target = part.find("target")
    attributes = {**part.attrib, **(target.attrib if target is not None else {})}
    if attributes.get("state-qualifier", "").startswith("rejected"):
        return "stale"
    if state := attributes.get("state"):
        return _FINISHED.get(state, "stale")
    # Converters approve whatever is not fuzzy, so this does not show a review.
    if attributes.get("approved") == "yes":
        return "draft"
    is_guess = attributes.get("state-qualifier", "").startswith(("fuzzy", "mt-", "tm-"))
    return "stale" if is_guess else "unmarked"


def _text(element: Element | None, codes: dict[str, str]) -> str:
    """Returns the text. `codes` collects each tag's text, as a target may give only its id."""
    if element is None or element.get("mtype") == "x-sdl-deleted":
        return ""
    inner = (element.text or "") + "".join(_text(tag, codes) + (tag.tail or "") for tag in element)

    def code(reference: str, equivalent: str) -> str:
        return codes.get(f"#{element.get(reference)}") or element.get(equivalent, "")

    if element.tag == "pc":
        return code("dataRefStart", "equivStart") + inner + code("dataRefEnd", "equivEnd")
    if element.tag in _PLACEHOLDER_TAGS:
        key = f"{element.tag}-{element.get('id') or element.get('startRef')}"
        known = inner or code("dataRef", "equiv") or element.get("equiv-text")
        # An unknown tag stays in the text, so that the check of placeholders reports it.
        codes[key] = known or codes.get(key) or f"{{{key}}}"
        return codes[key]
    return inner


def _comments(notes: Iterable[Element]) -> str:
    return "\n".join(
        (note.text or "").strip()
        for note in notes
        if (note.get("from") or note.get("category") or "").lower() in _COMMENTERS
    )


def write_1(handout: Handout) -> bytes:
    root = Element("xliff", xmlns="urn:oasis:names:tc:xliff:document:1.2", version="1.2")
    languages = {"source-language": handout.source_language, "target-language": handout.language}
    original = handout.kit + _KIT_SUFFIX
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
    file = SubElement(root, "file", id="kit", original=handout.kit + _KIT_SUFFIX)
    for number, unit in enumerate(handout.units, 1):
        entry = unit.entry
        # An `id` may hold only some characters, and a `name` any.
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

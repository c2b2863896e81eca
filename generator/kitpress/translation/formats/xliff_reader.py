"""Reads XLIFF 1.2 and 2.0, with the segments and inline tags that tools put in."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from kitpress.diagnostics import Span, fault
from kitpress.source.xml_document import XmlDocument
from kitpress.translation.formats.handout import Mark, Reply, Returned
from kitpress.translation.formats.po import REVIEWED
from kitpress.translation.formats.stamp import Stamp
from kitpress.translation.formats.xliff_writer import KIT_SUFFIX

# Every other state, such as needs-review-translation or a tool's own, is unfinished.
_FINISHED: dict[str, Mark] = {
    "translated": "draft",
    "reviewed": "reviewed",
    "signed-off": "reviewed",
    "final": "reviewed",
}
_WORST_FIRST: tuple[Mark, ...] = ("stale", "unmarked", "draft", "reviewed")
_STAND_INS = ("x", "bx", "ex", "ph", "sc", "ec")
_COMMENTERS = ("translator", "po-translator", "reviewer")
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_INDENT = re.compile(r"[ \t]*\n[ \t]+")  # of a program that lays XML out neatly


def read(text: str, name: str) -> Returned:
    document = XmlDocument(text, name)
    root = document.root
    if root.tag != "xliff":
        message = f"this XML holds <{root.tag}>, where a translation holds <xliff>"
        raise fault(Span(name, 1), "unknown-format", message, "save it as XLIFF 1.2 or 2.0")
    files = root.findall("file")
    originals = {file.get("original", "") for file in files}
    kits = {one.removesuffix(KIT_SUFFIX) for one in originals if one.endswith(KIT_SUFFIX)}
    languages = {file.get("target-language") or root.get("trgLang", "") for file in files}
    units = (
        one
        for one in root.iter()
        if one.tag in ("trans-unit", "unit") and one.get("restype") != "x-gettext-domain-header"
    )
    return Returned.of(Span(name), [_reply(one, document) for one in units], kits, languages)


def _reply(unit: Element, document: XmlDocument) -> Reply:
    parts = [one for one in unit if one.tag in ("segment", "ignorable")] or [unit]
    codes = {f"#{data.get('id')}": data.text or "" for data in unit.iter("data")}
    sources = [_text(part.find("source"), codes) for part in parts]
    targets = [_text(part.find("target"), codes) for part in parts]
    marks = [
        _mark(part) if target.strip() else "stale"  # half of a text must not be printed
        for part, target in zip(parts, targets, strict=True)
        if part.tag != "ignorable"
    ]
    text = "".join(
        target or (source if part.tag == "ignorable" else "")
        for part, source, target in zip(parts, sources, targets, strict=True)
    )
    if not any(one.get(_SPACE) == "preserve" for one in (document.root, *unit.iter())):
        text = _INDENT.sub(" ", text).strip()
    place = parts[0].find("target")
    stamp = Stamp.within(" ".join(note.text or "" for note in unit.iter("note")))
    id = unit.get("resname") or unit.get("name") or unit.get("id", "")
    mark = next((one for one in _WORST_FIRST if one in marks), _WORST_FIRST[0])
    comment = _comments(unit.iter("note"))
    return Reply(
        "" if stamp and "." not in id else id,  # a converter's number, where the stamp knows better
        "".join(sources),
        text if "".join(targets).strip() else "",
        "reviewed" if mark == "draft" and REVIEWED.search(comment) else mark,
        document.spans[unit if place is None else place],
        "\n".join(line for line in comment.splitlines() if not line.startswith("kitpress:")),
        stamp,
    )


def _mark(part: Element) -> Mark:
    target = part.find("target")
    said = {**part.attrib, **(target.attrib if target is not None else {})}
    if state := said.get("state"):
        return _FINISHED.get(state, "stale")
    # Converters approve whatever is not fuzzy, so this is no sign of a review.
    if said.get("approved") == "yes":
        return "draft"
    is_a_guess = said.get("state-qualifier", "").startswith(("fuzzy", "rejected", "mt-", "tm-"))
    return "stale" if is_a_guess else "unmarked"


def _text(element: Element | None, codes: dict[str, str]) -> str:
    """`codes` gathers what each tag stands for, since a target may give only the tag's id."""
    if element is None or element.get("mtype") == "x-sdl-deleted":
        return ""
    inner = (element.text or "") + "".join(_text(one, codes) + (one.tail or "") for one in element)

    def code(reference: str, equivalent: str) -> str:
        return codes.get(f"#{element.get(reference)}") or element.get(equivalent, "")

    if element.tag == "pc":
        return code("dataRefStart", "equivStart") + inner + code("dataRefEnd", "equivEnd")
    if element.tag in _STAND_INS:
        key = f"{element.tag}-{element.get('id') or element.get('startRef')}"
        own = inner or code("dataRef", "equiv") or element.get("equiv-text")
        # One that nothing explains is left in sight, for the check of placeholders to report.
        codes[key] = own or codes.get(key) or f"{{{key}}}"
        return codes[key]
    return inner


def _comments(notes: Iterable[Element]) -> str:
    return "\n".join(
        (note.text or "").strip()
        for note in notes
        if (note.get("from") or note.get("category") or "").lower() in _COMMENTERS
    )

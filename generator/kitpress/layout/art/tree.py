"""Reads XML as elements that know their line. It expands no entity and opens no other file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from kitpress.diagnostics import InputError, Span, fault
from kitpress.source.bounds import refuse_many_tags

MAX_DEPTH = 64
MAX_DRAWING_BYTES = 10_000_000
_SVG = "http://www.w3.org/2000/svg"
_XLINK_HREF = "http://www.w3.org/1999/xlink href"
_ENTITY = re.compile(rb"<!--.*?-->|<!\[CDATA\[.*?]]>|&(?!amp;|lt;|gt;|quot;|apos;|#)([^;]+);", re.S)
# Illustrator names its namespaces with entities. These are short, and cannot hold another.
_NAMESPACE = re.compile(r"ns_\w+ http://(ns\.adobe\.com|www\.w3\.org)/[\w./]{1,40}")
_SAVE_PLAIN = "save it again as plain SVG (in Illustrator: Export As, SVG)"


@dataclass(slots=True, eq=False)
class Element:
    tag: str  # empty outside SVG's namespace, where editors keep their own notes
    attributes: dict[str, str]
    line: int
    children: list["Element"] = field(default_factory=list)
    text: str = ""  # before its first child
    tail: str = ""  # after it, before the next element

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()


def parse_svg(data: bytes, file: str) -> Element:
    if len(data) > MAX_DRAWING_BYTES:
        message = f"this drawing is larger than {MAX_DRAWING_BYTES // 1_000_000} MB"
        raise fault(Span(file), "too-large", message, "simplify it, or save it as PNG")
    refuse_many_tags(data.count(b"<"), file)
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    declared: set[bytes] = set()
    open_elements = [Element("", {}, 0)]

    def refuse(message: str, hint: str = _SAVE_PLAIN, line: int = 0) -> InputError:
        return fault(Span(file, line or parser.CurrentLineNumber), "bad-svg", message, hint)

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(open_elements) > MAX_DEPTH:
            raise refuse(f"groups are nested more than {MAX_DEPTH} deep", "ungroup some of them")
        namespace, _, tag = name.rpartition(" ")
        if _XLINK_HREF in attributes:
            attributes.setdefault("href", attributes[_XLINK_HREF])
        element = Element(
            tag if namespace in ("", _SVG) else "", attributes, parser.CurrentLineNumber
        )
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def characters(text: str) -> None:
        if children := open_elements[-1].children:
            children[-1].tail += text
        else:
            open_elements[-1].text += text

    def entity(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        if is_parameter or not _NAMESPACE.fullmatch(f"{name} {value}"):
            raise refuse(f"the XML entity '{name}' is not allowed")
        declared.add(name.encode())

    def instruction(target: str, _: str) -> None:
        if target == "xml-stylesheet":
            raise refuse("a style sheet in another file is not read", "move it into <style>")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.CharacterDataHandler = characters
    parser.EntityDeclHandler = entity
    parser.ProcessingInstructionHandler = instruction
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        message = f"this is not readable XML: {expat.ErrorString(error.code)}"
        raise refuse(message, line=error.lineno) from None
    except (LookupError, ValueError):
        raise refuse("its character encoding cannot be read", "save it as UTF-8") from None
    # After a DOCTYPE, expat drops an undeclared entity silently.
    for match in _ENTITY.finditer(data) if b"<!DOCTYPE" in data else ():
        if match[1] and match[1] not in declared:
            message = f"the XML entity '{match[1].decode(errors='replace')}' is not allowed"
            raise refuse(message, line=data.count(b"\n", 0, match.start()) + 1)
    root = open_elements[0].children[0]
    if root.tag != "svg":
        raise refuse("this is not an SVG drawing", line=root.line)
    return root

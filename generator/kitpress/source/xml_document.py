"""Reads XML with line numbers. Entities are refused, so a file cannot reach outside itself."""

from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from kitpress.diagnostics import Span, fault
from kitpress.source.bounds import refuse_many_tags

MAX_DEPTH = 64


class XmlDocument(TreeBuilder):
    """The tree, and the place of each element in it."""

    def __init__(self, text: str, file: str) -> None:
        super().__init__()
        refuse_many_tags(text.count("<"), file)
        self.file = file
        self.depth = 0
        self.spans: dict[Element, Span] = {}
        self.blank_lines = text[: len(text) - len(text.lstrip())].count("\n")
        self.reader = DefusedXMLParser(target=self)
        try:
            self.reader.feed(text.lstrip())
            self.root: Element = self.reader.close()
        except ParseError as error:
            span = Span(file, error.position[0] + self.blank_lines)
            message = f"this is not valid XML: {str(error).partition(':')[0]}"
            hint = "export it again, or write & as &amp; and < as &lt; in its text"
            raise fault(span, "xml-syntax", message, hint) from None
        except DefusedXmlException:
            message = "this file defines XML entities, which are not read"
            raise fault(Span(file), "xml-syntax", message, "remove its <!DOCTYPE>") from None

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        element = super().start(tag.rpartition("}")[2], attrs)
        expat = self.reader.parser
        line = expat.CurrentLineNumber + self.blank_lines
        self.spans[element] = Span(self.file, line, expat.CurrentColumnNumber + 1)
        self.depth += 1
        if self.depth > MAX_DEPTH:
            message = f"tags are nested more than {MAX_DEPTH} deep"
            raise fault(self.spans[element], "too-large", message, "export the file again")
        return element

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag)

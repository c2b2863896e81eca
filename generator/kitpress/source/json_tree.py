"""Reads JSON, or JSON Lines, into values that remember where they were written."""

import json
import re
from collections.abc import Iterator

from kitpress.diagnostics import Report, Span, fault
from kitpress.source.bounds import MAX_TEXT, ValueCounter, too_long
from kitpress.source.tree import Fields, Items, Node, Scalar

_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[\[\]{}]|[^\s,:\[\]{}"]+')
_SPACE = re.compile(r"\s*")
_Token = tuple[str, Span]


def read_json(text: str, file: str, report: Report) -> Node:
    """Numbers stay as typed, and null is an empty text. Several documents make a list."""
    tokens, counter = _tokens(text, file), ValueCounter()

    def node(token: str, span: Span, depth: int) -> Node:
        counter.open(len(token), depth, span)
        if token == "[":
            return Items(span, (node(*item, depth + 1) for item in _until("]", tokens)))
        if token != "{":
            return _scalar(token, span)
        fields = Fields(span)
        for name in (_scalar(*name) for name in _until("}", tokens)):
            if name in fields:
                message = f"'{name}' is given twice"
                report.error(name.span, "repeated-key", message, "keep one of them")
            fields[name] = node(*next(tokens), depth + 1)
        return fields

    _check_syntax(text, file)
    documents = [node(*token, 0) for token in tokens]
    return documents[0] if len(documents) == 1 else Items(Span(file, 1), documents)


def _check_syntax(text: str, file: str) -> None:
    # The standard parser words the errors well, but cannot say where a value is.
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, object_pairs_hook=len, strict=False)
    at = 0
    try:
        while (space := _SPACE.match(text, at)) and space.end() < len(text):
            _, at = decoder.raw_decode(text, space.end())
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON: {error.msg} (column {error.colno})"
        hint = "download it again, or fix the commas, quotes and brackets here"
        raise fault(Span(file, error.lineno), "json-syntax", message, hint) from None
    except RecursionError:
        message = "this JSON is nested too deeply"
        raise fault(Span(file), "json-syntax", message, "check its brackets") from None


def _tokens(text: str, file: str) -> Iterator[_Token]:
    line, line_start, at = 1, 0, 0
    for found in _TOKEN.finditer(text):
        if breaks := text.count("\n", at, found.start()):
            line, line_start = line + breaks, text.rfind("\n", at, found.start()) + 1
        at = found.start()
        yield found[0], Span(file, line, at - line_start + 1)


def _until(end: str, tokens: Iterator[_Token]) -> Iterator[_Token]:
    while (token := next(tokens))[0] != end:
        yield token


def _scalar(token: str, span: Span) -> Scalar:
    if token[0] != '"':
        return Scalar("" if token in ("null", "NaN") else token, span)
    text = json.loads(token, strict=False) if "\\" in token else token[1:-1]
    if len(text) > MAX_TEXT:
        raise too_long(span)
    if not text.isascii() and re.search("[\ud800-\udfff]", text):
        raise fault(span, "bad-encoding", "this text has a damaged letter", "retype the text")
    return Scalar(text, span)

"""Turns Markdown into lines. Each keeps its number as typed, so blocks are found line by line."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from kitpress.diagnostics import Report, Span, Subject
from kitpress.quiz.readers.markup import pictures_in
from kitpress.quiz.readers.typed import lines
from kitpress.quiz.readers.typed.lines import Line, Role
from kitpress.source.bounds import MAX_TEXT, too_long
from kitpress.source.rich_text import PLAIN, Piece, rich, without_struck

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_SIGNS = re.compile(r"^#{1,6} |^ *```|<details|(?<![\w*])\*\*[^\s*][^*\n]*\*\*", re.MULTILINE)
_FRONT_MATTER = re.compile(r"---\n(?:[\w-]+:.*\n|[ -].*\n){1,40}?---\n")
_FENCE = re.compile(r"([ \t]*)(`{3,}(?=[^`]*$)|~{3,})")
_HEADING = re.compile(r"#{1,6}(?: +|$)")
_QUOTE = re.compile(r"(?:> ?)+")
_BOXED = re.compile(r"(?:[-*+]|\d+[.)])\s+(?:\\?\[([ xX]?)\\?\]|\(([ xX])\))(?:\s+|$)")
_DETAILS = re.compile(r"(?<!`)(</?details\b[^<>]*>|</?summary\b[^<>]*>)", re.IGNORECASE)
# Markdown would take these for emphasis: 2*3*4 and __init__.
_NOT_EMPHASIS = re.compile(
    r"(`+).*?\1|(?<=[A-Za-z0-9)])\*+(?=[A-Za-z0-9(])(?<!\*\*)|__[a-z]+__|(?<=\d)\*\*(?=\d)"
)
_TABLE_RULE = re.compile(r" *\|[-:| ]*")
_KEY_ROW = re.compile(r" *\| *Q?(\d{1,5})\.? *\| *\**([A-Ha-h])\** *\| *")
_HEADER_ROW = re.compile(r" *\|[^|]*\|([^|]*)\| *$")
_TAG = re.compile(r"<(/?)(\w+)")
_WRAPPER = re.compile(r"(?:</?(?:p|div|br|hr|blockquote|center)\b[^<>]*>\s*)+", re.IGNORECASE)
_STYLES: dict[str, dict[str, Any]] = {
    **{tag: {"bold": True} for tag in ("b", "strong")},
    **{tag: {"italic": True} for tag in ("i", "em")},
    **{tag: {"underline": True} for tag in ("u", "ins")},
    **{tag: {"struck": True} for tag in ("s", "del", "strike")},
    **{tag: {} for tag in ("p", "span", "code", "kbd", "a", "font")},
    "sup": {"shift": "sup"},
    "sub": {"shift": "sub"},
    "mark": {"highlight": "yellow"},
}


def is_markdown(text: str, file: str) -> bool:
    return file.lower().endswith((".md", ".markdown")) or bool(_SIGNS.search(text))


def markdown_lines(text: str, file: str, report: Report) -> list[Line]:
    def blank(found: re.Match[str]) -> str:
        return "\n" * found[0].count("\n")

    if (settings := _FRONT_MATTER.match(text)) and "?" not in settings[0]:
        text = blank(settings) + text[settings.end() :]
    found: list[Line] = []
    opened = summary = None  # where the <details> and its <summary> start
    for raw in _blocks(text, file):
        parts = [raw.text] if raw.role == "code" else _DETAILS.split(raw.text)
        for at, part in enumerate(parts):
            tag = part.lower() if at % 2 else ""
            if raw.role == "code":
                found.append(raw)
            elif tag.startswith("<details"):
                opened = summary = len(found)
            elif tag.startswith("</summary"):
                summary = len(found)
            elif tag.startswith("</details") and opened is not None:
                found[opened:] = _revealed(found[opened:summary], found[summary:], report)
                opened = None
            elif not tag and (part.strip() or len(parts) == 1):
                found.append(_line(part.strip(), raw.span, report))
    return found


def _blocks(text: str, file: str) -> Iterator[Line]:
    """Yields each line as typed. A block of code is one line, and comments are left out."""
    rows = enumerate(text.split("\n"), 1)
    is_key_table = False
    for number, row in rows:
        span, is_key_table = Span(file, number), is_key_table and "|" in row
        if len(row) > MAX_TEXT:
            raise too_long(span)
        if fence := _FENCE.match(row):
            code = []
            for _, inside in rows:
                if inside.strip().startswith(fence[2]) and not inside.strip("`~ \t"):
                    break
                code.append(inside.removeprefix(fence[1]).rstrip())
            yield Line("\n".join(code).strip("\n"), span, "code")
        elif _TABLE_RULE.fullmatch(row):
            continue
        elif is_key_table and (key := _KEY_ROW.fullmatch(row)):
            yield Line(f"{key[1]}. {key[2]}", span)
        elif (header := _HEADER_ROW.match(row)) and lines.answer(header[1].strip("* ")) == "":
            is_key_table = True
        elif row.lstrip().startswith("|"):
            yield Line(row.strip(), span, "code")
        elif row.lstrip().startswith("<!--"):
            while "-->" not in row:
                row = next(rows, (0, "-->"))[1]
            yield Line(row.partition("-->")[2], span)
        else:
            yield Line(row, span)


def _revealed(summary: list[Line], hidden: list[Line], report: Report) -> list[Line]:
    """Returns the lines of a <details>. Its summary is a question, or a label such as 'Answer'."""
    summary, hidden = lines.filled(summary), lines.filled(hidden)
    label = " ".join(line.text for line in summary)
    asks = bool(lines.start(label)) or (label.endswith(("?", "？", "؟")) and len(label.split()) > 2)
    shown = [line._replace(role="heading") for line in summary] if asks else []
    if not asks and lines.answer(label):
        hidden = summary + hidden
    if not hidden or (re.search(r"\bhints?\b", label, re.IGNORECASE) and not asks):
        for line in hidden[:1]:
            report.warning(
                line.span,
                "unused-line",
                f"the hint '{line.text[:60]}' is left out",
                subject=Subject("", line.text),
            )
        return shown
    texts = [line.text for line in hidden if line.role != "code"]
    if not asks and len(texts) > 1 and all(map(lines.start, texts[:2])):
        return [hidden[0]._replace(text="Answers", role="text"), *hidden]
    if asks and any(
        lines.option(text) and lines.option(text) != lines.bullet(text) for text in texts
    ):
        return shown + hidden
    has_key = any(lines.answer(text) is not None for text in texts) or lines.note(f"{label}:")
    for at, line in enumerate(hidden):
        is_first = not has_key if at == 0 else lines.answer(hidden[at - 1].text) == ""
        role: Role = "key" if is_first else "note"
        shown.append(line._replace(role=role))
    return shown


def _line(text: str, span: Span, report: Report) -> Line:
    role: Role = "text"
    if quote := _QUOTE.match(text):
        role, text = "quote", text[quote.end() :]
    if heading := _HEADING.match(text):
        role, text = "heading", text[heading.end() :]
    lead = ""
    if box := _BOXED.match(text):
        lead, text = f"- [{box[1] or box[2] or ' '}] ", text[box.end() :]
    if _WRAPPER.fullmatch(text) or not lines.tidy(text):
        return Line(lead, span, role)
    pictures: list[str] = []
    shown, struck = without_struck(rich(_pieces(text, pictures)))
    if struck:
        report.notice(span, "struck-out", f"struck-out text is left out: '{struck[:60]}'")
    is_linked = any(re.match(r"/|\w+:", name) for name in pictures)
    unprintable = "a linked picture; save that beside this file" if is_linked else ""
    return Line(lead + shown, span, role, pictures=tuple(pictures), unprintable=unprintable)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("strikethrough")


def _pieces(text: str, pictures: list[str]) -> Iterator[Piece]:
    """Yields the line's runs, and adds its pictures to the list."""
    if not re.search(r"[*_~<&\\\[]", text):
        yield text, PLAIN
        return
    source = _NOT_EMPHASIS.sub(lambda m: m[0] if m[1] else re.sub("[*_]", r"\\\g<0>", m[0]), text)
    source = re.sub(r"\\(?=[()])", r"\\\\", source) if "`" not in source else source  # LaTeX
    tags: list[str] = []
    for token in _parser().parseInline(source)[0].children or ():
        name, closes, shown = token.tag, token.nesting < 0, token.content
        if token.type == "html_inline" and (tag := _TAG.match(shown)):
            name, closes = tag[2].lower(), bool(tag[1])
        # A tag that is not closed is what the question is about.
        is_paired = name in tags if closes else token.nesting or f"</{name}>" in text.lower()
        if token.type == "code_inline":
            shown = f"{token.markup}{shown}{token.markup}"  # a card has no font for code
        elif token.type == "image" or (name == "img" and pictures_in(shown)):
            pictures += map(unquote, pictures_in(shown) or [str(token.attrs["src"])])
            shown = ""
        elif name == "br" and text.lower().endswith(shown.lower()) and text != shown:
            shown = ""
        elif name in _STYLES and is_paired:
            tags.remove(name) if closes else tags.append(name)
            shown = ""
        elif shown.startswith("<!--") and token.type == "html_inline":
            shown = ""
        yield shown, PLAIN._replace(**{k: v for tag in set(tags) for k, v in _STYLES[tag].items()})

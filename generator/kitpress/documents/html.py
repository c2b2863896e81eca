"""Draws a document as one web page, which runs no scripts and loads no other files."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from html import escape
from itertools import count

from kitpress.documents import tree
from kitpress.documents.frames.blocks import draw_blocks
from kitpress.documents.frames.column import Column, DocumentContext, stacked
from kitpress.documents.frames.pages import page_column
from kitpress.documents.frames.tables import as_table, draw_bar
from kitpress.export import svg_text
from kitpress.frame import Frame, Group, TextLine
from kitpress.layout import Compositor
from kitpress.layout.scope import DamagedError
from kitpress.text import Icon, bidi

_COLOURS = "ink paper main main-tint accent accent-tint good good-tint quiet rule"
_ALIGN_CLASSES = {"start": "text", "centre": "centre", "end": "figure"}
_REM_PER_MM = 0.29
_STYLE = """
* { box-sizing: border-box; print-color-adjust: exact }
body { margin: 0 auto; padding: 1rem 1rem 3rem; max-width: 50rem; overflow-wrap: break-word;
  font: 1rem/1.5 var(--text), system-ui, sans-serif; color: var(--ink); background: var(--paper) }
h1, h2, h3 { font-family: var(--h1), var(--text), system-ui, sans-serif; line-height: 1.15;
  margin: 1.8em 0 .5em; break-after: avoid }
h1 { color: var(--main); font-size: clamp(1.7rem, 6vw, 2.4rem); margin-top: .6em }
h2 { color: var(--main); border-bottom: 2px solid var(--main-tint); padding-bottom: .2em }
svg { display: block; margin: auto; max-width: 100%; height: auto; overflow: visible }
figure { margin: 1.2rem 0 }
small { display: block; font-size: .85em; color: var(--quiet) }
p, th, td, small { white-space: pre-line }
.icon svg { display: inline; width: auto !important; height: 1.2em }
.note { padding: .8rem 1rem; border-radius: .5rem; background: var(--main-tint);
  border-inline-start: .4rem solid var(--main) }
.warning { background: var(--accent-tint); border-color: var(--accent) }
.tip { background: var(--good-tint); border-color: var(--good) }
.tiles { display: grid; gap: .7rem; padding: 0; list-style: none; text-align: center;
  grid-template-columns: repeat(var(--across), minmax(0, 1fr)) }
.tiles li { padding: .7rem .4rem; border: 1px solid var(--rule); border-radius: .5rem }
.tiles svg { margin-bottom: .4rem }
.tiles b { display: block; line-height: 1.25; font-size: .9rem }
.headline { font: 800 2.3rem/1.3 var(--h1), system-ui, sans-serif; color: var(--main) }
.listing { overflow-x: auto; margin: 1rem 0 }
table { width: 100%; border-collapse: collapse; font-size: .92rem; line-height: 1.3;
  font-variant-numeric: tabular-nums }
th, td { padding: .4rem .55rem; text-align: start; border-bottom: 1px solid var(--rule) }
thead tr { background: var(--main-tint) }
tbody th { font-weight: inherit }
.figure { text-align: end; width: 4.5rem; white-space: nowrap }
.figure svg { min-width: 3rem }
.centre { text-align: center }
.bar { width: 13.5rem }
@media (max-width: 34rem) {
  .tiles { grid-template-columns: 1fr 1fr }
  table { font-size: .85rem }
  th, td { padding: .4rem .3rem }
  .figure { width: 1% }
  th.figure { white-space: normal }
  .bar { width: 24%; min-width: 4rem }
  .bar svg { width: 100% !important; height: 1rem }
}
"""


def html_page(
    blocks: Iterable[tree.Block], title: str, compositor: Compositor, context: DocumentContext
) -> str:
    """Returns the page in the kit's language, direction and colours."""
    column = page_column(compositor, context)
    values = [f"--{name}: {column.colour(name)}" for name in _COLOURS.split()]
    for name in ("text", "h1"):
        family = re.sub(r"[^\w -]", "", column.theme.styles[name].face.family)
        values.append(f'--{name}: "{family}"')
    language, direction = escape(compositor.kit.language), "rtl" if column.rtl else "ltr"
    return (
        f'<!doctype html>\n<html lang="{language}" dir="{direction}">\n'
        '<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n"
        f"<style>\n:root {{ {'; '.join(values)} }}{_STYLE}</style>\n"
        f"</head>\n<body>\n<main>\n{_HtmlWriter(column).blocks(blocks)}\n</main>\n</body>\n</html>\n"
    )


class _HtmlWriter:
    def __init__(self, column: Column) -> None:
        self._column = column
        self._svg_numbers = count(1)

    def blocks(self, blocks: Iterable[tree.Block]) -> str:
        """Returns their HTML. A block with a mistake is reported and skipped."""
        written = []
        for block in blocks:
            with self._column.report.gathering(), suppress(DamagedError):
                written.append(self._block(block))
        return "\n".join(filter(None, written))

    def _block(self, block: tree.Block) -> str:
        match block:
            case tree.Heading(level, text):
                return f"<h{level}>{self._text(text)}</h{level}>"
            case tree.Paragraph(tree.Prose(only_images=True)):
                return self._as_drawing(block)
            case tree.Paragraph(text):
                return (words := self._text(text)) and f"<p>{words}</p>"
            case tree.ListBlock(items, first):
                body = "".join(f"<li>{item}</li>" for item in map(self.blocks, items) if item)
                return f"<ul>{body}</ul>" if first is None else f'<ol start="{first}">{body}</ol>'
            case tree.Callout(kind, blocks):
                classes = "note" if kind == "note" else f"note {kind}"
                if len(blocks) == 1 and isinstance(blocks[0], tree.Paragraph):
                    return f'<p class="{classes}">{self._text(blocks[0].text)}</p>'
                return f'<div class="{classes}">{self.blocks(blocks)}</div>'
            case tree.PageBreak():
                return "<hr>"
            case tree.Compact(blocks):
                return self.blocks(blocks)
            case tree.Illustrated(blocks, picture, note=note):
                return self.blocks([*blocks, picture, tree.Paragraph(note)])
            case tree.Beside(figure, _, blocks):
                return self.blocks([figure, *blocks])
            case tree.Table() | tree.RowTable() | tree.PartsList():
                rows = self._rows(as_table(block, self._column))
                return f'<div class="listing"><table>\n{rows}\n</table></div>'
            case tree.Tiles(tiles, across):
                body = "\n".join(map(self._tile, tiles))
                return f'<ul class="tiles" style="--across: {across}">\n{body}\n</ul>'
            case tree.Drawing(frame, description):
                return f"<figure>{self._svg(frame, description)}</figure>"
            case tree.Figure() | tree.Each() | tree.WorkedExample():
                return self._as_drawing(block)

    def _as_drawing(self, block: tree.Block) -> str:
        frame = stacked(draw_blocks([block], self._column), self._column.width)
        return self._block(tree.Drawing(frame, "")) if frame.height else ""

    def _text(self, text: tree.Text) -> str:
        written, plain = [], ""
        for run in self._column.words(text):
            if isinstance(run, Icon):
                written.append(f'<span class="icon">{self._svg(*run)}</span>')
            else:
                plain += run.text
                words = escape(run.text)
                tags = (run.shift, "u" * run.underline, "em" * run.italic, "strong" * run.bold)
                for tag in filter(None, tags):
                    words = f"<{tag}>{words}</{tag}>"
                written.append(words)
        # A text that runs the other way keeps its punctuation at its own end, as on paper.
        rtl, html = bool(bidi.direction(plain, self._column.rtl)[0]), "".join(written)
        if html and rtl != self._column.rtl:
            return f'<span dir="{"rtl" if rtl else "ltr"}">{html}</span>'
        return html

    def _tile(self, tile: tree.Tile) -> str:
        if isinstance(tile.top, tree.Drawing):
            top = self._svg(tile.top.frame, tile.top.description)
        else:
            top = f'<span class="headline">{self._text(tile.top)}</span>'
        label, detail = self._text(tile.label), self._text(tile.detail)
        return f"<li>{top} <b>{label}</b> <small>{detail}</small></li>"

    def _rows(self, table: tree.Table) -> str:
        classes = [_ALIGN_CLASSES[align] for align in table.aligns]
        head = "".join(
            f'<th scope="col" class="{name}">{text}</th>' if text else "<td></td>"
            for text, name in zip(map(self._text, table.head), classes, strict=True)
        )
        rows = []
        for first, *rest in table.rows:
            cells = [f'<th scope="row" class="{classes[0]}">{self._cell(first)}</th>']
            for cell, name in zip(rest, classes[1:], strict=True):
                name = "bar" if isinstance(cell, tree.Bar) else name
                cells.append(f'<td class="{name}">{self._cell(cell)}</td>')
            rows.append(f"<tr>{''.join(cells)}</tr>\n")
        return f"<thead><tr>{head}</tr></thead>\n<tbody>\n{''.join(rows)}</tbody>"

    def _cell(self, cell: tree.Cell) -> str:
        match cell:
            case tree.Drawing(frame, description):
                return self._svg(frame, description)
            case tree.Bar():
                return self._svg(draw_bar(cell, self._column), cell.description, stretches=True)
            case tree.WithRemark(text, remark):
                return f"{self._text(text)} <small>{self._text(remark)}</small>"
        return self._text(cell)

    def _svg(self, frame: Frame, description: str, stretches: bool = False) -> str:
        inside = re.sub(r"^.*?<svg[^>]*>", "", svg_text(frame, title=""), count=1, flags=re.DOTALL)
        # Each SVG file numbers its clips from 1, but on one page their ids must differ.
        inside = re.sub(r'( id="|="url\(#)', rf"\1d{next(self._svg_numbers)}-", inside).strip()
        label = escape(description or " ".join(_words_in(frame)))
        aspect = ' preserveAspectRatio="none"' if stretches else ""
        return (
            f'<svg role="img" aria-label="{label}"{aspect} '
            f'viewBox="0 0 {frame.width:g} {frame.height:g}" '
            f'style="width: {frame.width * _REM_PER_MM:.1f}rem">{inside}'
        )


def _words_in(frame: Frame) -> Iterator[str]:
    """Yields the frame's lines of text, and the descriptions of its pictures."""
    for item in frame.items:
        if isinstance(item, TextLine):
            yield item.text
        elif isinstance(item, Group):
            yield from [item.tag.alt] if item.tag and item.tag.alt else _words_in(item.frame)

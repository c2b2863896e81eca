"""Sets a report's parts as one web page, which runs nothing and fetches nothing."""

import re
from collections.abc import Callable, Sequence
from html import escape
from itertools import count

from kitpress.frame import Frame
from kitpress.layout.theme import Theme
from kitpress.playtest.report.parts import (
    Drawing,
    Entry,
    Listing,
    Note,
    Part,
    Tile,
    Tiles,
    Title,
    Words,
)

_COLOURS = ("ink", "paper", "main", "main-tint", "accent", "accent-tint", "quiet", "rule")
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
small { display: block; font-size: .85em; color: var(--quiet); white-space: pre-line }
.note { padding: .8rem 1rem; border-radius: .5rem; background: var(--main-tint);
  border-left: .4rem solid var(--main) }
.warning { background: var(--accent-tint); border-color: var(--accent) }
.tiles { display: grid; gap: .7rem; padding: 0; list-style: none; text-align: center;
  grid-template-columns: repeat(var(--across), minmax(0, 1fr)) }
.tiles li { padding: .7rem .4rem; border: 1px solid var(--rule); border-radius: .5rem }
.tiles svg { margin-bottom: .4rem }
.tiles b { display: block; line-height: 1.25; font-size: .9rem }
.headline { font: 800 2.3rem/1.3 var(--h1), system-ui, sans-serif; color: var(--main) }
.listing { overflow-x: auto; margin: 1rem 0 }
table { width: 100%; border-collapse: collapse; font-size: .92rem; line-height: 1.3;
  font-variant-numeric: tabular-nums }
th, td { padding: .4rem .55rem; text-align: left; border-bottom: 1px solid var(--rule) }
thead tr { background: var(--main-tint) }
tbody th { font-weight: inherit }
.figure { text-align: right; width: 4.5rem; white-space: nowrap }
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


def report_html(parts: Sequence[Part], theme: Theme, svg_of: Callable[[Frame], str]) -> str:
    """`svg_of` gives a frame as an SVG file."""
    title = next(part.text for part in parts if isinstance(part, Title))
    values = [f"--{name}: {theme.colours[name]}" for name in _COLOURS]
    for name in ("text", "h1"):
        family = re.sub(r"[^\w -]", "", theme.styles[name].face.family)
        values.append(f'--{name}: "{family}"')
    body = "\n".join(map(_Writer(svg_of).part, parts))
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n"
        f"<style>\n:root {{ {'; '.join(values)} }}{_STYLE}</style>\n"
        f"</head>\n<body>\n<main>\n{body}\n</main>\n</body>\n</html>\n"
    )


class _Writer:
    def __init__(self, svg_of: Callable[[Frame], str]) -> None:
        self._svg_of = svg_of
        self._numbers = count(1)

    def part(self, part: Part) -> str:
        match part:
            case Title(text, level):
                return f"<h{level}>{escape(text)}</h{level}>"
            case Words(text):
                return f"<p>{escape(text)}</p>"
            case Note(lead, text, is_warning):
                kind = "note warning" if is_warning else "note"
                return f'<p class="{kind}"><strong>{escape(lead)}</strong> {escape(text)}</p>'
            case Drawing():
                return f"<figure>{self._drawing(part)}</figure>"
            case Tiles(tiles, across):
                items = "\n".join(map(self._tile, tiles))
                return f'<ul class="tiles" style="--across: {across}">\n{items}\n</ul>'
            case Listing():
                return f'<div class="listing"><table>\n{self._rows(part)}\n</table></div>'

    def _tile(self, tile: Tile) -> str:
        if isinstance(tile.top, Drawing):
            top = self._drawing(tile.top)
        else:
            top = f'<span class="headline">{escape(tile.top)}</span>'
        return f"<li>{top} <b>{escape(tile.label)}</b> <small>{escape(tile.detail)}</small></li>"

    def _rows(self, listing: Listing) -> str:
        kinds = [
            "text" if at < listing.text_columns else "figure" for at in range(len(listing.head))
        ]
        head = "".join(
            f'<th scope="col" class="{kind}">{escape(text)}</th>' if text else "<td></td>"
            for text, kind in zip(listing.head, kinds, strict=True)
        )
        rows = []
        for first, *rest in listing.rows:
            cells = [f'<th scope="row">{self._content(first)}</th>']
            for cell, kind in zip(rest, kinds[1:], strict=True):
                shown = "bar" if isinstance(cell, Drawing) else kind
                cells.append(f'<td class="{shown}">{self._content(cell)}</td>')
            rows.append(f"<tr>{''.join(cells)}</tr>\n")
        return f"<thead><tr>{head}</tr></thead>\n<tbody>\n{''.join(rows)}</tbody>"

    def _content(self, cell: Entry | Drawing) -> str:
        if isinstance(cell, Drawing):
            return self._drawing(cell, stretches=True)
        text = f"<strong>{escape(cell.text)}</strong>" if cell.is_strong else escape(cell.text)
        return f"{text} <small>{escape(cell.detail)}</small>" if cell.detail else text

    def _drawing(self, drawing: Drawing, stretches: bool = False) -> str:
        frame = drawing.frame
        inside = re.sub(r"^.*?<svg[^>]*>", "", self._svg_of(frame), count=1, flags=re.DOTALL)
        # Each SVG file numbers its clips from 1, but on one page their ids must differ.
        inside = re.sub(r'( id="|="url\(#)', rf"\1d{next(self._numbers)}-", inside).strip()
        aspect = ' preserveAspectRatio="none"' if stretches else ""
        return (
            f'<svg role="img" aria-label="{escape(drawing.description)}"{aspect} '
            f'viewBox="0 0 {frame.width:g} {frame.height:g}" '
            f'style="width: {frame.width * _REM_PER_MM:.1f}rem">{inside}'
        )

"""Files for a print shop: one face to a page, with bleed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from kitpress.building.printing.press import Press
from kitpress.diagnostics import Choose, fault
from kitpress.export import png_bytes
from kitpress.frame import Frame, Page, Piece
from kitpress.impose import shop_page

_MOST_PIXELS = 150_000_000


@dataclass(frozen=True)
class Order:
    press: Press
    pieces: Mapping[str, Sequence[Piece]]  # by component
    sheet: list[Page]

    def files(self, folder: str) -> Iterator[tuple[str, bytes]]:
        press, options = self.press, self.press.options
        yield (
            f"{folder}/order.pdf",
            press.pdf(self.sheet, press.compositor.plain(press.compositor.kit.title)),
        )
        for component, pieces in self.pieces.items():
            title = press.compositor.plain(press.compositor.kit.components[component].title)
            two_sided = any(piece.back for piece in pieces)
            faces = {piece: _faces(piece, two_sided, options.bleed) for piece in pieces}
            pages = [page for piece in pieces for page in [*faces[piece].values()] * piece.copies]
            yield f"{folder}/pdf/{component}.pdf", press.pdf(pages, title, cmyk=options.cmyk)
            if options.dpi:
                named = {
                    f"{piece.id}.{side}": page
                    for piece in pieces
                    for side, page in faces[piece].items()
                }
                pdf = press.pdf(list(named.values()), title)
                for number, name in enumerate(named):
                    yield (
                        f"{folder}/png/{component}/{name}.png",
                        png_bytes(pdf, number, options.dpi),
                    )


def make_order(press: Press, pieces: Mapping[str, Sequence[Piece]]) -> Order:
    options, kit = press.options, press.compositor.kit
    pieces = {component: made for component, made in pieces.items() if made}
    lines = []
    for component, made in pieces.items():
        for piece in made:
            if piece.size.width * piece.size.height * (options.dpi / 25.4) ** 2 > _MOST_PIXELS:
                message = (
                    f"a picture of {component}/{piece.id} would be too large at {options.dpi} dpi"
                )
                raise fault(
                    piece.span,
                    "too-large",
                    message,
                    Choose("dpi", 0, "to leave the pictures out"),
                    "lower the resolution",
                )
        sizes = dict.fromkeys("{:.4g} × {:.4g}".format(*piece.size) for piece in made)
        each = sum(piece.copies for piece in made)
        press.check_sheets(each)
        lines.append(
            {
                "file": f"{component}.pdf",
                "title": kit.components[component].title,
                "size": ", ".join(sizes),
                "sides": 2 if any(piece.back for piece in made) else 1,
                "shaped": any(len(piece.outline) != 4 for piece in made),
                "pieces": each,
            }
        )
    shaped = any(line["shaped"] for line in lines)
    printing = press.printing(
        order=lines, shaped=shaped, bleed=options.bleed, cmyk=options.cmyk, dpi=options.dpi
    )
    return Order(press, pieces, press.pages("order", printing))


def _faces(piece: Piece, two_sided: bool, bleed: float) -> dict[str, Page]:
    """Returns a piece's pages. If any piece has a back, all get one, to keep pages in pairs."""
    front = shop_page(piece, "front", bleed)
    if not two_sided:
        return {"front": front}
    blank = Page(Frame(*front.frame.size), trim=front.trim)
    return {"front": front, "back": shop_page(piece, "back", bleed) if piece.back else blank}

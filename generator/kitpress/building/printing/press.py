"""Puts laid-out pieces and documents on paper with the chosen print options."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, replace
from functools import cached_property

from kitpress.building.printing.chooser import edition_rows
from kitpress.building.printing.printout import Printout, document
from kitpress.building.request import PrintOptions
from kitpress.diagnostics import Choose, Option, Span, fault, suggest
from kitpress.documents import DocumentContext, cover_page, document_pages
from kitpress.engine import Game
from kitpress.export import cut_svg, pdf_bytes
from kitpress.frame import Bookmark, Page, Piece
from kitpress.impose import (
    Sheet,
    SheetSetup,
    banner,
    booklet,
    booklet_page,
    enlarged,
    impose,
    impose_again,
)
from kitpress.kit import Component, Message, PieceName
from kitpress.kit.document_parts import DocumentFiles
from kitpress.kit.load import in_source_language
from kitpress.kit.message import escape
from kitpress.kit.schema import MAX_PIECES
from kitpress.layout import Compositor, Context, SheetLettering
from kitpress.layout.ink import Inker
from kitpress.source import Scalar

MAX_SHEETS = 10_000  # in one PDF
LARGE_PRINT = 16.0
COVER = "cover"


def section_of(component: str) -> str:
    """Returns the name of a component's PDF. A document's PDF has the document's own name."""
    return f"parts/{component}"


class Press:
    def __init__(
        self,
        compositor: Compositor,
        options: PrintOptions,
        game: Game | None = None,
        game_key: bytes | None = None,
    ) -> None:
        self.compositor = compositor
        self.options = options
        self.ink = Inker(options.ink, compositor.theme, options.dpi)
        # Without the other options, so that sheets are reused when only the copies change.
        self._setup = SheetSetup(*(getattr(options, field.name) for field in fields(SheetSetup)))
        self._lettering = SheetLettering(compositor)
        self._game, self._game_key = game, game_key
        self.in_source: dict[str, Message] = {}  # the titles of the untranslated sections
        self.source = compositor  # lays those sections out

    def for_trial(self) -> "Press":
        """Returns a press like this one, which has used no text and reports to nobody."""
        return Press(Compositor(self.compositor.context), self.options, self._game, self._game_key)

    def keep_in_source(self, sections: Mapping[str, Message]) -> None:
        """Chooses sections to print in the source language, with its direction and type."""
        if sections:
            context, report = self.compositor.context, self.compositor.report
            source = Context.of(in_source_language(context.kit, report), report, context.cache)
            self.source = Compositor(source.with_values(deck=context.values["deck"]), report)
            self.in_source = dict(sections)

    def _compositor_of(self, section: str) -> Compositor:
        return self.source if section in self.in_source else self.compositor

    def fonts_used(self) -> list[str]:
        return sorted({*self.compositor.fonts_used(), *self.source.fonts_used()})

    def pieces(self, component: Component) -> list[Piece]:
        return self._compositor_of(section_of(component.id)).pieces(component)

    def cover(self, printing: DocumentContext, notes: Sequence[str] = ()) -> list[Page]:
        """Lays out the cover. `notes` are the keys of words.translation that it carries."""
        titles = [title for name, title in self.in_source.items() if name != COVER]
        values = {**printing.values, "translation": list(notes), "untranslated": titles}
        values["editions"] = self._editions
        compositor = self._compositor_of(COVER)
        return compositor.take(cover_page(compositor.context, replace(printing, values=values)))

    @cached_property
    def _editions(self) -> list[dict[str, object]]:
        return edition_rows(self.compositor.kit, self.options, self.compositor.report)

    def at_scale(self, pieces: Sequence[Piece]) -> list[Piece]:
        """Enlarges the board and the pieces that stand on it. Cards keep their size."""
        scale, floor = self.options.scale, self.compositor.kit.floor
        return [
            enlarged(piece, scale)
            if scale != 1 and piece.component in (floor or [piece.component])
            else piece
            for piece in pieces
        ]

    def printout(self, title: str, pieces: Sequence[Piece], copies: int = 1) -> Printout:
        """Puts the pieces on sheets. The pieces of several copies share their sheets."""
        if sum(piece.copies for piece in pieces) * copies > MAX_PIECES:
            message = f"this would print more than {MAX_PIECES:,} pieces"
            raise fault(
                self.compositor.kit.span, "too-large", message, "print fewer copies at a time"
            )
        options = self.options
        if copies > 1:
            pieces = [replace(piece, copies=piece.copies * copies) for piece in pieces]
        longest = max(options.paper.size) if options.banner else math.inf
        large = [piece for piece in pieces if piece.tiled and max(piece.size) > longest]
        pieces = [piece for piece in pieces if piece not in large] if large else pieces
        area = sum(math.prod(piece.size) * piece.copies for piece in pieces)
        self.check_sheets(
            area / math.prod(options.paper.size)
        )  # a quick check before the slow packing
        sheets = self._impose(pieces)
        # They come last, so that each sheet has the number that the list of parts gives it.
        banners = self._banners(large, len(sheets) + 1)
        self.check_sheets(len(sheets) + len(banners))
        flip = options.flip if options.two_sided else None
        return Printout(title, (), [*sheets, *banners], flip, banners=len(banners))

    def _banners(self, pieces: Sequence[Piece], first_number: int) -> list[Sheet]:
        options, report = self.options, self.compositor.report
        self.check_sheets(sum(piece.copies for piece in pieces))
        sheets: list[Sheet] = []
        for piece in pieces:
            numbers = [first_number + len(sheets) + n for n in range(piece.copies)]
            try:
                sheets += [banner(piece, options, self._lettering, number=n) for n in numbers]
            except ValueError as error:
                smaller = Choose("scale", purpose="to make it smaller")
                report.error(piece.span, "piece-too-big", str(error), smaller)
                continue
            size = " × ".join(str(math.ceil(side)) for side in sheets[-1].frame.size)
            message = (
                f"{piece.component}/{piece.id} is on a large page of {size} mm. "
                f"The count of {options.paper.name} sheets and their cost leave it out"
            )
            report.notice(piece.span, "large-page", message)
        return sheets

    def _impose(self, pieces: Sequence[Piece]) -> Sequence[Sheet]:
        kit, cache = self.compositor.kit, self.compositor.context.cache
        job = pieces, self._setup, self._lettering, self.compositor.report
        if not cache:
            return impose(*job)
        key = ("sheets", kit.id, kit.language, *dict.fromkeys(piece.component for piece in pieces))
        imposition = impose_again(cache.get(key), *job)
        cache.put(key, imposition, weight=1 + len(imposition.sheets))
        return imposition.sheets

    def check_sheets(self, count: float) -> None:
        if count > MAX_SHEETS:
            message = f"this would take more than {MAX_SHEETS:,} sheets of paper"
            raise fault(
                self.compositor.kit.span, "too-large", message, "print fewer copies at a time"
            )

    def reprinted(self, pieces: Sequence[Piece]) -> list[Piece]:
        """Returns the pieces to print again: a whole component, or some copies of one piece."""
        chosen = []
        for wanted in self.options.only:
            name, _, count = wanted.partition("=")
            asked = PieceName.read(name)
            named = [p for p in pieces if asked == (p.component, p.id) or name == p.id]
            if whole := [piece for piece in pieces if piece.component == name and not count]:
                chosen += whole
            elif len(named) == 1 and (not count or (count.isdecimal() and int(count))):
                chosen.append(replace(named[0], copies=int(count or 1)))
            else:
                full = {f"{piece.component}/{piece.id}" for piece in named or pieces}
                hint = suggest(name, full if named or asked.row else {p.component for p in pieces})
                message = "this kit has no such component or piece"
                self.compositor.report.error(
                    Span(Option("only", wanted)), "unknown-piece", message, hint
                )
        return chosen

    def with_bookmarks(self, printout: Printout) -> Printout:
        """Adds a bookmark where the parts begin, and one where each component begins."""
        compositor = self.compositor
        word = "bookmark" if any(sheet.cuts for sheet in printout.sheets) else "pages"
        marks: dict[int, tuple[Bookmark, ...]] = {
            0: (Bookmark(compositor.plain(compositor.word("parts", word))),)
        }
        seen = set[str]()
        for at, sheet in enumerate(printout.sheets):
            titles = (
                compositor.kit.components[id].title for id in sheet.components if id not in seen
            )
            marks[at] = (
                *marks.get(at, ()),
                *(Bookmark(compositor.plain(title), 1) for title in titles),
            )
            seen.update(sheet.components)
        return replace(printout, bookmarks=marks)

    def printing(self, sheets: Sequence[Sheet] = (), **values: object) -> DocumentContext:
        """Returns what documents need to know about the printing."""
        options = self.options
        placed = [placement for sheet in sheets for placement in sheet.placements]
        cut = [spot for sheet in sheets if sheet.cuts for spot in sheet.placements]
        return DocumentContext(
            options.paper.name,
            options.paper.size,
            options.margin,
            [sheet.components for sheet in sheets],
            has_cuts=not sheets or any(sheet.cuts for sheet in sheets),
            has_strips=not options.two_sided and any(spot.side == "back" for spot in cut),
            has_tiles=any(spot.window for spot in placed),
            has_folds=any(spot.piece.folds for spot in placed),
            game=self._game,
            game_key=self._game_key,
            values={
                "sides": options.flip if options.two_sided else "one",
                "copies": options.copies,
                **values,
            },
        )

    def pages(
        self,
        name: str,
        printing: DocumentContext,
        file: DocumentFiles | None = None,
        least_type: float = 0.0,
    ) -> list[Page]:
        """Lays out one of the kit's documents, or the shared document of that name."""
        if name in (*self.compositor.kit.guides, "key", "tests"):
            # The facts would give away the answers to a test's local questions.
            printing = replace(printing, names_place=True, lists_facts=name != "tests")
        elif name in ("changes", "new-list"):
            printing = replace(printing, names_place=True)
        compositor = self._compositor_of(name)
        context = compositor.context.with_type(least_type) if least_type else compositor.context
        with compositor.report.gathering():
            file = file or Scalar(f"documents/{name}.md", compositor.kit.span)
            pages = compositor.take(document_pages(name, file, context, printing))
            self.check_sheets(len(pages))
            if name in self.in_source:  # only now is its heading known in that language
                self.in_source[name] = Message(escape(document(pages, name).title))
            return pages
        return []

    def in_large_print(self, name: str, file: DocumentFiles) -> list[Page]:
        return self.pages(name, self.printing(), file, LARGE_PRINT)

    def as_booklet(self, name: str, file: DocumentFiles, title: str) -> Printout:
        half = replace(self.printing(), page=booklet_page(self.options))
        frames = [page.frame for page in self.pages(name, half, file)]
        sheets = booklet(frames, self.options, self._compositor_of(name).rtl) if frames else []
        return Printout(title, (), sheets, self.options.flip)

    def pdf(
        self,
        pages: Sequence[Page],
        title: str,
        flip: str | None = None,
        cmyk: bool = False,
        section: str = "",
    ) -> bytes:
        inked = [replace(page, frame=self.ink(page.frame)) for page in pages]
        language = self._compositor_of(section).kit.language
        return pdf_bytes(inked, title=title, language=language, cmyk=cmyk, duplex=flip)  # type: ignore[arg-type]

    def files(self, name: str, printout: Printout) -> Iterator[tuple[str, bytes]]:
        pages = list(printout.pages())
        section = name.removesuffix("-large").removesuffix("-booklet")
        yield f"{name}.pdf", self.pdf(pages, printout.title, printout.flip, section=section)
        if printout.flip and self.options.split and not name.startswith("parts/"):
            yield f"{name}-fronts.pdf", self.pdf(pages[::2], printout.title, section=section)
            yield f"{name}-backs.pdf", self.pdf(pages[1::2], printout.title, section=section)

    def cut_files(self, folder: str, printout: Printout) -> Iterator[tuple[str, bytes]]:
        digits = max(len(str(len(printout.sheets))), 2)
        for number, sheet in enumerate(printout.sheets if self.options.cut_files else (), 1):
            svg = cut_svg(
                sheet.frame.size, sheet.cuts, sheet.folds, title=f"{printout.title} {number}"
            )
            yield f"{folder}/sheet-{number:0{digits}}.svg", svg.encode()

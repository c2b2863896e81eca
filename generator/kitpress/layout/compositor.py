"""Lays out one kit: holds its fonts, theme and art, and makes each piece once."""

from collections.abc import Iterable
from copy import copy
from typing import Any

from kitpress.diagnostics import Report, Span, fault, suggest
from kitpress.frame import Frame, Piece
from kitpress.kit import Component, Kit, Message, Row
from kitpress.layout.bulk import MAX_PICTURE_DEPTH, Bulk, too_deep
from kitpress.layout.layers.sharing import SharedElements
from kitpress.layout.passage import Passage
from kitpress.layout.pictures import ArtStore, Icons, cut_out
from kitpress.layout.scope import DamagedError, Scope, kit_scope
from kitpress.layout.template import Template, read_template
from kitpress.layout.theme import Style, read_theme
from kitpress.layout.values import Expression
from kitpress.layout.wording import Wording
from kitpress.source import Fields, Scalar
from kitpress.text import FontLibrary, Typesetter


class Compositor:
    def __init__(self, kit: Kit, report: Report) -> None:
        self.kit = kit
        self.report = report
        self.least_type = 0.0
        self.fonts = fonts = FontLibrary([kit.files.own.path("fonts", kit.span)])
        self.typesetter = Typesetter(fonts, kit.language, kit.whole_words)
        self.theme = read_theme(kit.theme, fonts, report)
        for path, reason in fonts.refused.items():
            span = Span(kit.files.own.shown(f"fonts/{path.name}"))
            report.warning(span, "unusable-font", f"this font is not used: {reason}", "use another")
        self.wording = Wording(kit)
        self.wording.second_colour = self.theme.colours["main"]
        self.art = ArtStore(kit.files, report)
        icons = Icons(kit.files, self.art, self.theme.colours["ink"])
        self.scope: dict[str, Any] = {**kit_scope(kit), "icon": icons}
        self.shared = SharedElements(self.scope)
        self.badges: dict[str, Frame] = {}  # the option letters, once a card has used them
        self._templates: dict[str, Template | None] = {}
        self._pieces: dict[tuple[str, str], Piece | None] = {}
        self._rows: dict[str, dict[str, Row]] = {}
        self._pictures: dict[Frame, Frame] = {}
        self.bulk = Bulk()
        self._under_way: set[tuple[str, str]] = set()

    def with_values(self, report: Report, **values: object) -> "Compositor":
        """Lays the kit out afresh with other values, and with the same fonts, art and templates."""
        twin = copy(self)
        twin.report, twin.scope, twin._pieces = report, {**self.scope, **values}, {}
        twin.shared, twin.badges = SharedElements(twin.scope), {}
        return twin

    def with_least_type(self, size: float) -> "Compositor":
        """For documents in large print. The pieces that they picture stay as they are."""
        twin = copy(self)
        twin.least_type = size
        return twin

    def passage(self, values: Iterable[object], scope: Scope, style: Style, at: Span) -> Passage:
        try:
            words = self.wording.say(values, scope)
        except ValueError as error:
            raise fault(at, "bad-value", str(error), "name one value inside it") from None
        paragraph = self.typesetter.shape(words.content, style.face)
        passage = Passage(paragraph, self._size(style), style.colour, words.sources, at)
        if paragraph.missing:
            passage.report_missing_glyphs(self.report)
        return passage

    def check_translatable(self, value: Expression) -> None:
        if value.typed_words and not (self.kit.locale.is_source or self.kit.fallback):
            message = f"'{value.typed_words}' is typed in here, where it cannot be translated"
            hint = "move it to the kit's `words`, and write {{ words.its_name }} here"
            self.report.error(value.source.span, "untranslatable", message, hint)

    def _size(self, style: Style) -> float:
        """In large print, headings stay larger than the text."""
        more = self.least_type - self.theme.styles["text"].size
        return max(style.size + more, self.least_type) if self.least_type else style.size

    def word(self, group: str, name: str) -> Message:
        """One of the words that kitpress itself prints."""
        words = self.kit.words[group]
        word = words.get(name) if isinstance(words, Fields) else None
        if not isinstance(word, Message):
            message = f"kitpress prints words.{group}.{name}, so that must be a text"
            raise fault(words.span, "bad-value", message, "give your own words another name")
        return word

    def plain(self, message: Message) -> str:
        """The message as bare text, for a title or a bookmark."""
        return self.wording.say([message], self.scope).text

    def template(self, name: Scalar) -> Template | None:
        if name not in self._templates:
            with self.report.gathering():
                tree = self.kit.files.template(name, name.span, self.report)
                self._templates[name] = read_template(tree, self.report)
        return self._templates.get(name)

    def pieces(self, component: Component) -> list[Piece]:
        self.template(component.template)  # checked even when no row could be read
        made = [self.piece(component, row) for row in component.rows]
        return [piece for piece in made if piece and piece.copies]

    def check_spares(self, component: Component) -> None:
        """Lays out the questions that were not picked, to find their faults."""
        used = self.wording.translator.used
        printed = dict(used)
        for row in component.spares:
            self.piece(component, row)
        used.clear()  # a gap in what is not printed stops nothing
        used.update(printed)

    def piece(self, component: Component, row: Row) -> Piece | None:
        key = (component.id, row.id)
        if key in self._under_way:
            message = f"{component.id}/{row.id} shows a picture of itself"
            raise fault(component.template.span, "bad-value", message, "picture another piece")
        if key not in self._pieces:
            if len(self._under_way) > MAX_PICTURE_DEPTH:
                raise too_deep(row.span)
            self._under_way.add(key)
            template = self.template(component.template)
            self._pieces[key] = template.piece(row, self.scope, self) if template else None
            self._under_way.remove(key)
        return self._pieces[key]

    def find_piece(self, name: Scalar) -> Piece:
        """The piece called `component/row`, or the first of `component`."""
        component_id, _, row_id = name.partition("/")
        if component_id in self.kit.damaged:
            raise DamagedError
        component = self.kit.components.get(component_id)
        if not component:
            hint = suggest(component_id, self.kit.components)
            raise fault(name.span, "unknown-piece", f"there is no component '{component_id}'", hint)
        if component_id not in self._rows:
            self._rows[component_id] = {row.id: row for row in component.rows}
        rows = self._rows[component_id]
        row = rows.get(row_id) if row_id else next(iter(rows.values()), None)
        if not row:
            hint = suggest(row_id, (row.id for row in component.rows))
            raise fault(name.span, "unknown-piece", f"{component_id} has no row '{row_id}'", hint)
        piece = self.piece(component, row)
        if not piece:
            raise DamagedError
        return piece

    def picture(self, name: Scalar) -> Frame:
        """A picture of `component/row`, or of its back as `component/row#back`."""
        piece_name, _, side = name.partition("#")
        piece = self.find_piece(Scalar(piece_name, name.span))
        if piece.portrait and not side:
            return piece.portrait
        face = {"": piece.front, "back": piece.back}.get(side)
        if not face:
            message = f"{piece_name} has no side '{side}'"
            raise fault(name.span, "unknown-piece", message, "only #back can follow a piece's name")
        if face not in self._pictures:
            self._pictures[face] = cut_out(piece, face, self.theme.colours["quiet"])
        return self._pictures[face]

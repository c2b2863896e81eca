"""Lays out a row: `layout(row, context)` returns its piece, its messages and its diagnostics."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from kitpress.diagnostics import Report, Span, fault, suggest
from kitpress.frame import Colour, Frame, Piece
from kitpress.kit import Component, Kit, Message, PieceName, Row
from kitpress.kit.languages import Locale, Translation
from kitpress.layout.alt_text import spaced
from kitpress.layout.art import Art
from kitpress.layout.bulk import MAX_PICTURE_DEPTH, too_deep
from kitpress.layout.passage import Passage
from kitpress.layout.pictures import cut_out
from kitpress.layout.resources import Resources
from kitpress.layout.results import LaidOut, Usage
from kitpress.layout.scope import DamagedError, Scope, kit_scope
from kitpress.layout.template import Template
from kitpress.layout.theme import Style, Theme
from kitpress.layout.values import Expression
from kitpress.layout.wording import Wording, Words
from kitpress.source import Fields, Scalar

_T = TypeVar("_T")


@dataclass(frozen=True, eq=False)
class Context:
    """All that layout reads, apart from the row or the document itself. It never changes."""

    kit: Kit
    resources: Resources
    wording: Wording
    values: Scope  # what templates and placeholders can name
    theme: Theme
    least_type: float = 0.0  # in points, for large print
    of_pieces: "Context | None" = None  # the context of pictured pieces, if it is not this one
    _made: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def of(cls, kit: Kit, report: Report) -> "Context":
        """Opens the kit's resources, and reports mistakes in its theme and fonts."""
        resources = Resources(kit, report)
        wording = Wording(kit, resources.theme.colours["main"])
        values = {**kit_scope(kit), "icon": resources.icons}
        return cls(kit, resources, wording, values, resources.theme)

    def with_values(self, **values: object) -> "Context":
        return replace(self, values={**self.values, **values})

    def with_card(self, size: Scalar) -> "Context":
        """Returns a context in which `deck.card` is this size."""
        return self.with_values(deck={**self.values["deck"], "card": size})

    def with_locale(self, locale: Locale) -> "Context":
        """Returns a context with other translations into the same language."""
        kit = replace(self.kit, locale=locale)
        return replace(self, kit=kit, wording=Wording(kit, self.theme.colours["main"]))

    def with_type(self, least: float = 0.0, styles: Mapping[str, Style] = {}) -> "Context":
        """Returns a context for documents in other type. Pictured pieces stay as they are."""
        theme = replace(self.theme, styles={**self.theme.styles, **styles})
        return replace(self, theme=theme, least_type=least, of_pieces=self.of_pieces or self)


def layout(row: Row, context: Context) -> LaidOut[Piece | None]:
    """Lays out one row. There is no piece if a mistake leaves it without a shape."""
    return _layout(row, context, ())


def _layout(row: Row, context: Context, within: tuple[Row, ...]) -> LaidOut[Piece | None]:
    """`within` are the rows whose pieces show a picture of this one."""
    context = context.of_pieces or context
    name = context.kit.components[row.component].template
    if any(row is outer for outer in within):
        message = f"{row.component}/{row.id} shows a picture of itself"
        raise fault(name.span, "bad-value", message, "show another piece")
    key = (row.component, row.id)
    known: tuple[Row, LaidOut[Piece | None]] | None = context._made.get(key)
    if known and known[0] is row:
        return known[1]
    if len(within) > MAX_PICTURE_DEPTH:
        raise too_deep(row.span)
    compositor = Compositor(context, within=(*within, row))
    laid_out = compositor.finish(compositor.from_template(name, row, compositor.scope))
    context._made[key] = row, laid_out
    return laid_out


class Compositor:
    """Does one job, such as a piece, a document or a build, and notes what the job uses.

    A job that is part of another has its own compositor. The outer one calls `take` on its result.
    """

    def __init__(
        self, context: Context | Kit, report: Report | None = None, within: tuple[Row, ...] = ()
    ) -> None:
        self.report = report = report or Report()
        self.context = context = (
            Context.of(context, report) if isinstance(context, Kit) else context
        )
        self.kit, self.theme, self.scope = context.kit, context.theme, context.values
        self.rtl = context.resources.typesetter.rtl
        self.used = Usage()
        self.has_filled_placeholders = False
        self._within = within

    def finish(self, result: _T) -> LaidOut[_T]:
        return LaidOut(result, self.used, tuple(self.report))

    def take(self, part: LaidOut[_T]) -> _T:
        """Returns the part's result, and adds its messages and diagnostics to this job's."""
        self.used.add(part.used)
        if part.diagnostics:
            self.report.extend(part.diagnostics)
        return part.result

    def once(self, key: Hashable, make: "Callable[[Compositor], _T]") -> _T:
        """Returns what `make` returns. It is made only once for all the jobs of this context."""
        part: LaidOut[_T] | None = self.context._made.get(key)
        if not part:
            inner = Compositor(self.context, within=self._within)
            try:
                part = self.context._made[key] = inner.finish(make(inner))
            finally:
                self.take(inner.finish(None))
        return self.take(part)

    def translations(self, locale: Locale | None = None) -> list[Translation]:
        """Returns the translations that this job has needed so far, missing ones included."""
        return self.context.wording.translator.entries(self.used.messages, locale)

    def fonts_used(self) -> list[str]:
        """Returns the names of the fonts that this job has used so far."""
        return self.context.resources.typesetter.fonts_used()

    def say(self, values: Iterable[object], scope: Scope) -> Words:
        """Returns the values as translated words, with their placeholders filled in."""
        words = self.context.wording.say(values, scope)
        for message in words.messages:
            self.used.by_identity[id(message)] = message
        if words.has_placeholders:
            self.has_filled_placeholders = True
            local = {name: scope[name] for name in scope.keys() - self.scope.keys()}
            for message in words.messages:
                self.used.local_values.setdefault(message.id, local)
        for icon in words.icons:
            self.report.extend(self.context.resources.art.diagnostics(icon.frame))
        return words

    def plain(self, message: Message) -> str:
        """Returns the message as bare text, for a title or a bookmark."""
        return self.say([message], self.scope).text

    def passage(self, values: Iterable[object], scope: Scope, style: Style, at: Span) -> Passage:
        """Returns the values as shaped text. `at` is the layer or paragraph that prints it."""
        try:
            words = self.say(values, scope)
        except ValueError as error:
            raise fault(at, "bad-value", str(error), "name one value inside it") from None
        paragraph = self.context.resources.typesetter.shape(words.content, style.face)
        passage = Passage(paragraph, self._size(style), style.colour, words.sources, at)
        if paragraph.missing:
            passage.report_missing_glyphs(self.report)
        return passage

    def _size(self, style: Style) -> float:
        """Returns the style's size. In large print, headings stay larger than the text."""
        if not (least := self.context.least_type):
            return style.size
        return max(style.size + (least - self.theme.styles["text"].size), least)

    def check_translatable(self, value: Expression) -> None:
        if value.typed_words and not (self.kit.locale.is_source or self.kit.fallback):
            message = f"'{value.typed_words}' is typed in here, where it cannot be translated"
            hint = "move it to the kit's `words`, and write {{ words.its_name }} here"
            self.report.error(value.source.span, "untranslatable", message, hint)

    def word(self, group: str, name: str) -> Message:
        """Returns one of the words that kitpress itself prints."""
        words = self.kit.words[group]
        word = words.get(name) if isinstance(words, Fields) else None
        if not isinstance(word, Message):
            message = f"kitpress prints words.{group}.{name}, so that must be a text"
            raise fault(words.span, "bad-value", message, "give your own words another name")
        return word

    def art(self, name: Scalar, colour: Colour | None = None) -> Art:
        """Returns an art file, with `colour`, or else the theme's ink, as its `currentColor`."""
        store = self.context.resources.art
        art = store.get(name, colour or self.theme.colours["ink"])
        self.report.extend(store.diagnostics(art.frame))
        return art

    def template(self, name: Scalar) -> Template | None:
        template, diagnostics = self.context.resources.template(name)
        self.report.extend(diagnostics)
        return template

    def from_template(self, name: Scalar, row: Row, scope: Scope) -> Piece | None:
        """Lays out a row with this template, as part of this job."""
        with self.report.gathering():
            template = self.template(name)
            if template and (piece := template.piece(row, scope, self)):
                self.context.resources.size_limit.check(piece)
                return piece
        return None

    def pieces(self, component: Component) -> list[Piece]:
        """Returns the pieces of a component that are printed."""
        self.template(component.template)  # checked even when no row could be read
        pieces = [self.piece(row) for row in component.rows]
        return [piece for piece in pieces if piece and piece.copies]

    def piece(self, row: Row) -> Piece | None:
        return self.take(_layout(row, self.context, self._within))

    def find_piece(self, name: Scalar) -> Piece:
        """Returns the piece called `component/row`, or the first of `component`."""
        pictured = _layout(self._find_row(name), self.context, self._within)
        self.report.extend(pictured.diagnostics)  # its messages count as used by the piece itself
        if pictured.result:
            return pictured.result
        raise DamagedError

    def _find_row(self, name: Scalar) -> Row:
        component_id, row_id = PieceName.read(name.partition("#")[0])
        if component_id in self.kit.damaged:
            raise DamagedError
        component = self.kit.components.get(component_id)
        if not component:
            hint = suggest(component_id, self.kit.components)
            raise fault(name.span, "unknown-piece", f"there is no component '{component_id}'", hint)
        rows = self.once(("rows", component_id, None), lambda _: {r.id: r for r in component.rows})
        row = rows.get(row_id) if row_id else next(iter(rows.values()), None)
        if not row:
            message = f"{component_id} has no row '{row_id}'"
            raise fault(name.span, "unknown-piece", message, suggest(row_id, rows))
        return row

    def picture(self, name: Scalar) -> Frame:
        """Returns a picture of `component/row`, or of its back as `component/row#back`."""
        piece_name, _, side = name.partition("#")
        piece = self.find_piece(name)
        if piece.portrait and not side:
            return piece.portrait
        face = {"": piece.front, "back": piece.back}.get(side)
        if not face:
            message = f"{piece_name} has no side '{side}'"
            raise fault(name.span, "unknown-piece", message, "only #back can follow a piece's name")
        return self.once(face, lambda _: cut_out(piece, face, self.theme.colours["quiet"]))

    def piece_name(self, name: Scalar) -> str:
        """Returns what a piece is called aloud: its component, and its own name if it needs one."""
        row = self._find_row(name)
        component = self.kit.components[row.component]
        title = self.plain(component.title)
        if len(component.rows) == 1:
            return title
        written = row.fields.get("name") or row.fields.get("title")
        # Only its template knows the values that a name with placeholders needs.
        is_plain = isinstance(written, str) and "{" not in written
        return f"{title}: {written if is_plain else spaced(row.id)}"

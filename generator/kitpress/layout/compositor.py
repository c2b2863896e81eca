"""Lays out a row: `layout(row, context)` returns its piece, its messages and its diagnostics."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar, cast

from kitpress.diagnostics import InputError, Option, Report, Span, fault, suggest
from kitpress.frame import Colour, Frame, Piece
from kitpress.kit import Component, Kit, Message, PieceName, Row
from kitpress.kit.languages import Locale, Translation
from kitpress.kit.message import Role
from kitpress.layout import inputs
from kitpress.layout.art import Art
from kitpress.layout.bilingual import Pair, Pairing
from kitpress.layout.context import Context
from kitpress.layout.passage import Passage
from kitpress.layout.pictures import cut_out, spaced
from kitpress.layout.results import LaidOut, Usage
from kitpress.layout.reuse import Done, PieceKey
from kitpress.layout.scope import (
    NAMES_READ,
    DamagedError,
    Scope,
    note_read,
)
from kitpress.layout.size_limit import MAX_PICTURE_DEPTH, too_deep
from kitpress.layout.template import Template
from kitpress.layout.theme import Style
from kitpress.layout.values import Expression
from kitpress.layout.wording import Words
from kitpress.source import Fields, File, Node, Scalar
from kitpress.text.wanted_fonts import NOT_NASTALIQ, font_for_style

_T = TypeVar("_T")
_OVERFLOWS = ("text-overflow", "overflow")


def layout(row: Row, context: Context) -> LaidOut[Piece | None]:
    """Lays out one row. There is no piece if a mistake leaves it without a shape."""
    with context.resources.cache.lock:
        laid_out: LaidOut[Piece | None] = _piece_job(row, context, ()).laid_out
    if laid_out.result and laid_out.result.span != row.span:  # it has moved since an earlier build
        return replace(laid_out, result=replace(laid_out.result, span=row.span))
    return laid_out


def lay_out(key: object, make: "Callable[[Compositor], _T]", context: Context) -> LaidOut[_T]:
    """Does any other job, such as a document, or returns its result from an earlier build.

    `key` must hold all that `make` depends on, apart from what it reads through its compositor.
    """
    with context.resources.cache.lock:
        return _job(context.results.content(key), make, context, ()).laid_out


def _piece_job(row: Row, context: Context, within: tuple[Row, ...]) -> Done:
    """Lays out a row. `within` are the rows whose pieces show a picture of this one."""
    context = context.of_pieces or context
    component = context.kit.components[row.component]
    template = component.template
    key: Hashable = PieceKey(row.component, row.id)
    if context.rows[row.component].get(row.id) is not row:
        key = None  # a row that is not in the kit, such as one that is being typed
    if any(row is outer for outer in within):
        message = f"{row.component}/{row.id} shows a picture of itself"
        raise fault(template.span, "bad-value", message, "show another piece")
    if len(within) > MAX_PICTURE_DEPTH and key not in context.results.done:
        raise too_deep(row.span)

    def make(compositor: Compositor, pairing: Pairing = Pairing.BELOW) -> Piece | None:
        compositor.depends_on(inputs.row_and_template, row.component, row.id)
        piece = compositor.from_template(template, row, compositor.scope, pairing)
        return replace(piece, optional=True) if piece and component.optional else piece

    done = _job(key, make, context, (*within, row))
    laid_out = done.laid_out
    if laid_out.used.in_both and any(found.code in _OVERFLOWS for found in laid_out.diagnostics):
        # The second language of one text may have taken the room that another layer needs.
        context.results.done.pop(key, None)
        done = _job(key, partial(make, pairing=Pairing.NOWHERE), context, (*within, row))
    return done


def _job(
    key: Hashable, make: "Callable[[Compositor], object]", context: Context, within: tuple[Row, ...]
) -> Done:
    results = context.results
    if done := results.find(key):
        return done
    compositor = Compositor(context, within=within)
    try:
        laid_out = compositor.finish(make(compositor))
    except InputError as error:
        raise InputError((*compositor.report, *error.diagnostics)) from None
    done = Done(laid_out)
    if key is None:
        return done
    if context.cache and compositor.report.errors:
        # Parts from an earlier build would give the line numbers that their texts had then.
        done = _job(key, make, context.uncached, within)
    elif context.cache and laid_out.result is not None:
        kept = compositor.inputs.to_keep(compositor.report, context)
        done = Done(laid_out, results.record(key, laid_out, *kept) if kept else None)
    results.done[key] = done
    return done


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
        self.kit, self.theme = context.kit, context.theme
        self.inputs = inputs.Inputs()
        noted = {NAMES_READ: self.inputs.names} if context.cache else {}
        self.scope: Scope = {**context.values, **noted}
        self.rtl = context.resources.typesetter.rtl
        self.is_bilingual = bool(within and context.kit.second_locale)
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
        """Returns what `make` returns, which is made only once. None means that it is not used."""
        with self.context.resources.cache.lock:
            done = _job(key, make, self.context, self._within)
        part: LaidOut[_T] = done.laid_out
        if part.result is not None:
            self.inputs.parts[done.record] = None
            if not part.used.is_empty or part.diagnostics:  # most parts are plain shapes
                self.take(part)
        return part.result

    def depends_on(self, read: Callable[..., object], *arguments: Hashable) -> None:
        """Notes that this job must be done again if `read(context, *arguments)` changes.

        The methods here do this themselves. Code that reads `kit` directly must call it.
        """
        self.inputs.reads.add((read, *arguments))

    def translations(self, locale: Locale | None = None) -> list[Translation]:
        """Returns the translations that this job has needed so far, missing ones included."""
        translator = self.context.wording.translator
        return translator.entries(self.used.messages, locale, self.used.in_both)

    def fonts_used(self) -> list[str]:
        """Returns the names of the fonts that this job has used so far."""
        return sorted(self.used.fonts)

    def say(self, values: Iterable[object], scope: Scope) -> Words:
        """Returns the values as translated words, with their placeholders filled in."""
        words = self.context.wording.say(values, scope)
        if words.in_second:
            self.used.in_both |= set(words.in_second)
        return self._noted(words, scope)

    def _noted(self, words: Words, scope: Scope) -> Words:
        self.used.said += words.messages
        if words.has_placeholders:
            self.has_filled_placeholders = True
            local = {name: scope[name] for name in scope.keys() - self.scope.keys()}
            for message in words.messages:
                if "{" in message:
                    self.used.local_values.setdefault(message.id, local)
        for icon in words.icons:
            self._report_art(icon.frame)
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
        return self._shaped(words, style, at)

    def pair(self, values: Sequence[object], scope: Scope, style: Style, at: Span) -> Pair | None:
        """Returns the values in both languages, if this is a piece and the second adds anything."""
        if not self.is_bilingual:
            return None
        wording = self.context.wording
        translator, first = wording.translator, wording.say(values, scope)
        texts = [text for text in first.messages if text.role in (Role.TEXT, Role.NAME)]
        if lacking := frozenset(text.id for text in texts if translator.lacks_second(text)):
            return Pair(lacking, {})
        if not (ids := frozenset(text.id for text in texts if translator.second(text))):
            return None

        passages = {}
        for pairing, between in ((Pairing.BELOW, "\n"), (Pairing.BESIDE, " / ")):
            words = self._noted(wording.say_twice(values, scope, between), scope)
            passages[pairing] = self._shaped(words, style, at)
        return Pair(ids, passages)

    def _shaped(self, words: Words, style: Style, at: Span) -> Passage:
        resources = self.context.resources
        with resources.cache.lock:
            paragraph = resources.typesetter.shape(words.content, style.face)
        self.used.add_fonts(paragraph.fonts)
        passage = Passage(paragraph, self._size(style), style.colour, words.sources, at)
        language = resources.typesetter.font_language
        font = font_for_style(paragraph.fonts, language)
        if font and not resources.fonts.has_family(font.family):
            span = Span(Option("language", self.kit.languages))
            self.report.notice(span, "not-nastaliq", NOT_NASTALIQ, font)
        if paragraph.missing:
            passage.report_missing_glyphs(self.report, language)
            resources.cache.clear()  # so that the next build finds a font that was installed since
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
        note_read(("words", group, name), self.scope)
        words = self.kit.words[group]
        word = words.get(name) if isinstance(words, Fields) else None
        if not isinstance(word, Message):
            message = f"kitpress prints words.{group}.{name}, so that must be a text"
            raise fault(words.span, "bad-value", message, "give your own words another name")
        return word

    def art(self, name: Scalar, colour: Colour | None = None) -> Art:
        """Returns an art file, with `colour`, or else the theme's ink, as its `currentColor`."""
        colour = colour or self.theme.colours["ink"]
        self.depends_on(inputs.art, name, colour)
        art = self.context.resources.art(name, colour)
        self._report_art(art.frame)
        return art

    def _report_art(self, frame: Frame) -> None:
        if diagnostics := self.context.resources.art_diagnostics(frame):
            self.report.extend(diagnostics)
            self.inputs.files.update(found.span.file for found in diagnostics)

    def file(self, name: Scalar) -> File:
        self.depends_on(inputs.file, name)
        file = self.kit.files.read(name, name.span)
        self.inputs.files.add(file.name)
        return file

    def template(self, name: Scalar) -> Template | None:
        self.depends_on(inputs.template, name)
        template, diagnostics = self.context.resources.template(name)
        self.report.extend(diagnostics)
        return template

    def template_tree(self, name: Scalar) -> Node:
        """Returns a template file that holds only layers, as it is written."""
        self.depends_on(inputs.template_file, name)
        return self.kit.files.template(name, name.span, self.report)

    def from_template(
        self, name: Scalar, row: Row, scope: Scope, pairing: Pairing = Pairing.BELOW
    ) -> Piece | None:
        """Lays out a row with this template, as part of this job."""
        with self.report.gathering():
            template = self.template(name)
            if template and (piece := template.piece(row, scope, self, pairing)):
                self.context.resources.size_limit.check(piece)
                return piece
        return None

    def pieces(self, component: Component) -> list[Piece]:
        """Returns the pieces of a component that are printed."""
        self.template(component.template)  # checked even when no row could be read
        pieces = [self.piece(row) for row in component.rows]
        return [piece for piece in pieces if piece and piece.copies]

    def piece(self, row: Row) -> Piece | None:
        return self.take(layout(row, self.context))

    def find_piece(self, name: Scalar) -> Piece:
        """Returns the piece called `component/row`, or the first of `component`."""
        with self.context.resources.cache.lock:
            pictured, record = _piece_job(self._find_row(name), self.context, self._within)
        self.inputs.parts[record] = None
        self.report.extend(pictured.diagnostics)  # its messages count as used by the piece itself
        if pictured.result:
            return cast("Piece", pictured.result)
        raise DamagedError

    def _find_row(self, name: Scalar) -> Row:
        component_id, row_id = PieceName.read(name.partition("#")[0])
        if component_id in self.kit.damaged:
            raise DamagedError
        component = self.kit.components.get(component_id)
        if not component:
            hint = suggest(component_id, self.kit.components)
            raise fault(name.span, "unknown-piece", f"there is no component '{component_id}'", hint)
        self.depends_on(inputs.row_ids, component_id)
        rows = self.context.rows[component_id]
        row = rows.get(row_id) if row_id else next(iter(component.rows), None)
        if not row or any(row is spare for spare in component.spares):
            message = f"{component_id} has no row '{row_id}'"
            hint = suggest(row_id, (row.id for row in component.rows))
            raise fault(name.span, "unknown-piece", message, hint)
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
        note_read(("components", component.id, "title"), self.scope)
        self.depends_on(inputs.row_and_template, row.component, row.id)
        title = self.plain(component.title)
        if len(component.rows) == 1:
            return title
        written = row.fields.get("name") or row.fields.get("title")
        # Only its template knows the values that a name with placeholders needs.
        is_plain = isinstance(written, str) and "{" not in written
        return f"{title}: {written if is_plain else spaced(row.id)}"

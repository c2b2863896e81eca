"""The column that blocks are drawn in. It fills in their values and sets their text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kitpress.diagnostics import Report, Span
from kitpress.documents.tree import Bold, Formula, Image, Prose, Text
from kitpress.engine import Game
from kitpress.frame import Bookmark, Frame, place
from kitpress.geometry import Size
from kitpress.kit.message import Message, Role
from kitpress.layout.compositor import Compositor
from kitpress.layout.passage import Passage
from kitpress.layout.pictures import art_name, described
from kitpress.layout.scope import Scope
from kitpress.layout.theme import Style, Theme
from kitpress.layout.values import Expression
from kitpress.source import Scalar
from kitpress.text import Align, Icon, Inline, Lines

BLOCK_GAP = 2.6


@dataclass(frozen=True)
class DocumentContext:
    """What a document needs to know about the paper, and about the job that it is printed with."""

    paper: str
    page: Size
    margin: float
    sheets: Sequence[Sequence[str]] = ()  # the components on each sheet of parts
    has_cuts: bool = True  # False if every part is a whole page
    has_strips: bool = False  # of two-sided pieces, to fold over
    has_tiles: bool = False  # of a piece that fills several sheets
    has_folds: bool = False
    names_place: bool = False  # each footer has the local place and logo
    lists_facts: bool = False  # all the local facts are below the title
    values: Mapping[str, object] = field(default_factory=dict)  # more names under `print.`
    game: Game | None = None  # plays the worked examples
    game_key: bytes | None = (
        None  # equal for two games that play alike, so that pages can be reused
    )
    span: Span | None = None  # for mistakes in blocks that code built; by default, the kit's file

    @property
    def key(self) -> object:
        """Is equal for two contexts that give the same pages, if the kit is the same."""
        return {**vars(self), "game": self.game and (self.game_key or object())}


class Slice(NamedTuple):
    """A strip of a block, such as one line. A page can end only between two slices."""

    frame: Frame
    span: Span | None
    gap: float = 0.0  # above it, unless it starts a page
    keep_with_next: bool = False
    bookmark: Bookmark | None = None
    header: Frame | None = None  # repeated above it when it starts a page
    starts_page: bool = False


@dataclass(frozen=True)
class Column:
    compositor: Compositor
    scope: Scope
    context: DocumentContext
    width: float

    @property
    def theme(self) -> Theme:
        return self.compositor.theme

    @property
    def report(self) -> Report:
        return self.compositor.report

    @property
    def rtl(self) -> bool:
        return self.compositor.rtl

    @property
    def span(self) -> Span:
        return self.context.span or self.compositor.kit.span

    def narrowed(self, width: float) -> "Column":
        return Column(self.compositor, self.scope, self.context, width)

    def left(self, start: float, width: float) -> float:
        """Returns the left edge of a thing that is `start` from the side where reading starts."""
        return self.width - start - width if self.rtl else start

    def colour(self, name: str) -> str:
        return self.theme.colours[name]

    def fill_in(self, formula: Formula) -> Scalar:
        return Expression(formula).text(self.scope)

    def words(self, text: Text) -> list[Inline]:
        """Returns the translated words, with their values filled in."""
        value, scope = self._with_scope(text)
        return self.compositor.say([value], scope).content

    def passage(self, text: Text, style: str | Style, *more: str) -> Passage:
        """Returns the text, followed by any more, ready to be broken into lines."""
        value, scope = self._with_scope(text)
        look = self.theme.styles[style] if isinstance(style, str) else style
        span = value.span if isinstance(value, Scalar) else self.span
        return self.compositor.passage([value, *more], scope, look, span)

    def lines(self, passage: Passage, width: float) -> Lines:
        lines = passage.wrap(width)
        if lines.too_wide:
            passage.report_wide_word(lines.too_wide, width, passage.size_at(0), self.report)
        return lines

    def text(self, passage: Passage, width: float, align: Align = "start") -> Frame:
        lines = self.lines(passage, width)
        return Frame(width, lines.height, tuple(lines.draw(0, 0, passage.colour, align)))

    def figure(self, image: Image) -> Frame:
        return described(*self._icon(image))

    def _icon(self, image: Image) -> Icon:
        compositor, source = self.compositor, image.source
        if source.startswith("piece:"):
            name = Scalar(source.removeprefix("piece:"), source.span)
            return Icon(compositor.picture(name), image.description or compositor.piece_name(name))
        frame = compositor.art(source).frame
        return Icon(frame, image.description or art_name(source, compositor))

    def _with_scope(self, text: Text) -> tuple[str, Scope]:
        match text:
            case Bold(bold, rest):
                markup = "{bold}{bold_text}{/bold}" + " {rest}" * bool(rest)
                message = Message(markup, self.span, "", Role.VERBATIM)
                return message, {**self.scope, "bold_text": bold, "rest": rest}
            case Prose(message, values, formulas, images):
                scope, filled = {**self.scope, **values}, {}
                for name, formula in formulas.items():
                    self.compositor.check_translatable(expression := Expression(formula))
                    filled[name] = expression.value(scope)
                icons = {name: self._icon(image) for name, image in images.items()}
                return message, scope | filled | icons
        return text, self.scope


def stacked(slices: Sequence[Slice], width: float) -> Frame:
    """Returns the slices, one below another, as one frame."""
    items, y = [], -slices[0].gap if slices else 0.0
    for strip in slices:
        items.append(place(strip.frame, 0, y + strip.gap))
        y += strip.gap + strip.frame.height
    return Frame(width, y, tuple(items))


def kept_with_next(slices: Sequence[Slice]) -> list[Slice]:
    return [strip._replace(keep_with_next=True) for strip in slices]

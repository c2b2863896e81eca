"""A kit as layout and rules see it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from kitpress.diagnostics import Report, Span
from kitpress.kit.cover import PlayingTime
from kitpress.kit.document_parts import DocumentFiles
from kitpress.kit.files import KitFiles
from kitpress.kit.languages import Locale
from kitpress.kit.message import Message
from kitpress.kit.original import Stated
from kitpress.kit.schema import QuizSchema, SubjectSchema, TestsSchema
from kitpress.kit.targets import Target
from kitpress.source import Fields, Scalar, Schema, refuse_unclear_numbers, validate

_S = TypeVar("_S", bound=Schema)


_PIECE_NAME = re.compile(r"([^./]*)[./]?(.*)", re.DOTALL)


class PieceName(NamedTuple):
    """A piece's name. As text it is `component.row`, or `component` when it has no row."""

    component: str
    row: str = ""

    @classmethod
    def read(cls, name: str) -> "PieceName":
        """Reads `component.row`, `component/row` or `component`."""
        return cls(*_PIECE_NAME.findall(name)[0])

    def __str__(self) -> str:
        return f"{self.component}.{self.row}" if self.row else self.component


@dataclass(frozen=True, slots=True)
class Row:
    """One design of a component: a card, a tile, a chip."""

    component: str
    id: str
    copies: int
    fields: Fields

    @property
    def name(self) -> str:
        return str(PieceName(self.component, self.id))

    @property
    def span(self) -> Span:
        return self.fields.span

    def read(self, schema: type[_S], report: Report) -> _S | None:
        """Returns the fields that the schema names, checked. Other fields are ignored."""
        named = Fields(self.span, (p for p in self.fields.items() if p[0] in schema.model_fields))
        refuse_unclear_numbers(named, report)
        return validate(schema, named, report, self.name)


@dataclass(frozen=True, slots=True)
class Component:
    id: str
    span: Span
    title: Message
    template: Scalar
    rows: tuple[Row, ...]
    about: Message | None = None  # for the parts list: what it is, and how to put it together
    spares: tuple[Row, ...] = ()  # rows that are checked and translated, but not printed
    quiz: QuizSchema | None = None  # with this, the `quiz` package supplies the rows
    expect: Scalar | None = None  # how many pieces the author says there are
    optional: bool = False  # the game can be played without it

    @property
    def is_quiz(self) -> bool:
        return self.quiz is not None

    @property
    def pieces(self) -> int:
        return sum(row.copies for row in self.rows)


@dataclass(frozen=True)
class Variant:
    name: str
    title: Message
    about: Message | None
    file: Scalar | None  # with one, the variant is an edition
    changes: Fields


@dataclass(frozen=True)
class Kit:
    id: str
    span: Span
    files: KitFiles
    tree: Fields  # kit.yaml with its files read in and its changes made
    source_language: str
    locale: Locale  # of the language being printed
    second_locale: Locale | None  # for bilingual cards
    fallback: bool  # whether the original text is printed where a translation is missing
    title: Message
    tagline: Message
    about: Message | None  # who the standard edition is for
    logos: tuple[Scalar, ...]  # the kit's own, and then the local ones
    disclaimer: Message | None  # the kit's own; a place's is in `local`
    rules: Scalar | None
    variant: str | None
    variants: tuple[str, ...]
    variant_by_name: Mapping[str, Variant]
    numbers: Fields  # read by the rules, and quoted in print
    playtest: Fields  # read by the rules alone: who plays, and how well
    targets: tuple[Target, ...]
    original: tuple[str, ...]  # paths of the values that the original game states
    stated: tuple[Stated, ...]  # those values, as they were and as they are
    has_original: bool  # whether kit.yaml lists any; an edition of such a game is not that game
    words: Fields
    theme: Fields
    cover: Fields
    age: int | None  # of the youngest players
    playing_time: PlayingTime | None
    local_facts: tuple[str, ...]  # the names of the facts that differ from place to place
    local: Fields  # those that are given, with the first logo, the disclaimer and the reviewer
    deck_values: Fields  # what templates can quote as `deck`
    components: Mapping[str, Component]
    documents: Mapping[str, Scalar]  # Markdown files, by the name of their PDF
    guides: Mapping[str, DocumentFiles]  # the same, for those that are not printed with every kit
    aims: Fields  # what players should learn: a sentence for each id
    aim_topics: Mapping[str, Scalar]  # of the aims that have one, also those that are left out
    subject: SubjectSchema | None  # what its documents teach, whatever the questions are
    tests: TestsSchema
    floor: tuple[
        str, ...
    ]  # the components that are enlarged for playing on a floor; with none, all of them
    damaged: frozenset[str]  # components with rows that could not be read
    deck: object = None  # only the `quiz` package looks inside it

    @property
    def language(self) -> str:
        return self.locale.tag

    @property
    def languages(self) -> str:
        """`id`, or `id+en` for bilingual cards: the name of the folder that is built."""
        return "+".join(locale.tag for locale in (self.locale, self.second_locale) if locale)

    @property
    def whole_words(self) -> list[str]:
        """The words that must not be split over two lines, in scripts that use no spaces."""
        locales = filter(None, (self.locale, self.second_locale))
        return [word for locale in locales for word in locale.settings.all_whole_words]

    @property
    def editions(self) -> list[Variant]:
        """The variants that have a file of their own."""
        return [variant for variant in self.variant_by_name.values() if variant.file]

    @property
    def own_edition(self) -> Variant | None:
        """None for the standard edition, also in a variant that only changes its values."""
        return next((one for one in self.editions if one.name == self.variant), None)

    @property
    def still_original(self) -> list[str]:
        """The paths of the original game's values that have not been changed."""
        return [value.path for value in self.stated if not value.is_changed]

    @property
    def changed_originals(self) -> str:
        """Those that have been changed, as a reader is told: `days 25 (30); health 8 (6)`."""
        return "; ".join(value.shown for value in self.stated if value.is_changed)

    @property
    def titles(self) -> list[Message]:
        """What the margin of every sheet calls this kit."""
        return [self.title, *([self.own_edition.title] if self.own_edition else [])]

    @property
    def edition(self) -> str:
        """The name of the folder that this kit is built into."""
        return f"{self.id}-{self.variant}" if self.variant else self.id

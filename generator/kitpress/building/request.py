"""What a user asks to have built. The command line, the API and the studio all make one."""

from dataclasses import KW_ONLY, dataclass, replace
from decimal import Decimal
from pathlib import Path

from kitpress.building.worked_rows import rules_pick_topics, with_worked_rows
from kitpress.bundled import DECK_KIT
from kitpress.choices import PAPERS, Ink, Layout, Paper
from kitpress.diagnostics import Report
from kitpress.impose.sheet_setup import SheetSetup
from kitpress.kit import Kit, find_folder, load_kit
from kitpress.kit.aims import with_aims_on
from kitpress.kit.languages.borrowed import BorrowedWords
from kitpress.quiz.deck import DeckChoices, DeckOptions
from kitpress.quiz.deck.record import DeckRecord
from kitpress.quiz.in_kit import add_decks
from kitpress.quiz.language_guess import guess_language
from kitpress.source import Fields

MOST_COPIES = 1000


@dataclass(frozen=True)
class KitChoice(DeckChoices):
    """A bundled kit's name or a kit's folder, and the changes to make to it."""

    kit: str | Path = DECK_KIT
    _: KW_ONLY
    language: str | None = None
    fallback: bool = False
    words: Path | None = None  # for a deck: a kit's PO file, with the words that kitpress adds
    variant: str | None = None
    settings: tuple[str, ...] = ()  # each like "numbers.days=25"

    @property
    def is_deck(self) -> bool:
        return self.kit == DECK_KIT


@dataclass(frozen=True, kw_only=True)
class PrintOptions(SheetSetup):
    """How the result is to be put on paper, and which extra files are wanted."""

    paper: Paper = PAPERS[0]
    ink: Ink = Ink.COLOUR
    split: bool = False  # also fronts and backs as two files, for turning the stack by hand
    copies: int = 1
    price: Decimal | None = None  # of one sheet
    only: tuple[str, ...] = ()  # what to reprint: `component`, `component/row` or `component/row=3`
    scale: float = 1.0
    banner: bool = False  # a board on one large page, not in tiles
    booklet: bool = False
    large_print: bool = False
    shop: bool = False
    bleed: float = 3.0
    cmyk: bool = False
    dpi: int = 300
    cut_files: bool = False
    zip: bool = False

    @property
    def two_sided(self) -> bool:
        return self.layout == Layout.DUPLEX

    def cost(self, sheets: int) -> Decimal | None:
        return None if self.price is None else self.price * sheets

    def as_json(self, sheets: int) -> dict[str, object]:
        """Returns what a manifest says about the printing."""
        cost = {} if self.price is None else {"cost": str(self.cost(sheets))}
        how = {"paper": self.paper.name, "layout": str(self.layout), "ink": str(self.ink)}
        return {**how, "copies": self.copies, "sheets": sheets, **cost}


@dataclass(frozen=True, kw_only=True)
class BuildRequest(PrintOptions, KitChoice):
    """A kit, or with no kit a deck. `options.read_request` makes one from what a user typed."""

    out: Path | None = None  # the folder for a kit, or the PDF of a deck's cards
    pack: bool | None = None  # whether a deck gets a key and tests
    sites: Path | None = None  # a sheet with a row for each place that gets its own kit

    @property
    def destination(self) -> Path:
        return self.out or Path("deck.pdf" if self.is_deck else "output")


def open_kit(choice: KitChoice, report: Report, changes: Fields | None = None) -> Kit:
    """Reads as much of the kit and its questions as it can, and reports the rest."""
    kit, deck = read_kit(choice, report, changes)
    return add_decks(kit, report, deck)


def read_kit(
    choice: KitChoice, report: Report, changes: Fields | None = None
) -> tuple[Kit, DeckOptions]:
    """Returns the kit without its question cards, and the options for making those."""
    deck, language = choice.read_files(report), choice.language
    if words := BorrowedWords.read(choice.words, report) if choice.words else None:
        language = words.language_for(language)
    if deck.questions:
        deck = replace(deck, language=language)
    if choice.is_deck and deck.questions:
        language = language or (deck.since.language if deck.since else None)
        language = language or guess_language(deck.questions, report)
    kit = load_kit(
        find_folder(choice.kit),
        report,
        choice.variant,
        choice.settings,
        changes,
        language=language,
        # A deck's questions are in the language already. The words around them may not be.
        fallback=choice.fallback or choice.is_deck,
    )
    kit.files.question_files = choice.questions
    if deck.since and not choice.is_deck:
        _check_same_edition(deck.since, kit, report)
    if words:
        kit = replace(kit, locale=words.added_to(kit.locale))
    topics = deck.resumed().topics
    kit = with_worked_rows(with_aims_on(kit, topics), topics, report)
    if not any(part.is_quiz for part in kit.components.values()) and rules_pick_topics(kit):
        deck = replace(deck, topics=())  # the rules have used them, and there is no deck
    # Only printing obeys the files beside the bank. A translator needs all the questions.
    return kit, replace(deck, use_files_beside=isinstance(choice, BuildRequest))


def _check_same_edition(earlier: DeckRecord, kit: Kit, report: Report) -> None:
    """An update lists the cards to swap, which makes no sense for another edition's box."""
    editions = [edition.name for edition in kit.editions]
    then, now = (name if name in editions else None for name in (earlier.variant, kit.variant))
    if then != now:
        was, wanted = (f"the edition '{n}'" if n else "the standard edition" for n in (then, now))
        message = f"this manifest is of {was}, and not of {wanted}"
        report.error(earlier.span, "other-edition", message, "give this edition's own manifest")

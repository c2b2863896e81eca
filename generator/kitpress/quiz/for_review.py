"""A bank's questions and a place's facts as plain data, for a reviewer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeAlias, cast

from kitpress.bundled import DECK_KIT
from kitpress.diagnostics import Choose, Option, Report, Span, fault
from kitpress.kit import KIT_FILE, Kit, Message, find_folder, load_kit
from kitpress.kit.languages import needs_translation
from kitpress.layout.translator import Translator
from kitpress.quiz.deck import DeckOptions, LocalFacts, read_local_facts
from kitpress.quiz.deck.beside import facts_beside
from kitpress.quiz.deck.cards import Card, attach_pictures
from kitpress.quiz.deck.decisions import Reviewed
from kitpress.quiz.deck.in_print import InPrint
from kitpress.quiz.deck.objections import reviewed_facts
from kitpress.quiz.deck.record import fingerprint, short_code
from kitpress.quiz.deck.sign_off import CODE_LENGTH, Bank, review_code
from kitpress.quiz.in_kit import add_decks, deck_of
from kitpress.quiz.language_guess import guess_language
from kitpress.quiz.question import Question, read_bank
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.files import read_question_files
from kitpress.source.rich_text import joined
from kitpress.source.style_tags import from_tags

# Gives each site's facts by its name, from the kit and the facts that all sites share.
SiteReader: TypeAlias = Callable[[Kit, LocalFacts | None], Mapping[str, LocalFacts]]


class Wording(NamedTuple):
    """What is said in one language. A fact has its name as `text`, and its value as `right`."""

    text: str
    right: str
    wrong: str = ""
    explanation: str = ""


@dataclass(frozen=True)
class ReviewItem:
    name: str  # unlike its id, this is unique among all the banks of a kit
    reviewed: Reviewed
    bank: Path  # its decisions are kept beside this file
    wording: Wording
    original: Wording | None = None  # of a translation
    sources: str = ""
    picture: str = ""
    option_pictures: tuple[tuple[str, str], ...] = ()  # each option as printed, and its picture
    values: str = ""  # what its placeholders stand for
    is_printed: bool = True  # by a build with no options
    is_translated: bool = True


@dataclass(frozen=True)
class Material:
    """All that one reviewer can be asked about."""

    name: str  # the kit's id, or the name of the bank's file
    kind: str  # "questions" or "facts"
    language: str
    source_language: str
    code: str
    items: list[ReviewItem]

    @property
    def is_translation(self) -> bool:
        return any(item.original for item in self.items)


def bank_named(target: str) -> Path | None:
    """Returns the file if the user has named a bank, and None if they have named a kit."""
    path = Path(target)
    if not path.is_file() or path.name == KIT_FILE:
        return None
    if path.suffix.lower() not in (".yaml", ".yml"):
        message = "decisions can be kept only for a kit, or for a bank of questions in YAML"
        hint = "import these questions into a YAML bank first"
        raise fault(Span(target), "not-a-bank", message, hint)
    return path


def questions_for_review(target: str, language: str | None, report: Report) -> Material:
    if language and "+" in language:
        span = Span(Option("language", language))
        raise fault(span, "unknown-language", "a review is for one language", "name one of the two")
    path = bank_named(target)
    kit = _open(target, language, report)
    if path:
        questions = read_question_files([path], ReadOptions(), report).questions
        report.stop_on_errors()
        bank = _bank(questions, InPrint(kit, "questions", verbatim=True), report)
        tag = kit.language if language else guess_language(questions, Report())
        items = [_item(card, bank, path, "", is_printed=True) for card in bank.cards]
        report.stop_on_errors()
        return Material(path.name, "questions", tag, tag, review_code([bank], None), items)
    with_decks = add_decks(kit, Report(), DeckOptions(use_files_beside=True))
    printed, deck = with_decks.components, deck_of(with_decks)
    banks: list[Bank] = []
    items = []
    for id, file in _bank_files(kit).items():
        questions = read_bank(kit.files.yaml(*_bank_name(kit, id), report), report)
        prefix, in_deck = f"{id}/" * bool(banks), {row.id for row in printed[id].rows}
        if deck and deck.component == id:
            in_deck.update(card.question.id for card in deck.printed)
        banks.append(bank := _bank(questions, InPrint(kit, id), report))
        items += (_item(c, bank, file, prefix, c.question.id in in_deck) for c in bank.cards)
    report.stop_on_errors()
    tag, source = banks[0].language or kit.source_language, kit.source_language
    return Material(kit.id, "questions", tag, source, review_code(banks, None), items)


def facts_for_review(
    target: str, file: Path | None, report: Report, read_sites: SiteReader | None = None
) -> Material:
    """With no `file`, the facts are those beside the bank. Sites share them."""
    path, kit = bank_named(target), _open(target, None, report)
    bank = path or next(iter(_bank_files(kit).values()))
    local = (
        read_local_facts(file, report) if file else facts_beside([bank], report, kit.local_facts)
    )
    local = local and local.for_kit(kit, report)
    facts = _facts_of_sites(read_sites(kit, local), report) if read_sites else reviewed_facts(local)
    report.stop_on_errors()
    if not facts:
        choose = Choose("local", purpose="to name the file that holds them")
        raise fault(Span(str(file or target)), "no-local-facts", "there are no local facts", choose)
    items = [
        ReviewItem(name, fact, bank, Wording(name.replace("_", " "), _shown([fact.subject.words])))
        for name, fact in facts.items()
    ]
    code = short_code(fingerprint([fact.wording for fact in facts.values()]), CODE_LENGTH)
    tag = kit.source_language
    return Material(path.name if path else kit.id, "facts", tag, tag, code, items)


def names_sites(names: Iterable[str]) -> bool:
    """Returns whether these are the names of facts from a sheet of sites."""
    return any(": " in name for name in names)


def _facts_of_sites(sites: Mapping[str, LocalFacts], report: Report) -> dict[str, Reviewed]:
    """Decisions are kept by place, so the sites of one place must agree on its facts."""
    firsts: dict[tuple[str, str, str], tuple[str, Reviewed]] = {}
    found = {}
    for site, local in sites.items():
        for name, fact in reviewed_facts(local).items():
            other, first = firsts.setdefault(fact.key, (site, fact))
            if other == site:
                found[f"{site}: {name}"] = fact
            elif first.wording != fact.wording:
                message = f"'{site}' and '{other}' have the same place, but not the same {name}"
                hint = "give each its own `place`, because a fact is approved for one place"
                report.error(fact.span, "repeated-place", message, hint)
    return found


def _open(target: str, language: str | None, report: Report) -> Kit:
    folder = DECK_KIT if bank_named(target) else find_folder(target)
    kit = load_kit(folder, report, language=language, fallback=True)
    report.stop_on_errors()
    return kit


def _bank_name(kit: Kit, component: str) -> tuple[str, Span]:
    quiz = kit.components[component].quiz
    assert quiz
    return quiz.bank, quiz.bank.span


def _bank_files(kit: Kit) -> dict[str, Path]:
    ids = [id for id, component in kit.components.items() if component.is_quiz]
    if not ids:
        raise fault(kit.span, "no-quiz", "this kit has no questions to review", "name another kit")
    return {id: Path(kit.files.own.read(*_bank_name(kit, id)).name) for id in ids}


def _bank(questions: Sequence[Question], in_print: InPrint, report: Report) -> Bank:
    kit, cards = in_print.kit, []
    for question in questions:
        with report.gathering():
            pictures = attach_pictures(question, kit.files)
            cards.append(Card(question, tuple(range(len(question.options))), pictures))
    return Bank(cards, in_print, kit.locale)


def _item(card: Card, bank: Bank, file: Path, prefix: str, is_printed: bool) -> ReviewItem:
    question, in_print = card.question, bank.in_print
    row = card.fields(in_print.component, verbatim=in_print.verbatim)
    options, rights = (cast(list[Message], row[key]) for key in ("options", "rights"))
    text, explanation = (cast(Message, row[key]) for key in ("text", "explanation"))
    parts = [text], rights, [option for option in options if option not in rights], [explanation]
    translate = Translator(in_print.kit).translated
    texts = (text for part in parts for text in part if needs_translation(text))
    quoted = (found for found in in_print.additions(card, with_local_facts=False) if found[0])
    return ReviewItem(
        f"{prefix}{question.id}",
        bank.reviewed(card),
        file,
        Wording(*(_shown(map(translate, part)) for part in parts)),
        Wording(*map(_shown, parts)) if bank.language else None,
        "\n".join(question.sources),
        question.picture or "",
        tuple(
            (_shown([translate(text)]), name)
            for text, name in zip(options, question.option_pictures, strict=False)
            if name
        ),
        "\n".join(" = ".join(pair) for pair in quoted),
        is_printed,
        not bank.language or all(in_print.kit.locale.entry(text).is_printable for text in texts),
    )


def _shown(texts: Iterable[str]) -> str:
    """Returns the texts one to a line, with their emphasis and braces as they are printed."""
    typed = [text.replace("{lbrace}", "{").replace("{rbrace}", "}") for text in texts]
    bullet = "• " if typed[1:] else ""
    return joined((from_tags(bullet + text) for text in typed), "\n")

"""A deck's record in its manifest. A later deck uses it to exclude or update the cards."""

import hashlib
import json
from pathlib import Path

from pydantic import ConfigDict, Field, ValidationError

from kitpress.choices import AnswerPlace
from kitpress.diagnostics import Span, fault
from kitpress.source import File, Folder, Schema

MANIFEST_FORMAT = 1
# No letters or digits that look alike in print.
_MARK_ALPHABET = "ACDEFHJKMNPRTVWXY34679"


def fingerprint(*parts: object) -> str:
    text = json.dumps(parts, ensure_ascii=False)
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:16]


def short_code(fingerprint: str, length: int) -> str:
    """Returns a code that is short enough to print and to read aloud."""
    number, base = int(fingerprint, 16), len(_MARK_ALPHABET)
    return "".join(_MARK_ALPHABET[number // base**place % base] for place in range(length))


class CardRecord(Schema):
    model_config = ConfigDict(extra="ignore")

    id: str
    question: str  # a fingerprint of what is asked
    printed: str  # and of all that the question and its reward put on the card
    labels: str | None = None  # and of the kit's words around them
    words: str = ""  # the question as it was printed, to find the card by
    order: list[int]  # of the options, by their place in the file, from 1
    key: str
    edition: str | None = None  # the mark on the card; with none, that of its deck
    reward: dict[str, object] | None = None


class Choices(Schema):
    """How a deck was picked, so that an update is picked in the same way."""

    model_config = ConfigDict(extra="ignore")

    count: int | None = None
    took_all: bool = False  # of the questions that could be used
    topics: list[str] = Field(default_factory=list)
    levels: list[str] = Field(default_factory=list)
    pictures_only: bool = False
    fill: bool = False
    shuffle: bool = True
    excluded: list[str] = Field(default_factory=list)  # fingerprints of what is asked
    passed_over: list[str] = Field(default_factory=list)  # ids
    test_questions: list[str] = Field(default_factory=list)  # the ids that the user named


class TestedQuestion(Schema):
    """A question on one of the two tests."""

    model_config = ConfigDict(extra="ignore")

    id: str
    order: list[int]
    words: str
    right: str  # a fingerprint of the right answers, with their letters
    printed: str  # and of all that the question says
    # An older manifest has none of these. Words are in the kit's language.
    text: str | None = None
    options: list[str] | None = None  # in printed order, without "I don't know"
    dont_know: str | None = None  # the letter of "I don't know"
    aim: str | None = None


class GroupChoice(Schema):
    model_config = ConfigDict(extra="ignore")

    value: str
    label: str


class GroupRecord(Schema):
    """Something that the papers ask about the pupil, such as the class or the age."""

    model_config = ConfigDict(extra="ignore")

    name: str
    label: str
    choices: list[GroupChoice] = Field(default_factory=list)  # none, if the answer is written


class TestsRecord(Schema):
    model_config = ConfigDict(extra="ignore")

    code: str
    before: list[TestedQuestion] = Field(min_length=1)
    after: list[TestedQuestion] = Field(min_length=1)
    groups: list[GroupRecord] = Field(default_factory=list)  # with site and class
    letters: list[str] = Field(default_factory=list)  # what is printed for A, B and so on
    labels: dict[str, str] = Field(default_factory=dict)  # of the form for entering the answers


class LocalRecord(Schema):
    """The local facts that a deck was printed with."""

    model_config = ConfigDict(extra="ignore")

    facts: dict[str, str]  # with the reviewer and the review code
    test_groups: list[str] | None = None
    has_logo: bool = False
    is_beside: bool = False  # whether they came from the file beside the questions


class DeckRecord(Schema):
    model_config = ConfigDict(extra="ignore")

    edition: str
    card: str
    answers: AnswerPlace
    seed: int | None = None
    choices: Choices = Field(default_factory=Choices)
    cards: list[CardRecord]
    earlier_editions: list[str] = Field(default_factory=list)  # the marks of the decks it updates
    local: LocalRecord | None = None
    tests: TestsRecord | None = None
    # These are filled in when the manifest is read.
    language: str
    file: str
    variant: str | None = Field(default=None, exclude=True)

    @property
    def span(self) -> Span:
        return Span(self.file)

    @property
    def is_from_older_version(self) -> bool:
        """Such a manifest has no translations, quoted values, local facts or tests."""
        return any(card.labels is None for card in self.cards)

    @property
    def has_named_facts(self) -> bool:
        """Such facts are one place's own, so a file beside the questions does not replace them."""
        return bool(self.local and not self.local.is_beside)

    @property
    def all_marks(self) -> list[str]:
        return sorted({self.edition, *self.earlier_editions, *map(self.mark_on, self.cards)})

    def mark_on(self, card: CardRecord) -> str:
        return card.edition or self.edition


def read_manifest(path: Path) -> File:
    """Returns a manifest's file. `path` may also be the folder or the PDF that it belongs to."""
    if path.is_dir():
        path = path / "manifest.json"
    elif path.suffix.lower() == ".pdf":
        path = manifest_beside(path)
    return File(str(path), Folder(path.parent).read(path.name, Span(str(path))).data)


def read_record(path: Path) -> DeckRecord:
    file = read_manifest(path)
    span = Span(file.name)
    try:
        manifest = json.loads(file.text())
        if manifest["format"] > MANIFEST_FORMAT:
            message = "this manifest was written by a newer kitpress"
            raise fault(span, "unknown-format", message, "install that version")
        around = {"language": manifest["language"], "file": span.file}
        around["variant"] = manifest.get("variant")
        return DeckRecord.model_validate({**manifest["deck"], **around})
    except (ValueError, LookupError, TypeError, RecursionError, ValidationError):
        hint = "give the manifest.json that was written with the earlier deck"
        raise fault(span, "bad-manifest", "this is not the manifest of a deck", hint) from None


def manifest_beside(pdf: Path) -> Path:
    return pdf.with_name(f"{pdf.stem}.manifest.json")

"""What a manifest says about the two tests: their questions, options and right answers."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from kitpress.diagnostics import Span, fault
from kitpress.quiz.deck.record import GroupRecord, TestedQuestion, TestsRecord, read_manifest
from kitpress.source import File

Test = Literal["before", "after"]
TESTS: tuple[Test, Test] = ("before", "after")
LETTERS = "ABCDEFG"  # six options and "I don't know". Papers may print other letters for them.


@dataclass(frozen=True)
class Item:
    """A question as one of the two tests prints it."""

    id: str
    text: str  # its id, if the manifest has no words
    options: tuple[str, ...]  # in printed order, without "I don't know"; empty if not recorded
    answer: str | None  # the right letters, such as "B" or "AC"; None for an open question
    dont_know: str | None = None  # the letter of "I don't know"
    aim: str | None = None
    letters: str = ""  # all that can be circled, such as "ABCD"

    def option(self, letter: str) -> str:
        """Returns the words beside a letter, or "" if they are not known."""
        return dict(zip(LETTERS, self.options, strict=False)).get(letter, "")


@dataclass(frozen=True)
class Marking:
    code: str  # "" if the manifest has none
    title: str
    language: str
    aims: Mapping[str, str]  # their texts, by id
    before: Sequence[Item]
    after: Sequence[Item]
    groups: Sequence[GroupRecord] = ()
    printed_letters: Sequence[str] = ()  # what the papers print for A, B and so on
    # What the form for phones calls `pupil`, `test`, `before`, `after` and so on.
    labels: Mapping[str, str] = field(default_factory=dict)

    def items(self, test: Test) -> Sequence[Item]:
        return self.before if test == "before" else self.after

    def printed(self, letter: str) -> str:
        return dict(zip(LETTERS, self.printed_letters, strict=False)).get(letter, letter)


class _Answer(BaseModel):
    id: str
    answer: Annotated[str, Field(pattern=r"^[A-G](, ?[A-G])*$")] | None


class _Answers(BaseModel):
    before: list[_Answer] = Field(min_length=1)
    after: list[_Answer] = Field(min_length=1)


class _Aim(BaseModel):
    id: str
    text: str


class _Deck(BaseModel):
    tests: TestsRecord | None = None


class _Manifest(BaseModel):
    tests: _Answers
    deck: _Deck = _Deck()
    aims: list[_Aim] = []
    title: str = ""
    kit: str = ""
    language: str = "en"


def read_marking(path: Path) -> Marking:
    """Reads a manifest. `path` may also be the folder or the PDF that it belongs to."""
    return marking_in(read_manifest(path))


def marking_in(file: File) -> Marking:
    span = Span(file.name)
    try:
        manifest = json.loads(file.text())
        if "tests" not in manifest and "format" in manifest:
            message = "this manifest does not have the answers of any tests"
            hint = (
                "give the manifest that is beside the tests' PDF. If an older kitpress wrote it, "
                "build the kit again, and check that the tests have the same code as the papers"
            )
            raise fault(span, "no-tests", message, hint)
        return marking_of(manifest)
    except (ValueError, TypeError, RecursionError):
        hint = "give the manifest.json that was written with the tests"
        raise fault(span, "bad-manifest", "this is not a manifest with tests", hint) from None


def marking_of(manifest: Mapping[str, Any]) -> Marking:
    """Raises ValueError if the manifest is damaged."""
    read = _Manifest.model_validate(manifest)
    record = read.deck.tests

    def items(test: Test) -> list[Item]:
        printed = {each.id: each for each in getattr(record, test, ())}
        return [_item(each, printed.get(each.id)) for each in getattr(read.tests, test)]

    before, after = items("before"), items("after")
    kinds = [{item.id: item.answer is None for item in test} for test in (before, after)]
    if kinds[0] != kinds[1] or not len(before) == len(after) == len(kinds[0]):
        raise ValueError("the two tests must ask the same questions, each once")
    return Marking(
        record.code if record else "",
        read.title or (record.labels.get("title") if record else "") or read.kit,
        read.language,
        {aim.id: aim.text for aim in read.aims},
        before,
        after,
        record.groups if record else (),
        record.letters if record else (),
        record.labels if record else {},
    )


def _item(key: _Answer, printed: TestedQuestion | None) -> Item:
    answer = "".join(sorted(set(key.answer or "") & set(LETTERS))) or None
    if not printed:
        return Item(key.id, key.id, (), answer, letters=LETTERS if answer else "")
    letters = LETTERS[: len(printed.order) + bool(printed.dont_know)] if answer else ""
    if not set(answer or "") <= set(letters):
        raise ValueError("the right answer must be one of the options")
    return Item(
        key.id,
        printed.text or printed.words or key.id,
        tuple(printed.options or ()),
        answer,
        letters[-1] if letters and printed.dont_know else None,
        printed.aim,
        letters,
    )

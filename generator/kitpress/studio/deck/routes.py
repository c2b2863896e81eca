"""Make a deck: the questions and local facts of one bank, and changes to them."""

from typing import Any

from flask import Blueprint, request

from kitpress.diagnostics import InputError, Report
from kitpress.layout import check_picture
from kitpress.quiz.bank_file import open_bank_file
from kitpress.quiz.deck.beside import LEFT_OUT, LOCAL
from kitpress.quiz.forms import QuestionForm
from kitpress.source import File, Schema
from kitpress.studio.answers import body, diagnostics_json
from kitpress.studio.deck import build, cards, importing, unfinished
from kitpress.studio.deck.bank import Bank, deck_names, new_deck, open_bank, picture_name
from kitpress.studio.deck.facts import Facts, facts_of, with_facts
from kitpress.studio.workspace import ConflictError

routes = Blueprint("deck", __name__)
for part in (importing, unfinished, cards, build):
    routes.register_blueprint(part.routes)


class _Title(Schema):
    title: str


class _QuestionChange(Schema):
    id: str
    value: QuestionForm | None  # none deletes it
    base: QuestionForm | None  # as the page last saw it; none for a new one
    sent: tuple[QuestionForm, ...] = ()  # its earlier saves, whose answers never reached it


class _FactsChange(Schema):
    value: Facts
    base: Facts
    sent: tuple[Facts, ...] = ()


class _Pick(Schema):
    ids: set[str]
    picked: bool


@routes.get("/api/decks")
def decks() -> dict[str, list[str]]:
    return {"decks": deck_names()}


@routes.post("/api/decks")
def create() -> dict[str, str]:
    return {"address": new_deck(body(_Title).title).address}


@routes.get("/api/banks/<kind>/<name>")
def read(kind: str, name: str) -> dict[str, Any]:
    return _state(open_bank(kind, name))


@routes.get("/api/banks/<kind>/<name>/stamp")
def stamp(kind: str, name: str) -> dict[str, str]:
    return {"stamp": open_bank(kind, name).stamp()}


@routes.post("/api/banks/<kind>/<name>/question")
def change_question(kind: str, name: str) -> dict[str, Any]:
    bank, change = open_bank(kind, name), body(_QuestionChange)

    def edit(file: File) -> File:
        questions = open_bank_file(file)
        if questions.errors:
            raise InputError(questions.errors)
        now = questions.form(change.id)
        own = (form and form.as_saved() for form in (change.value, *change.sent))
        if now not in (change.base, *own):
            raise ConflictError(bank.path.name, now and now.model_dump())
        if change.value:
            return questions.with_question(change.value)
        return questions.without_question(change.id)

    bank.change(bank.path.name, edit)
    return _state(bank)


@routes.post("/api/banks/<kind>/<name>/facts")
def change_facts(kind: str, name: str) -> dict[str, Any]:
    bank, change = open_bank(kind, name), body(_FactsChange)
    bank.change(LOCAL, lambda file: with_facts(file, change.value, change.base, change.sent))
    return _state(bank)


@routes.post("/api/banks/<kind>/<name>/pick")
def pick(kind: str, name: str) -> dict[str, Any]:
    bank, change = open_bank(kind, name), body(_Pick)

    def edit(file: File) -> File:
        old = set(file.text().split())
        new = old - change.ids if change.picked else old | change.ids
        return file.with_text("".join(f"{id}\n" for id in sorted(new)))

    bank.change(LEFT_OUT, edit)
    return _state(bank)


@routes.post("/api/banks/<kind>/<name>/picture")
def add_picture(kind: str, name: str) -> dict[str, str]:
    sent = request.files["file"]
    file = File(sent.filename or "", sent.read())
    picture = picture_name(file)
    check_picture(file)
    open_bank(kind, name).keep({picture: file.data})
    return {"picture": picture}


def _state(bank: Bank) -> dict[str, Any]:
    stamp, questions, report, facts = bank.stamp(), bank.questions(), Report(), Facts()
    with report.gathering():
        facts = facts_of(bank.file(LOCAL))
    return {
        "stamp": stamp,
        "questions": questions.forms_json(),
        "left_out": sorted(bank.left_out()),
        "facts": facts.model_dump(),
        "lack_facts": questions.ids_that_quote({name for name, text in facts if not text}),
        "language": questions.language(),
        "by_script": questions.languages_by_script() if bank.kit else {},
        "diagnostics": diagnostics_json([*questions.errors, *report.errors]),
    }

"""A translator may do only the cards, and the kit can then be printed."""

import csv
import json

import pytest
from kitmaker import edit, kitpress, pdf_text, tiny_kit, write
from pypdfium2 import PdfDocument
from translations.translator import export, fill, take

from kitpress.building import jobs
from kitpress.building.request import BuildRequest
from kitpress.layout import LayoutCache

KIT = """\
format: 1
id: tiny
language: en
title: Floods
tagline: Learn what to do
documents: {rules: rules.md}
components:
  quiz: {title: Quiz, template: cards/quiz, quiz: {bank: bank.yaml, count: 1}}
  signs:
    title: Signs
    template: card
    rows: [{id: up, text: Go uphill}, {id: stay, text: Stay here}]
"""
BANK = """\
questions:
- {id: why, text: 'Why run?', options: [Waves, Wind], answer: Waves}
- {id: where, text: 'Where to?', options: [Hills, Beach], answer: Hills}
"""
RULES = "# {{ kit.title }} short rules\n\n" + "".join(
    f"Take turn {word}.\n\n" for word in "abcdefghijkl"
)


@pytest.fixture
def kit(tmp_path):
    return tiny_kit(tmp_path, KIT, files={"bank.yaml": BANK, "rules.md": RULES})


def sent(kit, scope, lang="id"):
    file = export(kit, f"{scope}.csv", "--scope", scope, lang=lang)
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return file, list(csv.DictReader(stream))


def translate(kit, scope, lang="id", word="Kata", only=lambda row: True):
    file, rows = sent(kit, scope, lang)
    empty = [row for row in rows if not row["translation"] and only(row)]
    typed = {
        row["id"]: {
            "translation": f"{word} {word * (n + 1)}" + " {kit.title}" * ("{" in row["source"])
        }
        for n, row in enumerate(empty)
        if "letters" not in row["id"]
    }
    result = take(kit, fill(file, typed))
    assert result.exit_code == 0, result.output
    file.unlink()


def build(kit, *more, lang="id"):
    return kitpress("build", kit, "--lang", lang, "--out", kit.parent / "out", *more)


def printed(kit, name, lang="id"):
    return pdf_text(kit.parent / f"out/tiny/{lang}/{name}.pdf")


def test_each_scope_begins_the_next_and_spare_questions_are_marked(kit):
    cards, built, everything = (sent(kit, scope)[1] for scope in ("cards", "printed", "all"))
    assert (everything[: len(built)], built[: len(cards)]) == (built, cards)
    spare = everything[len(built) :]
    assert [row for row in everything if row["where"].startswith("Not printed")] == spare
    questions = [
        {row["source"] for row in rows if row["id"].startswith("quiz.")} for rows in (cards, spare)
    ]
    assert sorted(map(sorted, questions)) == [
        ["Beach", "Hills", "Where to?"],
        ["Waves", "Why run?", "Wind"],
    ]
    assert not {"Go uphill", "Take turn a."} & {row["source"] for row in cards}


def test_words_are_counted_for_each_scope(kit):
    translate(kit, "cards")
    status = json.loads(kitpress("translate", "status", kit, "--json").stdout)
    scopes = status["languages"]["id"]["scopes"]
    rest = 4 + 1 + 4 + 2 + 12 * 3  # the tagline, the signs' title and texts, and the rules
    assert [scope["words_left"] for scope in scopes.values()] == [0, rest, rest + 4]
    assert status["scopes"]["all"]["words"] == status["scopes"]["printed"]["words"] + 4
    options = ("--lang", "id", "--scope", "printed", "--out", kit.parent / "x.po")
    assert f"({rest} to translate)" in kitpress("translate", "export", kit, *options).stdout


def test_the_cards_are_enough_and_the_rest_is_named(kit):
    translate(kit, "cards")
    result = build(kit)
    assert result.exit_code == 0, result.output
    assert "printed in 'en': Signs, Floods short rules, Make your kit, Cover" in result.stderr
    cover = printed(kit, "kit")[0]
    assert "original language. Signs · Floods short rules · Make your kit" in cover
    assert "unreviewed draft" in cover
    assert all("Kata" in printed(kit, name)[0] for name in ("parts/quiz", "key", "tests"))
    assert "Go uphill" in printed(kit, "parts/signs")[0]


def test_an_untranslated_document_of_an_arabic_kit_is_the_source_document(kit):
    write(kit, {"locales/ar.yaml": "theme: {styles: {text: {size: 20pt}}}"})
    translate(kit, "cards", "ar", "موج")
    for lang in ("ar", "en"):
        assert build(kit, "--booklet", lang=lang).exit_code == 0

    def pictures(lang, name):
        with PdfDocument(kit.parent / f"out/tiny/{lang}/{name}.pdf") as pdf:
            return [bytes(page.render(0.5).buffer) for page in pdf]

    for name in ("rules", "rules-booklet"):
        assert pictures("ar", name) == pictures("en", name)


@pytest.mark.parametrize("source", ["Go uphill", "Take turn a."])
def test_a_part_that_is_begun_must_be_finished(kit, source):
    translate(kit, "cards")
    translate(kit, "all", word="Lagi", only=lambda row: row["source"] == source)
    assert "error[missing-translation]" in build(kit).stderr
    assert build(kit, "--fallback").exit_code == 0


def test_a_part_with_only_a_stale_text_stops_the_build(kit):
    translate(kit, "cards")
    translate(kit, "all", word="Lagi", only=lambda row: row["source"] == "Go uphill")
    edit(kit / "kit.yaml", "Go uphill", "Go inland")
    assert "error[stale-translation]" in build(kit).stderr
    assert build(kit, "--fallback").exit_code == 0
    assert "Lagi" not in printed(kit, "parts/signs")[0]


def test_many_missing_texts_are_counted_by_part(kit):
    translate(kit, "cards", only=lambda row: row["source"] in ("Floods", "Quiz"))
    errors = [line for line in build(kit).stderr.splitlines() if "error[" in line]
    assert len(errors) == 1
    assert ": 20 (Quiz 3, Signs 2, Kata Kata short rules 13, Make your kit 1, Cover 1)" in errors[0]


def test_a_rebuild_follows_a_part_from_the_source_language_into_the_other(kit):
    def files(out, cache):
        jobs.build(BuildRequest(kit, language="id", out=kit.parent / out), cache=cache)
        return {pdf.name: pdf.read_bytes() for pdf in (kit.parent / out).rglob("*.pdf")}

    cache = LayoutCache()
    for scope, word in (("cards", "Kata"), ("printed", "Ab")):
        translate(kit, scope, word=word)
        assert files("again", cache) == files("first", None)


def test_the_proof_covers_what_is_translated_and_shows_the_states(kit):
    translate(kit, "all", only=lambda row: row["source"] in ("Go uphill", "Take turn a."))
    edit(kit / "locales/id.po", "# kitpress: draft\n", "")
    result = kitpress("translate", "proof", kit, "--lang", "id", "--out", kit / "proof.pdf")
    pages = pdf_text(kit / "proof.pdf")
    page = " ".join(pages)
    assert len(pages) <= 2
    assert "0 texts with problems, 23 not translated" in result.stdout
    assert all(words in page for words in ("Reviewed: 1 text.", "Draft", "Not translated: 23 ("))
    assert not any(words in page for words in ("Stay here", "Take turn b"))


def test_the_cards_include_the_questions_that_only_the_tests_ask(kit):
    only = "- {id: t, test_only: yes, text: 'When?', options: [Now, Later], answer: Now}\n"
    write(kit, {"bank.yaml": BANK + only})
    assert "When?" in {row["source"] for row in sent(kit, "cards")[1]}


def test_the_name_of_another_edition_does_not_begin_the_cover(kit):
    editions = "variants:\n  a: {title: Short, set: {}}\n  b: {title: Long, set: {}}\n"
    write(kit, {"kit.yaml": KIT + "about: For a class\ncover: {facts: [Two teams]}\n" + editions})
    translate(kit, "cards")
    result = build(kit, "--variant", "a")
    assert result.exit_code == 0, result.output


def test_of_many_missing_texts_one_on_a_card_is_named(kit):
    write(kit, {"kit.yaml": KIT.replace(", count: 1", "")})
    translate(kit, "cards", only=lambda row: row["source"] != "Hills")
    assert "The first is 'Hills'" in " ".join(build(kit).output.split())

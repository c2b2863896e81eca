import json

import pytest
from kitmaker import (
    KIT,
    SHARED_CACHE,
    drawn,
    edit,
    kitpress,
    lay_out,
    pdf_text,
    tiny_kit,
    words_on,
    write,
)

from kitpress.building import jobs
from kitpress.building.request import BuildRequest, KitChoice, open_kit
from kitpress.diagnostics import Report
from kitpress.kit.languages import normal_tag
from kitpress.layout import Context
from kitpress.translation.notes.room import room_for
from kitpress.translation.texts import printable_messages

SIREN = KIT.replace("Run uphill", "Wait {numbers.days} days for the siren")
CARD_ID = "cards.first.text"


def translate(kit, tag, card, comment="", only=None):
    """A PO file that leaves every other text as it is."""
    units = printable_messages(open_kit(KitChoice(kit), Report()), Report())

    def entry(one):
        values = (one.id, one, card if one.id == CARD_ID else one)
        lines = "msgctxt {}\nmsgid {}\nmsgstr {}\n".format(
            *(json.dumps(v, ensure_ascii=False) for v in values)
        )
        return comment * (one.id == CARD_ID) + lines

    entries = (entry(one) for one in units if only in (None, one.id))
    write(kit, {f"locales/{tag}.po": "\ufeff" + "\n".join(entries)})


@pytest.fixture
def kit(tmp_path):
    return tiny_kit(tmp_path, SIREN)


def built(kit, language, *options):
    result = kitpress("build", kit, "--lang", language, "--out", kit.parent / "out", *options)
    if not result.exit_code:
        [folder] = (kit.parent / "out/tiny").iterdir()
        result.pages, result.folder = pdf_text(folder / "kit.pdf"), folder.name
    return result


def test_a_translation_is_printed_with_the_kits_numbers(kit):
    translate(kit, "id", "Tunggu {numbers.days} hari")
    pages = built(kit, "id").pages
    assert "Tunggu 30 hari" in pages[-1]
    assert "draft" not in pages[0]


def test_a_draft_says_so_on_the_cover(kit):
    translate(kit, "id", "Tunggu {numbers.days} hari", "# kitpress: draft\n")
    assert "unreviewed draft" in built(kit, "id").pages[0]


@pytest.mark.parametrize("why", ["changed", "fuzzy"])
def test_a_stale_translation_is_never_printed(kit, why):
    translate(kit, "id", "Tunggu {numbers.days} hari", "#, fuzzy\n" * (why == "fuzzy"))
    if why == "changed":
        edit(kit / "kit.yaml", "Wait", "Do not wait")
    line = (kit / "locales/id.po").read_text("utf-8").split("\n").index(
        'msgstr "Tunggu {numbers.days} hari"'
    ) + 1
    refused = built(kit, "id")
    assert refused.exit_code == 1
    assert f"id.po:{line}: error[stale-translation]: the translation of '" in refused.stderr
    assert f"({CARD_ID})" in refused.stderr
    pages = built(kit, "id", "--fallback").pages
    assert "Tunggu" not in " ".join(pages)
    assert "ait 30 days for the siren" in pages[-1]
    assert "printed in the original language" in pages[0]


def test_a_missing_translation_stops_the_build_at_its_source(kit):
    translate(kit, "id", "")
    named = f"'Wait {{numbers.days}} days for the siren' ({CARD_ID})"
    assert f"kit.yaml:11: error[missing-translation]: {named}" in built(kit, "id").stderr
    assert "no translation into 'fr'" in built(kit, "fr").stderr


def test_overflow_is_reported_at_the_translators_line(kit):
    translate(kit, "id", "{numbers.days} " + "panjang " * 300)
    assert "id.po:" in next(
        line for line in built(kit, "id").stderr.split("\n") if "text-overflow" in line
    )


@pytest.mark.parametrize(
    ("typed", "tag"),
    [("pt_BR", "pt-BR"), ("pt-br", "pt-BR"), ("ZH_hant", "zh-Hant"), ("in_ID.UTF-8", "id-ID")],
)
def test_tags_as_people_type_them(typed, tag):
    assert normal_tag(typed) == tag


def test_a_language_that_cldr_lacks_falls_back_on_another(kit):
    translate(kit, "pt", "Espere {numbers.days}")
    translate(kit, "tet", "Hein {numbers.days, plural, other {loron #}}", only=CARD_ID)
    write(kit, {"locales/tet.yaml": "fallback: pt"})
    assert "Hein loron 30" in built(kit, "TET").pages[-1]


@pytest.mark.parametrize(("settings", "printed"), [("{}", "۳۰"), ("digits: '0123456789'", "30")])
def test_digits_follow_the_language_unless_it_says_otherwise(kit, settings, printed):
    translate(kit, "fa", "{numbers.days} روز")
    write(kit, {"locales/fa.yaml": settings})
    [piece], _ = lay_out(kit, language="fa")
    assert printed in words_on(piece.front)


def test_a_language_can_have_its_own_type_and_art(tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
    svg += '<rect width="9" height="9" fill="{}"/></svg>'
    card = 'size: poker\nlayers:\n  - art: art/sign.svg\n  - text: "{{ card.text }}"\n'
    settings = "art: {art/sign.svg: art/local.svg}\ntheme: {styles: {body: {size: 13pt}}}"
    files = {
        "art/sign.svg": svg.format("#00ff00"),
        "art/local.svg": svg.format("#ff8800"),
        "locales/id.yaml": settings,
    }
    [piece], _ = lay_out(tiny_kit(tmp_path, card=card, files=files), language="id")
    sign, line = (item for item, _ in drawn(piece.front))
    assert (sign.fill, line.size) == ("#ff8800", 13)


def test_all_languages_are_built(kit):
    translate(kit, "id", "Tunggu {numbers.days} hari")
    assert kitpress("build", kit, "--lang", "all", "--out", kit.parent / "out").exit_code == 0
    assert "Tunggu" in pdf_text(kit.parent / "out/tiny/id/kit.pdf")[-1]
    assert "Wait" in pdf_text(kit.parent / "out/tiny/en/kit.pdf")[-1]


def test_the_proof_shows_both_and_marks_what_is_wrong(kit):
    translate(kit, "id", "Tunggu {numbers.days} " + "panjang " * 300)
    result = kitpress("translate", "proof", kit, "--lang", "id", "--out", kit / "proof.pdf")
    text = " ".join(pdf_text(kit / "proof.pdf"))
    assert result.exit_code == 0
    assert all(said in text for said in ("Wait 30 days", "Tunggu 30", f"({CARD_ID}) is too long"))


def test_the_room_is_what_really_fits(tmp_path):
    card = (
        'size: poker\nlayers:\n  - {text: "{{ card.text }}", box: {width: 22mm, height: 4.2mm}}\n'
    )
    kit = open_kit(KitChoice(tiny_kit(tmp_path, card=card)), Report())
    room = room_for(Context.of(kit, Report()), printable_messages(kit, Report()))
    assert list(room) == [CARD_ID]
    assert 12 <= room[CARD_ID] <= 17


def test_fonts_says_what_is_used():
    assert "NotoSansThai" in kitpress("fonts", "--lang", "th").stdout


def test_bilingual_cards_grow_and_keep_one_key(tmp_path):
    def deck(language):
        request = BuildRequest("runami", language=language, out=tmp_path)
        manifest = jobs.build(request, cache=SHARED_CACHE).manifest
        return manifest["deck"]["card"], [
            (card["id"], card["key"]) for card in manifest["deck"]["cards"]
        ]

    (card, key), (larger, same_key) = deck("en"), deck("id+en")
    assert (card, key) == ("poker", same_key)
    assert larger != card
    text = " ".join(pdf_text(tmp_path / "runami/id+en/parts/questions.pdf"))
    assert "What causes most tsunamis?" in text
    assert "gempa" in text.lower()


@pytest.mark.parametrize(
    "text", ["Danger", "Wait {{ numbers.days }}", "{{ 'Danger' if numbers.days else card.text }}"]
)
def test_words_typed_into_a_template_never_print_in_another_language(kit, text):
    translate(kit, "id", "Tunggu {numbers.days} hari")
    edit(kit / "templates/card.yaml", "{{ card.text }}", text)
    assert kitpress("check", kit).exit_code == 0
    assert "card.yaml:3: error[untranslatable]" in kitpress("check", kit, "--lang", "id").stderr

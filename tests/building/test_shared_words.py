"""kitpress's own words in other languages, and option letters in any alphabet."""

import math

import polib
import pytest
from kitmaker import KIT, drawn, kitpress, lay_out, lines_of, load_kit, pdf_text, tiny_kit, write

from kitpress import bundled
from kitpress.diagnostics import Report
from kitpress.frame import Group, TextLine
from kitpress.kit.languages.checks import check_translations
from kitpress.layout.print_checks.glyph_ink import GlyphInk
from kitpress.quiz.deck import DeckOptions
from kitpress.translation.texts import printable_messages

QUIZ = """\
format: 1
id: tiny
language: en
components:
  cards:
    template: cards/quiz
    quiz: {bank: bank.yaml}
"""
SHIPPED = ["ar", "bn", "es", "fil", "fr", "hi", "id", "pt", "sw", "th"]
BANK = "questions:\n- {id: q, text: 'Why run?', options: [u, v, w, x, y, z], answer: u}\n"


def po(**texts):
    """Each id, with dots written as __, has its source and its translation."""
    return "\n".join(
        f'msgctxt "{id.replace("__", ".")}"\nmsgid "{source}"\nmsgstr "{text}"\n'
        for id, (source, text) in texts.items()
    )


def run_deck(tmp_path, gift, *options):
    write(tmp_path, {"q.gift": gift})
    result = kitpress("deck", tmp_path / "q.gift", "--out", tmp_path / "d.pdf", *options)
    assert result.exit_code == 0, result.output
    names = ("d", "d-key", "d-tests")
    return result.output, *(" ".join(pdf_text(tmp_path / f"{name}.pdf")) for name in names)


@pytest.mark.parametrize("tag", SHIPPED)
def test_the_shared_words_are_complete_sound_and_marked_as_drafts(tag):
    report = Report()
    kit = load_kit(bundled.TEMPLATES / "deck", report, deck=DeckOptions(questions=()), language=tag)
    entries = kit.locale.shared[0].entries
    wanted = {(one.id, str(one)) for one in printable_messages(kit, Report())}
    assert {entry[:2] for entry in entries} == wanted
    assert {(entry.state, entry.comment) for entry in entries} == {("draft", "model-written")}
    check_translations(entries, kit.locale, "en", faults := Report())
    assert list(faults) == []


def test_a_deck_has_its_words_and_true_and_false_in_its_language(tmp_path):
    output, cards, key, tests = run_deck(tmp_path, "Air itu kering. {F}", "--lang", "id-ID")
    assert "A Benar B Salah" in cards
    assert "Kuis · Kartu soal · lembar 1 dari 1" in cards
    assert "Kunci jawaban" in key
    assert "B – Salah" in key
    assert "Lembar penilaian" in tests
    assert "[fallback]" not in output


def test_true_among_other_options_stays_as_typed(tmp_path):
    _, cards, _, _ = run_deck(tmp_path, "Apa itu 1 > 0? {=True ~False ~None}", "--lang", "id")
    assert "True" in cards
    assert "Benar" not in cards


def test_a_language_with_no_shared_words_prints_with_a_notice(tmp_path):
    output, _, key, _ = run_deck(tmp_path, "سونامی چیست؟ {=موج ~باد}", "--lang", "fa")
    assert "notice[fallback]" in output
    assert ", ".join(SHIPPED) in " ".join(output.split())
    assert "Answer key" in key


@pytest.mark.parametrize(
    ("text", "tag"), [("ما هو التسونامي؟", "ar"), ("سونامی چیست؟", "fa"), ("سونامی کیا ہے؟", "ur")]
)
def test_arabic_words_are_not_given_to_other_languages_of_its_script(tmp_path, text, tag):
    output, _, key, _ = run_deck(tmp_path, text + " {=موج ~باد}")
    assert f"language '{tag}'" in output
    assert ("Answer key" in key) == (tag != "ar")


def built(kit, *options):
    result = kitpress("build", kit, "--out", kit.parent / "out", *options)
    assert result.exit_code == 0, result.output
    return " ".join(pdf_text(kit.parent / "out/tiny/id/kit.pdf"))


def test_a_kit_need_not_repeat_the_shared_words_and_its_own_win(tmp_path):
    own = po(
        kit__title=("tiny", "mungil"),
        components__cards__title=("cards", "Kartu"),
        cards__first__text=("Run uphill", "Lari ke bukit"),
        words__parts__count=("Number", "Banyaknya"),
    )
    text = built(tiny_kit(tmp_path, files={"locales/id.po": own}), "--lang", "id")
    assert "Cara mencetak" in text
    assert "Banyaknya" in text
    assert "Jumlah" not in text
    assert "masih draf" in text


def test_a_kit_written_in_the_language_gets_them_too(tmp_path):
    text = built(tiny_kit(tmp_path, KIT.replace("language: en", "language: id")))
    assert "Cara mencetak" in text
    assert "draf" not in text


def test_a_translator_is_sent_the_shared_words_and_only_changed_ones_are_kept(tmp_path):
    kit, out = tiny_kit(tmp_path), tmp_path / "id.po"
    kitpress("translate", "export", kit, "--lang", "id", "--out", out)
    sent = polib.pofile(out)
    entry = sent.find("words.parts.count", by="msgctxt")
    assert entry.msgstr == "Jumlah"
    entry.msgstr = "Banyaknya"
    sent.save()
    assert kitpress("translate", "import", kit, out).exit_code == 0
    assert [entry.msgstr for entry in polib.pofile(kit / "locales/id.po")] == ["Banyaknya"]


@pytest.mark.parametrize(
    ("tag", "settings"),
    [
        *((tag, "{}") for tag in ("en", "ar", "fa", "ur", "th", "ta", "my")),
        ("en", "letters: [i, ii, iii, (iv), v, WWW]"),
    ],
)
def test_every_letter_lies_well_inside_its_disc(tmp_path, tag, settings):
    kit = tiny_kit(tmp_path, QUIZ, files={"bank.yaml": BANK, f"locales/{tag}.yaml": settings})
    [card], faults = lay_out(kit, language=tag, fallback=True)
    assert [fault for fault in faults if fault.severity == "error"] == []
    groups = (item.frame for item in card.front.items if isinstance(item, Group))
    discs = [frame for frame in groups if frame.width < 15 and lines_of(frame)]
    assert len(discs) == 6
    assert len({disc.size for disc in discs}) == 1
    for disc in discs:
        radius = disc.height / 2
        [line] = (item for item, _ in drawn(disc) if isinstance(item, TextLine))
        assert line.size >= 8
        for left, top, right, bottom in GlyphInk().boxes(line):
            for x, y in ((left, top), (left, bottom), (right, top), (right, bottom)):
                nearest = min(max(x, radius), disc.width - radius)
                assert math.hypot(x - nearest, y - radius) < radius - 0.4


@pytest.mark.parametrize("languages", ["ar+en", "en+ar"])
def test_each_language_of_a_card_ends_its_sentences_on_its_own_side(tmp_path, languages):
    arabic = po(cards__q__text=("Why run?", "لماذا نركض!"))
    kit = tiny_kit(tmp_path, QUIZ, files={"bank.yaml": BANK, "locales/ar.po": arabic})
    [card], _ = lay_out(kit, language=languages, fallback=True)
    from_left = "".join(word.text for line, _ in lines_of(card.front) for word in line.words)
    assert "Why run?" in from_left
    assert from_left.index("!") < from_left.index("لماذا")
    assert "لماذا!" not in from_left


@pytest.mark.parametrize("old_words", [{}, {"words__parts__count": ("Amount", "Numeru")}])
def test_a_missing_or_stale_shared_word_is_a_notice_and_the_draft_is_still_marked(
    tmp_path, old_words
):
    own = po(
        kit__title=("tiny", "ki'ik"),
        components__cards__title=("cards", "Karta"),
        cards__first__text=("Run uphill", "Halai ba foho"),
        **old_words,
    )
    drafts = own.replace("msgctxt", "# kitpress: draft\nmsgctxt")
    kit = tiny_kit(tmp_path, files={"locales/tet.po": drafts})
    result = kitpress("build", kit, "--out", tmp_path / "out", "--lang", "tet")
    assert result.exit_code == 0, result.output
    assert result.output.count("notice[fallback]") == 1
    text = " ".join(pdf_text(tmp_path / "out/tiny/tet/kit.pdf"))
    for words in ("Halai ba foho", "How to print", "Number", "an unreviewed draft"):
        assert words in text


def translated_starter(tmp_path):
    """Returns the PO file of a new quiz kit, in which every text has "Tet" in front."""
    kit, file = tmp_path / "fire", tmp_path / "tet.po"
    assert kitpress("new", kit, "--starter", "quiz").exit_code == 0
    kitpress("translate", "export", kit, "--lang", "tet", "--out", file)
    sent = polib.pofile(file)
    for entry in sent:
        entry.msgstr = entry.msgid if len(entry.msgid) < 3 else f"Tet {entry.msgid}"
    sent.save()
    assert kitpress("translate", "import", kit, file).exit_code == 0
    return kit / "locales/tet.po"


def test_a_deck_takes_its_words_and_its_language_from_a_kits_translation(tmp_path):
    words = translated_starter(tmp_path)
    output, cards, key, tests = run_deck(tmp_path, "Bee maran. {F}", "--words", words)
    assert "[fallback]" not in output
    assert "Tet Quiz · Tet Question cards" in cards
    assert "B – Tet False" in key
    assert "Tet Marking sheet" in tests


def test_a_kit_takes_the_shared_words_from_another_kits_translation(tmp_path):
    words = translated_starter(tmp_path)
    kit = tiny_kit(tmp_path, KIT.replace("language: en", "language: tet"))
    assert kitpress("translate", "import", kit, words).exit_code == 0
    result = kitpress("build", kit, "--out", tmp_path / "out")
    assert (result.exit_code, "[fallback]" in result.output) == (0, False)
    assert "Tet How to print" in " ".join(pdf_text(tmp_path / "out/tiny/tet/kit.pdf"))


TETUM = 'msgid ""\nmsgstr "Language: tet\\n"\n\n'
CODE = "Test code: {bold}{deck.test_code}{/bold}"
NAME = po(words__tests__name=("Name", "Naran"))


@pytest.mark.parametrize(
    ("text", "options", "found"),
    [
        (TETUM + NAME, (), "notice[fallback]: words that kitpress adds are still in English"),
        (TETUM + NAME, ("--lang", "fr"), "error[wrong-language]"),
        (NAME, (), "error[unknown-language]"),
        (TETUM, (), "error[no-translations]"),
        (TETUM + po(words__tests__code=(CODE, "Kódigu")), (), "w.po:6: error[lost-placeholder]"),
    ],
)
def test_what_is_wrong_with_the_borrowed_words_is_reported(tmp_path, text, options, found):
    write(tmp_path, {"q.gift": "Bee maran. {F}", "w.po": text})
    options += ("--words", tmp_path / "w.po", "--out", tmp_path / "d.pdf")
    assert found in kitpress("deck", tmp_path / "q.gift", *options).output
    assert (tmp_path / "d.pdf").exists() == found.startswith("notice")


@pytest.mark.parametrize(("tag", "paper"), [("ar", "letter"), ("th", "letter"), ("ar", "a4")])
def test_the_tally_sheet_for_twelve_questions_is_one_page(tmp_path, tag, paper):
    asked = "".join(f"// [id:q{n}]\nWhy {n}? {{=Up ~Down ~Out}}\n\n" for n in range(12))
    ids = ",".join(f"q{n}" for n in range(12))
    run_deck(tmp_path, asked, "--lang", tag, "--paper", paper, "--test-questions", ids)
    assert pdf_text(tmp_path / "d-tests.pdf")[-1].count("12") == 2

import pytest

from kitpress.diagnostics import Report, Span
from kitpress.kit.languages import Locale, Translation
from kitpress.kit.languages.checks import check_translations
from kitpress.kit.languages.locale import LocaleSettings
from kitpress.kit.message import Role

DAYS = "{n, plural, one {# day} other {# days}}"
ARABIC_DAYS = "{n, plural, zero {# ي} one {يوم} two {يومان} few {# أيام} many {# يوما} other {# ي}}"
GLOSSARY = {"evacuation": "pengungsian", "high ground": "tempat tinggi", "ground": "tanah"}


def found(tag, *pairs, state="draft", glossary=None, role=Role.TEXT):
    entries = [
        Translation(f"quiz.q.{line}", source, text, state, Span("x.po", line), role=role)
        for line, (source, text) in enumerate(pairs, 1)
    ]
    report, settings = Report(), LocaleSettings.model_construct(glossary=glossary or {})
    check_translations(entries, Locale(tag, settings=settings), "en", report)
    return [f"{one.severity} {one.code}" for one in report]


@pytest.mark.parametrize(
    ("tag", "source", "text", "problems"),
    [
        ("id", "Lose {a} {icon.b}", "{icon.b} {a} hilang", []),
        ("id", "Lose {a} {icon.b}", "Hilang {a}", ["error lost-placeholder"]),
        ("id", "Run", "Lari {jauh}", ["error invented-placeholder"]),
        ("id", DAYS, "{n, plural, other {# hari}", ["error bad-placeholder"]),
        ("id", DAYS, "{n} hari", []),
        ("id", "Find e{sup}x{/sup}", "Cari ex", ["warning lost-emphasis"]),
        ("id", "Find {sub}", "Cari", ["error lost-placeholder"]),
        ("id", DAYS, "{n, plural, one {# hari} other {# hari}}", ["warning plural-forms"]),
        ("fr", DAYS, "{n, plural, one {un jour} other {# jours}}", []),
        ("fr", DAYS, "{n, plural, one {# jour} other {jours}}", ["error lost-placeholder"]),
        ("fr", DAYS, "{n} jours", ["warning plural-forms"]),
        ("ar", DAYS, ARABIC_DAYS, []),
        ("ar", DAYS, "{n, plural, one {يوم} other {# يوم}}", ["warning plural-forms"]),
        (
            "id",
            "{n, plural, =0 {None} other {# left}}",
            "Sisa {n}",
            ["warning plural-forms", "warning lost-negation"],
        ),
        ("id", "Climb 30 m", "Naik 3 m", ["warning changed-number"]),
        ("id", "Climb 2.5 m", "Naik 25 m", ["warning changed-number"]),
        ("id", "Climb {5} m", "Naik {6} m", ["warning changed-number"]),
        ("id", "1,000 by 2.5", "1.000 kali 2,5", []),
        ("ar", "Climb {30} m", "اصعد ٣٠ م", []),
        ("id", "Run uphill", "Run uphill", ["warning untranslated-text"]),
        (
            "id",
            "Go. Do not wait for it",
            "Pergi. Do not wait for it",
            ["warning lost-negation", "warning untranslated-text"],
        ),
        ("id", "Tsunami", "Tsunami", []),
        ("en-IN", "Run uphill", "Run uphill", []),
        ("th", "Run", "????", ["error lost-letters"]),
        ("ar", "In", "??", ["error lost-letters"]),
        ("vi", "Run", "Ch?y", ["error lost-letters"]),
        ("fr", "Leave", "Ã‰vacuez", ["error lost-letters"]),
        ("de", "Foot", "Fuß“", []),
        ("id", "Why?", "Mengapa??", []),
        (
            "fil",
            DAYS,
            "{n, plural, one {isang araw} other {# na araw}}",
            ["error lost-placeholder"],
        ),
        ("fil", DAYS, "{n, plural, =1 {isang araw} other {# na araw}}", ["warning plural-forms"]),
    ],
)
def test_a_translation_against_its_source(tag, source, text, problems):
    assert found(tag, (source, text)) == problems
    assert found(tag, (source, text), state="stale") == []


def test_one_word_stands_out_in_another_script():
    pairs = ("Run uphill", "วิ่งขึ้นที่สูงทันทีเลย"), ("Clinic", "Clinic")
    assert found("th", *pairs) == ["warning untranslated-text"]


@pytest.mark.parametrize("role", Role)
def test_only_choices_and_their_letters_must_stay_different(role):
    problems = ["error same-options"] * (role in (Role.CHOICE, Role.LETTER))
    assert found("id", ("Run", "Lari"), ("Flee", "lari."), role=role) == problems
    assert found("id", ("Run", "Lari"), ("Walk", "Jalan"), role=role) == []


@pytest.mark.parametrize(
    "text",
    ["Naik 3 m {a}", "Naik 30 m", "Naik {b}", "Naik {a", "Climb up the hill 30 m {a}", "??"],
)
def test_a_problem_names_its_text_by_id_and_by_words(text):
    source, report = "Climb up the hill 30 m {a}", Report()
    entry = Translation("cards.a.text", source, text, "draft", Span("x.po", 1))
    check_translations([entry], Locale("id"), "en", report)
    assert {found.subject.id for found in report} == {"cards.a.text"}
    for found in report:
        assert found.subject.words in (source, text)
        assert f"'{found.subject.words}' (cards.a.text)" in found.message


@pytest.mark.parametrize(
    ("source", "text", "problems"),
    [
        ("Evacuation", "Mengungsi", []),
        ("Reach high ground", "Capai tempat yang tertinggi", []),
        ("Two evacuations", "Dua evakuasi", ["warning glossary-term"]),
        ("Background", "Latar", []),
    ],
)
def test_the_glossary_forgives_inflection(source, text, problems):
    assert found("id", (source, text), glossary=GLOSSARY) == problems


def test_the_glossary_sees_a_word_that_joiners_keep_on_one_line():
    glossary = {"tsunami": "สึนามิ"}
    assert found("th", ("Tsunami", "สึ\u2060นา\u2060มิ"), glossary=glossary) == []
    assert found("th", ("Tsunami", "คลื่น"), glossary=glossary) == ["warning glossary-term"]

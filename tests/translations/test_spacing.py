import pytest
from kitmaker import KIT, lay_out, tiny_kit, words_on, write
from translations.translator import export, fill, take

from kitpress.kit.languages.spacing import with_spaces_of

JOINED = KIT.replace("Run uphill", '"{numbers.days}{words.and}{numbers.days}"')
JOINED += 'words:\n  and: " and "\n'


@pytest.fixture
def kit(tmp_path):
    return tiny_kit(tmp_path, JOINED)


def printed(kit):
    [piece], _ = lay_out(kit, language="fr")
    return words_on(piece.front)


@pytest.mark.parametrize(
    ("typed", "words"),
    [("et", "30 et 30"), (" et ", "30 et 30"), ("et{nospace}", "30 et30")],
)
def test_a_sheet_cannot_glue_words_together(kit, typed, words):
    take(kit, fill(export(kit, "x.csv", lang="fr"), {"words.and": {"translation": typed}}))
    assert printed(kit) == words
    assert "no changes" in take(kit, export(kit, "x.xlsx", lang="fr")).stdout


def test_nor_can_an_edit_of_the_kits_own_file(kit):
    write(kit, {"locales/fr.po": 'msgctxt "words.and"\nmsgid " and "\nmsgstr "et"\n'})
    assert printed(kit) == "30 et 30"


@pytest.mark.parametrize(
    ("source", "text", "spaced"),
    [(" and ", "和", "和"), (", ", "、", "、"), (" and ", "및", " 및 "), (", ", " ;", " ; ")],
)
def test_scripts_without_spaces_get_none(source, text, spaced):
    assert with_spaces_of(source, text) == spaced

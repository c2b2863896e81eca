"""The picture library: its names, where they work, and the command that lists them."""

import json
from pathlib import Path
from xml.etree.ElementTree import parse

import pytest
from kitmaker import KIT, kitpress, lay_out, pdf_text, places, tiny_kit, write

from kitpress import bundled
from kitpress.diagnostics import DidYouMean, Report, Span
from kitpress.frame import Colour
from kitpress.kit.files import KitFiles
from kitpress.layout.art import read_art
from kitpress.source import Scalar
from kitpress.source.library import search_library

CARD = 'size: poker\nlayers:\n  - art: "{{ card.picture }}"\n'
OWN = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
SOAP = (bundled.LIBRARY / "soap.svg").read_bytes()
QUESTIONS = """\
question,picture,A,B,answer
What cleans your hands?,,library/soap,library/rat,A
What is this?,library/flood,A flood,A fire,A
"""


def kit_with(tmp_path, name, files=None):
    return tiny_kit(tmp_path, KIT.replace("text: Run uphill", f"picture: {name}"), CARD, files)


def test_every_picture_is_square_described_and_printable():
    assert len(search_library()) >= 120
    report = Report()
    for picture in search_library():
        assert picture.title, picture.name
        assert picture.words, picture.name
        *_, width, height = parse(picture.file).getroot().get("viewBox").split()
        assert width == height, picture.name
        art = read_art(Path(picture.file).read_bytes(), picture.name, report, Colour("#000000"))
        assert art.frame.items, picture.name
    assert not list(report)


@pytest.mark.parametrize("name", ["library/soap", "library/soap.svg", "library\\soap"])
def test_a_name_gives_the_library_s_picture(tmp_path, name):
    assert KitFiles(tmp_path).read(name, Span("kit.yaml")).data == SOAP


@pytest.mark.parametrize("own", ["library/soap.svg", "library/soap.png"])
def test_the_kit_s_own_file_wins_also_for_a_question_in_another_folder(tmp_path, own):
    files = KitFiles(write(tmp_path, {own: OWN}))
    name = Scalar("library/soap", Span(str(tmp_path / "banks/questions.yaml")))
    assert files.read(name, name.span).data == OWN
    assert files.read(files.attach(name), name.span).data == OWN


@pytest.mark.parametrize(
    ("wrong", "meant"),
    [("sope", "soap"), ("Soap", "soap"), ("trash", "bin"), ("wash_hands", "wash-hands")],
)
def test_an_unknown_name_gets_the_nearest_one(tmp_path, wrong, meant):
    _, found = lay_out(kit_with(tmp_path, f"library/{wrong}"))
    assert places(found) == [("missing-file", "kit.yaml", 11)]
    assert DidYouMean(f"library/{meant}") in found[0].remedies


def test_a_deck_prints_library_pictures_and_refuses_an_unknown_one(tmp_path):
    write(tmp_path, {"good.csv": QUESTIONS, "bad.csv": QUESTIONS.replace("/flood", "/flod")})
    good = kitpress("deck", tmp_path / "good.csv", "--out", tmp_path / "good.pdf")
    assert good.exit_code == 0, good.stderr
    assert not any("library/" in page for page in pdf_text(tmp_path / "good.pdf"))
    bad = kitpress("deck", tmp_path / "bad.csv", "--out", tmp_path / "bad.pdf")
    assert bad.exit_code == 1
    assert "did you mean 'library/flood'?" in bad.stderr


def test_questions_added_to_a_kit_keep_the_library_s_names(tmp_path):
    kitpress("new", kit := tmp_path / "quiz", "--starter", "quiz")
    write(tmp_path, {"q.csv": QUESTIONS})
    added = kitpress("questions", "add", tmp_path / "q.csv", "--to", kit)
    assert added.exit_code == 0, added.stderr
    assert "picture: library/flood" in (kit / "questions.yaml").read_text("utf-8")
    assert not (kit / "pictures").exists()


def test_the_command_searches_names_titles_and_words():
    def names(word):
        found = json.loads(kitpress("pictures", word, "--json").stdout)["pictures"]
        return [picture["name"] for picture in found]

    assert names("Floods")[0] == "library/flood"
    assert "library/sandbags" in names("flood")
    assert names("flashlight") == ["library/torch"]
    assert names("spaceship") == []
    assert "No picture is about 'spaceship'" in kitpress("pictures", "spaceship").stdout
    assert "Soap with bubbles" in kitpress("pictures").stdout

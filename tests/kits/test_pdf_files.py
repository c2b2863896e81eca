"""Other people's programs check the PDFs that kitpress writes."""

import outside
import pypdfium2
import pytest
from kitmaker import kitpress, write
from PIL import Image, ImageChops, ImageFilter

from kitpress import bundled

DOCUMENTS = ("rulebook", "guide", "key", "tests")
QUESTIONS = {
    "ar": ("ماذا تفعل بعد زلزال قوي قرب البحر؟", "أصعد إلى مكان مرتفع", "أنتظر على الشاطئ"),
    "hi": ("समुद्र के पास तेज़ भूकंप के बाद क्या करें?", "ऊँची जगह पर जाएँ", "किनारे पर रुकें"),
}
DPI = 60
FINER = 2  # PDFium widens every line to a pixel, so it draws larger and is then shrunk
MOST_DIFFERENCE = 64  # of 255, in any colour at any point of the blurred page


def foreign_deck(language, folder):
    text, right, wrong = QUESTIONS[language]
    question = f"- id: q\n  text: {text}\n  options: [{right}, {wrong}]\n  answer: {right}\n"
    source = write(folder, {f"{language}.yaml": question}) / f"{language}.yaml"
    made = kitpress("deck", source, "--lang", language, "--out", folder / f"{language}.pdf")
    assert made.exit_code == 0, made.output
    return [folder / f"{language}-key.pdf", folder / f"{language}-tests.pdf"]


def test_documents_pass_pdf_ua(built, tmp_path):
    outside.require("verapdf")
    folders = [built(name).folder for name in bundled.kits()]
    files = [file for folder in folders for file in folder.glob("*.pdf") if file.stem in DOCUMENTS]
    assert {file.stem for file in files} == set(DOCUMENTS)
    for language in QUESTIONS:
        files += foreign_deck(language, tmp_path)
        assert (
            f"<FEFF{language.encode('utf-16-be').hex().upper()}>".encode() in files[-1].read_bytes()
        )
    # One run for them all, since Java starts slowly.
    verdicts = outside.run("verapdf", "--flavour", "ua1", "--format", "text", "--verbose", *files)
    assert sorted(verdicts.splitlines()) == sorted(f"PASS {file} ua1" for file in files)


def drawn_by_poppler(file, folder):
    folder.mkdir()
    outside.run("pdftoppm", "-r", DPI, file, folder / "page")
    for picture in sorted(folder.iterdir()):
        with Image.open(picture) as opened:
            yield opened.copy()


def drawn_by_pdfium(file):
    with pypdfium2.PdfDocument(file) as pdf:
        return [page.render(scale=FINER * DPI / 72).to_pil().reduce(FINER) for page in pdf]


def difference(one, other):
    """Blurred, since each program smooths edges and thin lines in its own way."""
    blurred = (picture.reduce(3).filter(ImageFilter.BoxBlur(2)) for picture in (one, other))
    return max(high for _, high in ImageChops.difference(*blurred).getextrema())


@pytest.mark.parametrize("name", list(bundled.kits()))
def test_every_pdf_is_sound_and_two_programs_draw_it_alike(built, name, tmp_path):
    folder = built(name).folder
    differences = {}
    for at, file in enumerate(sorted(folder.rglob("*.pdf"))):
        assert "No syntax or stream encoding errors" in outside.run("qpdf", "--check", file)
        pairs = zip(drawn_by_poppler(file, tmp_path / str(at)), drawn_by_pdfium(file), strict=True)
        for number, pair in enumerate(pairs, 1):
            differences[file.name, number] = difference(*pair)
    assert len(differences) > built(name).manifest["sheets"]
    assert {page: by for page, by in differences.items() if by > MOST_DIFFERENCE} == {}

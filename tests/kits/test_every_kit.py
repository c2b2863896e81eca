"""What holds for each bundled kit, read back from the files that it builds."""

import json
import os
import subprocess
import sys

import outside
import pypdfium2
import pytest
from kitmaker import pdf_text

from kitpress import bundled
from kitpress.building.output import with_zip

pytestmark = pytest.mark.parametrize("name", list(bundled.kits()))


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_pages_are_the_papers_size_and_each_sheet_says_what_it_is(built, name, paper, size):
    kit = built(name, paper)
    assert {found.code for found in kit.diagnostics} <= {"no-local-facts", "habits-left-out"}
    with pypdfium2.PdfDocument(kit.folder / "kit.pdf") as pdf:
        assert len(pdf) == kit.manifest["sheets"]
        assert {tuple(sorted(map(round, page.get_size()))) for page in pdf} == {size}
    total = kit.manifest["part_sheets"]
    for number, text in enumerate(pdf_text(kit.folder / "kit.pdf")[-total:], 1):
        assert "print at 100%" in text
        assert f"sheet {number} of {total}" in text


def test_the_manifest_lists_exactly_what_was_written(built, name):
    folder = built(name).folder
    manifest = json.loads((folder / "manifest.json").read_text())
    on_disk = {path.relative_to(folder).as_posix() for path in folder.rglob("*.*")}
    assert on_disk == {*manifest["files"], "manifest.json"}
    assert {f"parts/{component['id']}.pdf" for component in manifest["components"]} < on_disk


def test_the_kit_opens_with_its_parts_and_how_to_make_it(built, name):
    text = " ".join(pdf_text(built(name).folder / "kit.pdf")[1:4])
    assert text.index("What is in it") < text.index("How to print") < text.index("put it together")


def test_outside_programs_find_the_pdf_sound_and_every_font_embedded(built, name):
    pdf = built(name).folder / "kit.pdf"
    assert "No syntax or stream encoding errors" in outside.run("qpdf", "--check", pdf)
    fonts = outside.run("pdffonts", pdf).splitlines()[2:]
    assert fonts
    assert all("yes yes yes" in font for font in fonts)


def test_another_process_in_another_folder_writes_the_same_bytes(built, name, tmp_path):
    command = [sys.executable, "-m", "kitpress", "build", name]
    subprocess.run(command, cwd=tmp_path, env={**os.environ, "PYTHONHASHSEED": "7"}, check=True)
    kit = built(name)
    again = tmp_path / "output" / name / "en"
    files = [*kit.manifest["files"], "manifest.json"]
    assert [f for f in files if (again / f).read_bytes() != (kit.folder / f).read_bytes()] == []


def test_the_facilitator_has_a_guide(built, name):
    text = " ".join(pdf_text(built(name).folder / "guide.pdf"))
    headings = (
        "Aims",
        "lesson of 45 minutes",
        "Setting up a class",
        "Talking about it",
        "lived through a disaster",
    )
    assert all(heading in text for heading in headings)


def test_the_zip_is_small_enough_to_send_from_a_phone(built, name):
    kit = built(name)
    files = [(file, (kit.folder / file).read_bytes()) for file in kit.manifest["files"]]
    assert 100_000 < len(dict(with_zip(name, files))[f"{name}.zip"]) < 5_000_000

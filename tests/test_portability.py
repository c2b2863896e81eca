"""kitpress assumes no UTF-8 locale, no fork, and no POSIX file system."""

import errno
import json
import mimetypes
import os
import subprocess
import sys
from pathlib import Path, PureWindowsPath
from zipfile import ZipFile

import pypdfium2
import pytest
from kitmaker import CARD, KIT, copy_of, kitpress, pdf_text, tiny_kit, write

from kitpress.source.file_names import of_any_length
from kitpress.studio import create_app

THAI = "วิ่งขึ้นที่สูง"
QUESTIONS = f"question,A,B,answer\nOù aller ?,{THAI},À la plage,A\n"
# Python's own help is switched off: file names, files and the terminal are all ASCII by default.
BARE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}
STRICT = ["-X", "warn_default_encoding", "-W", "error::EncodingWarning"]
# openpyxl opens a temporary file as text, but only to get a name for it.
STRICT += ["-W", "ignore::EncodingWarning:openpyxl.worksheet._writer"]


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "été ไทย").mkdir()
    return folder


def in_c_locale(folder, *arguments):
    done = subprocess.run(
        [sys.executable, *STRICT, "-m", "kitpress", *map(str, arguments)],
        cwd=folder,
        env=os.environ | BARE,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done


def contents(folder):
    return {f.relative_to(folder): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


def title_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return document.get_metadata_value("Title")


def test_a_build_has_the_same_bytes_in_any_locale(folder):
    text = KIT.replace("Run uphill", f"Forêt {THAI}").replace("template: card", "template: modèle")
    text = text.replace("id: tiny", "id: île").replace("id: first", "id: été")
    kit = tiny_kit(folder, text, files={"templates/modèle.yaml": CARD})
    for out in ("usual", "ที่นี่"):
        assert kitpress("build", kit, "--zip", "--out", folder / out).exit_code == 0
    (folder / "ที่นี่/île/en/kit.pdf").write_bytes(b"an earlier build")
    in_c_locale(folder, "build", kit, "--zip", "--out", "ที่นี่")
    assert contents(folder / "ที่นี่") == contents(folder / "usual")
    built = folder / "usual/île/en"
    assert "Forêt" in pdf_text(built / "parts/cards.pdf")[0]
    assert "svg/cards/été.svg" in json.loads((built / "manifest.json").read_bytes())["files"]
    with ZipFile(built / "île-en.zip") as archive:
        assert "île-en/svg/cards/été.svg" in archive.namelist()


def test_a_deck_in_the_c_locale(folder):
    write(folder, {"cañón.csv": QUESTIONS})
    in_c_locale(folder, "deck", "cañón.csv", "--zip", "--out", "marée.pdf")
    assert "Où aller ?" in pdf_text(folder / "marée.pdf")[0]
    assert title_of(folder / "marée.pdf") == "marée"
    with ZipFile(folder / "marée.zip") as archive:
        assert "marée/marée-key.pdf" in archive.namelist()


def test_a_new_kit_in_the_c_locale(folder):
    in_c_locale(folder, "new", "forêt")
    assert "Forêt" in (folder / "forêt/kit.yaml").read_text("utf-8")


def test_two_processes_play_the_same_games_in_the_c_locale(folder):
    arguments = ("simulate", copy_of("runami", folder), "--games=8", "--bot=random", "--json")
    shared = json.loads(in_c_locale(folder, *arguments, "--jobs=2").stdout)
    alone = json.loads(kitpress(*arguments).stdout)
    assert (shared["games"], shared["decisions"]) == (8, alone["decisions"])


def test_components_cannot_share_a_file_where_case_is_ignored(tmp_path):
    second = KIT[KIT.index("  cards:") :].replace("cards:", "Cards:")
    result = kitpress("check", tiny_kit(tmp_path, KIT + second))
    assert result.exit_code == 1
    assert "kit.yaml:12: error[repeated-id]" in result.stderr


@pytest.mark.parametrize(
    ("path", "unlimited"),
    [(r"C:\a", r"\\?\C:\a"), (r"\\school\s\a", r"\\?\UNC\school\s\a"), (r"\\?\C:\a", r"\\?\C:\a")],
)
def test_a_path_on_windows_can_be_of_any_length(path, unlimited):
    assert str(of_any_length(PureWindowsPath(path))) == unlimited


def test_the_studio_ignores_wrong_types_in_the_registry(tmp_path):
    right = {
        "/": "text/html",
        "/static/studio.css": "text/css",
        "/static/main.js": "text/javascript",
        "/static/icons/logo.svg": "image/svg+xml",
    }
    for suffix in (".html", ".css", ".js", ".svg"):
        mimetypes.add_type("text/plain", suffix)
    client = create_app(tmp_path).test_client()
    assert {path: client.get(path, buffered=True).mimetype for path in right} == right


@pytest.mark.parametrize("command", ["build", "deck"])
def test_a_pdf_that_a_viewer_holds_open_gets_a_clear_message(command, tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"questions.csv": QUESTIONS}))
    arguments, pdf = {
        "build": ([tiny_kit(tmp_path)], tmp_path / "output/tiny/en/kit.pdf"),
        "deck": (["questions.csv", "--out", "deck.pdf"], tmp_path / "deck.pdf"),
    }[command]
    assert kitpress(command, *arguments).exit_code == 0
    before = contents(tmp_path)

    def as_on_windows(move):
        """Neither an open file nor a folder with one in it can be moved or replaced there."""

        def refusing(source, target):
            if pdf.is_relative_to(source) or pdf == target:
                raise PermissionError(errno.EACCES, "Access is denied")
            return move(source, target)

        return refusing

    monkeypatch.setattr(Path, "rename", as_on_windows(Path.rename))
    monkeypatch.setattr(Path, "replace", as_on_windows(Path.replace))
    result = kitpress(command, *arguments)
    assert result.exit_code == 1
    assert "error[cannot-write]" in result.stderr
    assert "hint: close" in result.stderr
    assert contents(tmp_path) == before

"""What users stored with an earlier release opens whole. `freeze.py` says what each set holds."""

import json
import re
import shutil
import zipfile
from pathlib import Path

import polib
import pytest
from frozen.making import done, read
from kitmaker import edit, kitpress, pdf_text

from kitpress.building.proof import make_proof
from kitpress.building.request import KitChoice, PrintOptions, open_kit
from kitpress.bundled import TEMPLATES
from kitpress.diagnostics import Report

SETS = sorted(Path(__file__).parent.glob("*.zip"))


def held(prefix, sets):
    """Each file of each set whose name starts so."""
    for frozen in sets:
        with zipfile.ZipFile(frozen) as archive:
            names = [name for name in archive.namelist() if name.startswith(prefix)]
        assert names
        yield from (pytest.param(frozen, name, id=f"{frozen.stem}:{name}") for name in names)


def each(prefix, sets=SETS):
    return pytest.mark.parametrize(("frozen", "name"), list(held(prefix, sets)))


@pytest.fixture(autouse=True)
def _unpacked(frozen, tmp_path, monkeypatch):
    shutil.unpack_archive(frozen, tmp_path)
    monkeypatch.chdir(tmp_path)


def still_holds(then, now, but):
    """Whether every stored value is the same now. There may be new keys."""
    if isinstance(then, dict):
        return all(key in but or still_holds(then[key], now[key], but) for key in then)
    if isinstance(then, list):
        return all(still_holds(old, new, but) for old, new in zip(then, now, strict=True))
    return then == now


@each("manifests/")
def test_a_kit_gives_the_same_pieces_and_key_in_each_of_its_languages(name):
    then, report = read(name), Report()
    choice = KitChoice(f"kits/{then['kit']}", language=then["language"], variant=then["variant"])
    kit = open_kit(choice, report)
    now = json.loads(json.dumps(make_proof(kit, PrintOptions(), report).products.manifest))
    assert now["components"] == then["components"]
    # Only in the source language did the first release's marks and codes follow the print.
    marks = () if kit.locale.is_source else ("edition", "printed", "review_code")
    assert still_holds(then.get("deck"), now.get("deck"), but=marks)
    assert still_holds(then.get("tests", {}), now.get("tests"), but=())


@each("games/", SETS[:1])  # later sets have their endings too, and their own test
def test_a_saved_game_is_played_to_its_end(name):
    saved = read(name)
    for at, kit in enumerate((f"kits/{saved['kit']}", saved["kit"])):
        assert "Ending:" in done("replay", kit, name, "--save", f"{at}.json").stdout
        assert read(f"{at}.json")["actions"] == saved["actions"]


def text_of(entry):
    """A paragraph's number changes when one is added above it, and its translation follows it."""
    return re.sub(r"\.\d+$", "", entry.msgctxt), entry.msgid


@each("handouts/")
def test_a_translators_file_comes_back_in(name):
    done("translate", "import", "kits/cards", name)
    sent, kept, shipped = (
        {text_of(entry): entry.msgstr for entry in polib.pofile(file).translated_entries()}
        for file in ("handouts/fr.po", "kits/cards/locales/fr.po", TEMPLATES / "locales/fr.po")
    )
    assert len(sent) > 20
    # A kit does not store a text that is the same as the one that kitpress ships.
    assert kept == {id: text for id, text in sent.items() if text != shipped.get(id)}


@each("deck.manifest.json")
def test_a_decks_manifest_still_knows_its_cards(name):
    edit(Path("questions.csv"), "Stay low", "Crawl")
    done("deck", "questions.csv", "--changed-since", name, "--out", "new.pdf")
    assert read("new.manifest.json")["cards"] == 1


@each("printer.yaml")
def test_a_printers_settings_and_local_facts_still_apply(name):
    built = done("build", "kits/quiz", "--printer", name, "--local", "local.yaml")
    assert "F4 sheets, both sides, flipped on the short edge" in built.stdout
    assert "Teluk Biru" in pdf_text("output/quiz/en/kit.pdf")[0]


@each("kits/quiz/kit.yaml")
def test_a_kit_of_a_newer_format_gets_one_clear_message(name):
    line = edit(Path(name), "format: 1", "format: 99\nsomething_new: yes")
    [told] = json.loads(kitpress("check", "kits/quiz", "--json").stdout)["diagnostics"]
    assert (told["code"], told["line"]) == ("unknown-format", line)
    assert "newer kitpress" in told["hint"]

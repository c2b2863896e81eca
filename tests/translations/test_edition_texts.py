"""One translation file covers a kit and its editions."""

import json

import polib
import pytest
from kitmaker import KIT, edit, kitpress, pdf_text, tiny_kit

FILES = {
    "short/edition.yaml": """\
        documents: {rulebook: short/rules.md}
        words: {goal: Draw a route, stay: Stay high}
        components:
          cards:
            template: card
            rows: [{id: first, text: "Walk inland. {words.goal} {words.stay} {numbers.days}"}]
        """,
    "rules.md": "# Goal\n\nLay the tiles. {{ words.goal }} {{ words.stay }} {{ numbers.days }}\n",
    "short/rules.md": "# Goal\n\nUse a pencil.\n",
}
MORE = """\
documents: {rulebook: rules.md}
words: {goal: Build a road, stay: Stay high}
variants:
  short: {title: Short game, file: short/edition.yaml}
"""
FRENCH = {
    "Run uphill": "Monte vite",
    "Build a road": "Construis une route",
    "Draw a route": "Dessine un chemin",
    "Stay high": "Reste en haut",
    "Use a pencil.": "Prends un crayon.",
}


@pytest.fixture
def kit(tmp_path):
    return tiny_kit(tmp_path, KIT + MORE, files=FILES)


def done(*words):
    result = kitpress(*words)
    assert result.exit_code == 0, result.output
    return result


def test_each_edition_prints_its_own_words_from_one_file(kit, tmp_path):
    done("translate", "export", kit, "--lang", "fr", "--out", sent := tmp_path / "fr.po")
    catalog = polib.pofile(sent)
    sources = {entry.msgctxt: entry.msgid for entry in catalog}
    assert (sources["words.goal"], sources["words.goal:short"]) == ("Build a road", "Draw a route")
    assert sources["rulebook.short.goal.2"] == "Use a pencil."
    assert list(sources.values()).count("Stay high") == 1
    for entry in (entry for entry in catalog if not entry.msgstr):
        entry.msgstr = FRENCH.get(entry.msgid, entry.msgid)
    catalog.save()
    for _ in range(2):
        done("translate", "import", kit, sent)
        assert not polib.pofile(kit / "locales/fr.po").obsolete_entries()

    for variant in ([], ["--variant", "short"]):
        done("build", kit, "--lang", "fr", "--out", tmp_path, *variant)
    usual, short = (
        " ".join(pdf_text(tmp_path / f"{n}/fr/kit.pdf")) for n in ("tiny", "tiny-short")
    )
    for source in ("Draw a route", "Use a pencil."):
        assert FRENCH[source] in short
        assert FRENCH[source] not in usual
    assert FRENCH["Build a road"] in usual
    assert FRENCH["Stay high"] in short


@pytest.mark.parametrize("name", ["fr.xlsx", "fr.csv", "fr.xlf"])
def test_an_editions_ids_fit_every_kind_of_file(kit, tmp_path, name):
    done("translate", "export", kit, "--lang", "fr", "--out", tmp_path / name)
    assert "unknown" not in done("translate", "import", kit, tmp_path / name).output


def test_a_plain_check_covers_the_editions(kit):
    assert "Its edition 'short' is ready" in done("check", kit).stdout
    line = edit(kit / "short/edition.yaml", "template: card", "template: cart")
    [found] = json.loads(kitpress("check", kit, "--json").stdout)["diagnostics"]
    assert (found["file"], found["line"]) == (str(kit / "short/edition.yaml"), line)
    assert found["message"].startswith("in the edition 'short', ")
    done("check", kit, "--set", "numbers.days=20")


def test_each_sheet_names_its_edition(kit, tmp_path):
    done("build", kit, "--variant", "short", "--out", tmp_path)
    assert "tiny · Short game · cards" in pdf_text(tmp_path / "tiny-short/en/kit.pdf")[-1]


def test_a_proof_shows_an_editions_pages(kit, tmp_path):
    options = ["--lang", "fr", "--all", "--out", out := tmp_path / "proof.pdf"]
    done("translate", "proof", kit, "--variant", "short", *options)
    assert "Use a pencil." in " ".join(pdf_text(out))

"""Files as gettext, spreadsheets and converters give them back."""

import re
from xml.sax.saxutils import escape

import polib
import pytest
from kitmaker import edit
from outside import run
from translations.translator import FIRST, SECOND, STORED, export, fill, states, take


def test_gettext_accepts_what_is_written_and_its_output_comes_back(kit):
    out = export(kit, "x.po")
    run("msgfmt", "--check", out, "-o", kit.parent / "x.mo")
    run("msgmerge", "--quiet", out, export(kit, "y.po"), "-o", out)
    run("msgcat", "--width=20", "--sort-output", out, "-o", out)
    run("msgattrib", "--translated", out, "-o", out)
    assert "no changes" in take(kit, out).stdout


def test_a_po_file_without_ids_or_header_is_placed_by_its_stamps(kit):
    po = polib.pofile(str(out := export(kit, "x.po")))
    po.find(FIRST, by="msgctxt").msgstr, po.metadata = "Naik", {}
    for entry in po:
        entry.msgctxt = None
    out.write_text("\n".join({entry.msgid: str(entry) for entry in po}.values()), "utf-8")
    assert "1 reworded." in take(kit, out).stdout
    edit(kit / "kit.yaml", "id: tiny", "id: other")
    assert "warning[other-kit]" in take(kit, out).stderr


def test_xliff_that_was_converted_from_po_has_numbers_for_ids(kit):
    entry = polib.pofile(str(export(kit, "x.po"))).find(SECOND, by="msgctxt")
    xml = f"""<xliff version="1.1"><file original="x.po"><body>
      <trans-unit id="1" restype="x-gettext-domain-header">
        <source>Language: id</source><target>Language: id</target></trans-unit>
      <trans-unit id="2" approved="yes"><source>{entry.msgid}</source>
        <target state="translated">Tunggu {{numbers.days}} hari</target>
        <note from="developer">{escape(entry.comment)}</note>
        <note from="po-translator">kitpress: reviewed</note></trans-unit></body></file></xliff>"""
    (out := kit.parent / "x.xlf").write_text(xml, "utf-8")
    assert take(kit, out).stderr == ""
    assert states(kit)[SECOND] == ("Tunggu {numbers.days} hari", "reviewed")


def test_an_unfinished_xliff_target_is_listed_and_stale(kit):
    out = export(kit, "x.xlf", lang="fr")
    source = "<source>Run uphill</source>"
    edit(out, source, f'{source}<target state="needs-translation">Montez</target>')
    assert f"({FIRST}) is marked as unfinished, so it will not be printed" in take(kit, out).stderr
    assert states(kit, "fr") == {FIRST: ("Montez", "stale")}


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("cp1252", "replace"),
        lambda text: text.encode().decode("latin-1").encode(),
    ],
    ids=["as ANSI", "after opening it as ANSI"],
)
def test_letters_damaged_by_saving_as_csv_are_refused(kit, saved):
    out = fill(export(kit, "x.csv"), {FIRST: {"translation": "اصعد"}})
    out.write_bytes(saved(out.read_text("utf-8")))
    assert re.search(rf"x\.csv:\d+ .*error\[lost-letters\]: .*{FIRST}", take(kit, out).stderr)
    assert (kit / "locales/id.po").read_text("utf-8") == STORED


def test_a_garbled_source_is_still_recognised(kit):
    edit(kit / "kit.yaml", "Run uphill", "Don’t wait")
    typed = {"source": "Donâ€™t wait", "translation": "Évacuez"}
    take(kit, fill(export(kit, "x.csv", lang="fr"), {FIRST: typed}))
    assert states(kit, "fr") == {FIRST: ("Évacuez", "draft")}

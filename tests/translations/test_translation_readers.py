import pytest

from kitpress.diagnostics import InputError, Report
from kitpress.kit.languages import normal_tag
from kitpress.kit.languages.po_file import read_po
from kitpress.source import File
from kitpress.translation.formats import read_translation

PO = 'msgctxt "a.b"\nmsgid "Run"\nmsgstr "Lari"\n'
RUN = ("a.b", "Run", "Lari")


def read(data, name="x"):
    report = Report()
    file = File(name, data if isinstance(data, bytes) else data.encode())
    found = [reply[:4] for reply in read_translation(file, report).replies]
    report.stop_on_errors()
    return found


@pytest.mark.parametrize(
    ("data", "mark"),
    [
        (PO.encode("utf-8-sig"), "draft"),
        (PO.replace("\n", "\r\n").encode("utf-16"), "draft"),
        ("#, fuzzy\n" + PO, "stale"),
        ("ID;Source ;TRANSLATION:;state\na.b;Run;Lari;\uff24raft.", "draft"),
        ("My work\n\nmine\ttranslation\tsource\tid\n1\tLari\tRun\ta.b", "unmarked"),
        ('"location","source","target"\n"a.b","Run","Lari"', "unmarked"),
        ("location,source,target,fuzzy,context\nx,Run,Lari,True,a.b", "stale"),
    ],
)
def test_one_translation_however_it_was_saved(data, mark):
    assert read(data) == [(*RUN, mark)]


def test_a_po_file_is_read_in_the_code_page_that_it_names():
    header = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=KOI8-R\\n"\n\n'
    assert read((header + PO.replace("Lari", "Беги")).encode("koi8-r"))[0][2] == "Беги"


@pytest.mark.parametrize(
    ("data", "code", "line"),
    [
        (PO.replace('"Lari"', '"Lari'), "po-syntax", 3),
        (PO + '"jangan', "po-syntax", 4),
        (PO.replace('"Lari"', "Lari"), "po-syntax", 3),
        ("", "no-translations", 0),
        ("a,b\n1,2", "no-header", 0),
        ("id,source,translation\na.b,Run,Lari, jangan\na.c,Go,Ayo", "shifted-cells", 2),
        ("id,source,translation,state\na.b,Run,Lari,done", "unknown-state", 2),
        ("id,source,translation,Translation\na.b,Run,Lari,Ayo", "repeated-column", 1),
        ("<xliff>\n<file>", "xml-syntax", 2),
    ],
)
def test_a_damaged_file_is_refused_at_its_line(data, code, line):
    with pytest.raises(InputError) as raised:
        read(data)
    assert [(one.code, one.span.line) for one in raised.value.diagnostics] == [(code, line)]


def test_the_indentation_of_xml_is_not_text():
    xml = """<xliff><file><trans-unit id="a.b"><source>Run</source><target>
        Jangan
        lari
      </target></trans-unit></file></xliff>"""
    assert read(xml) == [("a.b", "Run", "Jangan lari", "unmarked")]


@pytest.mark.parametrize(
    ("state", "mark"),
    [
        ('state="needs-translation"', "stale"),
        ('state="needs-review-translation"', "stale"),
        ('state="x-mine"', "stale"),
        ('state-qualifier="fuzzy-match"', "stale"),
        ("", "unmarked"),
        ('state="translated"', "draft"),
        ('state="signed-off"', "reviewed"),
    ],
)
def test_xliff_1_states_and_tags(state, mark):
    xml = f"""<xliff version="1.2"><file><body><group><trans-unit id="a">
      <source>Run <x id="1" equiv-text="{{n}}"/></source>
      <target {state}><mrk mid="0"><g id="2">Lari</g> <x id="1"/></mrk></target>
      <alt-trans><target>Jalan</target></alt-trans></trans-unit></group></body></file></xliff>"""
    assert read(xml) == [("a", "Run {n}", "Lari {n}", mark)]


@pytest.mark.parametrize(("second", "mark"), [("Jangan.", "draft"), ("", "stale")])
def test_xliff_2_segments_are_joined_and_half_a_text_is_stale(second, mark):
    xml = f"""<xliff version="2.0"><file><unit id="u1" name="a">
      <originalData><data id="d">{{n}}</data></originalData>
      <segment state="final"><source>Go <ph id="1" dataRef="d"/>.</source>
        <target>Pergi <ph id="1" dataRef="d"/>.</target></segment>
      <ignorable><source> </source></ignorable>
      <segment state="translated"><source>Do not.</source><target>{second}</target></segment>
      </unit></file></xliff>"""
    assert read(xml) == [("a", "Go {n}. Do not.", f"Pergi {{n}}. {second}".strip(), mark)]


@pytest.mark.parametrize(
    ("second", "more", "mark"),
    [
        ('<mrk mtype="seg" mid="2">Jangan.</mrk>', "", "unmarked"),
        ('<mrk mtype="seg" mid="2"/>', "", "stale"),
        ("", "", "stale"),
        ('<mrk mtype="seg" mid="2">Jangan.</mrk>', '<seg conf="RejectedTranslation"/>', "stale"),
    ],
)
def test_xliff_1_with_an_empty_or_rejected_segment_is_stale(second, more, mark):
    xml = f"""<xliff><file><trans-unit id="a"><source>Go. Do not.</source><seg-source>
      <mrk mtype="seg" mid="1">Go.</mrk> <mrk mtype="seg" mid="2">Do not.</mrk></seg-source>
      <target><mrk mtype="seg" mid="1">Ayo.</mrk> {second}</target>{more}
      </trans-unit></file></xliff>"""
    assert read(xml)[0][3] == mark


def test_xliff_2_segments_come_in_the_translators_order():
    xml = """<xliff><file><unit id="a">
      <segment><source>A.</source><target order="3">Dua.</target></segment>
      <ignorable><source> </source></ignorable>
      <segment><source>B.</source><target order="1">Satu.</target></segment>
      </unit></file></xliff>"""
    assert read(xml)[0][2] == "Satu. Dua."
    with pytest.raises(InputError):
        read(xml.replace('order="3"', 'order="1"'))


def test_gettexts_escapes_and_names_of_scripts():
    assert read(PO.replace("Lari", r"\305\276 \xc5\xbe \\305 \42"))[0][2] == 'ž ž \\305 "'
    assert normal_tag("sr_RS.UTF-8@latin") == "sr-Latn-RS"


@pytest.mark.parametrize("data", ["a.b,Lari", "id,,translation\na.b,,Lari", ",text,key\n,Lari,a.b"])
def test_two_columns_are_found_wherever_they_are(data):
    assert read(data) == [("a.b", "", "Lari", "unmarked")]


def test_the_first_entry_of_a_po_file_with_no_header_stays_a_draft():
    entry = '# kitpress: draft\nmsgctxt "a.{0}"\nmsgid "Run"\nmsgstr "Lari"\n\n'
    _, found = read_po(File("id.po", (entry.format("b") + entry.format("c")).encode()), Report())
    assert [(text.state, text.span.line) for text in found] == [("draft", 4), ("draft", 9)]

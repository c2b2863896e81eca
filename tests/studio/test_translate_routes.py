import io
import re
import subprocess

import openpyxl
import outside
import pytest
from kitmaker import edit, kitpress, tiny_kit
from studio.tiny import KIT, PO, kit_in, saved
from studio.using import followed

FRENCH = "/api/kits/tiny/translations/fr"
HEADING = {
    "id": "rulebook.rules.1",
    "source": "Rules",
    "based_on": "",
    "text": "Règles",
    "state": "draft",
}


def save(client, id, text, state="draft", address=FRENCH, **changes):
    unit = next(unit for unit in client.get(address).json["units"] if unit["id"] == id)
    one = {"id": id, "source": unit["source"], "based_on": unit["text"]}
    edits = [{**one, "text": text, "state": state, **changes}]
    return client.post(f"{address}/save", json={"edits": edits})


def preview(client, id, text, **more):
    """The lines that are drawn, and the faults' codes."""
    answer = client.post(f"{FRENCH}/preview", json={"id": id, "typed": {id: text}, **more}).json
    lines = re.findall('aria-label="(.*?)"', answer["svg"])
    return " ".join(" ".join(lines).split()), [fault["code"] for fault in answer["faults"]]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_save_changes_only_its_own_entry(client, line_end):
    po = kit_in(client.folder, fr=PO.replace("\n", line_end).encode()) / "locales/fr.po"
    save(client, "cards.first.text", 'Monte "vite"\n\nici')
    old = PO[PO.index("#. A note") : PO.index("# Checked")]
    before, after = PO.split(old)
    written = po.read_bytes().decode()
    assert written.startswith(before.replace("\n", line_end))
    assert written.endswith(after.replace("\n", line_end))
    assert "#. A note of another tool's" in written
    assert '"Run"' not in written
    assert saved(po)["cards.first.text"] == ('Monte "vite"\n\nici', "draft")


def test_a_comment_outlasts_its_text_and_an_emptied_entry_goes(client):
    po = kit_in(client.folder, fr=PO) / "locales/fr.po"
    save(client, "cards.wait.text", " ")
    save(client, "cards.first.text", "")
    assert saved(po) == {"cards.wait.text": ("", "missing")}
    assert "# Checked twice" in po.read_text()


def test_translating_a_new_paragraph_keeps_the_one_that_had_its_number(client):
    kit = kit_in(client.folder)
    save(client, "rulebook.rules.2", "Ne reviens {bold}pas{/bold}.")
    edit(kit / "rulebook.md", "Do **", "Stay.\n\nDo **")
    save(client, "rulebook.rules.2", "Reste.")
    texts = {unit["id"]: unit["text"] for unit in client.get(FRENCH).json["units"]}
    assert texts["rulebook.rules.2"] == "Reste."
    assert texts["rulebook.rules.3"] == "Ne reviens {bold}pas{/bold}."


@pytest.mark.parametrize("seen", [{"based_on": "Marche"}, {"source": "Run"}])
def test_an_edit_of_what_is_no_longer_there_is_a_conflict(client, seen):
    po = kit_in(client.folder, fr=PO) / "locales/fr.po"
    answer = save(client, "cards.first.text", "Monte", **seen)
    assert (answer.status_code, answer.json["theirs"]["text"]) == (409, "Cours")
    assert po.read_text() == PO


def test_a_broken_file_is_named_with_its_line_and_left_alone(client):
    po = kit_in(client.folder, fr=PO) / "locales/fr.po"
    client.get(FRENCH)
    line = edit(po, '"Cours"', '"Cours')
    answer = client.post(f"{FRENCH}/save", json={"edits": [HEADING]})
    assert [(d["file"], d["line"]) for d in answer.json["diagnostics"]] == [("fr.po", line)]
    assert "Règles" not in po.read_text("utf-8")


@pytest.mark.parametrize("language", ["en", "french", "..", "en-XA", "id+en"])
def test_only_a_real_other_language_can_be_opened(client, language):
    kit_in(client.folder)
    assert client.get(f"/api/kits/tiny/translations/{language}").status_code in (400, 404, 422)


def test_a_link_out_of_the_folder_is_not_written_through(client, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (kit_in(client.folder) / "locales").symlink_to(tmp_path / "elsewhere")
    answer = client.post(f"{FRENCH}/save", json={"edits": [HEADING]})
    assert [found["code"] for found in answer.json["diagnostics"]] == ["outside-kit"]
    assert list((tmp_path / "elsewhere").iterdir()) == []


def test_a_bundled_kit_is_copied_and_the_command_line_goes_on_with_it(client, shipped):
    shipped["tiny"] = kit_in(client.folder.parent / "shipped", fr=PO)
    preview(client, "cards.first.text", "Monte")
    assert list(client.folder.iterdir()) == []
    save(client, "cards.first.text", "Monte", "reviewed")
    assert (shipped["tiny"] / "locales/fr.po").read_text() == PO
    out = client.folder / "fr.csv"
    kitpress("translate", "export", client.folder / "tiny", "--lang", "fr", "--out", out)
    assert re.search("Monte.*reviewed", out.read_text("utf-8-sig"))


def sent(client, text, **fields):
    """The finished job of importing this file."""
    upload = {"file": (io.BytesIO(text.encode()), "../reçu.po"), **fields}
    return followed(client, client.post(f"{FRENCH}/import", data=upload))


def test_an_import_does_only_what_was_shown(client):
    po = kit_in(client.folder, fr=PO) / "locales/fr.po"
    refused = sent(client, PO.replace("Language: fr", "Language: de"))
    assert [(d["code"], d["file"]) for d in refused["diagnostics"]] == [
        ("wrong-language", "recu.po")
    ]
    returned = PO.replace("Attends", "Tiens")
    shown = sent(client, returned)["result"]
    save(client, "cards.wait.text", "Reste {numbers.days} jours")
    late = sent(client, returned, revision=shown["revision"])
    assert [found["code"] for found in late["diagnostics"]] == ["changed-meanwhile"]
    assert saved(po)["cards.wait.text"][0] == "Reste {numbers.days} jours"
    assert {path.name for path in client.folder.iterdir()} == {"tiny", ".studio"}


def test_each_kind_of_text_is_drawn_in_its_place(client):
    kit_in(client.folder, quiz=True)
    assert preview(client, "cards.wait.text", "{numbers.days} jours") == ("30 jours", [])
    assert preview(client, "cards.wait.text", "{numb") == ("{numb", ["bad-placeholder"])
    assert preview(client, "rulebook.rules.2", "{bold}Non{/bold} !") == ("Non !", [])
    assert preview(client, "words.sheet.part", "{part} sur {parts}") == ("[part] sur [parts]", [])
    card, faults = preview(client, "questions.wave.option1", "Plage")
    assert ("Where is it safe?" in card, "Plage" in card, faults) == (True, True, [])


def test_a_text_on_a_cards_back_is_shown_on_the_back(client):
    card = (
        "size: poker\nlayers: [text: '{{ card.text }}']\nback: {layers: [text: '{{ card.more }}']}"
    )
    kit = KIT[: KIT.index("      - ")].replace("documents: {rulebook: rulebook.md}\n", "")
    tiny_kit(client.folder, kit + "      - {id: a, text: Front, more: Back}\n", card)
    assert preview(client, "cards.a.more", "Dos")[0] == "Dos"
    assert preview(client, "cards.a.text", "Face")[0] == "Face"


def test_a_shared_word_is_checked_on_every_card_that_has_it(client):
    kit = KIT[: KIT.index("      - ")].replace(
        "documents: {rulebook: rulebook.md}", "words: {go: Go}"
    )
    rows = "".join(f"      - text: '{'up ' * n}{{words.go}}'\n        id: a{n}\n" for n in (0, 120))
    tiny_kit(client.folder, kit + rows)
    long = "va " * 200
    assert preview(client, "words.go", long)[1] == []
    assert preview(client, "words.go", long, everywhere=True)[1] == ["text-overflow"]
    assert save(client, "words.go", long, "reviewed").json["units"][0]["state"] == "draft"
    assert [one["code"] for one in client.get(f"{FRENCH}/faults").json["faults"]] == [
        "text-overflow"
    ]


def test_only_a_language_that_was_added_can_be_removed(client, shipped):
    shipped["tiny"] = kit_in(client.folder.parent / "shipped", fr=PO)
    german = FRENCH.replace("/fr", "/de")
    save(client, "cards.first.text", "Lauf", address=german)
    assert client.get("/api/kits/tiny/translations/added").json == ["de"]
    assert client.post(f"{FRENCH}/remove", json={}).status_code == 400
    assert client.post(f"{german}/remove", json={}).status_code == 200
    assert [path.name for path in (client.folder / "tiny/locales").iterdir()] == ["fr.po"]


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_a_sheet_that_libreoffice_saved_shows_only_its_real_conflicts(client, tmp_path, suffix):
    outside.require("soffice")
    kit = kit_in(client.folder, fr=PO)
    kitpress("translate", "export", kit, "--lang", "fr", "--out", out := tmp_path / "fr.xlsx")
    book = openpyxl.load_workbook(out)
    for cell in (cell for sheet in book for row in sheet.iter_rows() for cell in row):
        if cell.value in ("Cours", "Attends {numbers.days} jours"):
            cell.value = cell.value.replace("Cours", "Fuis").replace("Attends", "Tiens")
    book.save(out)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    arguments = ["--headless", "--convert-to", suffix, "--outdir", tmp_path / "back", out]
    subprocess.run(["soffice", profile, *arguments], check=True, capture_output=True)
    save(client, "cards.wait.text", "Reste {numbers.days} jours")

    def send(**fields):
        file = io.BytesIO((tmp_path / f"back/fr.{suffix}").read_bytes()), f"fr.{suffix}"
        started = client.post(f"{FRENCH}/import", data={"file": file, **fields})
        return followed(client, started)["result"]

    shown = send()
    assert [one["new"]["text"] for one in shown["conflicts"]] == ["Tiens {numbers.days} jours"]
    send(revision=shown["revision"], keep="cards.wait.text")
    texts = saved(kit / "locales/fr.po")
    assert (texts["cards.first.text"][0], texts["cards.wait.text"][0][:5]) == ("Fuis", "Reste")


def test_the_printed_questions_are_listed_first_and_the_spare_ones_last(client):
    kit = kit_in(client.folder, quiz=True)
    edit(kit / "kit.yaml", "questions.yaml}", "questions.yaml, count: 1}")
    own = "questions:\n  - {id: own, first: yes, text: 'Which hill?', answer: Ours}\n"
    edit(kit / "questions.yaml", "questions:\n", own)
    ids = [unit["id"] for unit in client.get(FRENCH).json["units"]]
    assert ids.index("questions.own.text") < ids.index("cards.first.text")
    assert ids[-1].startswith("questions.wave.")


def test_an_added_question_with_a_topic_is_translated_when_its_words_are(client):
    kit = kit_in(client.folder, quiz=True)
    own = "questions:\n  - {id: own, first: yes, topic: signs, text: 'Which hill?', answer: Ours}\n"
    edit(kit / "questions.yaml", "questions:\n", own)
    lacking = []
    for unit in client.get(FRENCH).json["units"]:
        if unit["source"] in ("Which hill?", "Ours"):
            save(client, unit["id"], "Colline")
            answer = client.post("/api/kits/tiny/untranslated", json={"language": "fr"})
            lacking.append(len(answer.json["questions"]))
    assert lacking == [1, 0]

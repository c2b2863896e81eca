"""What the second release added to the stored formats. `test_frozen.py` opens the rest."""

import json
import shutil
from base64 import b64decode
from pathlib import Path

import polib
import pytest
from frozen.making import Studio, done, ending, read
from kitmaker import edit, pdf_text

from kitpress.building.request import BuildRequest, open_kit
from kitpress.diagnostics import Report
from kitpress.quiz.in_kit import deck_of


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("set")
    shutil.unpack_archive(Path(__file__).with_name("format-2.zip"), folder)
    return folder


@pytest.fixture
def take(unpacked, tmp_path, monkeypatch):
    """Copies the folders of the set that a test needs."""
    monkeypatch.chdir(tmp_path)
    return lambda *names: [shutil.copytree(unpacked / name, name) for name in names]


@pytest.fixture
def studio(take):
    take("studio", "results", "shared")
    return Studio("studio")


def printed(**choice):
    """The ids of the cards, who the print names as reviewers, and the diagnostics."""
    deck = deck_of(open_kit(BuildRequest(**choice), report := Report()))
    assert not report.errors
    return {str(card.question.id) for card in deck.cards}, deck.reviewers, list(report)


def french(kit):
    return {entry.msgid: entry.msgstr for entry in polib.pofile(f"{kit}/locales/fr.po")}


def test_each_saved_game_ends_as_it_did(unpacked, monkeypatch):
    monkeypatch.chdir(unpacked)
    endings = read("endings.json")
    assert len(endings) == 9
    for name, then in endings.items():
        assert read(name)["format"] == 2
        assert ending(f"kits/{read(name)['kit']}", name) == then


def test_a_village_keeps_its_river_and_buildings(unpacked):
    games = Studio(unpacked / "kits")
    village = games.get("/api/make/games/runami").json["content"]["village"]
    assert village["blocked"] == ["A6", "C6", "D6"]
    assert (village["buildings"][0]["name"], village["buildings"][0]["at"]) == ("Boat yard", "B4")


@pytest.mark.parametrize("name", ["fr.po", "fr.xlsx", "fr.csv", "fr.xlf", "fr-2.xlf"])
def test_a_handout_of_the_cards_still_knows_what_changed_on_each_side(take, name):
    take("translated")
    words = ("translate", "import", "translated/kit", f"translated/returned/{name}")
    before = french("translated/kit")
    assert "1 kept as in the kit" in done(*words, "--on-conflict", "keep").stdout
    assert before["Try them out"] == "Jouer avec"
    assert french("translated/kit") == before | {"Let it burn": "La laisser brûler"}


def test_a_kit_remembers_which_translators_file_it_has_imported(take):
    take("translated")
    before = french("translated/kit")
    done("translate", "import", "translated/kit", "translated/imported.po")
    assert french("translated/kit") == before


def test_a_back_translation_finds_its_texts(take):
    take("translated")
    back = ("--back", "translated/back.xlsx", "--out", "proof.pdf")
    done("translate", "proof", "translated/kit", "--lang", "fr", *back)
    assert "Play with them" in " ".join(pdf_text("proof.pdf"))


@pytest.mark.parametrize("kept_as", ["workbook", "decisions"])
def test_a_reviewers_decisions_are_obeyed(take, kept_as):
    take("kits/quiz", "reviews")
    every, _, _ = printed(kit="kits/quiz")
    if kept_as == "workbook":
        done("review", "import", "kits/quiz", "reviews/returned.xlsx")
    else:
        shutil.copy("reviews/questions.review.yaml", "kits/quiz")
    cards, reviewers, messages = printed(kit="kits/quiz")
    assert (every - cards, reviewers) == ({"candle"}, "")
    assert any("Say which stove." in found.message for found in messages)
    left = done("review", "export", "kits/quiz", "--out", "next.xlsx").stdout
    assert f"1 of {len(every)} questions" in left  # the one to change


def test_sites_are_updated_from_their_own_manifests(take):
    take("kits/quiz", "sites")
    edit(Path("kits/quiz/questions.yaml"), "Try them out", "Light one")
    since = ("--changed-since", "sites/output", "--out", "new")
    done("build", "kits/quiz", "--sites", "sites/sites.xlsx", *since)
    sites = read("new/quiz/en/sites/manifest.json")["sites"]
    assert [(site["site"], site["copies"], site["print"]) for site in sites] == [
        ("SD 1 Teluk Biru", 2, ["changes.pdf"]),
        ("École du Port", 1, ["changes.pdf"]),
    ]
    assert "0812 345 678" in pdf_text("new/quiz/en/sites/SD 1 Teluk Biru/kit.pdf")[0]


@pytest.mark.parametrize("name", ["results.xlsx", "kobo.csv"])
def test_answers_get_the_same_scores(studio, name):
    """Six pupils knew none of the four answers before, and three after."""
    file = Path("results/answers", name)
    scores = json.loads(
        done("results", file, "--manifest", "results/manifest.json", "--json").stdout
    )
    assert (scores["pairs"], scores["before"], scores["after"]) == (6, 0, 0.75)
    assert scores["teach_again"] == [read("results/manifest.json")["tests"]["after"][0]["id"]]
    shutil.rmtree("studio/output")  # printed-tests/ must be enough
    figures = studio.send("/api/results/score", name, file.read_bytes(), choices="{}")["figures"]
    assert (figures["pairs"], figures["before"], figures["after"]) == (6, "0%", "75%")


@pytest.mark.parametrize(
    ("deck", "cards", "reviewer"),
    [
        ("warnings", {"ships", "schools", "markets", "clinics"}, "District office"),
        ("signed", {"water", "smoke"}, "Fire service"),
    ],
)
def test_a_deck_is_still_signed_off(take, deck, cards, reviewer):
    take("studio/decks")
    found, reviewers, _ = printed(questions=(Path(f"studio/decks/{deck}/questions.yaml"),))
    assert found == cards
    assert reviewer in reviewers


def test_a_studio_has_its_work_choices_and_drafts(studio):
    shelf = {(item["kind"], item["title"]) for item in studio.get("/api/shelf").json["items"]}
    assert shelf == {("decks", "warnings"), ("decks", "signed"), ("kits", "Pairs")}
    bank = studio.get("/api/banks/decks/warnings").json
    assert (bank["left_out"], bank["facts"]["place"]) == (["ports"], "Teluk Biru")
    kept = studio.get("/api/kept").json
    assert kept["printer"] == {"paper": "f4"}
    assert kept["drafts:decks/warnings"]["ships"]["value"]["text"] == "Who warns the"
    schools = f"/api/review/kits/get-ready/parts/schools?sites={kept['schools']['get-ready']}"
    assert "0812 345 678" in studio.get(schools).text
    [(name, data)] = studio.get("/api/decks/unfinished").json["files"]
    assert (name, b"Go uphill" in b64decode(data)) == ("later.csv", True)
    [printing] = studio.get("/api/kits/get-ready/printings").json["printings"]
    assert (printing["language"], printing["copies"]) == ("en", 1)


def test_every_step_can_be_undone_and_done_again(studio):
    def work():
        files = (file for name in ("decks", "pairs") for file in Path("studio", name).rglob("*.*"))
        return {file.as_posix(): file.read_bytes() for file in files}

    def press(way):
        step = studio.get("/api/history").json[way]
        answer = studio.post("/api/history", json={"way": way, "id": step["id"]})
        assert answer.json["outcome"] == "done"
        return step["name"]

    then = work()
    steps = [press("undo")]
    assert steps == ["Delete old"]
    assert b"Go uphill" in work()["studio/decks/old/questions.yaml"]
    while studio.get("/api/history").json["undo"]:
        steps.append(press("undo"))
    assert (steps[-1], work()) == ("Import warnings.csv", {})
    assert "drafts:decks/warnings" not in studio.get("/api/kept").json
    assert [press("redo") for _ in steps] == steps[::-1]
    assert work() == then
    assert press("redo") == "Leave out ships"
    assert studio.get("/api/banks/decks/warnings").json["left_out"] == ["ports", "ships"]


def test_a_colleagues_files_open_whole(take):
    take("shared")
    studio = Studio("other")
    for file in Path("shared").iterdir():
        studio.send("/api/shelf/open", file.name, file.read_bytes())
    cards, reviewers, _ = printed(questions=(Path("other/decks/warnings/questions.yaml"),))
    assert cards == {"ships", "schools", "markets", "clinics"}
    assert "District office" in reviewers
    messages = studio.get("/api/make/games/pairs").json["content"]["messages"]
    assert [message["title"] for message in messages][::3] == ["Boil water", "Keep a torch"]

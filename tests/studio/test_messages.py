"""What a page says when something is wrong."""

import ast
import io
import re
from pathlib import Path

import pytest
from kitmaker import write
from playwright.sync_api import expect
from studio.tiny import BANK, PO, kit_in
from studio.using import box, button, followed, menu

import kitpress
from kitpress.diagnostics import (
    Choose,
    ChooseFrom,
    DidYouMean,
    MoreRoom,
    Run,
    Shorten,
    Span,
    Subject,
    fault,
)
from kitpress.studio.answers import diagnostics_json

SOURCE = Path(kitpress.__file__).parent
CAUSES = (SOURCE / "studio/static/causes.js").read_text("utf-8")
WORDED = {code for codes in re.findall(r'^  "(.+)":', CAUSES, re.M) for code in codes.split()}
# An id, a key, a file, a line, a flag or a template.
TECHNICAL = re.compile(r"\w\.[a-z]\w|\w_\w|\w/\w|\b(line|baris) \d|--\w|[`{}]")
SHOW = """async (diagnostics) => {
  const { problems } = await import("/static/problems.js");
  return diagnostics.map((one) => problems([one]).textContent);
}"""


def codes_in(*packages):
    for package in packages:
        for path in (SOURCE / package).rglob("*.py"):
            for call in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(call, ast.Call) and len(call.args) > 2:
                    name, code = ast.unparse(call.func), getattr(call.args[1], "value", None)
                    if re.search("(fault|error|warning|notice)$", name) and isinstance(code, str):
                        yield from re.findall(r"^[a-z-]+$", code)


def test_every_code_about_a_teachers_own_files_has_words():
    codes = set(codes_in("quiz", "review", "translation", "source", "building/sites"))
    assert len(codes) > 100
    assert codes - WORDED == set()


def test_nothing_technical_reaches_the_page_in_either_language(page):
    remedies = (
        "move it in kit.yaml", MoreRoom("cards/quiz.yaml:3"), Run("translate export"), Shorten(40),
        Choose("deck_passes", 2), DidYouMean("numbers.hand"), ChooseFrom(("a_b", "cards/text")),
    )  # fmt: skip
    subject = Subject("questions.tj64w.text", "{bold}Where{/bold} is {local.place}?")
    span, said = Span("/home/me/kit.yaml", 49), "questions.tj64w.text needs --card"
    found = [
        diagnostics_json(fault(span, code, said, *remedies, subject=subject).diagnostics)[0]
        for code in (*sorted(WORDED), "a-new-code")
    ]
    page.goto("")
    expect(page.get_by_text("What would you like to do?")).to_be_visible()
    english = page.evaluate(SHOW, found)
    page.get_by_label("Language of the studio").select_option("id")
    expect(page.get_by_text("What would you like to do?")).to_have_count(0)
    indonesian = page.evaluate(SHOW, found)
    assert [text for text in english + indonesian if TECHNICAL.search(text)] == []
    assert all("“Where is …?”" in text for text in english + indonesian)
    for texts in english, indonesian:
        bare = {one["code"] for one, text in zip(found, texts, strict=True) if "40" not in text}
        # Their remedies list folders and ids, so the page leaves them out.
        assert bare == {"unknown-kit", "unknown-variant", "unknown-piece"}
    assert [text for text in indonesian if re.search(r"\b(the|this|not|and)\b", text, re.I)] == []
    assert [at for at, text in enumerate(english) if "cannot explain" in text] == [len(WORDED)]


def test_print_names_a_refused_control_and_leads_to_a_missing_translation(page, running):
    kit_in(running.folder, fr=PO)
    page.goto("#print")
    menu(page, "Language").select_option("fr")
    (copies := page.get_by_label("How many copies?")).fill("5000")
    copies.evaluate("box => box.removeAttribute('max')")  # so that the server is asked
    button(page, "Show the sheets").click()
    expect(page.locator("li.error")).to_contain_text("“How many copies?” cannot be used")
    button(page, "Go to “How many copies?”").click()
    expect(copies).to_be_focused()
    copies.fill("1")
    button(page, "Show the sheets").click()
    page.locator("li.error", has_text="“Run uphill”").get_by_role("link", name="Fix it").click()
    expect(page.locator(".current textarea")).to_have_value("Cours")


@pytest.mark.parametrize(("language", "title"), [("en", "Cards"), ("id", "Kartu")])
def test_parts_are_named_in_the_language_of_the_page(client, language, title):
    po = 'msgctxt "components.cards.title"\nmsgid "Cards"\nmsgstr "Kartu"\n'
    kit = kit_in(client.folder, id=po) / "kit.yaml"
    kit.write_text(kit.read_text().replace("  cards:\n", "  cards:\n    title: Cards\n"))
    headers = {"X-Studio-Language": language}
    assert client.get("/api/kits", headers=headers).json["kits"][-1]["parts"] == [["cards", title]]
    units = client.get("/api/kits/tiny/translations/fr", headers=headers).json["units"]
    assert title in {unit["section"] for unit in units}


def test_an_indonesian_deck_is_known_by_its_words(client):
    bank = "questions:\n- {id: a, text: Apa yang harus kamu lakukan saat gempa?, answer: Lari}\n"
    write(client.folder, {"decks/pantai/questions.yaml": bank})
    assert client.get("/api/banks/decks/pantai").json["language"] == "id"


def test_a_number_in_a_local_fact_is_not_taken_for_a_rule(client):
    kit = kit_in(client.folder, quiz=True)
    local = "  - {id: meet, text: Where do we meet?, answer: '{local.assembly_points}'}\n"
    write(kit, {"questions.yaml": BANK + local, "local.yaml": "assembly_points: [SD Negeri 30]\n"})
    job = followed(
        client, client.post("/api/kits/tiny/build", json={"language": "en", "printer": {}})
    )
    codes = [found["code"] for found in job["result"]["diagnostics"]]
    assert "local-facts" in codes
    assert "bare-number" not in codes


@pytest.mark.slow
def test_each_real_cause_is_named_and_leads_to_its_place(page, running, usable):
    long = f"  - {{id: tj64w, text: Where do you go {'and then ' * 150}, answer: Up}}\n"
    meet = "  - {id: meet, text: Where do we meet?, answer: '{local.assembly_points}'}\n"
    local = f"assembly_points: [{'The big school on the hill, ' * 40} Bank]\n"
    deck = running.folder / "decks/coast"
    write(deck, {"questions.yaml": BANK + long + meet, "local.yaml": local})
    page.goto("#deck/decks/coast/download")
    button(page, "Show the sheets").click()
    errors = page.locator("li.error:visible")
    expect(errors).to_have_count(2)
    assert not TECHNICAL.search(" ".join(errors.all_inner_texts()))
    usable()
    errors.filter(has_text="“Where do you go and then").get_by_role("link", name="Fix it").click()
    expect(box(page, "Question")).to_have_value(re.compile("^Where do you go"))
    page.go_back()
    errors.filter(has_text="The big school").get_by_role("link", name="Fix it").click()
    expect(page.get_by_label("Safe places to gather")).to_be_visible()

    write(deck, {"questions.yaml": BANK, "local.yaml": "logo: red.png\n", "red.png": "not one"})
    page.go_back()
    page.reload()
    button(page, "Show the sheets").click()
    expect(errors).to_have_text([re.compile("A picture or logo cannot be read")])
    errors.get_by_role("link", name="Fix it").click()
    expect(page.get_by_label("Your logos")).to_be_attached()
    expect(page).to_have_url(re.compile("/facts$"))


@pytest.mark.parametrize("name", ["logo.png", "logo.svg"])
def test_a_damaged_logo_is_refused_wherever_it_is_added(client, name):
    kit_in(client.folder)
    write(client.folder, {"decks/coast/questions.yaml": BANK})
    places = "banks/decks/coast/picture", "make/games/tiny/pictures", "results/logos", "schools"
    for place in places:
        files = [(io.BytesIO(b"\x89PNG\r\n\x1a\ncut short"), name)]
        files += [(io.BytesIO(b"School\nHill\n"), "all.csv")] * (place == "schools")
        [refusal] = client.post(f"/api/{place}", data={"file": files}).json["diagnostics"]
        assert (refusal["code"], refusal["file"]) == ("bad-picture", name)
    assert list(client.folder.rglob("logo*")) == []


def test_a_note_counts_the_questions_that_are_left_out(client):
    local = "".join(
        f"  - {{id: m{n}, text: 'Where is {n}?', answer: '{{local.assembly_points}}'}}\n"
        for n in "ABC"
    )
    write(kit_in(client.folder, quiz=True), {"questions.yaml": BANK + local, "left-out.txt": "mA"})
    job = followed(
        client, client.post("/api/kits/tiny/build", json={"language": "en", "printer": {}})
    )
    counts = {found["code"]: found["count"] for found in job["result"]["diagnostics"]}
    assert (counts["left-out"], counts["no-local-facts"]) == (1, 2)

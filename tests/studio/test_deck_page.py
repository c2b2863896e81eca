import re

import pytest
from kitmaker import edit, kitpress, write
from playwright.sync_api import expect
from studio.tiny import BANK, BUNDLED, game_in
from studio.using import box, button, download, menu, text_of, undo_button

# Its keys may count from 0 or from 1, and one is missing.
SHEET = """\
question,option 1,option 2,option 3,answer,topic
The sea falls. What now?,Collect fish,Go uphill,Wait,1,signs
The ground shakes. What now?,Swim,Film it,Take cover,2,signs
Who goes back first?,Children,Nobody,Fishers,1,after
What do you take?,A sofa,Water,A boat,,after
"""


@pytest.fixture
def bank(page, running):
    """The file of a deck that is open in the page."""
    write(running.folder, {"decks/coast/questions.yaml": BANK})
    page.goto("#deck")
    page.get_by_role("link", name="coast").click()
    expect(box(page, "Question")).to_have_value("The sea falls. What now?")
    return running.folder / "decks/coast/questions.yaml"


def saved(page):
    expect(page.get_by_text("✓ Saved").locator("visible=true")).to_be_visible()


def test_a_json_bank_is_asked_about_like_a_sheet(page, usable, tmp_path):
    bank = '[{"question": "The sea falls. Go?", "options": ["Fish", "Go uphill"], "answer": 1}]'
    bank = bank.replace("Go?", f"Is example.org/{'warnings' * 8} right?")
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto("#deck")
    page.get_by_label("Drop your file").set_input_files(
        write(tmp_path, {"q.json": bank}) / "q.json"
    )
    (offer := page.get_by_role("button", name="Go uphill")).wait_for()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    offer.click()
    expect(page.locator("li.right")).to_have_text(["✓ Go uphill"])
    usable()


def test_bold_can_be_chosen_as_the_key_of_a_typed_quiz(page, tmp_path):
    quiz = "".join(f"### Fire {n}?\n\n- A) **Run**\n- B) Hide\n\n" for n in range(3))
    page.goto("#deck")
    page.get_by_label("Drop your file").set_input_files(write(tmp_path, {"q.md": quiz}) / "q.md")
    page.get_by_label("How are the answers written?").select_option("format")
    expect(page.locator("li.right")).to_have_text(["✓ Run"] * 3)


def test_from_a_spreadsheet_to_cards_and_their_key(page, running, usable, tmp_path):
    page.goto("#deck")
    sheet = write(tmp_path, {"Bay quiz.csv": SHEET}) / "Bay quiz.csv"
    page.get_by_label("Drop your file").set_input_files(sheet)
    expect(page.get_by_text("Which has the right answers?")).to_be_visible()
    expect(button(page, "Use these questions")).to_have_count(0)
    usable()
    page.get_by_role("button", name="Go uphill").click()
    expect(page.locator("li.right")).to_have_text(["✓ Go uphill", "✓ Take cover", "✓ Nobody"])
    expect(page.locator("li.error")).to_contain_text("Row 5: What do you take?")
    usable()
    button(page, "Use these questions").click()

    page.get_by_role("button", name="What do you take? Not saved yet").click()
    page.get_by_label("B is right").check()
    saved(page)
    page.get_by_label("Show only").select_option("topic:after")
    page.get_by_label("Print: Who goes back first?").uncheck()
    expect(page.get_by_text("3 of 4 ticked")).to_be_visible()
    expect(page.locator(".deck-list li")).to_have_count(2)
    usable()

    button(page, "Download").click()
    button(page, "Show the sheets").click()
    expect(page.get_by_text("Question cards: 3.")).to_be_visible()
    usable()
    pdf = download(page, "Download the deck")
    cards, key = text_of(pdf), text_of(download(page, "Answer key"))
    assert "Who goes back" not in cards + key
    rights = {"sea falls": "Go uphill", "ground shakes": "Take cover", "you take": "Water"}
    for question, right in rights.items():
        card = re.search(rf"{question}.*?\? (A .*?) ([ABC]) \w{{3}} · ", cards)
        assert f"{card[2]} {right}" in card[1]
        assert re.search(rf"{question}[^?]*\? \W*{card[2]}\W+{right}", key)
    assert "What do you take?" in text_of(download(page, "Before and after tests"))

    # The command line makes the very same deck from the files that are left.
    bank = running.folder / "decks/Bay quiz/questions.yaml"
    kitpress("deck", bank, "--card", "poker", "--out", tmp_path / "deck.pdf")
    assert (tmp_path / "deck.pdf").read_bytes() == pdf.path().read_bytes()

    undo_button(page).click()
    expect(page.get_by_role("link", name="Download the deck")).to_have_count(0)


def test_pasted_rows_go_into_the_game_with_local_facts(page, running, shipped, usable):
    shipped["runami"] = BUNDLED["runami"]
    game_in(running.folder)
    page.goto("#deck")
    rows = "Where do we meet?\tThe pier\tThe school\tOn a boat\nWho warns us?\tA cat\tRadio\tNobody"
    box(page, "Or paste rows from a spreadsheet").fill(rows)
    usable()
    button(page, "Read these rows").click()
    for number, role in enumerate(["question", "wrong", "right", "wrong"], 1):
        page.get_by_label(f"Column {number}").select_option(role)
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
    expect(page.locator("li.right")).to_have_text(["✓ The school", "✓ Radio"])
    button(page, "Use these questions").click()
    box(page, "Question").fill("Where do we meet in {local.place}? {1, 2}")
    expect(page.get_by_text("Needs local facts")).to_be_visible()
    button(page, "Local facts").click()
    box(page, "Name of the place").fill("Teluk Biru")
    usable()

    button(page, "Download").click()
    menu(page, "Cards for").select_option("runami")
    button(page, "Show the sheets").click()
    expect(button(page, "Fill up the deck")).to_be_visible()

    button(page, "Questions").click()
    button(page, "Add from a file").click()
    box(page, "Or paste rows from a spreadsheet").fill("question\tanswer\nWhat is 1 + 1?\t2")
    button(page, "Read these rows").click()
    button(page, "Use these questions").click()
    expect(page.get_by_text("3 of 3 ticked")).to_be_visible()
    button(page, "Download").click()
    menu(page, "Cards for").select_option("tiny")
    button(page, "Show the sheets").click()
    text = text_of(download(page, "Download the game"))
    assert "Run uphill" in text
    assert "Where do we meet in Teluk Biru? {1, 2}" in text
    assert "Where is it safe?" not in text
    assert (running.folder / "decks/pasted/local.yaml").read_text() == "place: Teluk Biru\n"


def test_an_import_asks_about_each_conflict(page, bank, usable):
    button(page, "Add from a file").click()
    rows = "id\tquestion\tA\tB\tanswer\nsea\tThe sea falls. What now?\tWait\tRun\tB"
    box(page, "Or paste rows from a spreadsheet").fill(rows)
    button(page, "Read these rows").click()
    expect(page.locator(".deck-read-as")).to_contain_text("The column “answer” · Letters")
    expect(page.locator(".deck-clash li.right")).to_have_text(["✓ Go uphill", "✓ Run"])
    expect(button(page, "Use these questions")).to_have_count(0)
    usable()
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    with page.expect_response("**/decks/read"):
        page.get_by_label("Keep both").check()
    page.reload()
    expect(page.get_by_label("Keep both")).to_be_checked()
    button(page, "Use these questions").click()
    expect(page.get_by_text("3 of 3 ticked")).to_be_visible()
    button(page, "Add from a file").click()
    expect(box(page, "Or paste rows from a spreadsheet")).to_be_empty()


def test_editing_by_keyboard_beside_the_card(page, bank):
    card = page.get_by_alt_text("The card")
    before = card.get_attribute("src")
    box(page, "Question").fill("Run uphill now. " * 40)
    expect(page.get_by_text("This does not fit.")).to_be_visible()
    expect(page.get_by_text(re.compile(r"Remove about \d+ characters\."))).to_be_visible()
    expect(page.get_by_text("Too long")).to_be_visible()
    assert card.get_attribute("src") != before
    undo_button(page).press("Enter")
    expect(box(page, "Question")).to_have_value("The sea falls. What now?")
    assert bank.read_text() == BANK

    button(page, "The sea falls. What now?").press("ArrowDown")
    expect(box(page, "Answer 1")).to_have_value("Nobody")
    button(page, "Delete this question").press("Enter")
    expect(page.get_by_text("1 of 1 ticked")).to_be_visible()
    button(page, "Add a question").press("Enter")
    keys = page.keyboard
    keys.type("أين نذهب؟ <b>")
    for presses, text in ((2, "التل"), (3, "البحر")):
        for _ in range(presses):
            keys.press("Tab")
        keys.type(text)
    expect(page.get_by_text("Tick the right answer.")).to_be_visible()
    page.get_by_label("A is right").press("Space")
    saved(page)
    expect(box(page, "Question")).to_have_css("direction", "rtl")
    expect(button(page, "أين نذهب؟ <b>")).to_be_visible()
    assert bank.read_text("utf-8").startswith(BANK.partition("\n  - id: who")[0])
    assert bank.read_text("utf-8").endswith("      - التل\n      - البحر\n    answer: التل\n")


def test_nothing_typed_is_lost(page, running, bank, usable):
    edit(bank, "A wave may", "A big wave may")
    why = box(page, "Why is that right? (optional)")
    expect(why).to_have_value("A big wave may follow.")

    running.stop()
    why.fill("Typed while it was stopped.")
    expect(page.get_by_text("Not saved yet, but kept here.")).to_be_visible()
    edit(bank, "A big wave may follow.", "Typed in an editor.")
    running.start()
    page.reload()
    conflict = page.locator(".deck-conflict")
    expect(conflict).to_contain_text(re.compile("while it was stopped.*Typed in an editor"))
    assert "Typed in an editor." in bank.read_text()
    usable()
    button(page, "Keep mine").click()
    saved(page)
    assert bank.read_text() == BANK.replace("A wave may follow.", "Typed while it was stopped.")
    undo_button(page).click()
    button(page, "Keep theirs").click()
    expect(why).to_have_value("Typed in an editor.")

    page.get_by_label("B is right").uncheck()
    box(page, "Question").fill("The sea goes out. What now?")
    edit(bank, "The sea falls.", "The sea drops.")
    page.get_by_label("B is right").check()
    button(page, "Keep both").click()
    expect(page.get_by_text("3 of 3 ticked")).to_be_visible()
    assert re.findall(r"The sea \w+", bank.read_text()) == ["The sea drops", "The sea goes"]

    edit(bank, "# Checked", "# Checked twice")
    undo_button(page).click()
    expect(page.get_by_text("so it stays as it is")).to_be_visible()
    assert "# Checked twice" in bank.read_text()


def test_two_tabs_each_keep_their_draft_of_one_question(page, bank):
    other = page.context.new_page()
    other.goto(page.url)
    expect(box(other, "Question")).to_be_visible()
    for tab, text in ((page, "First?"), (other, "Second?")):
        tab.get_by_label("B is right").uncheck()  # which keeps it from being saved
        box(tab, "Question").fill(text)
    other.get_by_label("B is right").check()
    saved(other)
    page.reload()
    expect(box(page, "Question")).to_have_value("First?")
    page.get_by_label("B is right").check()
    expect(page.locator(".deck-conflict")).to_contain_text(re.compile(r"First\?.*Second\?"))


def test_options_get_pictures(page, bank, usable, tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><circle r="{}"/></svg>'
    page.get_by_text("Sources and picture").click()
    fields = page.get_by_label("Picture for option").all()
    for n, field in enumerate(fields, 1):
        field.set_input_files(write(tmp_path, {f"p{n}.svg": svg.format(n)}) / f"p{n}.svg")
        if n == 1:
            expect(page.get_by_text("Give every option a picture").first).to_be_visible()
    expect(page.get_by_role("button", name="Remove it")).to_have_count(len(fields))
    saved(page)
    usable()
    assert bank.read_text().count("picture: pictures/p") == len(fields) > 1


def test_a_draft_that_another_tab_has_finished_is_let_go(page, bank):
    page.get_by_label("B is right").uncheck()
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_text("Tick the right answer.")).to_be_visible()
    page.get_by_label("A is right").check()
    expect(other.get_by_label("A is right")).to_be_checked()
    saved(other)

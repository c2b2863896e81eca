"""What goes wrong for someone in a hurry: double clicks, bad files, and too little content."""

import pytest
from kitmaker import edit, write
from playwright.sync_api import expect
from studio.tiny import BANK, game_in, kit_in
from studio.using import box, button, undo_button

from kitpress.studio.print.changes import changes_in

DROP = """(zone) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File(["question,A,B,answer\\nWhere?,Sea,Hill,B"], "quiz.csv"));
  dataTransfer.items.add(new File(["junk"], "~$quiz.xlsx"));
  zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.mark.slow
def test_the_second_click_changes_nothing_that_scrolls_under_it(page, running):
    game_in(running.folder)
    page.goto("#print")
    page.get_by_text("More choices").click()
    button(page, "Show the sheets").click()
    (shop := page.get_by_label("Files for a print shop")).hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(page.get_by_role("link", name="Download the kit")).to_be_visible()
    expect(shop).not_to_be_checked()


def test_a_drop_is_read_once_and_without_a_programs_own_files(page):
    read = []
    page.on("request", lambda asked: asked.url.endswith("/decks/read") and read.append(asked))
    page.goto("#deck")
    page.locator(".drop").evaluate(DROP)
    expect(page.get_by_text("Questions understood: 1")).to_be_visible()
    assert len(read) == 1


@pytest.mark.slow
def test_a_bad_logo_is_named(page, running):
    files = {"questions.yaml": BANK, "local.yaml": "logo: red-0a1b2c.png\n", "red-0a1b2c.png": "no"}
    write(running.folder / "decks/coast", files)
    page.goto("#deck/decks/coast/download")
    button(page, "Show the sheets").click()
    expect(page.locator("li.error:visible")).to_contain_text("“red.png”")


@pytest.mark.slow
def test_a_short_game_says_how_many_are_missing_and_leads_to_its_editor(page):
    page.goto("#make/new/memory")
    box(page, "Name of your game").fill("Hands")
    box(page, "Messages").fill("Use soap")
    button(page, "Make the game").click()
    expect(page.get_by_text("Add at least 2 more, to have 3.")).to_be_visible()
    editor = page.url
    page.goto("#translate/hands/fr")
    page.get_by_role("link", name="Fix it").first.click()
    expect(page).to_have_url(editor)


def test_a_games_numbers_are_named_in_indonesian(page):
    page.goto("")
    page.get_by_label("Language of the studio").select_option("id")
    expect(page.get_by_text("Apa yang ingin Anda lakukan?")).to_be_visible()
    name = "async (words) => (await import('/static/words.js')).kitWord(words)"
    assert page.evaluate(name, "Reward 2: tiles: mud") == "Hadiah 2: Ubin: mud"


def test_the_file_that_questions_came_from_is_not_a_change(tmp_path):
    original, copy = kit_in(tmp_path / "a"), kit_in(tmp_path / "b")
    write(copy, {"originals/quiz.csv": "question,answer\n"})
    assert changes_in(copy, original) == []


def test_a_title_that_quotes_a_word_is_named_in_full(client):
    kit = kit_in(client.folder) / "kit.yaml"
    edit(kit, "  cards:\n", "  cards:\n    title: '{words.spirit} cards'\n")
    edit(kit, "id: tiny", "id: tiny\nwords: {spirit: Sea}")
    assert client.get("/api/kits").json["kits"][-1]["parts"] == [["cards", "Sea cards"]]


@pytest.mark.slow
def test_a_reload_during_a_save_is_not_a_conflict(page, running):
    page.goto("#make/new/memory")
    box(page, "Name of your game").fill("Hands")
    box(page, "Messages").fill("Use soap")
    button(page, "Make the game").click()
    (message := page.locator("[data-message] [data-first]").first).wait_for()
    page.route("**/games/hands", lambda route: route.fetch(), times=1)  # its answer never comes
    message.fill("Use more soap")
    expect(undo_button(page)).not_to_contain_text("Make “Hands”")
    message.fill("Use soap and water")
    page.reload()
    expect(message).to_have_value("Use soap and water")
    expect(page.get_by_text("Not ready to print yet.")).to_be_visible()
    expect(button(page, "Save my changes")).to_have_count(0)
    assert "Use soap and water" in (running.folder / "hands/messages.csv").read_text()


def test_a_place_in_a_word_file_is_not_called_a_cell(page):
    page.goto("")
    about = """async (cell) => (await import('/static/remedies.js'))
      .worded({ code: 'unused-line', cell }).about"""
    assert page.evaluate(about, "at 'Quiz for class B5'") == ""
    assert page.evaluate(about, "Quiz!B5") == "In your spreadsheet: Quiz!B5"


@pytest.mark.slow
def test_a_games_topics_are_shown_and_chosen_by_their_words(page, running):
    kit = game_in(running.folder)
    edit(kit / "kit.yaml", "id: tiny", "id: tiny\nwords: {topics: {signs: Warnings of nature}}")
    page.goto("#deck/kits/tiny")
    page.get_by_label("Topic", exact=True).fill("Warnings of nature")
    expect(page.get_by_label("Show only")).to_contain_text("Topic: Warnings of nature")
    assert "topic: signs" in (kit / "questions.yaml").read_text()
    page.reload()
    expect(page.get_by_label("Topic", exact=True)).to_have_value("Warnings of nature")

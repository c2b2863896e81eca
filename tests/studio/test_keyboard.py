"""The studio at the width of a phone, with no mouse."""

import re

import pytest
from playwright.sync_api import expect
from studio.returning import deck_in
from studio.tiny import BUNDLED, kit_in, survivors_in
from studio.using import box, button, menu, undo_button

pytestmark = pytest.mark.slow

HEIGHT = 700


@pytest.fixture(autouse=True)
def _phone(page):
    page.set_viewport_size({"width": 390, "height": HEIGHT})


def choose_file(page, control, name, text):
    with page.expect_file_chooser() as opened:
        control.press("Enter")
    opened.value.set_files({"name": name, "mimeType": "", "buffer": text.encode()})


def check_questions(page):
    page.goto("/")
    page.get_by_role("navigation").get_by_role("link", name="Make a deck").press("Enter")
    rows = "question,A,B,answer\nWho warns?,Radio,Nobody,A\n"
    choose_file(page, page.get_by_label("Drop your file of questions here"), "mine.csv", rows)
    expect(page.get_by_role("heading", name="Questions understood")).to_be_focused()


def test_the_focus_stays_near_a_button_that_is_removed(page):
    page.goto("#make/new/bingo")
    choose_file(page, page.get_by_label("Choose files"), "mine.csv", "message\nUse soap\n")
    button(page, "Remove these files").press("Enter")
    assert page.locator(".drop-files:focus").count() == 1


def test_the_focus_stays_near_a_step_that_back_hides(page):
    check_questions(page)
    page.go_back()
    expect(link := page.get_by_role("link", name="Go on with “mine.csv”")).to_be_visible()
    page.keyboard.press("Tab")
    assert link.evaluate("link => link === document.activeElement")


def test_the_keys_still_work_after_showing_more_of_a_long_list(page, running):
    rows = "".join(f"  - {{id: q{n}, text: 'Who is {n}?', answer: Me}}\n" for n in range(151))
    deck_in(running.folder, bank=f"questions:\n{rows}")
    page.goto("#deck/decks/mine")
    button(page, "Show more").press("Enter")
    assert page.locator(".deck-list:focus").count() == 1
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Print: Who is 0?")).to_be_focused()


def test_the_language_menu_keeps_the_focus(page):
    page.goto("/")
    menu(page, "Language of the studio").press("ArrowDown")
    expect(menu(page, "Language of the studio")).to_be_hidden()
    assert page.locator("#top select:focus").count() == 1


def test_undo_keeps_the_focus_on_a_page_that_starts_in_a_box(page, running):
    kit_in(running.folder)
    page.goto("#translate/tiny/sw")
    page.locator("textarea:focus").fill("Habari")
    page.keyboard.press("Enter")
    button(page, "Undo: Translate “tiny”").press("Enter")
    expect(page.get_by_text("Undone:")).to_be_visible()
    assert undo_button(page).evaluate("button => button === document.activeElement")


def test_back_does_not_repeat_the_choice_of_a_file(page, running):
    check_questions(page)
    button(page, "Choose another file").press("Enter")
    expect(page).to_have_url(re.compile("#deck$"))
    page.go_back()
    assert page.url == running.url


def test_the_map_leaves_the_back_key_to_the_browser(page, shipped):
    shipped["runami"] = BUNDLED["runami"]
    page.goto("#make/new/runami")
    box(page, "Name of your game").fill("Our village")
    page.keyboard.press("Enter")
    button(page, "A1").wait_for()
    page.evaluate("addEventListener('keydown', (key) => (window.isTaken = key.defaultPrevented))")
    button(page, "A1").press("ArrowRight")
    assert page.evaluate("isTaken")
    page.keyboard.press("Alt+ArrowLeft")
    assert not page.evaluate("isTaken")


def test_a_watched_game_opens_with_its_whole_board_in_view(page, shipped, tmp_path):
    shipped["survivors"] = survivors_in(tmp_path)
    page.goto("#playtest")
    page.get_by_label("How many games?").evaluate("menu => menu.selectedOptions[0].value = 20")
    button(page, "Let the bots play").press("Enter")
    expect(board := page.get_by_alt_text("The board: Set-up")).to_be_visible()
    button(page, "Watch a game").press("Enter")
    expect(page.locator(".sample")).to_be_focused()
    bar = page.locator("#history").bounding_box()
    assert bar["height"] <= board.bounding_box()["y"] < HEIGHT / 2


def test_the_list_of_texts_is_wide_enough_to_read(page, running):
    kit_in(running.folder)
    page.goto("#translate/tiny/sw")
    words = page.locator(".texts").get_by_text("Run uphill")
    assert words.evaluate("words => words.scrollWidth <= words.clientWidth")

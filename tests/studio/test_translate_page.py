import re

import openpyxl
from kitmaker import edit
from playwright.sync_api import expect
from studio.tiny import PO, kit_in, saved
from studio.using import download, text_of, undo_button


def find(page, words):
    page.get_by_label("Search").fill(words)
    page.get_by_label("Search").press("Enter")
    return page.locator(".current textarea")


def expect_drawn(page, words):
    picture = page.get_by_alt_text("The text as it will be printed")
    expect(picture).to_have_attribute("src", re.compile(words.replace(" ", "%20")))


def expect_state(page, state):
    expect(page.locator(".current .state")).to_have_text(state)


def test_translating_by_keyboard_down_to_the_proof(page, running, usable):
    po = kit_in(running.folder, quiz=True) / "locales/fr.po"
    page.goto("#translate")
    page.get_by_label("tiny").check()
    name, keys = page.get_by_label("Its name or its code"), page.keyboard
    name.fill("Frenhc")
    name.press("Enter")
    expect(page.get_by_text("is not a name that the studio knows")).to_be_visible()
    usable()
    name.fill("francais")
    name.press("Enter")
    expect(page.get_by_label("Translation: Title")).to_be_focused()

    question = find(page, "questions.wave")
    expect(page.get_by_label("Translation: Right answer")).to_be_visible()
    question.fill("Refuge " * 120)
    expect(page.locator(".current").get_by_text("too long for its place")).to_be_visible()
    usable()
    question.fill("")
    keys.type("Quel <b>refuge</b> ?")
    expect_drawn(page, "Quel")
    expect(page.get_by_text("It fits.")).to_be_visible()
    assert not po.exists()
    keys.press("Control+Enter")
    keys.type("Plage\nPlage")
    expect(page.get_by_text("Two answers read the same.")).to_be_visible()
    keys.press("Control+Enter")
    expect(page.get_by_text("so it is saved as a draft")).to_be_visible()
    keys.press("Control+a")
    keys.type("Colline")
    keys.press("Alt+ArrowUp")
    expect(page.get_by_label("Translation: Wrong answer")).to_be_focused()

    page.get_by_role("button", name="Proof").press("Enter")
    proof = text_of(download(page, "Download the proof"))
    assert "Quel <b>refuge</b> ?" in proof
    assert saved(po) == {
        "questions.wave.text": ("Quel <b>refuge</b> ?", "reviewed"),
        "questions.wave.option1": ("Plage", "draft"),
        "questions.wave.option2": ("Colline", "draft"),
    }
    # The count includes kitpress's own words, which come in French.
    expect(page.get_by_text(re.compile(r"^\d+ of \d+ translated, 1 reviewed"))).to_be_visible()


def test_no_edit_is_lost_to_another_or_to_a_stopped_server(page, running, usable):
    kit = kit_in(running.folder, fr=PO)
    po = kit / "locales/fr.po"
    before = po.read_bytes()
    page.goto("#translate/tiny/fr")
    page.get_by_label("Show").select_option("stale")
    expect(page.get_by_role("blockquote")).to_have_text("Run")
    page.get_by_role("button", name="It is still right").click()
    expect_state(page, "Draft")
    undo_button(page).click()
    expect(page.get_by_role("blockquote")).to_have_text("Run")
    assert po.read_bytes() == before

    page.get_by_label("Show").select_option("all")
    box = find(page, "attends")
    edit(po, "Attends", "Patiente")
    expect(box).to_have_value("Patiente {numbers.days} jours")
    box.fill("Reste {numbers.days} jours")
    edit(po, "Patiente", "Tiens")
    box.press("Enter")
    expect(page.get_by_role("blockquote")).to_have_text("Tiens {numbers.days} jours")
    usable()
    page.get_by_role("button", name="Drop mine").click()
    expect(box).to_have_value("Tiens {numbers.days} jours")
    undo_button(page).click()
    page.get_by_role("button", name="Save mine").click()
    expect_state(page, "Draft")
    assert saved(po)["cards.wait.text"][0] == "Reste {numbers.days} jours"
    undo_button(page).click()
    page.get_by_role("button", name="Drop mine").click()
    expect_state(page, "Reviewed")
    assert saved(po)["cards.wait.text"] == ("Tiens {numbers.days} jours", "reviewed")

    running.stop()
    box.fill("Dors {numbers.days} jours")
    find(page, "uphill").fill("Monte la")
    expect(page.get_by_text("The studio has stopped")).to_be_visible()
    expect(page.get_by_text("Other texts that are not saved yet: 1")).to_be_visible()
    running.start()
    expect(page.get_by_text("Other texts that are not saved yet")).to_be_hidden()
    page.reload()
    expect(box).to_have_value("Monte la")
    expect_drawn(page, "Monte la")
    assert saved(po)["cards.wait.text"][0] == "Dors {numbers.days} jours"
    assert saved(po)["cards.first.text"] == ("Cours", "reviewed")  # as Undo left it


def test_placeholders_in_right_to_left_text_and_a_file_sent_out_and_back(page, running, usable):
    po = kit_in(running.folder) / "locales/ar.po"
    page.goto("#translate/tiny/ar")
    box, keys = find(page, "cards.wait"), page.keyboard
    expect(box).to_have_attribute("dir", "rtl")
    keys.type("انتظر ")
    expect(page.get_by_text("Something in braces is missing.")).to_be_visible()
    page.get_by_role("button", name="now: 30").click()
    keys.type(" {bold}يوما{/bolt}")
    for _ in "t}":
        keys.press("Backspace")
    keys.type("d}")
    assert "{\u2066/bold\u2069}" in box.input_value()
    keys.press("Enter")
    expect_state(page, "Draft")
    assert saved(po)["cards.wait.text"][0] == "انتظر {numbers.days} {bold}يوما{/bold}"

    find(page, "cards.count")
    page.get_by_role("button", name=re.compile(r"few \(3, 4, 5")).click()
    keys.type("يوم\n")
    expect_state(page, "Draft")
    forms = "zero {# يوم} one {# } two {# } few {# } many {# } other {# }"
    assert saved(po)["cards.count.text"][0] == f"{{numbers.days, plural, {forms}}}"

    page.get_by_role("button", name="Export").click()
    page.get_by_label("Only the cards").check()
    page.get_by_role("button", name="Make the file").click()
    download(page, "Download the file").save_as(sent := running.folder.parent / "sent.xlsx")
    book = openpyxl.load_workbook(sent)
    cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row]
    assert "Make your kit" not in [cell.value for cell in cells]
    (cell,) = (cell for cell in cells if str(cell.value).startswith("انتظر"))
    cell.value = "ابق {numbers.days}"
    book.save(sent)
    before = saved(po)
    page.get_by_role("button", name="Import").click()
    page.get_by_label("A file that a translator sent back").set_input_files(sent)
    expect(page.get_by_role("row").last).to_contain_text(re.compile("انتظر.*ابق"))
    assert saved(po) == before
    usable()
    page.get_by_role("button", name="Apply these changes").click()
    expect(page.get_by_text("Texts changed: 1.")).to_be_visible()
    assert saved(po)["cards.wait.text"][0] == "ابق {numbers.days}"
    undo_button(page).click()
    expect(page.get_by_text(re.compile("^Undone"))).to_be_visible()
    assert saved(po) == before


def test_conflicts_of_an_import_are_settled_row_by_row(page, running, usable):
    po = kit_in(running.folder, fr=PO) / "locales/fr.po"
    edit(po, 'msgid "Run"', 'msgid "Run uphill"')
    theirs = po.read_text("utf-8").replace("Attends", "Reste").replace("Cours", "Fuis")
    (sent := running.folder.parent / "sent.po").write_text(theirs, "utf-8")
    page.goto("#translate/tiny/fr")
    page.get_by_role("button", name="Reviewer").click()
    page.get_by_label("The name to record").fill("The school")
    page.get_by_role("button", name="Import").click()
    page.get_by_label("A file that a translator sent back").set_input_files(sent)
    apply = page.get_by_role("button", name="Apply these changes")
    page.get_by_role("radio", name="Attends").check()
    expect(apply).to_be_disabled()
    page.get_by_role("radio", name="Fuis").check()
    usable()
    apply.click()
    expect(page.get_by_text("Texts changed: 1.")).to_be_visible()
    assert saved(po)["cards.wait.text"][0].startswith("Attends")
    assert saved(po)["cards.first.text"][0] == "Fuis"
    find(page, "cards.first.text")
    page.locator(".current").get_by_label("Reviewed").check()
    expect(page.locator(".current")).to_contain_text("The school, 20")
    assert "reviewed by The school on" in po.read_text("utf-8")


def test_a_language_is_found_by_name_searched_and_removed(page, running, usable):
    arabic = 'msgctxt "cards.first.text"\nmsgid "Run uphill"\nmsgstr "اِصْعَدْ إلى أعلى"\n'
    po = kit_in(running.folder, ar=arabic) / "locales/ar.po"
    for name, tag in (("Bahasa Jawa", "jv"), ("Sinhalese", "si"), ("Bahasa Arab", "ar")):
        page.goto("#translate")
        page.get_by_label("Its name or its code").fill(name)
        page.keyboard.press("Enter")
        expect(page).to_have_url(re.compile(f"/tiny/{tag}$"))
    expect(find(page, "اصعد الى اعلى")).to_have_value("اِصْعَدْ إلى أعلى")
    page.get_by_role("button", name="Export").click()
    expect(page.get_by_text("Which texts?")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("Which texts?")).to_be_hidden()
    expect(page.get_by_label("Search")).to_have_value("اصعد الى اعلى")
    page.go_back()
    (remove := page.get_by_role("button", name="Remove العربية", exact=True)).wait_for()
    usable()
    remove.click()
    expect(remove).to_have_count(0)
    assert not po.exists()
    page.get_by_role("button", name=re.compile("^Undo")).click()
    expect(remove).to_be_visible()
    assert po.read_text("utf-8") == arabic


def test_enter_goes_on_through_a_card_that_a_search_has_found(page, running):
    kit_in(running.folder, quiz=True)
    page.goto("#translate/tiny/sw")
    find(page, "Where is it safe").wait_for()
    page.keyboard.type("Wapi?\nUfukweni\n")
    expect(page.locator("textarea").nth(0)).to_have_value("Wapi?")
    expect(page.locator("textarea").nth(1)).to_have_value("Ufukweni")


def test_placeholders_are_shown_by_their_values_or_meanings(page):
    page.goto("")
    source = "{icon.day} {bold}Wait {n, plural, one {# day} other {# days}}{/bold} at {local.x} #1"
    shown = page.evaluate(
        """async (source) => {
            const { readable } = await import("/static/translate/braces.js");
            const { h } = await import("/static/dom.js");
            return [false, true].map((isBrief) =>
                h("p", {}, readable(source, { n: "30" }, { isBrief })).textContent.trim());
        }""",
        source,
    )
    assert shown == [
        "[A small picture] Wait 1 day / 30 days at [A local fact] #1",
        "Wait 30 days at … #1",
    ]

import json
import queue
import subprocess
import sys
import time
from urllib.request import ProxyHandler, build_opener

from kitmaker import edit, tiny_kit, write
from playwright.sync_api import expect
from studio.tiny import BANK, INDONESIAN, KIT, QUESTIONS, game_in, kit_in
from studio.using import button, download, menu, pages_of, text_of

from kitpress.studio.jobs import CancelledError
from kitpress.studio.print import routes


def test_printing_a_kit(page, running, usable):
    game_in(running.folder)
    page.goto("")
    expect(page.get_by_role("heading", name="What would you like to do?")).to_be_visible()
    usable()
    page.get_by_role("navigation").get_by_role("link", name="Print a kit").press("Enter")
    expect(menu(page, "Version").get_by_role("option")).to_have_text(["The usual game", "A week"])
    menu(page, "Version").select_option(label="A week")
    menu(page, "Paper").select_option("letter")
    page.get_by_label("How many copies?").press("Enter")
    sheets = int(page.get_by_text("of them to cut up").inner_text().split()[0])
    button(page, "Next").click()
    expect(page.get_by_alt_text(f"Page 2 of {sheets}")).to_have_js_property("naturalWidth", 680)
    usable()
    pages = pages_of(kit := download(page, "Download the kit"))
    assert (kit.suggested_filename, len(pages)) == ("tiny-short-en-letter-kit.pdf", sheets)
    assert "on Letter" in pages[-1]
    assert "Wait 7 days" in " ".join(pages)

    menu(page, "Questions also in").select_option("id")
    expect(page.get_by_role("link", name="Download the kit")).to_have_count(0)
    menu(page, "What to print").select_option("questions")
    menu(page, "Sides").select_option("long")
    button(page, "Show the sheets").click()
    button(page, "Print the missing texts in the original language").click()
    expect(page.get_by_text("Sheets: 1")).to_be_visible()
    text = text_of(download(page, "Download this part"))
    assert "Where is it safe? Di mana yang aman?" in text
    assert "Wait 7 days" not in text


def test_the_page_follows_the_folder_and_outlasts_the_server(page, running):
    game_in(running.folder)
    page.goto("#print")
    expect(page.get_by_label("tiny")).to_be_checked()
    page.evaluate(f"localStorage[{json.dumps(f'{running.folder}:kit')}] = '\"broken\"'")  # a tab
    write(running.folder, {"broken/kit.yaml": "format: ["})
    other = tiny_kit(running.folder.parent)
    edit(other / "kit.yaml", "id: tiny", "id: other\ntitle: <img src=x> <b>Floods</b>")
    other.rename(running.folder / "other")
    expect(page.get_by_label("<img src=x> <b>Floods</b>")).to_be_visible()
    expect(page.get_by_label("tiny")).to_be_checked()
    page.get_by_label("broken").check()
    expect(page.get_by_text("A file is damaged")).to_be_visible()
    expect(page.locator(".choice:has(:checked) img")).not_to_have_js_property("naturalWidth", 0)

    page.get_by_label("Language of the studio").select_option("id")
    menu(page, "Sisi cetak").select_option("long")
    running.stop()
    expect(page.get_by_text("Studio berhenti")).to_be_visible()
    running.start()
    expect(page.get_by_text("Studio berhenti")).to_be_hidden()
    page.get_by_text("Sisi belakang tidak pas").click()
    button(page, "Buat lembar uji").click()
    expect(page.get_by_role("link", name="Unduh lembar uji")).to_be_visible()


def test_the_command_serves_at_the_address_that_it_says(tmp_path):
    command = [sys.executable, "-m", "kitpress", "studio", tmp_path, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
        try:
            address = studio.stdout.readline().split()[-1]
            with build_opener(ProxyHandler({})).open(f"{address}api/session") as answer:
                assert json.load(answer)["folder"] == str(tmp_path.resolve())
        finally:
            studio.kill()


def test_a_new_request_stops_the_old_one_and_each_tab_keeps_its_own(page, running, monkeypatch):
    build, stopped = routes.build, queue.Queue()

    def endless_for_20_copies(request, progress, cache):
        try:
            for _ in range(1800 if request.copies == 20 else 0):
                time.sleep(0.05)
                progress(0)
        except CancelledError:
            stopped.put(request.paper.name)
            raise
        return build(request, progress, cache)

    monkeypatch.setattr(routes, "build", endless_for_20_copies)
    game_in(running.folder)
    page.goto("#print")
    page.get_by_label("How many copies?").fill("20")
    button(page, "Show the sheets").click()
    button(page, "Cancel").click()
    expect(page.get_by_text("Cancelled.")).to_be_visible()
    assert stopped.get(timeout=30) == "A4"

    page.get_by_label("How many copies?").press("Enter")
    expect(button(page, "Cancel")).to_be_visible()
    page.get_by_label("How many copies?").fill("1")
    menu(page, "Paper").select_option("f4")
    page.get_by_label("How many copies?").press("Enter")
    sheets = int(page.get_by_text("of them to cut up").inner_text().split()[0])
    assert stopped.get(timeout=30) == "A4"
    page.reload()
    expect(page.get_by_role("link", name="Download the kit")).to_be_visible()

    other = page.context.new_page()
    other.goto("#print")
    menu(other, "Paper").select_option("letter")
    button(other, "Show the sheets").click()
    assert "on Letter" in text_of(download(other, "Download the kit"))
    pages = pages_of(kit := download(page, "Download the kit"))
    assert (kit.suggested_filename, len(pages)) == ("tiny-en-f4-kit.pdf", sheets)
    assert "on F4" in pages[-1]


def test_an_offset_is_seen_when_it_applies_and_blocks_nothing_unseen(page, running):
    game_in(running.folder)
    page.goto("#print")
    menu(page, "Sides").select_option("by-hand")
    page.get_by_text("The backs do not line up").click()
    button(page, "Make a test sheet").click()
    expect(test_sheet := page.get_by_role("link", name="Download the test sheet")).to_be_visible()
    (x := page.get_by_label("X from the test sheet")).fill("25")
    expect(test_sheet).to_have_count(0)
    page.reload()
    expect(page.get_by_text("The backs are moved: X 25 mm")).to_be_visible()
    button(page, "Show the sheets").click()
    expect(x).to_be_focused()
    menu(page, "Sides").select_option("one")
    page.get_by_label("How many copies?").press("Enter")
    expect(page.get_by_role("link", name="Download the kit")).to_be_visible()
    menu(page, "Sides").select_option("by-hand")
    x.fill("1.8")
    x.press("Enter")
    steps = page.locator("ol").get_by_role("link")
    expect(steps).to_have_text(["Download the fronts", "Download the backs"])


def test_an_update_is_offered_at_once_and_is_for_as_many_copies(page, running):
    game_in(running.folder)
    page.goto("#print")
    page.get_by_text("More choices").click()
    (copies := page.get_by_label("How many copies?")).fill("3")
    copies.press("Enter")
    download(page, "Download the kit")
    expect(earlier := menu(page, "Do you have this kit already?")).to_be_visible()
    page.reload()
    expect(page.get_by_role("link", name="Download the kit")).to_be_visible()
    copies.fill("1")
    page.get_by_text("More choices").click()
    earlier.select_option(index=1)
    expect(copies).to_have_value("3")
    button(page, "Show the sheets").click()
    expect(page.get_by_text("Nothing has changed.")).to_be_visible()
    assert download(page, "Answer key").suggested_filename.endswith("-update-key.pdf")


def test_a_mistake_in_a_sheet_of_schools_is_shown_at_its_cell(page, running, usable):
    def choose(logo):
        rows = f"School,Assembly points,Logo\nSD Negeri 3,{'The big field; ' * 90},{logo}\n"
        sheet = {"name": "all.csv", "mimeType": "", "buffer": rows.encode()}
        with page.expect_response("**/api/kept"):
            page.get_by_label("Choose the sheet and logos").set_input_files(sheet)

    meet = "  - {id: meet, text: Where do we meet?, answer: '{local.assembly_points}'}\n"
    write(kit_in(running.folder, quiz=True), {"questions.yaml": BANK + meet})
    page.goto("#review/kits/tiny/schools")
    choose("red.png")
    error = page.locator("li.error").first
    expect(error).to_contain_text("This logo is missing")
    choose("")
    expect(page.get_by_role("heading", name="0 of 2 approved")).to_be_visible()
    usable()
    page.goto("#print")
    button(page, "Show the sheets").click()
    expect(error).to_contain_text("all.csv, row 2, column B")
    expect(error.get_by_role("link")).to_have_count(0)


def test_own_questions_that_are_not_translated_have_two_ways_out(page, running, usable):
    own = "  - {id: own, first: yes, text: 'Which hill?', answer: Ours}\n"
    kit = write(kit_in(running.folder, quiz=True), {"questions.yaml": QUESTIONS + own})
    texts = {
        "kit.title": "tiny",
        "components.questions.title": "questions",
        "questions.wave.option1": "On the beach",
        "questions.wave.option2": "On the hill",
    }
    entry = '\nmsgctxt "{0}"\nmsgid "{1}"\nmsgstr "Itu {1}"\n'
    others = "".join(entry.format(*pair) for pair in texts.items())
    edit(kit / "kit.yaml", KIT[KIT.index("documents") :], "components:\n")
    write(kit, {"locales/id.po": INDONESIAN + others})
    page.goto("#print")
    menu(page, "Language").select_option("id")
    button(page, "Show the sheets").click()
    expect(page.locator(".deck-doubt li")).to_have_text(["Which hill?"])
    link = page.get_by_role("link", name="Translate them")
    expect(link).to_have_attribute("href", "#translate/tiny/id/text/questions.own.text")
    usable()
    button(page, "Untick them").click()
    assert "Which hill?" not in text_of(download(page, "Download the kit"))

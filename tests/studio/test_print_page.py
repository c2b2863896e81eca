import json
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from kitmaker import edit, tiny_kit, write
from playwright.sync_api import expect
from studio.tiny import game_in
from studio.using import button, download, menu, pages_of, text_of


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
    expect(page.get_by_text("kit.yaml, line")).to_be_visible()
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

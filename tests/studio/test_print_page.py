from kitmaker import pdf_text, tiny_kit
from playwright.sync_api import expect


def test_printing_a_kit(page, usable):
    expect(page.get_by_role("heading", name="What would you like to do?")).to_be_visible()
    usable()
    page.get_by_role("navigation").get_by_role("link", name="Print a kit").press("Enter")
    page.get_by_label("Survivors").check()
    page.get_by_label("Paper").first.select_option("letter")
    page.get_by_label("How many copies?").press("Enter")
    sheets = int(page.get_by_text("of them to cut up").inner_text().split()[0])
    page.get_by_role("button", name="Next").click()
    expect(page.get_by_alt_text(f"Page 2 of {sheets}")).to_have_js_property("naturalWidth", 680)
    usable()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the kit").click()
    pages = pdf_text(download.value.path())
    assert len(pages) == sheets
    assert "on Letter" in pages[-1]
    assert "Survivors" in pages[0]

    page.get_by_label("Grey").check()
    expect(page.get_by_role("link", name="Download the kit")).to_have_count(0)


def test_a_kit_made_outside_shows_up_and_its_text_stays_inert(page, running):
    page.get_by_role("navigation").get_by_role("link", name="Print a kit").click()
    expect(page.get_by_label("RUNAMI")).to_be_visible()
    kit = tiny_kit(running.folder)
    with (kit / "kit.yaml").open("a") as file:
        file.write("title: <img src=x> <b>Floods</b>\n")
    expect(page.get_by_label("<img src=x> <b>Floods</b>")).to_be_visible()


def test_the_page_says_when_the_server_stops_and_goes_on_when_it_is_back(page, running):
    page.get_by_label("Language of the studio").select_option("id")
    page.get_by_role("navigation").get_by_role("link", name="Cetak paket").click()
    page.get_by_label("Printer Anda").select_option("long")
    running.stop()
    expect(page.get_by_text("Studio berhenti")).to_be_visible()
    running.start()
    expect(page.get_by_text("Studio berhenti")).to_be_hidden()
    page.get_by_text("Sisi belakang tidak pas").click()
    page.get_by_role("button", name="Buat lembar uji").click()
    expect(page.get_by_role("link", name="Unduh lembar uji")).to_be_visible()

import pytest
from kitmaker import kitpress
from playwright.sync_api import expect
from studio.returning import deck_in, filled, papers
from studio.using import box, button, download, text_of

from kitpress.quiz.results.marking import read_marking

pytestmark = pytest.mark.slow


def test_from_a_dropped_manifest_to_a_report(page, running, usable, tmp_path):
    bank = deck_in(tmp_path / "elsewhere") / "questions.yaml"
    kitpress("deck", bank, "--pack", "--out", tmp_path / "deck.pdf")
    marking = read_marking(tmp_path / "deck.pdf")
    page.goto("/#results")
    zone = page.get_by_label("Drop the answers here")
    zone.set_input_files(tmp_path / "deck.manifest.json")
    blank = download(page, "Download the workbook").path().read_bytes()
    page.go_back()

    def drop(rows):
        zone.set_input_files({"name": "5A.xlsx", "mimeType": "", "buffer": filled(blank, rows)})

    wrong = papers(marking)
    wrong[2][1] = "later"
    drop(wrong)
    place = f"5A.xlsx, sheet “results ({marking.code})”, row 3, column B: “later”"
    expect(page.get_by_text(place)).to_be_visible()
    usable()
    drop(papers(marking))
    expect(page.get_by_text("Pupils who took both tests: 6.")).to_be_visible()
    expect(page.get_by_text(marking.after[0].text)).to_be_visible()
    button(page, "Make the report").click()
    expect(link := page.get_by_role("link", name="Download the report")).to_be_visible()
    box(page, "Title of the report").fill("Term 2")
    expect(link).to_be_hidden()
    button(page, "Make the report").click()
    assert "Term 2" in text_of(download(page, "Download the report"))
    usable()
    page.reload()
    expect(page.get_by_role("link", name="Download the Kobo form")).to_be_visible()
    expect(page.get_by_text("5A.xlsx")).to_be_hidden()

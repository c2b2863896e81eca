import pytest
from playwright.sync_api import expect
from studio.returning import deck_in, reviewed
from studio.using import box, button, download, undo_button

pytestmark = pytest.mark.slow


def test_a_review_from_the_workbook_to_the_sign_off(page, running, usable):
    deck = deck_in(running.folder)
    page.goto("/#review")
    page.get_by_role("link", name="mine").press("Enter")
    expect(page.get_by_role("heading", name="0 of 6 approved")).to_be_visible()
    button(page, "Make the workbook").click()
    sent = download(page, "Download the workbook").path().read_bytes()

    def drop(data):
        file = {"name": "back.xlsx", "mimeType": "", "buffer": data}
        page.get_by_label("Drop the returned workbook here").set_input_files(file)

    drop(reviewed(sent, {"ships": "reject: Not true here"}, farms="Who warns farmers?"))
    expect(page.get_by_text("Who warns farmers?")).to_be_visible()
    page.reload()
    expect(page.get_by_text("4 of 6 will be approved")).to_be_visible()
    assert not (deck / "questions.review.yaml").exists()
    usable()
    button(page, "Apply these decisions").dblclick()
    expect(page.get_by_role("heading", name="4 of 6 approved")).to_be_visible()
    box(page, "Reviewed by").fill("The mayor")
    box(page, "The review code on the answer key").fill("AAAAAAAA")
    button(page, "Enter the sign-off").click()
    expect(page.get_by_role("alert").filter(has_text="The code is mistyped")).to_be_visible()
    usable()
    undo_button(page).click()
    expect(page.get_by_role("heading", name="0 of 6 approved")).to_be_visible()
    drop(reviewed(sent, {}))
    button(page, "Apply these decisions").click()
    expect(page.get_by_text("New prints name the reviewer: District office")).to_be_visible()
    page.go_back()
    assert page.url.endswith("/original")  # and not the workbook that has been applied

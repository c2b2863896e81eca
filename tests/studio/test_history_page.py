import json

from kitmaker import write
from playwright.sync_api import expect
from studio.tiny import BANK
from studio.using import box, button, undo_button

ROWS = """\
question,A,B,answer
The sea falls. What now?,Collect fish,Go uphill,B
Who goes back first?,Children,Nobody,B
What do you take?,A sofa,Water,
"""


def test_undo_takes_back_the_last_thing_in_any_tab_and_after_a_restart(page, running, browser):
    page.goto("#deck")
    box(page, "Or paste rows from a spreadsheet").fill(ROWS)
    button(page, "Read these rows").click()
    button(page, "Use these questions").dblclick()
    page.get_by_label("B is right").uncheck()
    expect(undo_button(page)).to_contain_text("Untick an answer of “The sea falls")
    [deck] = (running.folder / "decks").iterdir()
    running.stop()
    running.start()

    with browser.new_context() as elsewhere:  # it shares nothing with the first but the folder
        other = elsewhere.new_page()
        other.goto(page.url)
        expect(other.get_by_label("B is right")).not_to_be_checked()
        expect(other.get_by_text("What do you take?").first).to_be_visible()
        undo_button(other).dblclick()
        expect(other.get_by_text("Undone: Untick an answer")).to_be_visible()
        expect(other.get_by_label("B is right")).to_be_checked()
    expect(undo_button(page)).to_contain_text("Import")
    page.reload()
    expect(page.get_by_label("B is right")).to_be_checked()
    undo_button(page).click()
    expect(page.get_by_text("Undone: Import")).to_be_visible()
    assert not deck.exists()
    undo_button(page, "Redo").click()
    expect(page.get_by_text("What do you take?").first).to_be_visible()

    page.get_by_role("button", name="Delete").dblclick()
    expect(undo_button(page)).to_contain_text("Delete “The sea falls")
    assert "Who goes back first?" in (deck / "questions.yaml").read_text()


def test_the_browsers_old_work_is_taken_over_and_decks_are_managed(page, running, usable, tmp_path):
    write(running.folder, {f"decks/{name}/questions.yaml": BANK for name in ("coast", "hill")})
    old = {
        "printer": {"offset": [1.5, 0]},
        "pasted": "a,b",
        "drafts:decks/coast": {"a": {"base": 1}},
    }
    page.goto("")
    for name, value in old.items():
        entry = [f"{running.folder}:{name}", json.dumps(value)]
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", entry)
    page.reload()
    button(page, "Rename: coast").press("Enter")
    assert (
        page.evaluate("Object.keys(localStorage).filter((key) => !key.includes('language'))") == []
    )
    assert page.request.get("api/kept").json().items() >= old.items()

    box(page, "New name").fill("Bay")
    usable()
    box(page, "New name").press("Enter")
    with page.expect_download() as started:
        button(page, "Save as a file: Bay").click()
    started.value.save_as(file := tmp_path / started.value.suggested_filename)
    page.get_by_label("Open a file from a colleague").set_input_files(file)
    expect(page.get_by_text("The new one is “Bay-2”")).to_be_visible()
    button(page, "Delete: Bay-2").dblclick()
    expect(page.get_by_text("“Bay-2” is deleted")).to_be_visible()
    assert sorted(path.name for path in (running.folder / "decks").iterdir()) == ["Bay", "hill"]
    usable()


def test_back_leaves_the_check_of_an_import_and_a_busy_undo_says_so(page):
    page.goto("#deck")
    box(page, "Or paste rows from a spreadsheet").fill(ROWS)
    button(page, "Read these rows").click()
    expect(button(page, "Use these questions")).to_be_visible()
    page.go_back()
    expect(box(page, "Or paste rows from a spreadsheet")).to_be_visible()
    expect(button(page, "Use these questions")).to_be_hidden()
    page.get_by_role("link", name="Go on with").click()
    button(page, "Use these questions").click()
    expect(undo_button(page)).to_contain_text("Import")
    held = []
    page.route("**/api/history", lambda route: held.append(route))
    undo_button(page).press("Enter")
    expect(undo_button(page)).to_be_disabled()
    undo_button(page).press("Enter")
    expect(page.get_by_text("Still working.")).to_be_visible()
    page.unroute("**/api/history")
    expect(page.get_by_text("Undone: Import")).to_be_visible()

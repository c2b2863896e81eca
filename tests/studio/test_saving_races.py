"""A busy studio answers late, or out of turn, and the user does not wait for it."""

import threading
from concurrent.futures import wait

import pytest
from flask import after_this_request, request
from playwright.sync_api import expect
from studio.tiny import kit_in, saved
from studio.using import box, button, undo_button

from kitpress.studio import actions

FIRST = "Where is it safe?"


class Gate:
    """Holds one request until the studio waits for it, or else until a page has overtaken it."""

    def __init__(self):
        self.ending = None
        self.reached, self.opened, self.answered = (threading.Event() for _ in range(3))

    def pass_through(self):
        if self.ending and request.method == "POST" and request.path.endswith(self.ending):
            self.ending = None
            after_this_request(lambda response: self.answered.set() or response)
            self.reached.set()
            self.opened.wait(60)

    def wait(self, page):
        while not self.reached.is_set():
            page.wait_for_timeout(20)

    def open(self):
        self.opened.set()
        assert self.answered.wait(60)


@pytest.fixture
def gate(running, monkeypatch):
    def wait_for(saves, longest):
        if saves and gate.reached.is_set():
            gate.opened.set()
        wait(saves, longest)

    app = running._server.application
    while not hasattr(app, "before_request_funcs"):
        app = app.__closure__[0].cell_contents
    app.before_request_funcs[None].append((gate := Gate()).pass_through)
    monkeypatch.setattr(actions, "wait", wait_for)
    yield gate
    gate.opened.set()


@pytest.fixture
def bank(page, running, shipped, tmp_path):
    """The page shows a bundled kit's questions. This is their file, once the kit is copied."""
    shipped["tiny"] = kit_in(tmp_path / "bundled", quiz=True)
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("#deck/kits/tiny")
    expect(box(page, "Question")).to_have_value(FIRST)
    return running.folder / "tiny/questions.yaml"


def is_saved(page, bank, text):
    expect(page.locator(".deck-editor .deck-saving")).to_have_text("✓ Saved")
    expect(box(page, "Question")).to_have_value(text)
    assert f"text: {text}\n" in bank.read_text()


def test_typing_back_and_reloading_while_a_question_is_saved(page, bank, gate):
    gate.ending = "/question"
    box(page, "Question").fill("Where is it dry?")
    gate.wait(page)
    box(page, "Question").fill(FIRST)
    page.reload()
    expect(page.locator(".deck-editor .deck-saving")).to_have_text("✓ Saved")
    gate.open()
    is_saved(page, bank, FIRST)


def test_a_late_draft_does_not_come_back_over_a_saved_question(page, bank, gate):
    page.wait_for_function("!Object.keys(localStorage).length")
    gate.ending = "/kept"
    page.get_by_label("B is right").uncheck()
    gate.wait(page)
    page.get_by_label("B is right").check()
    box(page, "Question").fill("Where is it dry?")
    page.reload()
    is_saved(page, bank, "Where is it dry?")
    gate.open()
    page.reload()
    is_saved(page, bank, "Where is it dry?")


def test_a_reload_in_the_pause_before_saving_leaves_one_step_to_undo(page, bank):
    page.route("**/question", lambda route: route.abort())
    box(page, "Question").fill("Where is it dry?")
    page.reload()
    page.unroute("**/question")
    is_saved(page, bank, "Where is it dry?")
    undo_button(page).click()
    expect(box(page, "Question")).to_have_value(FIRST)
    expect(undo_button(page)).to_have_text("Undo")
    assert not bank.parent.exists()
    undo_button(page, "Redo").click()
    expect(box(page, "Question")).to_have_value("Where is it dry?")


def test_an_edit_is_saved_though_its_page_is_left_at_once_after_a_reload(page, bank):
    page.route("**/question", lambda route: route.abort())
    box(page, "Question").fill("Where is it dry?")
    page.reload()
    page.unroute("**/question")
    box(page, "Question").wait_for()
    with page.expect_response("**/api/shelf"):
        page.get_by_role("link", name="kitpress").click()
    expect(button(page, "Rename: tiny")).to_be_visible()
    assert "Where is it dry?" in bank.read_text()


@pytest.mark.parametrize("last", ["Monte vite", ""])
def test_typing_on_and_reloading_while_a_translation_is_saved(page, running, gate, last):
    po = kit_in(running.folder) / "locales/fr.po"
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("#translate/tiny/fr/text/cards.first.text")
    text = page.locator(".text", has_text="Run uphill").get_by_role("textbox")
    gate.ending = "/save"
    text.fill("Monte")
    page.get_by_label("Search").focus()
    gate.wait(page)
    text.fill(last)
    page.reload()
    expect(text).to_have_value(last)
    gate.open()
    expect(page.locator(".conflict")).to_have_count(0)
    with page.expect_response("**/save"):
        text.press("Enter")
    assert saved(po).get("cards.first.text", ("",))[0] == last

import re
import threading
import time
from types import SimpleNamespace

from kitmaker import edit
from playwright.sync_api import expect
from studio.tiny import survivors_in
from studio.using import button, download, menu, text_of, undo_button

from kitpress import bundled
from kitpress.studio.playtest import routes
from kitpress.studio.playtest.run import Run

SURVIVORS = bundled.kits()["survivors"]


def play_for_ever(run, pool):
    while True:
        pool.progress(0)
        time.sleep(0.02)


def open_playtest(page):
    page.goto("#playtest")
    return page.get_by_label("Days (from the original game)")


def test_what_if_there_were_25_days(page, running, shipped, usable, tmp_path):
    shipped["survivors"] = survivors_in(tmp_path)
    days = open_playtest(page)
    expect(page.get_by_text("To build the ship and leave")).to_be_visible()
    page.get_by_label("Find a number").fill("ship leave")
    expect(page.locator("#numbers").get_by_role("spinbutton")).to_have_count(1)
    page.get_by_label("How many games?").evaluate("menu => menu.selectedOptions[0].value = 20")
    page.get_by_label("Find a number").press("Tab")
    page.keyboard.type("25\n")
    expect(page.get_by_text("A game is shorter")).to_be_visible()
    wins = page.get_by_role("row", name=re.compile("^Won by the team"))
    expect(page.get_by_role("row", name="Turns in a game")).to_contain_text("Real difference")
    expect(page.get_by_role("row", name="Challenge")).to_contain_text("55%")
    expect(page.get_by_text("bots’ results, not people’s")).to_be_visible()

    page.keyboard.press("Tab")
    page.keyboard.press("Enter")  # Watch a game
    expect(page.get_by_role("heading", name="Set-up")).to_be_visible()
    button(page, "Next").press("Enter")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("heading", name="Turn 2 of")).to_be_visible()
    expect(page.get_by_text("The deadline is day 25")).to_be_visible()
    expect(page.get_by_alt_text("The board: Turn 2")).not_to_have_js_property("naturalWidth", 0)
    page.reload()
    expect(page.get_by_role("heading", name="Turn 2 of")).to_be_visible()
    expect(page.get_by_text("A game is shorter")).to_be_visible()
    page.keyboard.press("End")
    expect(page.get_by_text("Ending: deadline")).to_be_visible()
    usable()
    report = text_of(download(page, "Download the report"))
    assert "Days, 30 to 25" in report
    minutes = page.get_by_role("row", name="Minutes in a game").first.locator("b").all_inner_texts()
    opening = report.partition("These are bots")[0]
    assert "for the changed game" in opening
    assert minutes[1] in opening
    assert minutes[0] not in opening
    assert f"Won by the team {' '.join(wins.locator('b').all_inner_texts())}" in report

    assert not (running.folder / "survivors").exists()
    original = (shipped["survivors"] / "kit.yaml").read_bytes()
    button(page, "Keep in the kit").press("Enter")
    expect(page.get_by_text("now print these numbers")).to_be_visible()
    own = running.folder / "survivors/kit.yaml"
    assert own.read_bytes() == original.replace(b"  days: 30", b"  days: 25")
    expect(page.get_by_text("These results are for other numbers")).to_be_hidden()
    undo_button(page).press("Enter")
    expect(page.get_by_text("Undone: Keep in the kit")).to_be_visible()
    assert not own.exists()  # the kit is the bundled one again
    expect(days).to_have_value("25")
    undo_button(page).press("Enter")
    expect(days).to_have_value("30")


def test_nothing_typed_is_lost(page, running, usable, monkeypatch):
    file = survivors_in(running.folder) / "kit.yaml"
    edit(file, "# to build the ship and leave", "# <b>أيام</b>")
    days = open_playtest(page)
    expect(page.get_by_text("<b>أيام</b>")).to_be_visible()
    days.fill("100")
    expect(page.get_by_role("alert").filter(has_text="Days")).to_contain_text("99")
    expect(days).to_have_attribute("aria-invalid", "true")
    days.fill("25")
    edit(file, "carry: 10", "carry: 15")
    expect(page.get_by_label("Carry", exact=True)).to_have_value("15")
    expect(days).to_be_focused()

    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    other_tab.get_by_label("Days (from").fill("28")
    other_tab.close()
    edit(file, "  days: 30", "  days: 28")
    expect(page.get_by_text("changed to 28 somewhere else")).to_be_visible()
    expect(button(page, "Keep in the kit")).to_be_disabled()
    usable()
    button(page, "Use mine: 25").press("Enter")
    expect(page.get_by_text("28 → 25")).to_be_visible()

    running.stop()
    button(page, "Keep in the kit").click()
    expect(page.get_by_text("The studio has stopped")).to_be_visible()
    page.get_by_label("Carry", exact=True).fill("9")
    running.start()
    page.reload()
    expect(days).to_have_value("25")
    expect(page.get_by_label("Carry", exact=True)).to_have_value("9")

    monkeypatch.setattr(Run, "play", play_for_ever)
    button(page, "Let the bots play").click()
    button(page, "Cancel").click()
    expect(page.get_by_text("Cancelled.")).to_be_visible()


def test_a_length_out_of_reach_leads_to_the_edition_that_fits(page, shipped, monkeypatch):
    shipped["survivors"], may_finish = SURVIVORS, threading.Event()

    def slow_search(*_):
        may_finish.wait(90)
        return [SimpleNamespace(path="numbers.days", new="23")]

    monkeypatch.setattr(routes, "tune_length", slow_search)
    days = open_playtest(page)
    page.get_by_label("How many games?").evaluate("menu => menu.selectedOptions[0].value = 20")
    button(page, "Find the numbers").click()
    expect(button(page, "Open “Light edition”")).to_be_visible()
    may_finish.set()
    expect(page.get_by_text("could not make this version take 25 minutes")).to_be_visible()
    expect(days).to_have_value("23")
    button(page, "Open “Light edition”").press("Enter")
    expect(menu(page, "Version")).to_have_value("light")
    expect(menu(page, "Version")).to_be_focused()
    menu(page, "Version").select_option(index=0)
    expect(days).to_have_value("30")
    expect(page.get_by_role("heading", name="Set-up")).to_be_visible()  # nothing is still loading

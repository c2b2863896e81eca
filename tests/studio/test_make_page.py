import re

import pytest
from playwright.sync_api import expect
from studio.using import box, button, download, menu, text_of

from kitpress import bundled

pytestmark = pytest.mark.slow

KITS = bundled.kits()


def test_pasted_messages_become_a_printed_game(page, running, usable):
    page.goto("#make")
    page.get_by_role("link", name="Memory").click()
    box(page, "Name of your game").fill("Clean hands")
    box(page, "Messages").fill("Use soap\nBoil water")
    page.reload()
    button(page, "Make the game").dblclick()
    expect(page.get_by_text("There are too few messages.")).to_be_visible()
    button(page, "Add a message").click()
    page.keyboard.type("Keep it tidy")
    button(page, "Picture for “Keep it tidy”").click()
    page.get_by_role("searchbox").fill("broom")
    expect(page.locator(".gallery button")).to_have_count(1)
    page.locator(".gallery button").click()
    expect(page.get_by_text("Ready to print. A game takes about")).to_be_visible()
    usable()
    (sheet,) = running.folder.glob("*/messages.csv")
    assert "Keep it tidy,library/broom" in sheet.read_text()

    page.get_by_role("link", name="Next: Cover and logos").click()
    box(page, "Disclaimer, if your donor needs one").fill("Paid for by the Example Fund.")
    page.get_by_role("link", name="Next: Download").click()
    printed = text_of(download(page, "Download the kit"))
    assert "Keep it tidy" in printed
    assert "Example Fund" in printed


def test_a_village_is_drawn_with_the_keyboard(page, running, shipped, usable):
    shipped["runami"] = KITS["runami"]
    page.goto("#make/new/runami")
    box(page, "Name of your game").fill("Our village")
    page.keyboard.press("Enter")
    button(page, "A1").focus()
    for key in ["ArrowUp"] * 5 + ["Enter", "ArrowRight"] * 12:
        page.keyboard.press(key)
    expect(page.get_by_text("Nobody can get from the coast to the safe zone.")).to_be_visible()
    menu(page, "What to place").select_option(label="School (no square yet)")
    button(page, "B6: The river").click()
    expect(page.get_by_text("A building cannot stand in the river.")).to_be_visible()
    button(page, "C9").click()
    expect(button(page, "Undo: Put “School” on C9")).to_be_visible()
    assert "at: C9}" in (running.folder / "our-village/kit.yaml").read_text()
    usable()
    button(page, "Undo: Put “School” on C9").click()
    expect(button(page, "C9")).to_be_visible()
    expect(button(page, "L6: The river")).to_be_visible()


def test_a_race_says_which_picture_is_missing_and_which_length_works(page):
    page.goto("#make/new/race")
    box(page, "Name of your game").fill("Our race")
    box(page, "Good habits").fill("Message\tPicture\nWash\tIMG_7.jpg\nBoil\t")
    box(page, "Bad habits").fill("Litter\nWade")
    button(page, "Make the game").click()
    expect(page.get_by_text("The picture “IMG_7.jpg” was not found.")).to_be_visible()
    button(page, "Fix it").press("Enter")
    expect(button(page, "Picture for “Wash”")).to_be_focused()
    page.keyboard.press("Enter")
    button(page, "No picture").click()
    minutes = page.get_by_label("Minutes for a game")
    minutes.fill("180")
    minutes.press("Tab")
    said = page.get_by_text("The longest game with these habits").inner_text()
    minutes.fill(re.search(r"Ask for (\d+)", said)[1])
    minutes.press("Tab")
    expect(page.get_by_text("Ready to print.")).to_be_visible()

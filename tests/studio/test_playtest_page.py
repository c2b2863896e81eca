import multiprocessing
import re
import time

import pytest
from kitmaker import copy_of, edit, pdf_text
from playwright.sync_api import expect

from kitpress import bundled
from kitpress.engine.simulation import simulate
from kitpress.pipeline.kits import KitChoice
from kitpress.pipeline.plugins import open_game
from kitpress.studio.playtest.changes import Proposal, Typed, write
from kitpress.studio.workspace import Workspace

DAYS = {"numbers.days": ("30", "25")}


def open_playtest(page):
    page.get_by_role("navigation").get_by_role("link", name="Playtest").press("Enter")
    page.get_by_label("Survivors").check()
    return page.get_by_label("Days (from the original game)")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_what_if_there_were_25_days(page, running, usable):
    days = open_playtest(page)
    expect(page.get_by_text("To build the ship and leave")).to_be_visible()
    page.get_by_label("Find a number").fill("ship leave")
    expect(page.get_by_role("spinbutton")).to_have_count(1)
    page.get_by_label("How many games?").select_option("100")
    page.get_by_label("Find a number").press("Tab")
    page.keyboard.type("25\n")
    expect(page.get_by_text("The team wins less often")).to_be_visible()
    wins = page.get_by_role("row", name=re.compile("^Won by the team"))
    expect(wins).to_contain_text("Real difference")
    expect(page.get_by_role("row", name="Challenge")).to_contain_text("Missed")
    expect(page.get_by_text("bots’ results, not people’s")).to_be_visible()

    page.keyboard.press("Tab")
    page.keyboard.press("Enter")  # Watch a game
    expect(page.get_by_role("heading", name="Set-up")).to_be_visible()
    button(page, "Next").press("Enter")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("heading", name="Turn 2 of")).to_be_visible()
    expect(page.get_by_text("The deadline is day 25")).to_be_visible()
    expect(page.get_by_alt_text("The board: Turn 2")).not_to_have_js_property("naturalWidth", 0)
    page.keyboard.press("End")
    expect(page.get_by_text("Ending: deadline")).to_be_visible()
    usable()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the report").click()
    report = " ".join(pdf_text(download.value.path()))
    assert "Days, 30 to 25" in report
    assert f"Won by the team {' '.join(wins.locator('b').all_inner_texts())}" in report

    assert not (running.folder / "survivors").exists()
    original = (bundled.kits()["survivors"] / "kit.yaml").read_bytes()
    button(page, "Keep in the kit").press("Enter")
    expect(page.get_by_text("now print these numbers")).to_be_visible()
    own = running.folder / "survivors/kit.yaml"
    assert own.read_bytes() == original.replace(b"  days: 30", b"  days: 25")
    expect(page.get_by_text("These results are for other numbers")).to_be_hidden()
    button(page, "Undo").press("Enter")
    expect(days).to_have_value("30")
    assert own.read_bytes() == original
    expect(page.get_by_text("These results are for other numbers")).to_be_visible()


def test_nothing_typed_is_lost(page, running, usable):
    file = copy_of("survivors", running.folder) / "kit.yaml"
    edit(file, "# to build the ship and leave", "# <b>أيام</b>")
    days = open_playtest(page)
    expect(page.get_by_text("<b>أيام</b>")).to_be_visible()
    days.fill("100")
    expect(page.get_by_role("alert").filter(has_text="Days: ")).to_contain_text("99")
    expect(days).to_have_attribute("aria-invalid", "true")
    days.fill("25")
    edit(file, "carry: 12", "carry: 15")
    expect(page.get_by_label("Carry", exact=True)).to_have_value("15")
    expect(days).to_be_focused()

    other_tab = page.context.new_page()
    other_tab.goto(f"{running.url}#playtest")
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

    page.get_by_label("How many games?").select_option("2000")
    button(page, "Let the bots play").click()
    button(page, "Cancel").click()
    expect(page.get_by_text("Cancelled.")).to_be_visible()


def typed(changes):
    return {path: Typed(was=was, value=value) for path, (was, value) in changes.items()}


def send(client, address, changes, **more):
    changes = {path: one.model_dump() for path, one in typed(changes).items()}
    return client.post(f"/api/kits/{address}", json={"changes": changes, **more})


def wait_for(client, job, condition):
    while not condition(state := client.get(f"/api/jobs/{job}").json):
        assert state["state"] == "running", state
        time.sleep(0.05)
    return state


def test_the_figures_are_the_command_lines_and_buildings_have_their_names(client):
    job = send(client, "runami/playtest", {}, variant="teams", games=20).json["job"]
    state = wait_for(client, job, lambda state: state["state"] == "done")
    found = state["result"]
    summary = simulate(open_game(KitChoice("runami", variant="teams"))[1], 20)
    values = {one["name"]: one["values"] for one in found["measures"]}
    assert (values["win_rate"], values["turns"]) == ([summary.win_rate], [summary.mean_turns])
    assert state["done"] == state["total"]
    targets = [one["title"] for one in found["targets"]]
    assert "Length" in targets
    assert "Length with four" not in targets
    set_up = client.get(f"/api/playtests/{found['run']}/0/1/0").json["text"]
    assert "gets the stilt houses." in set_up
    assert client.get(f"/api/playtests/{found['run']}/1/1/0").status_code == 404


def test_numbers_are_listed_with_their_origin_and_their_printed_names(client):
    sheet = client.get("/api/kits/survivors/numbers?variant=easy&language=id").json
    lines = {line["id"]: line for group in sheet["groups"] for line in group["lines"]}
    numbers = {one["path"]: one for line in lines.values() for one in line["numbers"]}
    assert [name for name, _ in sheet["versions"]] == ["standard", "easy"]
    assert lines["components.resources.rows.wood"]["title"] == "Kayu"
    assert lines["numbers.map.inner"]["about"] == "Clockwise from the hex due east of Camp"
    paths = ("numbers.start.potato", "numbers.carry", "components.ship.rows.hull.price.wood")
    marks = [(numbers[path]["original"], numbers[path]["own"]) for path in paths]
    assert marks == [(True, False), (False, False), (False, True)]


def test_cancelling_leaves_no_process_and_no_file(client):
    job = send(client, "survivors/playtest", DAYS, games=10_000).json["job"]
    wait_for(client, job, lambda state: state["done"])
    assert multiprocessing.active_children()
    client.post(f"/api/jobs/{job}/cancel")
    wait_for(client, job, lambda state: state["state"] == "cancelled")
    assert multiprocessing.active_children() == []
    assert list(client.folder.iterdir()) == []


def test_copies_are_written_where_a_row_left_them_unsaid_and_the_count_follows(client):
    kit = copy_of("survivors", client.folder)
    god = kit / "decks/god.yaml"
    god.write_bytes(god.read_bytes().replace(b"\n", b"\r\n"))
    function = kit / "decks/function.yaml"
    function.write_bytes(function.read_bytes().replace(b"\n", b"\r"))
    changes = {
        "components.god.rows.feast.copies": ("1", "3"),
        "components.function.rows.axe.copies": ("1", "2"),
        "components.function.rows.axe.price.rock": ("1", "2"),
        "components.ship.rows.hull.price.wood": ("8", "7"),
    }
    write(Workspace(client.folder), "survivors", "easy", typed(changes))
    assert b"id: feast\r\n  copies: 3\r\n  deck: kindness\r\n" in god.read_bytes()
    axe = "{id: axe, copies: 2, name: Stone Axe, price: {rock: 2},"
    assert axe in function.read_text()
    text = (kit / "kit.yaml").read_text()
    assert "expect: 16\n    rows: decks/god.yaml" in text
    assert "hull.price: {wood: 7," in text
    assert "name: Hull, price: {wood: 16," in text


def test_a_value_that_two_components_share_is_played_and_kept_for_both(client):
    changes = {"components.dirt.rows.bend-1.copies": ("2", "5")}
    tried = Proposal(KitChoice("runami"), typed(changes)).after
    write(Workspace(client.folder), "runami", None, typed(changes))
    assert (client.folder / "runami/kit.yaml").read_text().count("expect: 39") == 2
    for choice in (tried, KitChoice(client.folder / "runami")):
        stock = open_game(choice)[1].stock
        assert (stock["dirt"], stock["asphalt"]) == (39, 39)


@pytest.mark.parametrize(
    ("changes", "status", "words"),
    [
        ({"numbers.days": ("29", "25")}, 409, "kit.yaml"),
        ({"title": ("Survivors", "1")}, 409, "kit.yaml"),
        ({"numbers.days": ("30", "")}, 422, "must be a number"),
        ({"numbers.days": ("30", "25\nrules: none")}, 422, "must be a number"),
        ({"numbers.days": ("30", "2.5")}, 422, "whole number"),
        ({"numbers.health": ("6", "9")}, 422, "need 27 tokens"),
    ],
)
def test_a_refused_change_writes_nothing(client, changes, status, words):
    answer = send(client, "survivors/numbers", changes)
    assert (answer.status_code, words in answer.text) == (status, True), answer.text
    assert list(client.folder.iterdir()) == []


def test_a_number_that_plays_but_does_not_print_is_not_kept(client):
    narrow = {"numbers.board.columns": ("12", "8")}  # the rulebook's picture needs more
    assert send(client, "runami/numbers/check", narrow).status_code == 200
    assert send(client, "runami/numbers", narrow).json["diagnostics"][0]["file"] == "rulebook.md"
    assert list(client.folder.iterdir()) == []


def test_a_change_may_not_break_another_version(client):
    file = copy_of("survivors", client.folder) / "kit.yaml"
    edit(file, "variants:\n", "variants:\n  tough: {title: Tough, set: {numbers.health: 6}}\n")
    edit(file, "  health: 6", "  health: 4")
    answer = send(
        client, "survivors/numbers", {"components.health.rows.heart.copies": ("18", "12")}
    )
    assert "in the version 'tough'" in answer.json["diagnostics"][0]["message"]

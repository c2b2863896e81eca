import multiprocessing

import pytest
from kitmaker import copy_of, edit
from studio.tiny import survivors_in
from studio.using import followed, undo

from kitpress.building.plugins import open_game
from kitpress.building.request import KitChoice
from kitpress.engine.simulation import simulate
from kitpress.studio.playtest import routes
from kitpress.studio.playtest.changes import Proposal, Typed, write
from kitpress.studio.workspace import Workspace

DAYS = {"numbers.days": ("30", "25")}


def typed(changes):
    return {path: Typed(was=was, value=value) for path, (was, value) in changes.items()}


def send(client, address, changes, **more):
    changes = {path: one.model_dump() for path, one in typed(changes).items()}
    return client.post(f"/api/kits/{address}", json={"changes": changes, **more})


def test_the_figures_are_the_command_lines_and_buildings_have_their_names(client):
    state = followed(client, send(client, "runami/playtest", {}, variant="teams", games=20))
    found = state["result"]
    summary = simulate(open_game(KitChoice("runami", variant="teams"))[1], 20)
    values = {one["name"]: one["values"] for one in found["measures"]}
    assert (values["win_rate"], values["turns"]) == ([summary.win_rate], [summary.mean_turns])
    assert state["done"] == state["total"]
    targets = [one["title"] for one in found["targets"]]
    assert "Length" in targets
    assert "Length with four" not in targets
    set_up = client.get(f"/api/playtests/{found['run']}/0/1/0").json["passages"]
    assert "gets the stilt houses." in set_up[0]["text"]
    assert client.get(f"/api/playtests/{found['run']}/1/1/0").status_code == 404


def test_numbers_are_listed_with_their_origin_and_their_printed_names(client):
    sheet = client.get("/api/kits/survivors/numbers?variant=easy&language=id").json
    lines = {line["id"]: line for group in sheet["groups"] for line in group["lines"]}
    numbers = {one["path"]: one for line in lines.values() for one in line["numbers"]}
    assert [name for name, _ in sheet["versions"]] == ["standard", "easy", "light"]
    assert lines["components.resources.rows.wood"]["title"] == "Kayu"
    assert lines["numbers.map.inner"]["about"] == "Clockwise from the hex due east of Camp"
    paths = ("numbers.start.potato", "numbers.carry", "components.ship.rows.hull.price.wood")
    marks = [(numbers[path]["original"], numbers[path]["own"]) for path in paths]
    assert marks == [(True, False), (False, False), (False, True)]


def test_cancelling_leaves_no_process_and_no_file(client, monkeypatch):
    monkeypatch.setattr(routes, "_PROCESSES", 2)
    started = send(client, "survivors/playtest", DAYS, games=10_000)
    followed(client, started, until=lambda job: multiprocessing.active_children())
    assert multiprocessing.active_children()
    client.post(f"/api/jobs/{started.json['job']}/cancel")
    assert followed(client, started)["state"] == "cancelled"
    assert multiprocessing.active_children() == []
    assert [path.name for path in client.folder.rglob("*")] == ["output", "made"]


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
    assert "hull.price: &easy-hull {wood: 7," in text
    assert "name: Hull, price: {wood: 16," in text


def test_undo_takes_away_a_copies_that_was_added(client, monkeypatch):
    monkeypatch.setattr(Proposal, "check_print", lambda *_: None)  # slow, and tested below
    kit, path = copy_of("survivors", client.folder), "components.god.rows.feast.copies"
    before = {file: file.read_bytes() for file in (kit / "kit.yaml", kit / "decks/god.yaml")}
    for values in (("1", "3"), ("3", "2")):
        assert send(client, "survivors/numbers", {path: values}).status_code == 200
    for is_as_before in (False, True):
        undo(client)
        assert {file.read_bytes() == data for file, data in before.items()} == {is_as_before}


def test_a_value_that_two_components_share_is_played_and_kept_for_both(client):
    changes = {"components.dirt.rows.bend-1.copies": ("4", "7")}
    tried = Proposal(KitChoice("runami"), typed(changes)).after
    write(Workspace(client.folder), "runami", None, typed(changes))
    assert (client.folder / "runami/kit.yaml").read_text().count("expect: 33") == 2
    for choice in (tried, KitChoice(client.folder / "runami")):
        stock = open_game(choice)[1].stock
        assert (stock["dirt"], stock["asphalt"]) == (33, 33)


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
    kit = survivors_in(client.folder)
    edit(kit / "kit.yaml", "\ncomponents:", "\ndocuments: {rulebook: rulebook.md}\ncomponents:")
    (kit / "rulebook.md").write_text("# Rules\n\nWait {{ 10 // (numbers.days - 25) }}.\n")
    before = (kit / "kit.yaml").read_bytes()
    assert send(client, "survivors/numbers/check", DAYS).status_code == 200
    assert send(client, "survivors/numbers", DAYS).json["diagnostics"][0]["file"] == "rulebook.md"
    assert (kit / "kit.yaml").read_bytes() == before


def test_a_change_may_not_break_another_version(client):
    file = copy_of("survivors", client.folder) / "kit.yaml"
    edit(file, "variants:\n", "variants:\n  tough: {title: Tough, set: {numbers.health: 6}}\n")
    edit(file, "  health: 6", "  health: 4")
    answer = send(
        client, "survivors/numbers", {"components.health.rows.heart.copies": ("18", "12")}
    )
    assert "in the version 'tough'" in answer.json["diagnostics"][0]["message"]


def test_an_edition_has_its_own_parts_and_numbers(client):
    [kit] = [kit for kit in client.get("/api/kits").json["kits"] if kit["name"] == "survivors"]
    assert "light" in dict(kit["variants"])
    assert "hexes" in dict(kit["parts"]).keys() - dict(kit["edition_parts"]["light"]).keys()
    sheet = client.get("/api/kits/survivors/numbers?variant=light").json
    assert sheet["groups"][0]["lines"][0]["numbers"][0]["own"]


def test_a_length_is_found_for_an_edition_and_its_games_take_that_long(client, monkeypatch):
    monkeypatch.setattr("kitpress.playtest.length.check", lambda choice: [])
    found = followed(client, send(client, "runami/length", {}, variant="class", minutes=20))
    assert found["result"]["values"] == {"numbers.rounds": "4"}
    offered = client.get("/api/kits/runami/edition/20?variant=class").json["edition"]
    assert offered["variant"] == "lesson"
    shorter = KitChoice("runami", variant="class", settings=("numbers.rounds=4",))
    assert simulate(open_game(shorter)[1], 5).estimate("minutes").value == 20
    assert send(client, "runami/length", {}, minutes=0).status_code >= 400

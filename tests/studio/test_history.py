import json
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from urllib.parse import quote

import pytest
from studio.tiny import kit_in
from studio.using import undo

from kitpress.studio import create_app
from kitpress.studio.history import ACTION, Action, OutdatedError
from kitpress.studio.workspace import Workspace


def change(workspace, id, **texts):
    token = ACTION.set(Action(id=id, name=id))
    with workspace.changing(*map(workspace.path, texts)):
        for name, text in texts.items():
            workspace.path(name).write_text(text)
    ACTION.reset(token)


def texts(folder):
    return {path.name: path.read_text() for path in folder.iterdir() if path.is_file()}


def test_one_action_is_one_step_and_outlives_the_studio(tmp_path):
    change(Workspace(tmp_path), "first", a="1")
    change(Workspace(tmp_path), "second", a="2")
    change(Workspace(tmp_path), "second", a="3", b="3")
    history = Workspace(tmp_path).history
    assert history.retrace("undo", "first") is None
    assert history.retrace("undo", "second").name == "second"
    assert texts(tmp_path) == {"a": "1"}
    history.retrace("redo", "second")
    assert texts(tmp_path) == {"a": "3", "b": "3"}


def test_an_action_does_not_reach_back_past_a_change_to_its_file(tmp_path):
    workspace = Workspace(tmp_path)
    for id, text in (("mine", "1"), ("theirs", "2"), ("mine", "3")):
        change(workspace, id, a=text)
    for left in ({"a": "2"}, {"a": "1"}, {}):
        workspace.history.retrace("undo", workspace.history.next_steps()["undo"].id)
        assert texts(tmp_path) == left


def test_undo_never_loses_an_edit_made_meanwhile(tmp_path):
    change(workspace := Workspace(tmp_path), "both", a="1", b="1")
    (tmp_path / "a").write_text("theirs")
    with pytest.raises(OutdatedError):
        workspace.history.retrace("undo", "both")
    assert texts(tmp_path) == {"a": "theirs", "b": "1"}
    assert workspace.history.next_steps() == {"undo": None, "redo": None}


def test_a_new_step_ends_redo_and_frees_its_versions(tmp_path):
    change(workspace := Workspace(tmp_path), "first", a="1")
    workspace.history.retrace("undo", "first")
    change(workspace, "second", b="2")
    assert workspace.history.next_steps()["redo"] is None
    assert list(texts(tmp_path / ".studio/versions").values()) == ["2"]


def test_a_history_cannot_name_a_file_outside_the_folder(client, tmp_path):
    (tmp_path / "mine").write_text("mine")
    move = {"kind": "move", "before": "taken", "after": "../mine"}
    (client.folder / ".studio").mkdir(exist_ok=True)
    (journal := client.folder / ".studio/history.json").write_text(
        json.dumps({"undo": [{"id": "x", "changes": [move]}]})
    )
    assert client.post("/api/history", json={"way": "undo", "id": "x"}).status_code == 422
    assert (tmp_path / "mine").exists()
    journal.write_text("{")
    assert client.get("/api/history").json == {"undo": None, "redo": None}


def test_a_repeated_request_runs_once(client):
    headers = {"X-Request": "same", "X-Action": quote('{"name": "Start “bay”"}')}
    headers["X-Studio-Token"] = client.environ_base["HTTP_X_STUDIO_TOKEN"]

    def create(_):
        tab = client.application.test_client()
        return tab.post("/api/decks", json={"title": "bay"}, headers=headers).json

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(create, range(4))) == [{"address": "decks/bay"}] * 4
    assert client.get("/api/history").json["undo"]["name"] == "Start “bay”"
    assert undo(client) == "done"
    assert list((client.folder / "decks").iterdir()) == []


def test_two_tabs_keep_their_entries_of_one_value(client):
    for id, value in (("a", 1), ("b", 2), ("c", 3), ("a", None)):
        client.post("/api/kept", json={"values": [{"name": "../x", "id": id, "value": value}]})
    assert create_app(client.folder).test_client().get("/api/kept").json == {
        "../x": {"b": 2, "c": 3}
    }
    assert client.get("/api/history").json["undo"] is None


@pytest.mark.parametrize("has_more", [False, True])
def test_undo_removes_a_picture_and_a_copy_that_holds_nothing_else(
    client, shipped, tmp_path, has_more
):
    shipped["tiny"], copy = kit_in(tmp_path / "bundled", quiz=True), client.folder / "tiny"
    client.environ_base["HTTP_X_ACTION"] = quote('{"id": "one"}')
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>'
    form = {"file": (BytesIO(svg), "wave.svg")}
    picture = copy / client.post("/api/banks/kits/tiny/picture", data=form).json["picture"]
    if has_more:
        (copy / "notes.txt").write_text("mine")
    assert undo(client) == "done"
    assert (picture.exists(), copy.exists()) == (False, has_more)
    assert undo(client, "redo") == "done"
    assert picture.read_bytes() == svg
    assert (copy / "kit.yaml").exists()

import re
from pathlib import Path

import pytest
from kitmaker import write

from kitpress import studio
from kitpress.studio.guards import MAX_UPLOAD
from kitpress.studio.workspace import Workspace


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_another_page_cannot_even_read(client, headers):
    assert client.get("/api/session").status_code == 200
    assert client.get("/api/session", headers=headers).status_code == 403


def test_every_change_needs_the_token(client):
    rules = client.application.url_map.iter_rules()
    changes = [
        (re.sub("<.*?>", "1", r.rule), m)
        for r in rules
        for m in r.methods - {"GET", "HEAD", "OPTIONS"}
    ]
    client.environ_base["HTTP_X_STUDIO_TOKEN"] = "wrong"
    assert changes
    assert {client.open(path, method=method).status_code for path, method in changes} == {401}


def test_only_the_studios_own_scripts_may_run(client):
    with client.get("/") as page:
        assert "script-src 'self';" in page.headers["Content-Security-Policy"]
    write(client.folder, {"output/a.svg": "<svg/>"})
    with client.get("/files/a.svg") as file:
        assert "sandbox" in file.headers["Content-Security-Policy"]
        assert file.headers["Content-Disposition"].startswith("attachment")


@pytest.mark.parametrize(
    "name", ["../notes.txt", "..%2F..%2Fsecret.txt", "..%5C..%5Csecret.txt", "link.txt"]
)
def test_only_what_was_made_can_be_fetched(client, name):
    write(client.folder, {"notes.txt": "hidden", "../secret.txt": "hidden", "output/a.txt": ""})
    (client.folder / "output/link.txt").symlink_to(client.folder.parent / "secret.txt")
    answer = client.get(f"/files/{name}")
    assert answer.status_code in (404, 422)
    assert b"hidden" not in answer.data


def test_uploads_have_a_limit(client):
    assert client.post("/api/calibration", data=b" " * (MAX_UPLOAD + 1)).status_code == 413


def test_a_bundled_kit_is_copied_on_its_first_edit(tmp_path):
    workspace = Workspace(tmp_path)
    assert not workspace.kit("runami").is_relative_to(tmp_path)
    assert workspace.editable_kit("runami") == workspace.kit("runami") == tmp_path / "runami"


def test_every_word_of_the_studio_is_in_indonesian(client):
    scripts = "".join(
        path.read_text("utf-8") for path in Path(studio.__file__).parent.rglob("*.js")
    )
    used = set(re.findall(r'\bt\(\s*"((?:[^"\\]|\\.)*)"', scripts))
    routes = "".join(path.read_text("utf-8") for path in Path(studio.__file__).parent.rglob("*.py"))
    used |= set(re.findall(r'\babort\(\s*40[04],\s*"([^"]+)"', routes))
    words = client.get("/api/words/id").json
    assert len(used) > 50
    assert used == set(words)
    assert all(
        set(re.findall("{.*?}", one)) == set(re.findall("{.*?}", words[one])) for one in used
    )

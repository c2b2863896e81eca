"""The page in the bundle's `kits` folder, for one small game."""

import html
import json
import re
import shutil
from pathlib import Path

import pytest
from kit_index import write_index
from kits import build_games

from kitpress import bundled
from kitpress.diagnostics import InputError

_GAME = bundled.kits()["get-ready"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("kits")
    write_index(folder, build_games([_GAME], folder))
    return folder


def _page(folder: Path) -> str:
    return html.unescape((folder / "index.html").read_text("utf-8"))


def test_every_link_and_picture_is_in_the_folder(folder: Path) -> None:
    page = _page(folder)
    addresses = set(re.findall(r'(?:href|src)="([^"]*)"', page))
    for address in addresses:
        assert f'id="{address[1:]}"' in page if address[0] == "#" else (folder / address).is_file()
    [style] = folder.glob("*/style.css")
    [font] = re.findall(r"url\((.*?)\)", style.read_text("utf-8"))
    assert style.with_name(font).is_file()
    assert "<script" not in page
    needed = [*folder.glob("*/*/*.pdf"), *folder.glob("*/*/*.xlsx"), *folder.glob("*/*.webp")]
    assert folder / "get-ready/id/key.pdf" in needed
    assert {file.relative_to(folder).as_posix() for file in needed} <= addresses


@pytest.mark.parametrize(("tag", "name"), [("en", "English"), ("id", "Bahasa Indonesia")])
def test_the_figures_are_the_manifests(folder: Path, tag: str, name: str) -> None:
    manifest = json.loads((folder / "get-ready" / tag / "manifest.json").read_bytes())
    [entry] = re.findall(rf">{name}</label>(.*?)</article>", _page(folder), re.DOTALL)
    figures = dict(re.findall(r"<dt>(.*?)</dt><dd>(.*?)</dd>", entry))
    assert figures["Sheets"] == str(manifest["sheets"])
    assert figures["Pieces to cut"] == str(manifest["pieces_to_cut"])
    assert f'href="get-ready/{tag}/kit.pdf"' in entry
    assert ("Race to safety" in entry) == (tag == "en")


def test_a_manifest_lists_what_is_kept(folder: Path) -> None:
    built = folder / "get-ready/en"
    kept = {file.relative_to(built).as_posix() for file in built.rglob("*.*")} - {"manifest.json"}
    assert kept == set(json.loads((built / "manifest.json").read_bytes())["files"])
    assert {Path(name).suffix for name in kept} == {".pdf", ".xlsx"}


def test_a_game_that_cannot_be_built_stops_the_bundle(tmp_path: Path) -> None:
    broken = shutil.copytree(_GAME, tmp_path / "broken")
    (broken / "theme.yaml").unlink()
    shutil.rmtree(broken / "locales")
    with pytest.raises(InputError, match=r"theme\.yaml"):
        build_games([broken], tmp_path / "kits")

"""Writes the `kits` folder: every bundled game, ready to print, and a page to choose one."""

import json
import shutil
from collections.abc import Iterable
from pathlib import Path

from kit_index import write_index

from kitpress import bundled
from kitpress.building.editions import editions_covered
from kitpress.building.jobs import Built, build_all
from kitpress.building.options import read_request
from kitpress.building.request import KitChoice
from kitpress.diagnostics import InputError


def write_kits(folder: Path) -> None:
    """Builds each game in each edition and language, for A4. Raises InputError if one fails."""
    write_index(folder, build_games(bundled.kits().values(), folder))


def build_games(games: Iterable[Path], folder: Path) -> dict[Path, list[Path]]:
    """Returns the manifests of each game's builds, with the usual edition first."""
    requests = [
        read_request(kit=game, variant=edition.variant, language="all", paper="a4", out=folder)
        for game in games
        for edition in (KitChoice(game), *editions_covered(KitChoice(game)))
    ]
    manifests: dict[Path, list[Path]] = {}
    for request, built in build_all(requests):
        if isinstance(built, InputError):
            raise built
        _remove_drawings(built)
        manifests.setdefault(Path(request.kit), []).append(built.manifest_file)
    return manifests


def _remove_drawings(built: Built) -> None:
    """Nobody prints the SVG of each piece, and Windows unzips so many small files slowly."""
    shutil.rmtree(built.folder / "svg")
    files = [name for name in built.manifest["files"] if not name.startswith("svg/")]
    text = json.dumps({**built.manifest, "files": files}, indent=2)
    built.manifest_file.write_text(f"{text}\n", "utf-8")

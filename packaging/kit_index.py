"""Writes the page from which a teacher chooses a kit, with the words and figures of the kits."""

import json
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any

import pypdfium2
from jinja2 import Environment, StrictUndefined
from PIL import Image

from kitpress.building.request import KitChoice, open_kit
from kitpress.diagnostics import Report
from kitpress.export import png_bytes
from kitpress.kit import Kit, Message
from kitpress.kit.languages.names import language_name
from kitpress.layout import Compositor
from kitpress.source import Items

_HERE = Path(__file__).resolve().parent
_ASSETS = "index-files"
_PICTURE_DPI = 48
# What the studio calls the files that go with a kit, in the order in which they are needed.
_LABELS = {
    "guide.pdf": "Facilitator's guide",
    "rulebook.pdf": "Rulebook",
    "key.pdf": "Answer key",
    "tests.pdf": "Before and after tests",
    "results.xlsx": "Sheet for the test results (fill in a copy)",
    "kobo-form.xlsx": "Form for KoboToolbox",
}


@dataclass(frozen=True)
class _Printing:
    """One edition of a game, in one language."""

    kit: Kit
    manifest: dict[str, Any]
    folder: str  # as the page links to it
    pictures: list[str]

    @property
    def files(self) -> list[tuple[str, str]]:
        """The name and label of each file that goes with kit.pdf."""
        names = [name for name in self.manifest["files"] if "/" not in name and name != "kit.pdf"]
        known = [(name, label) for name, label in _LABELS.items() if name in names]
        return known + [(name, name) for name in names if name not in _LABELS]

    @property
    def facts(self) -> list[str]:
        """What the cover says of the players, and of what they need."""
        listed = self.kit.cover.get("facts")
        facts = listed if isinstance(listed, Items) else ()
        return [self.say(fact).strip() for fact in facts if isinstance(fact, Message)]

    def say(self, message: Message | None) -> str:
        """Returns the text as this kit prints it."""
        return Compositor(self.kit, Report()).plain(message) if message else ""


def write_index(folder: Path, manifests: Mapping[Path, Sequence[Path]]) -> None:
    """`manifests` has those of each game's builds in `folder`, one edition after another."""
    assets = folder / _ASSETS
    assets.mkdir(exist_ok=True)
    games = []
    for game, built in manifests.items():
        printings = (_read_printing(game, manifest, folder) for manifest in built)
        games.append([list(same) for _, same in groupby(printings, lambda one: one.kit.variant)])
    shutil.copyfile(_HERE / "kit_index.css", assets / "style.css")
    for name, source in {
        "logo.svg": files("kitpress.studio") / "static/icons/logo.svg",
        "titles.ttf": files("fontpkg_baloo_2") / "files/Baloo2[wght].ttf",
        "titles-licence.txt": files("fontpkg_baloo_2") / "LICENSE",
    }.items():
        (assets / name).write_bytes(source.read_bytes())
    jinja = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = jinja.from_string((_HERE / "kit_index.html").read_text("utf-8"))
    page = template.render(games=games, assets=_ASSETS, language_name=language_name)
    (folder / "index.html").write_text(page, "utf-8")


def _read_printing(game: Path, manifest_file: Path, folder: Path) -> _Printing:
    manifest, built = json.loads(manifest_file.read_bytes()), manifest_file.parent
    choice = KitChoice(game, language=manifest["language"], variant=manifest["variant"])
    kit = open_kit(choice, Report())
    pdf = (built / "kit.pdf").read_bytes()
    with pypdfium2.PdfDocument(pdf) as document:
        first_part = len(document) - manifest["part_sheets"]
    pictures = []
    for name, page in (("cover", 0), ("part", first_part)):
        pictures.append(f"{_ASSETS}/{kit.edition}-{kit.language}-{name}.webp")
        with Image.open(BytesIO(png_bytes(pdf, page, _PICTURE_DPI))) as picture:
            picture.save(folder / pictures[-1], quality=85)
    return _Printing(kit, manifest, built.relative_to(folder).as_posix(), pictures)

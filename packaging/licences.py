"""Gathers the licences of all that a bundle holds."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

import uharfbuzz
from wheels import opened

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors", re.I)
_MIT = "Permission is hereby granted, free of charge"
_RULE = "=" * 78


class Licence(NamedTuple):
    part: str
    name: str  # as the package states it
    texts: tuple[str, ...]


def of_wheel(wheel: Path, without: tuple[str, ...] = ()) -> Licence:
    """Returns a wheel's licences, except for its files whose names start as one in `without`."""
    metadata = opened(wheel).metadata
    texts = []
    with ZipFile(wheel) as archive:
        for name in archive.namelist():
            if name.endswith(("/", ".py")) or name.startswith(without):
                continue
            if _LICENCE_FILE.search(name):
                texts.append(archive.read(name).decode(errors="replace"))
            elif name.endswith(".ttf"):
                texts.append(_in_font(archive.read(name)))
            elif name.endswith(".cyclonedx.json"):
                texts.append(_in_parts_list(archive.read(name)))
    stated = [*metadata.get_all("License-Expression", []), *metadata.get_all("License", [])]
    classes = [one for one in metadata.get_all("Classifier", []) if one.startswith("License")]
    names = [
        *(one.partition("\n")[0] for one in stated),
        *(one.split(" :: ")[-1] for one in classes),
    ]
    if not names and any(_MIT in text for text in texts):  # resvg-py has only the licence's text
        names = ["MIT"]
    if not any(texts) and names:  # fontpkg names its licence, but has no file
        keys = ("Author", "Author-email", "Home-page", "Project-URL")
        makers = (f"{key}: {value}" for key in keys for value in metadata.get_all(key, []))
        texts = ["\n".join([f"It has no licence file. Its stated licence is {names[0]}.", *makers])]
    part = f"{metadata['Name']} {metadata['Version']}"
    return Licence(part, "; ".join(dict.fromkeys(names)), tuple(dict.fromkeys(filter(None, texts))))


def of_conda_package(folder: Path) -> Licence:
    index = json.loads((folder / "info/index.json").read_bytes())
    files = sorted(file for file in folder.glob("info/licenses/**/*") if file.is_file())
    plain = (file for file in files if file.suffix.lower() not in (".docx", ".rtf"))
    texts = tuple(file.read_text("utf-8", errors="replace") for file in plain)
    return Licence(f"{index['name']} {index['version']}", index["license"], texts)


def as_text(licences: Iterable[Licence]) -> str:
    """Returns a list of the parts, and then each one's texts. Each part must have some."""
    parts: dict[tuple[str, str], dict[str, None]] = {}
    for licence in sorted(licences, key=lambda licence: licence.part.lower()):
        if not licence.texts:
            raise LookupError(f"{licence.part} has no licence text, so it cannot be shipped")
        parts.setdefault((licence.part, licence.name), {}).update(dict.fromkeys(licence.texts))
    lines = ["This folder holds these programs and fonts. Their licences follow the list.", ""]
    lines += [f"  {part}: {name}" for part, name in parts]
    for (part, _), texts in parts.items():
        lines += ["", _RULE, part, _RULE, *(f"\n{text.strip()}\n" for text in texts)]
    return "\n".join(lines).replace("\r\n", "\n")


def _in_font(font: bytes) -> str:
    """Some wheels have a font's licence only inside the font."""
    face, ids = uharfbuzz.Face(font), uharfbuzz.OTNameIdPredefined
    names = (face.get_name(name) for name in (ids.FONT_FAMILY, ids.COPYRIGHT, ids.LICENSE))
    return "\n".join(filter(None, names))


def _in_parts_list(content: bytes) -> str:
    """Lists the libraries that were compiled into a wheel, from its CycloneDX file."""
    lines = []
    for part in json.loads(content).get("components", []):
        stated = (
            one.get("expression") or one["license"].get("id") for one in part.get("licenses", [])
        )
        if names := ", ".join(filter(None, stated)):
            lines.append(f"  {part['name']} {part.get('version', '')}: {names}")
    return "\n".join(["Built with:", *lines]) if lines else ""

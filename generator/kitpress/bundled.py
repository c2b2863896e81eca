"""Where the kits and templates that ship with kitpress are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# An editable install has no _data folder, and uses the checkout instead.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent.parent
_FIRST_RELEASE = _DATA / "content" / "first-release"

TEMPLATES = _DATA / "templates"
LIBRARY = TEMPLATES / "art" / "library"  # the pictures that any kit can name
DECK_KIT = TEMPLATES / "deck"  # the kit that holds a deck with no game
EARLIER = _DATA / "content" / "earlier"  # fingerprints of the kits of earlier releases
GUIDES = _DATA / "docs"  # the guides that the studio's Help shows, and their pictures
FONTS = _DATA / "fonts"  # only a bundle has this folder, for fonts that no package holds


def kits() -> dict[str, Path]:
    """Returns the folder of each bundled kit, by name. Those of the first release come first."""
    folders = [file.parent for file in _DATA.glob("content/*/kit.yaml")]
    folders.sort(key=lambda kit: (not (_FIRST_RELEASE / kit.name).is_dir(), kit.name))
    return {folder.name: folder for folder in folders}


def first_release(folder: Path) -> Path | None:
    """Returns the numbers and pieces that a bundled kit was first released with, or None."""
    record = _FIRST_RELEASE / folder.resolve().name
    is_bundled = folder.resolve() in (kit.resolve() for kit in kits().values())
    return record if is_bundled and record.is_dir() else None


def starters() -> dict[str, Path]:
    return {file.parent.name: file.parent for file in TEMPLATES.glob("starters/*/kit.yaml")}


def is_installed(folder: Path) -> bool:
    """Whether the folder is inside the installed package, and so must not be edited."""
    return folder.resolve().is_relative_to(_PACKAGE)

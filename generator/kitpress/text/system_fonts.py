"""The computer's own fonts, indexed once and remembered on disk."""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path

from kitpress.text.faces import Face, UnusableFontError, font_files, read_faces

_FIELD_TYPES = (str, int, str, str, float, float, bool, float)
# Font Book downloads fonts to here, and since macOS 15 PingFang is one of them. The system's own
# copy, PingFangUI.ttc, has outlines in a private format that a PDF cannot hold.
_MACOS_ASSETS = Path("/System/Library/AssetsV2")


def system_faces() -> list[Face]:
    cache = _cache_file()
    known = _read_index(cache)
    index: dict[str, list[Face]] = {}
    for folder in _system_folders():
        for file in font_files(folder):
            with suppress(OSError):
                status = file.stat()
                key = f"{file}:{status.st_size}:{status.st_mtime_ns}"
                index[key] = known[key] if key in known else _usable_faces(file)
    if index != known:
        _write_index(cache, index)
    return [face for faces in index.values() for face in faces]


def _usable_faces(file: Path) -> list[Face]:
    try:
        return read_faces(file)
    except UnusableFontError:
        return []


def _folder(variable: str, otherwise: str) -> Path:
    # Unlike Path.home, this does not fail for an account that has no home.
    return Path(os.environ.get(variable) or os.path.expanduser(otherwise))  # noqa: PTH111


def _system_folders() -> list[Path]:
    home = _folder("HOME", "~")
    shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
    windows = [
        _folder("LOCALAPPDATA", "~/AppData/Local") / "Microsoft/Windows/Fonts",
        _folder("WINDIR", "C:/Windows") / "Fonts",
    ]
    macos = [home / "Library/Fonts", Path("/Library/Fonts"), Path("/System/Library/Fonts")]
    linux = [
        _folder("XDG_DATA_HOME", "~/.local/share") / "fonts",
        home / ".fonts",
        *(Path(folder, "fonts") for folder in shared.split(":") if folder),
    ]
    macos += sorted(_MACOS_ASSETS.glob("com_apple_MobileAsset_Font*"))
    return {"win32": windows, "darwin": macos}.get(sys.platform, linux)


def _cache_file() -> Path:
    usual = {"win32": "~/AppData/Local", "darwin": "~/Library/Caches"}.get(sys.platform, "~/.cache")
    return _folder("XDG_CACHE_HOME", usual) / "kitpress" / "font-index-1.json"


def _read_index(cache: Path) -> dict[str, list[Face]]:
    """Returns the stored index, or an empty one if the file is missing or damaged."""
    try:
        stored = json.loads(cache.read_bytes())
        return {
            key: [Face(*row) for row in rows]
            for key, rows in stored.items()
            if all(tuple(map(type, row)) == _FIELD_TYPES and key.startswith(row[0]) for row in rows)
        }
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def _write_index(cache: Path, index: dict[str, list[Face]]) -> None:
    draft = cache.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        cache.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_text(json.dumps(index), encoding="ascii")
            draft.replace(cache)
        finally:
            draft.unlink(missing_ok=True)

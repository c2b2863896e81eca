"""The printings of a kit that an update can start from."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kitpress.building.output.folder import MANIFEST
from kitpress.building.sites.names import SITES
from kitpress.studio.made import OUTPUT, downloaded
from kitpress.studio.workspace import Workspace

_PLACES = (f"*/*/{MANIFEST}", f"*/*/{SITES}/{MANIFEST}")  # below an output folder


def earlier_printings(workspace: Workspace, kit: str) -> list[dict[str, Any]]:
    """Returns what was downloaded, or built by the command line, with the newest first."""
    output, found = workspace.path(OUTPUT), []
    for file, time in _manifests(output):
        try:
            manifest = json.loads(file.read_bytes())
            is_whole = "reprint_sheets" not in manifest and {"deck", "sites"} & manifest.keys()
            if manifest["kit"] == kit and is_whole:
                about = {key: manifest.get(key) for key in ("variant", "language", "copies")}
                about |= {"time": time, "sites": len(manifest.get("sites", ()))}
                found.append({"id": file.relative_to(output).as_posix(), **about})
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            continue  # it is not a kit's manifest
    return sorted(found, key=lambda printing: -printing["time"])


def _manifests(output: Path) -> Iterator[tuple[Path, float]]:
    for folder, time in (*downloaded(), (output, None)):
        for file in (file for place in _PLACES for file in folder.glob(place)):
            if file.resolve().is_relative_to(output):
                yield file, time or file.stat().st_mtime
